"""Tell, by rules, which sentences state a fact, where one belongs, and which two conflict."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tenu.core.stems import key_words, stems
from tenu.core.text import fold
from tenu.memory.facts import Fact, Section

_ASKED = re.compile(
    r"(?i)(?:please )?(?:(?:remember|keep in mind|don['’]t forget) that|remember ?:"
    r"|(?:retiens|retenir|m[ée]morise|souviens[ -]toi|rappelle[ -]toi|n['’]oublie pas)"
    r" (?:que |qu['’]|:))\s*"
)
_ADVERB = r"(?:(?:really|always|never|now|still|also|don't|do not|no longer|ne|n') ?)*"
_I = rf"^(?:i|je|j') ?{_ADVERB}"
_PREFERS = rf"{_I}(?:prefer|like|love|hate|dislike|prefere|aime|adore|deteste)\b"
_DECIDED = (
    r"^(?:i(?:'ve| have)?|we(?:'ve| have)?|j'ai|nous avons|on a) (?:decided?|chosen?|choisi)\b"
)
# Each of these has one value at a time, in either language.
_SINGLE = {
    "name": r"^(?:my name is|i am called|call me|je m'appelle|mon (?:pre)?nom est|(?:name|nom) ?:)",
    "home": rf"{_I}(?:live|habite|vis|(?:have )?moved|ai demenage)\b|^(?:home|domicile) ?:",
    "employer": rf"{_I}(?:work (?:at|for)|travaille (?:chez|pour))\b",
    "birth": r"^(?:i was born|je suis nee?|my birthday is|mon anniversaire est)\b",
    "role": rf"{_I}(?:work as|travaille comme)\b|^(?:job|metier) ?:",
}
_ONESELF = r"^(?:i am|i'm|je suis) (?:allergi|vegetari|vegan|married|mariee?\b|left-handed|gauch)"
_MINE = r"^(?:my|mon|ma) [\w' -]{2,30} (?:is (?:called|named)|s'appelle)\b"
_SUBJECT = re.compile(
    r"^(?:(?:my|our|the|mon|ma|mes|notre|le|la|les) |l')(.{2,60}?) (?:n'|ne )?"
    r"(?:is|are|est|sont|s'appelle|costs?|coute|will be|sera)\b|^([^:]{2,40}):\s"
)
_NEGATION = re.compile(
    r"\b(?:(?:do|does|did)(?:n't| not)|not|no longer|never|ne|n'|pas|jamais|plus$)(?!\w)|n't\b|\bn'"
)
_DISLIKE = re.compile(r"\b(?:hates?|dislikes?|deteste)\b")
_LIKE = re.compile(r"\b(?:hates?|dislikes?|deteste|likes?|loves?|aime|adore|plus|now|anymore)\b")
_VALUE = re.compile(
    r"\b\d[\w:.,]*|\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:lun|mar|mercre|jeu|vendre|same)di"
    r"|dimanche|morning|afternoon|evening|matin|apres-midi|soir)s?\b"
)


class _Claim(NamedTuple):
    subject: str | None
    negated: bool
    words: list[set[str]]
    """The stems of its key words, without its values."""
    values: list[str]


def asked_to_remember(sentence: str) -> str | None:
    """Give what follows "remember that"."""
    asked = _ASKED.match(sentence)
    return asked and (sentence[asked.end() :].strip() or None)


def find_fact(sentence: str) -> str | None:
    """Give the lasting fact about the person that a sentence states, if it does."""
    patterns = (*_SINGLE.values(), _PREFERS, _ONESELF, _MINE)
    text = fold(sentence)
    vague = re.search(r"\?|\b(?:it|this|that|ca|cette?|idea|idee|call me|moved|home ?:)\b", text)
    stated = not vague and any(re.search(pattern, text) for pattern in patterns)
    return asked_to_remember(sentence) or (sentence if stated else None)


def guess_section(fact: str) -> Section:
    """Return the section of the memory note in which a fact probably belongs."""
    text = fold(fact)
    guesses: list[tuple[Section, str]] = [
        ("preferences", rf"{_PREFERS}|\b(?:favou?rite|preferee?s?)\b"),
        ("identity", "|".join([*_SINGLE.values(), _ONESELF, _MINE, r"^(?:i am|i'm|je suis) "])),
        ("decisions", rf"{_DECIDED}|^decision ?:"),
        ("projects", r"\bprojec?ts?\b|^(?:i am|i'm) working on|^je travaille sur"),
    ]
    return next((name for name, pattern in guesses if re.search(pattern, text)), "knowledge")


def subject_of(fact: str) -> str | None:
    """Return what a fact is about, such as `home`, so that two facts on it can be compared."""
    text = fold(fact)
    if single := next((name for name, said in _SINGLE.items() if re.search(said, text)), None):
        return single
    match = _SUBJECT.match(text)
    words = key_words(match[1] or match[2]) if match else ()
    return " ".join(min(stems(word)) for word in words) or None


def find_conflict(fact: str, known: Iterable[Fact]) -> Fact | None:
    """Return the first known fact that a new one contradicts, if any.

    History may differ from the present, so it conflicts with nothing.
    """
    new = _read_claim(fact)
    present = (old for old in known if old.section != "history")
    return next((old for old in present if _clash(_read_claim(old.text), new)), None)


def _read_claim(fact: str) -> _Claim:
    text = fold(fact).rstrip(". ")
    negated = bool(_NEGATION.search(text)) != bool(_DISLIKE.search(text))
    rest = _LIKE.sub(" ", _VALUE.sub(" ", _NEGATION.sub(" ", text)))
    values = [value.rstrip("s.,") for value in _VALUE.findall(text)]
    return _Claim(subject_of(fact), negated, [*map(stems, key_words(rest))], values)


def _clash(old: _Claim, new: _Claim) -> bool:
    def among(word: set[str], claim: _Claim) -> bool:
        return any(word & other for other in claim.words)

    shared = sum(among(word, old) for word in new.words)
    same_words = 0 < shared == len(new.words) == len(old.words)
    if old.negated != new.negated:
        return same_words and old.values == new.values
    if same_words:
        # "I prefer tea to coffee", and the other way round.
        swapped = not all(a & b for a, b in zip(old.words, new.words, strict=True))
        preference = any("prefer" in word for word in new.words)
        other_values = bool(old.values and new.values and old.values != new.values)
        return other_values or (swapped and preference)
    # One that only says more than the other agrees with it.
    adds = shared == min(len(old.words), len(new.words)) and old.values == new.values
    return old.subject is not None and old.subject == new.subject and not (adds or new.negated)
