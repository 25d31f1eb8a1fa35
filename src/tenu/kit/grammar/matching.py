"""Find the things that a selection names, and say how surely."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import date, timedelta
from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple

from tenu.core.stems import STOP_WORDS, stems
from tenu.kit.grammar import effort, spelling, verbs
from tenu.kit.grammar.periods import PARTS, Period
from tenu.kit.grammar.selection import LAST, Kind, Selection, Term
from tenu.kit.grammar.things import FINDERS, Scope, Thing
from tenu.kit.grammar.vocabulary import define, has
from tenu.kit.grammar.words import Words
from tenu.when.words import word_set
from tenu.workspace import Workspace

DAYS_AROUND = 90
SHORTEST_CLIPPED = 4
MOST_COUNTED = 60
"""So that a large vault does not make a plain message count as tangled."""
_SMALL = STOP_WORDS["en"] | STOP_WORDS["fr"] | word_set("up out off down back")
_VAGUE = word_set(
    """call session chat sync catch slot block class lesson visit job work business bill payment
    email mail message doc document file form paperwork stuff entry mr mrs ms dr m mme madame
    monsieur docteur doctor appel point seance creneau cours visio visite facture dossier courriel
    paiement boulot little petit petite big damn stupid weekly daily hebdo regular go aller sessions
    classes lessons calls occurrence occurrences seances repetition repetitions repet"""
)
"""People add these to a name, whether or not the title has them."""
_NOUN_ENDING = re.compile(r"(?:age|l?ement|ment|ation|tion|ion|al|ure|e)$")
_VERB_ENDING = re.compile(r"(?:er|ir|re|e)$")
_ALIKE = (
    word_set("mum mom mother mummy mommy mama maman mere"),
    word_set("dad father daddy papa pere"),
    word_set("doctor dr doc gp docteur medecin toubib"),
    word_set("lunch dejeuner dej dejeune"),
    word_set("dinner supper diner souper"),
    word_set("call phone appel appeler telephone"),
    word_set("gym workout sport muscu"),
    word_set("email mail courriel"),
    word_set("slides deck presentation diapos prez"),
    word_set("invoice bill facture"),
    word_set("car voiture auto char bagnole"),
    word_set("tax taxes impot impots"),
    word_set("rubbish trash garbage bins poubelle poubelles vidanges"),
    word_set("pills meds medication medicine tablets medicament medicaments medocs cachets"),
    word_set("standup daily"),
    word_set("school ecole"),
    word_set("bank banque banquier"),
    word_set("dentist dental dentiste"),
    word_set("haircut hairdresser barber hair coiffeur coiffeuse"),
    word_set("parcel package colis paquet"),
    word_set("essay paper"),
    word_set("present gift cadeau"),
    word_set("grandad granddad grandpa grandfather papi papy"),
    word_set("grandma granny nan grandmother mamie mamy"),
    word_set("computer laptop ordinateur ordi"),
    word_set("one 1"),
)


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


class _Fit(NamedTuple):
    thing: Thing
    missed: list[Term]
    in_title: int
    """How many of the terms its title meets."""
    left_over: int
    """How many key words of its title were not said."""
    by_kind: bool


class Searcher:
    """Matches selections for one message, and loads each list of things once."""

    def __init__(self, ws: Workspace, focus: Sequence[str] = (), hidden: Sequence[str] = ()) -> None:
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
            return not (term.is_firm or self.list_all(alone, FINDERS) or self.list_all(alone, FINDERS, closed=True))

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
        fits = [f for f in fits if period and _is_in(f.thing, period, any_week=False)] or fits
        most = max((fit.in_title for fit in fits), default=0)
        return _first_of_each_series(fit.thing for fit in fits if fit.in_title == most)

    def _match_one(self, selection: Selection, kinds: Collection[Kind], *, closed: bool) -> Match:
        if not (selection.is_pronoun or selection.terms or selection.beside):
            return NOTHING
        every = self._fit_all(selection, kinds, closed=closed)
        fits = self._rank(selection, [fit for fit in every if not fit.missed])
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

    def _fit_all(
        self, selection: Selection, kinds: Collection[Kind], *, closed: bool
    ) -> list[_Fit]:
        if selection.beside:
            near = self._find_beside(selection.beside, follows=selection.follows)
            fits = [_fit(selection, thing, any_week=False) for thing in near]
            return fits if "event" in kinds and not closed else []
        things = [t for kind in kinds for t in self._load(kind, selection, closed=closed)]
        if self.points_back(selection):
            in_focus = [t for key in self.focus for t in things if key in (t.key, t.series)]
            if in_focus or selection.is_pronoun:
                selection = replace(selection, terms=tuple(selection.having("kind", "rank")))
                return [
                    _fit(selection, t, any_week=False) for t in _first_if_series(in_focus, self)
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
        fits = [_fit(selection, thing, any_week=False) for thing in things]
        period = selection.period
        if period and selection.names and all(fit.missed for fit in fits):
            fits = [_fit(selection, thing, any_week=True) for thing in things]
        return fits

    def _find_beside(self, other: Selection, *, follows: bool) -> list[Thing]:
        """Give the event of the same day that comes just after another, or just before it."""
        match = self.match(other, ("event",))
        if match.sureness is not Sureness.SURE:
            return []
        starts = match.things[0].starts
        day = self.list_all(Selection(other.said).during(Period.of_day(starts.date())), ("event",))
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

    def _rank(self, selection: Selection, fits: list[_Fit]) -> list[_Fit]:
        """Take the first, the second or the last, unless that word is in a title."""
        for term in selection.having("rank"):
            if named := [fit for fit in fits if _holds(fit.thing.title_words, term.words)]:
                if selection.names:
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


def is_vague(selection: Selection) -> bool:
    """Tell that a selection's names are all such as "the file" or "the session"."""
    return all(_VAGUE.issuperset(term.words) for term in selection.names)


def _has_most_nouns(fit: _Fit, selection: Selection) -> bool:
    said = [word for term in selection.names for word in term.words]
    met, nouns = count_nouns_said(fit.thing, said)
    return met * 2 > nouns or (met * 2 == nouns > 0 and fit.thing.kind == "event")


def count_nouns_said(thing: Thing, said: Sequence[str]) -> tuple[int, int]:
    """Return how many key words of a title were said, and how many it has.

    A task's own verb is not among them: "pay the rent" does not name "Pay the water bill".
    """
    has_verb = thing.kind != "event" and verbs.starts_with_verb(thing.title)
    nouns = [word for word in thing.title_words[has_verb:] if word not in _SMALL]
    return sum(any(is_same_word(word, noun) for word in said) for noun in nouns), len(nouns)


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


def _keep_best(fits: list[_Fit]) -> list[_Fit]:
    """Prefer the kind that was named, then a title to a project, then a title said whole."""
    fits = [fit for fit in fits if fit.by_kind] or fits
    most = max(fit.in_title for fit in fits)
    fits = [fit for fit in fits if fit.in_title == most]
    return [fit for fit in fits if most and not fit.left_over] or fits


def _come_near(selection: Selection, fits: list[_Fit]) -> tuple[list[_Fit], Sureness]:
    """Forgive words that the title lacks, so long as none is a name or turns the sense."""
    near = []
    for fit in fits:
        met = len(selection.names) - len(fit.missed)
        if met > 0 and all(term.role == "name" and not term.is_firm for term in fit.missed):
            near.append((met, [t for t in fit.missed if not _VAGUE.issuperset(t.words)], fit))
    if vague := [fit for _, missed, fit in near if not missed]:
        return vague, Sureness.LOOSE
    most = max((met for met, _, _ in near), default=0)
    near = [each for each in near if each[0] == most and len(each[1]) <= most and each[2].in_title]
    loose = [fit for met, missed, fit in near if not fit.left_over or met > len(missed)]
    if loose:
        return loose, Sureness.LOOSE
    return [fit for _, _, fit in near], Sureness.CLOSE


def _fit(selection: Selection, thing: Thing, *, any_week: bool) -> _Fit:
    missed, said, in_title, by_kind = [], set[str](), 0, False
    title = thing.title_words
    joined = _join_compounds(selection, title)
    for term in selection.terms:
        words = tuple(word for word in term.words if word not in _SMALL) or term.words
        if term.role == "deed":
            said |= {word for word in title if verbs.is_same_deed(term.words[0], word)}
            if not _is_done_by(thing, term.words[0]):
                missed.append(term)
            continue
        is_in_title = bool(words) and (term in joined or _holds(title, words))
        if is_in_title and term.role == "kind" and selection.is_plural and not selection.names:
            is_in_title = False  # "All my meetings" are not the task "Prepare the meeting".
        if is_in_title:
            in_title += term.role in ("name", "person") or bool(selection.names)
            said |= {own for own in title if any(is_same_word(word, own) for word in words)}
            said |= set(joined.get(term, ()))
        by_kind = by_kind or (term.role == "kind" and term.value == thing.kind)
        if not (is_in_title or _is_true(selection, term, thing, any_week=any_week)):
            missed.append(term)
    left_over = [word for word in title if word not in said and word not in _SMALL]
    return _Fit(thing, missed, in_title, len(left_over), by_kind)


def _join_compounds(selection: Selection, title: Sequence[str]) -> dict[Term, tuple[str, ...]]:
    """Match "standup" with "stand-up", whichever of them the title has."""
    joined: dict[Term, tuple[str, ...]] = {}
    said = [word.text for word in selection.said]
    said_pairs = {one + other: (one, other) for one, other in zip(said, said[1:], strict=False)}
    own_pairs = {one + other: (one, other) for one, other in zip(title, title[1:], strict=False)}
    for term in selection.names:
        word = "".join(term.words)
        if word in own_pairs:
            joined[term] = own_pairs[word]
        for whole, halves in said_pairs.items():
            if word in halves and whole in title:
                joined[term] = (whole,)
    return joined


def _is_true(selection: Selection, term: Term, thing: Thing, *, any_week: bool) -> bool:
    match term.role:
        case "name":
            return _holds([*thing.people_words, *thing.other_words], term.words)
        case "person":
            return _holds([*thing.people_words, *thing.other_words], term.words)
        case "kind":
            kinds = selection.kinds
            if kinds == ["task"]:
                return thing.kind != "event"
            # People call any task with a date a reminder.
            is_named_task = kinds == ["reminder"] and thing.kind == "task" and bool(selection.names)
            return thing.kind in kinds or is_named_task
        case "state":
            return term.value in thing.states
        case "period":
            assert isinstance(term.value, Period)
            if any(each.value == "due" for each in selection.having("state")):
                thing = replace(thing, days=(thing.deadline,) if thing.deadline else ())
            return _is_in(thing, term.value, any_week=any_week)
    return True


def _is_in(thing: Thing, period: Period, *, any_week: bool) -> bool:
    if period.days and not any(period.holds_day(day, any_week=any_week) for day in thing.days):
        return False
    if not period.has_hours:
        return True
    if thing.at is None:
        return thing.part is not None and thing.part == period.part and thing.part in PARTS
    return period.holds_time(thing.at)


def _is_done_by(thing: Thing, verb: str) -> bool:
    """A title with no verb, such as "Electricity bill", is done by any of the usual deeds."""
    if any(verbs.is_same_deed(verb, word) for word in thing.title_words):
        return True
    return verbs.is_known_deed(verb) and not any(map(verbs.is_known_deed, thing.title_words[:1]))


def _holds(own: Sequence[str], words: Sequence[str]) -> bool:
    return all(any(is_same_word(word, each) for each in own) for word in words)


@lru_cache(50_000)
def is_same_word(said: str, own: str) -> bool:
    """Tell whether a word that was said is one of a thing's: inflected, clipped or mistyped."""
    if said == own or any(said in alike and own in alike for alike in _ALIKE):
        return True
    if said[:1] in ("l", "d") and said[1:] == own and own[:1] in "aeiouh":
        return True  # The apostrophe was left out.
    if said[:1] != own[:1] or not (said.isalpha() and own.isalpha()):
        return False
    if said.removesuffix("s") == own.removesuffix("s"):
        return True
    if min(len(said), len(own)) < SHORTEST_CLIPPED:
        return False
    if said[:3] == own[:3] and not stems(said).isdisjoint(stems(own)):
        return True
    if _NOUN_ENDING.sub("", said) == _VERB_ENDING.sub("", own):
        return True  # "Le chiffrage" is "chiffrer".
    is_clipped = len(said) > SHORTEST_CLIPPED and own.startswith(said.removesuffix("s"))
    if is_clipped or own.startswith(said) or (said.startswith(own) and len(said) - len(own) <= 3):
        return True
    wrong_letter = len(own) > spelling.SHORTEST_WITH_A_WRONG_LETTER
    return len(own) > SHORTEST_CLIPPED and spelling.is_slip(said, own, wrong_letter=wrong_letter)
