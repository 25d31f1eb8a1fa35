"""Tell, by rules, which sentences state a fact, and where one belongs."""

import re

from tenu.core.text import fold
from tenu.memory.facts import Section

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


def own_attribute_in(fact: str) -> str | None:
    """Return which of the person's own attributes a fact gives, such as `home`."""
    text = fold(fact)
    return next((name for name, said in _SINGLE.items() if re.search(said, text)), None)
