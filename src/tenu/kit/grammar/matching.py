"""Find the things that a selection names, and say how surely."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import date, timedelta
from enum import IntEnum
from typing import Any, NamedTuple

from tenu.kit.grammar import effort
from tenu.kit.grammar.fitting import (
    VAGUE,
    Fit,
    count_nouns_said,
    fit_thing,
    holds_words,
    is_in,
    is_said_by_name,
    is_vague,
)
from tenu.kit.grammar.periods import Period
from tenu.kit.grammar.selection import EVENTS, LAST, Kind, Selection, Term
from tenu.kit.grammar.things import FINDERS, Scope, Thing
from tenu.kit.grammar.vocabulary import define, has
from tenu.kit.grammar.words import Words
from tenu.workspace import Workspace

DAYS_AROUND = 90
MOST_COUNTED = 60
"""So that a large vault does not make a plain message count as tangled."""


define("MINE", "my|mon|ma|mes|what|which|quels|quelles|any")


class Sureness(IntEnum):
    NONE = 0
    CLOSE = 1
    """Nothing fits, but these come near."""
    LOOSE = 2
    """One fits, but for a word."""
    SEVERAL = 3
    SURE = 4


class Match(NamedTuple):
    things: list[Thing]
    sureness: Sureness
    covers_title: bool = False
    """Most of the key words of the title were said."""
    is_series: bool = False
    """One occurrence stands for a series, of which no day was named."""


NOTHING = Match([], Sureness.NONE)


class Searcher:
    """Matches selections for one message, and loads each list of things once."""

    def __init__(
        self, ws: Workspace, focus: Sequence[str] = (), hidden: Sequence[str] = ()
    ) -> None:
        self.focus = tuple(focus)
        """The keys of what "it" and "those" stand for."""
        self.focus_is_pending = False
        """An earlier clause will say what "it" is."""
        self.readings: dict[Words, Any] = {}
        """What each clause was read as, for whoever reads them."""
        self._ws, self._hidden = ws, hidden
        self._loaded: dict[tuple[Kind, Scope], list[Thing]] = {}

    def with_pending_focus(self) -> "Searcher":
        """Return a searcher for the later clauses of the message."""
        later = Searcher(self._ws, self.focus, self._hidden)
        later.focus_is_pending, later._loaded = True, self._loaded
        return later

    def match(
        self, selection: Selection, kinds: Collection[Kind], *, closed: bool = False
    ) -> Match:
        """Return what a selection names: one thing, unless its words ask for several."""
        whole = self._match_one(selection, kinds, closed=closed)
        if whole.sureness >= Sureness.SEVERAL or not selection.listed:
            return whole
        each = [self._match_one(one, kinds, closed=closed) for one in selection.listed]
        sureness = min(match.sureness for match in each)
        if sureness < Sureness.LOOSE or any(m.sureness is Sureness.SEVERAL for m in each):
            return NOTHING
        things = {thing.key: thing for match in each for thing in match.things}
        return Match([*things.values()], sureness)

    def list_all(
        self, selection: Selection, kinds: Collection[Kind], *, closed: bool = False
    ) -> list[Thing]:
        """Return every thing of which the selection is true."""
        fits = [fit for fit in self._fit_all(selection, kinds, closed=closed) if not fit.missed]
        return [fit.thing for fit in self._rank(selection, fits)]

    def without_unknown(self, selection: Selection, most: int) -> Selection:
        """Pass over a few words that nothing has, if what is left still singles things out."""

        def is_unknown(term: Term) -> bool:
            alone = Selection(selection.said, (term,))
            return not (
                term.is_firm
                or self.list_all(alone, FINDERS)
                or self.list_all(alone, FINDERS, closed=True)
            )

        unknown = [term for term in selection.having("name") if is_unknown(term)]
        kept = replace(selection, terms=tuple(t for t in selection.terms if t not in unknown))
        kept = replace(kept, is_loose=bool(unknown))
        is_telling = kept.having("name", "person", "state") or (kept.kinds and len(kept.terms) > 1)
        return kept if is_telling and len(unknown) <= most else selection

    def mentioned_in(self, selection: Selection) -> list[Thing]:
        """Return the things that a remark is about: most of their title's words are in it."""
        names = replace(selection, terms=tuple(selection.names))
        fits = self._fit_all(names, FINDERS, closed=False) if names.terms else []
        fits = [fit for fit in fits if _has_most_nouns(fit, names)]
        period = selection.period
        fits = [f for f in fits if period and is_in(f.thing, period, any_week=False)] or fits
        most = max((fit.in_title for fit in fits), default=0)
        return _first_of_each_series(fit.thing for fit in fits if fit.in_title == most)

    def _match_one(self, selection: Selection, kinds: Collection[Kind], *, closed: bool) -> Match:
        if not (selection.is_pronoun or selection.terms or selection.beside):
            return NOTHING
        every = self._fit_all(selection, kinds, closed=closed)
        fits = self._rank(selection, [fit for fit in every if not fit.missed])
        fits = [fit for fit in fits if is_said_by_name(selection, fit.thing)] or fits
        sureness = Sureness.SURE
        if not fits:
            fits, sureness = _come_near(selection, every)
            fits = self._rank(selection, fits)
        if not fits:
            return NOTHING
        if selection.is_plural and sureness is Sureness.SURE:
            if selection.count > 1 and len(fits) > selection.count:
                sureness = Sureness.SEVERAL
            return Match([fit.thing for fit in fits], sureness)
        if selection.count > 1 and selection.having("rank"):
            return Match([fit.thing for fit in fits], sureness)
        fits = _keep_best(fits)
        things = _first_of_each_series(fit.thing for fit in fits)
        if things[1:]:
            return Match(things, Sureness.SEVERAL if sureness > Sureness.LOOSE else Sureness.CLOSE)
        is_one_day = selection.is_pronoun or selection.having("rank") or _names_a_day(selection)
        is_series = things[0].series is not None and not is_one_day
        return Match(things, sureness, fits[0].in_title >= fits[0].left_over, is_series)

    def _fit_all(self, selection: Selection, kinds: Collection[Kind], *, closed: bool) -> list[Fit]:
        if selection.beside:
            near = self._find_beside(selection.beside, follows=selection.follows)
            fits = [fit_thing(selection, thing, any_week=False) for thing in near]
            return fits if "event" in kinds and not closed else []
        things = [t for kind in kinds for t in self._load(kind, selection, closed=closed)]
        if self.points_back(selection):
            in_focus = [t for key in self.focus for t in things if key in (t.key, t.series)]
            if in_focus or selection.is_pronoun:
                selection = replace(selection, terms=tuple(selection.having("kind", "rank")))
                return [
                    fit_thing(selection, t, any_week=False)
                    for t in _first_if_series(in_focus, self)
                ]
        if not (selection.looks_back or _names_a_day(selection)):
            now = self._ws.clock.wall()
            is_next = bool(selection.having("rank")) and not selection.period
            since = now if is_next else now.replace(hour=0, minute=0)
            things = [t for t in things if not t.ends or t.ends > since]
        if selection.looks_back and not selection.period:
            things = [t for t in things if not t.ends or t.starts < self._ws.clock.wall()]
        if selection.excepted:
            kept = self._fit_all(selection.excepted, kinds, closed=closed)
            spared = {fit.thing.key for fit in kept if not fit.missed}
            if not spared:
                return []  # What was to be spared is unknown, so it may be among the rest.
            things = [thing for thing in things if thing.key not in spared]
        effort.spend(effort.TO_FIT_A_THING * min(len(things), MOST_COUNTED))
        fits = [fit_thing(selection, thing, any_week=False) for thing in things]
        period = selection.period
        if period and selection.names and all(fit.missed for fit in fits):
            fits = [fit_thing(selection, thing, any_week=True) for thing in things]
        return fits

    def _find_beside(self, other: Selection, *, follows: bool) -> list[Thing]:
        """Give the event of the same day that comes just after another, or just before it."""
        match = self.match(other, EVENTS)
        if match.sureness is not Sureness.SURE:
            return []
        starts = match.things[0].starts
        day = self.list_all(Selection(other.said).during(Period.of_day(starts.date())), EVENTS)
        if follows:
            return [thing for thing in day if thing.at and thing.starts > starts][:1]
        return [thing for thing in day if thing.at and thing.starts < starts][-1:]

    def points_back(self, selection: Selection) -> bool:
        """Tell "it", "that meeting" and "the second one" from words that name something."""
        if selection.is_pronoun:
            return True
        if selection.period or selection.beside or selection.having("state"):
            return False
        if selection.names:  # "That class" and "all the sessions" name nothing by themselves.
            has_focus = self.focus or self.focus_is_pending
            return bool(is_vague(selection) and has_focus and selection.having("pointing", "all"))
        is_next = any(
            term.words in (("next",), ("prochain",), ("prochaine",)) for term in selection.terms
        )
        is_general = selection.having("all") or is_next or has(selection.said, "MINE")
        return bool(selection.having("pointing")) or not is_general

    def _rank(self, selection: Selection, fits: list[Fit]) -> list[Fit]:
        """Take the first, the second or the last, unless that word is in a title."""
        for term in selection.having("rank"):
            named = [fit for fit in fits if holds_words(fit.thing.title_words, term.words)]
            if named and selection.names:
                return named
            assert isinstance(term.value, int)
            if not (self.points_back(selection) and len(self.focus) > 1):
                timed = [fit for fit in fits if fit.thing.at or fit.thing.kind != "event"]
                events = [fit for fit in timed if fit.thing.kind == "event"]
                fits = sorted(events or timed or fits, key=lambda fit: fit.thing.starts)
            if term.value == LAST:
                return fits[-selection.count :]
            return fits[term.value : term.value + selection.count]
        return fits

    def _load(self, kind: Kind, selection: Selection, *, closed: bool) -> list[Thing]:
        today, around = self._ws.clock.today(), timedelta(DAYS_AROUND)
        first, last = (today - around, today) if selection.looks_back else (today, today + around)
        period = selection.period
        if period and period.days:
            first = first if period.first == date.min else min(first, period.first)
            last = last if period.last == date.max else max(last, period.last)
        words = tuple(word for term in selection.names for word in term.words)
        keys = self.focus if self.points_back(selection) else ()
        scope = Scope(first, last, bool(period and period.days), words, keys, closed)
        if (kind, scope) not in self._loaded:
            found = FINDERS[kind](self._ws, scope)
            shown = (thing for thing in found if (thing.series or thing.key) not in self._hidden)
            self._loaded[kind, scope] = [*shown]
        return self._loaded[kind, scope]


def _has_most_nouns(fit: Fit, selection: Selection) -> bool:
    said = [word for term in selection.names for word in term.words]
    met, nouns = count_nouns_said(fit.thing, said)
    return met * 2 > nouns or (met * 2 == nouns > 0 and fit.thing.kind == "event")


def _first_if_series(things: list[Thing], searcher: Searcher) -> list[Thing]:
    """A series that was just added is in focus as a whole, and stands as its first occurrence."""
    by_key = [thing for thing in things if thing.key in searcher.focus]
    return by_key or _first_of_each_series(things)


def _names_a_day(selection: Selection) -> bool:
    return bool(selection.period and selection.period.days)


def _first_of_each_series(things: Iterable[Thing]) -> list[Thing]:
    firsts: dict[str, Thing] = {}
    for thing in things:
        firsts.setdefault(thing.series or thing.key, thing)
    return [*firsts.values()]


def _keep_best(fits: list[Fit]) -> list[Fit]:
    """Prefer the kind that was named, then a title to a project, then a title said whole."""
    fits = [fit for fit in fits if fit.by_kind] or fits
    most = max(fit.in_title for fit in fits)
    fits = [fit for fit in fits if fit.in_title == most]
    return [fit for fit in fits if most and not fit.left_over] or fits


def _come_near(selection: Selection, fits: list[Fit]) -> tuple[list[Fit], Sureness]:
    """Forgive words that the title lacks, so long as none is a name or turns the sense."""
    near = []
    for fit in fits:
        met = len(selection.names) - len(fit.missed)
        if met > 0 and all(term.role == "name" and not term.is_firm for term in fit.missed):
            near.append((met, [t for t in fit.missed if not VAGUE.issuperset(t.words)], fit))
    if vague := [fit for _, missed, fit in near if not missed]:
        return vague, Sureness.LOOSE
    most = max((met for met, _, _ in near), default=0)
    near = [each for each in near if each[0] == most and len(each[1]) <= most and each[2].in_title]
    loose = [fit for met, missed, fit in near if not fit.left_over or met > len(missed)]
    if loose:
        return loose, Sureness.LOOSE
    return [fit for _, _, fit in near], Sureness.CLOSE
