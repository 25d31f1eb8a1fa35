"""Hold one thing against each term of a selection."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from tenu.core.stems import STOP_WORDS
from tenu.kit.grammar import verbs
from tenu.kit.grammar.likeness import is_alike, is_same_word
from tenu.kit.grammar.periods import PARTS, Period
from tenu.kit.grammar.selection import Selection, Term
from tenu.kit.grammar.things import Thing
from tenu.when.words import word_set

_SMALL = STOP_WORDS["en"] | STOP_WORDS["fr"] | word_set("up out off down back")
VAGUE = word_set(
    """call session chat sync catch slot block class lesson visit job work business bill payment
    email mail message doc document file form paperwork stuff entry mr mrs ms dr m mme madame
    monsieur docteur doctor appel point seance creneau cours visio visite facture dossier courriel
    paiement boulot little petit petite big damn stupid weekly daily hebdo regular go aller sessions
    classes lessons calls occurrence occurrences seances repetition repetitions repet"""
)
"""People add these to a name, whether or not the title has them."""


class Fit(NamedTuple):
    thing: Thing
    missed: list[Term]
    in_title: int
    """How many of the terms its title meets."""
    left_over: int
    """How many key words of its title were not said."""
    by_kind: bool


def is_vague(selection: Selection) -> bool:
    """Tell that a selection's names are all such as "the file" or "the session"."""
    return all(VAGUE.issuperset(term.words) for term in selection.names)


def count_nouns_said(thing: Thing, said: Sequence[str]) -> tuple[int, int]:
    """Return how many key words of a title were said, and how many it has.

    A task's own verb is not among them: "pay the rent" does not name "Pay the water bill".
    """
    has_verb = thing.kind != "event" and verbs.starts_with_verb(thing.title)
    nouns = [word for word in thing.title_words[has_verb:] if word not in _SMALL]
    return sum(any(is_same_word(word, noun) for word in said) for noun in nouns), len(nouns)


def is_said_by_name(selection: Selection, thing: Thing) -> bool:
    """Tell that no name of a selection fits a thing only as a word of like meaning."""
    said = (word for term in selection.names for word in term.words)
    own = thing.title_words
    return not any(word not in own and any(is_alike(word, each) for each in own) for word in said)


def is_only_like(selection: Selection, thing: Thing) -> bool:
    """Tell that a selection has names, and that a thing has none of them as it was said."""
    said = {word.removesuffix("s") for term in selection.names for word in term.words}
    own = (*thing.title_words, *thing.people_words, *thing.other_words)
    return bool(said) and said.isdisjoint(word.removesuffix("s") for word in own)


def fit_thing(selection: Selection, thing: Thing, *, any_week: bool) -> Fit:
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
        is_in_title = bool(words) and (term in joined or holds_words(title, words))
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
    return Fit(thing, missed, in_title, len(left_over), by_kind)


def _join_compounds(selection: Selection, title: Sequence[str]) -> dict[Term, tuple[str, ...]]:
    """Match "standup" with "stand-up", whichever of them the title has."""
    joined: dict[Term, tuple[str, ...]] = {}
    said = [word.text for word in selection.said]
    said_pairs = {one + other: (one, other) for one, other in pairwise(said)}
    own_pairs = {one + other: (one, other) for one, other in pairwise(title)}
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
            return holds_words([*thing.people_words, *thing.other_words], term.words)
        case "person":
            return holds_words([*thing.people_words, *thing.other_words], term.words)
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
            return is_in(thing, term.value, any_week=any_week)
    return True


def is_in(thing: Thing, period: Period, *, any_week: bool) -> bool:
    if period.days and not any(period.holds_day(day, any_week=any_week) for day in thing.days):
        return False
    if not period.has_hours:
        return True
    if thing.at is None:
        return thing.part is not None and thing.part == period.part and thing.part in PARTS
    return period.holds_time(thing.at)


def _is_done_by(thing: Thing, verb: str) -> bool:
    """A title with no verb, such as "Electricity bill", is done by any of the usual deeds."""
    # Its verb comes first, or just after another: "Faire ramoner". A later word is a noun.
    own = [*thing.title_words[:1], *filter(verbs.starts_with_verb, thing.title_words[1:3])]
    if any(verbs.is_same_deed(verb, word) for word in own):
        return True
    return verbs.is_known_deed(verb) and not any(map(verbs.is_known_deed, thing.title_words[:1]))


def holds_words(own: Sequence[str], words: Sequence[str]) -> bool:
    return all(any(is_same_word(word, each) for each in own) for word in words)
