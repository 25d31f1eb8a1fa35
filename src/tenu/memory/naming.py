"""Find the facts that some words name, such as "my dentist" or "où habite Marc"."""

import re
from collections.abc import Sequence

from tenu.core.stems import split_words
from tenu.core.text import fold, one_line
from tenu.memory.claims import read_claim, roots_of
from tenu.memory.conflicts import NEGATION
from tenu.memory.facts import Fact, fact_id

_WHAT_WAS_SAID = re.compile(
    r"^(?:(?:what|everything|all|anything)(?: that)? (?:i (?:said|told you)|you (?:know|remember))"
    r"|everything|the facts?|(?:tout )?ce que (?:je t'ai dit|j'ai dit|tu sais|vous savez)"
    r"|tout(?: ce qui concerne)?)(?: a propos| au sujet)?\b"
)
_FIRST_PERSON = re.compile(r"\b(?:i|my|our|we|je|j|mon|ma|mes|notre|nos|nous)\b")
_OF_SOMEONE = re.compile(r"\w['’]s |\b(?:of |de |d['’])[A-ZÉ]")
_IMPERSONAL = re.compile(r"(?:the|le|la|les) |l'|[^:]+: ")
_ATTRIBUTE_WORDS = {
    "name": "name nom prenom called appelle",
    "home": "address adresse live habite vit",
    "home address": "address adresse live habite vit",
    "job": "job metier profession",
    "employer": "employer employeur work travaille",
    "age": "age old",
}


def find_named_facts(facts: Sequence[Fact], named: str) -> list[Fact]:
    """Return the facts that have this id, else all of these words, else their meaning."""
    words = set(split_words(named))
    found = [fact for fact in facts if fact.id in (named.strip(), fact_id(one_line(named)))]
    found = found or [fact for fact in facts if words and words <= set(split_words(fact.text))]
    if not found:
        topic = _WHAT_WAS_SAID.sub("", fold(named))
        found = [fact for fact in facts if _is_about(fact.text, topic)]
    return list({fact.id: fact for fact in found}.values())


def _is_about(fact: str, topic: str) -> bool:
    wanted, known = roots_of(topic), roots_of(fact)
    if claim := read_claim(fact):
        known |= roots_of(_ATTRIBUTE_WORDS.get(claim.attribute or "", ""))
    if not wanted or not wanted <= known:
        return False
    if NEGATION.search(topic) and not NEGATION.search(fold(fact)):
        return False
    return not _FIRST_PERSON.search(topic) or _may_be_ones_own(fact)


def _may_be_ones_own(fact: str) -> bool:
    """Tell "the wifi password", which may be "my wifi password", from "Marc's dentist"."""
    text = fold(fact)
    if _FIRST_PERSON.search(text):
        return True
    return bool(_IMPERSONAL.match(text)) and not _OF_SOMEONE.search(fact)
