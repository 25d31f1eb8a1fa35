"""Find the known fact that a new one contradicts: another value, or the opposite."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tenu.core.stems import key_words, stems
from tenu.core.text import fold
from tenu.memory.claims import Claim, list_names, read_claim, roots_of
from tenu.memory.facts import Fact
from tenu.memory.value_kinds import FIGURE

NEGATION = re.compile(
    r"\b(?:(?:do|does|did)(?:n't| not)|not|no longer|never|n'|pas|jamais|plus$)(?!\w)|n't\b|\bn'"
    r"|(?<!est )(?<!suis )\bne\b"  # Folded, "né" is spelled the same.
)
_DISLIKE = re.compile(r"\b(?:hates?|dislikes?|deteste)\b")
_LIKE = re.compile(r"\b(?:hates?|dislikes?|deteste|likes?|loves?|aime|adore|plus|now|anymore)\b")
_CHOICE = re.compile(r"\b(?:cho(?:se|sen|isi)|decided?|decision|picked|retenu|opte)\b")
# What happened once may happen again, on another day.
_PAST = re.compile(
    r"\b(?:was|were|had|went|(?:a|ont) ete|etai(?:t|ent))\b"
    r"|^(?:i|we) \w+ed\b|^(?:j'ai|nous avons|on a) \w+[eiu]\b"
)


class _Reading(NamedTuple):
    text: str
    """It is folded."""
    claim: Claim | None
    negated: bool
    words: list[set[str]]
    """The stems of its key words, without its figures."""
    figures: list[str]
    names: set[str]
    is_decision: bool


def find_conflict(fact: str, known: Iterable[Fact], *, is_decision: bool = False) -> Fact | None:
    """Return the first known fact that a new one contradicts, if any.

    History may differ from the present, so it conflicts with nothing.
    """
    new = _read(fact, is_decision=is_decision)
    present = (old for old in known if old.section != "history")
    return next((old for old in present if _contradicts(_read(old.text), new)), None)


def _read(fact: str, *, is_decision: bool = False) -> _Reading:
    text = fold(fact).rstrip(". ")
    negated = bool(NEGATION.search(text)) != bool(_DISLIKE.search(text))
    rest = _LIKE.sub(" ", FIGURE.sub(" ", NEGATION.sub(" ", text)))
    figures = [figure.rstrip("s.,") for figure in FIGURE.findall(text)]
    words = [stems(word) for word in key_words(rest)]
    is_decision = is_decision or bool(_CHOICE.search(text))
    return _Reading(text, read_claim(fact), negated, words, figures, list_names(fact), is_decision)


def _contradicts(old: _Reading, new: _Reading) -> bool:
    if old.negated != new.negated:
        return _have_same_words(old, new) and old.figures == new.figures
    if old.negated:
        return False  # One may be away on Monday, and on Tuesday too.
    if old.claim and new.claim:
        if old.claim.subject != new.claim.subject:
            return False
        if old.claim.attribute and new.claim.attribute:
            is_same_attribute = old.claim.attribute == new.claim.attribute
            return is_same_attribute and _are_other_values(old.claim, new.claim)
    if _have_same_words(old, new):
        return _have_other_figures(old, new) or _is_reversed_preference(old, new)
    return _is_other_choice(old, new)


def _are_other_values(old: Claim, new: Claim) -> bool:
    """One that only says more than the other agrees with it."""
    return not (old.value <= new.value or new.value <= old.value)


def _have_same_words(old: _Reading, new: _Reading) -> bool:
    shared = sum(any(word & other for other in old.words) for word in new.words)
    return 0 < shared == len(new.words) == len(old.words)


def _have_other_figures(old: _Reading, new: _Reading) -> bool:
    if _PAST.search(new.text) and not new.is_decision:
        return False
    before, after = set(old.figures), set(new.figures)
    return not (before <= after or after <= before)


def _is_reversed_preference(old: _Reading, new: _Reading) -> bool:
    """Tell "I prefer tea to coffee" from the other way round."""
    is_swapped = not all(a & b for a, b in zip(old.words, new.words, strict=True))
    return is_swapped and any("prefer" in word for word in new.words)


def _is_other_choice(old: _Reading, new: _Reading) -> bool:
    """Two decisions differ in one name alone: "we chose Stripe for payments", then "Mollie"."""
    before, after = roots_of(old.text), roots_of(new.text)
    dropped, taken = before - after, after - before
    if not (new.is_decision and len(dropped) == len(taken) == 1 and len(before & after) > 1):
        return False
    return dropped <= roots_of(" ".join(old.names)) and taken <= roots_of(" ".join(new.names))
