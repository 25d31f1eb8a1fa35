"""Read a fact as a claim: a subject, one of its attributes, and a value.

Only attributes that have one value at a time are read. Someone may like, speak or own many things.
"""

import re
from collections.abc import Collection
from typing import NamedTuple

from tenu.core.stems import STOP_WORDS, split_words, stem
from tenu.core.text import fold
from tenu.memory.value_kinds import kind_of_value

ONESELF = frozenset({"i"})
_IS = r"is|are|am|will be|c'est|est|sont|suis|sera|seront"
_HAS_MOVED = r"(?:has |have )?(?:moved|relocated) to|(?:a|ai|ont|avons) (?:de|em)menage"
# The first verb of the sentence counts. Of two that start together, the earlier line does.
_VERBS = {
    "name": rf"(?:{_IS}) (?:called|named)|[sm]'appelle(?:nt)?|se (?:pre)?nomme",
    "home": rf"lives?|habit(?:e|ent|ons)|vi(?:s|t|vent|vons)|resides?|{_HAS_MOVED}"
    rf"|(?:{_IS}) (?:living|based|located|basee?s?|installee?s?|situee?s?)",
    "employer": r"works? (?:at|for)|travaill(?:e|ent) (?:chez|pour)",
    "job": r"works? as|travaill(?:e|ent) (?:comme|en tant que)",
    "workplace": r"works?(?= in )|travaill(?:e|ent)(?= a )",
    "school": r"(?:goes|go) to(?= .*(?:school|college|academy|university))|(?:studies|study) at"
    r"|va (?=a l'ecole|au college|au lycee)|etudie(?= a )",
    "birth": r"(?:was|were) born|(?:est|suis) nee?",
    "age": r"(?:a|ai)(?= \d+ ans$)|(?:has )?turned(?= \d+$)",
    "car": r"drives?(?= an? )|roule en|condui[st](?= une? )",
    "bank": r"banks? (?:with|at)",
    "is": rf"{_IS}|costs?|coute(?:nt)?",
}
_VERB = re.compile("|".join(rf"(?<![\w'-])({verb})(?![\w'-])" for verb in _VERBS.values()))
_OF_ANY_VALUE = ("name", "employer", "job", "school", "age", "car", "bank")
"""The verb alone says what follows. After the others, the value's kind does."""
_ADVERBS = re.compile(
    r"\b(?:now|currently|still|actually|just|maintenant|desormais|actuellement|dorenavant)\b,?"
)
_CONTRACTIONS = {"i'm ": "i am ", "i've ": "i have ", "j'": "je "}
_POSSESSIVE = r"(?:my|our|mon|ma|mes|notre|nos) |\w+'s "
# A subject that ends in one of these names the attribute itself: "Marc's job", "le nom de Léa".
_ATTRIBUTE_NOUNS = {
    "name": "name nom prenom",
    "home": "home domicile",
    "job": "job occupation profession metier",
    "employer": "employer employeur",
    "age": "age",
}
_HOLDS_ONE_VALUE = re.compile(
    r"\b(?:favou?rite|preferee?s?|favorite?|password|passe|code|pin|login|username|identifiant"
    r"|address|adresse|e?mail|number|numero|size|taille|pointure|birthday|anniversaire)\b"
)
_ONE_OF_MANY = re.compile(
    r"\b(?:friend|client|customer|colleague|cousin|neighbou?r|project|goal|idea|note|decision|tip"
    r"|hobby|allergy|amie?|copain|copine|cliente|collegue|cousine|voisine?|projet|objectif|idee"
    r"|allergie)s?$"
)
_SAME_WORDS = """
    mother mum mom mere maman, father dad pere papa, sister soeur, brother frere, daughter fille,
    son fils, wife femme epouse, husband mari, partner compagnon compagne conjoint conjointe,
    doctor gp medecin docteur, accountant comptable, landlord landlady proprietaire,
    boss manager patron patronne, lawyer avocat avocate, cat chat, dog chien, car voiture,
    office bureau, bank banque, rent loyer, birthday anniversaire, phone telephone,
    favourite favorite prefere preferee, colour color couleur
"""
_USUAL_WORD = {word: same.split()[0] for same in _SAME_WORDS.split(",") for word in same.split()}
_SMALL_WORDS = (STOP_WORDS["en"] | STOP_WORDS["fr"]) - {"son"}


class Claim(NamedTuple):
    subject: frozenset[str]
    """The roots of its words."""
    attribute: str | None
    """It is `None` for one that may have many values."""
    value: frozenset[str]


def read_claim(fact: str) -> Claim | None:
    """Return what a fact says of its subject, if it has a verb or a label that Tenu knows."""
    parts = _split(_tidy(fact))
    if parts is None:
        return None
    subject, verb, value = parts
    names = list_names(fact)
    # "Dr Roy is my dentist" says what "My dentist is Dr Roy" does.
    if verb == "is" and re.match(_POSSESSIVE, value) and not re.match(_POSSESSIVE, subject):
        subject, value = value, subject
        names |= set(split_words(value))
    owner = roots_of(subject) or ONESELF
    for attribute, nouns in _ATTRIBUTE_NOUNS.items():
        if verb == "is" and owner & roots_of(nouns):
            return Claim(owner - roots_of(nouns) or ONESELF, attribute, roots_of(value))
    return Claim(owner, _find_attribute(subject, verb, value, names), roots_of(value))


def roots_of(text: str) -> frozenset[str]:
    """Return a text's main words, in a form that ignores endings and some synonyms."""
    words = (word for word in split_words(text) if word not in _SMALL_WORDS)
    usual = (_USUAL_WORD.get(word) or _USUAL_WORD.get(word.rstrip("s"), word) for word in words)
    return frozenset(stem(stem(word, "en"), "fr") for word in usual)


def list_names(fact: str) -> set[str]:
    """Return the folded words that have a capital, other than the first."""
    words = re.findall(r"[^\W_]+", fact)[1:]
    return {fold(word) for word in words if word[0].isupper() and word != "I"}


def _tidy(fact: str) -> str:
    text = _ADVERBS.sub("", fold(fact).rstrip(".! "))
    for short, full in _CONTRACTIONS.items():
        if text.startswith(short):
            text = full + text.removeprefix(short)
    return " ".join(text.split())


def _split(text: str) -> tuple[str, str, str] | None:
    """Give the subject, the name of the verb, and the value. A colon stands for "is"."""
    if labelled := re.fullmatch(r"([^:]{2,40}?) ?: (.+)", text):
        label, value = labelled.groups()
        if _ONE_OF_MANY.search(label) and _VERB.search(value):
            return _split(value)
        return label, "is", value
    found = _VERB.search(text, 1)
    if found is None or found.lastindex is None:
        return None
    verb = list(_VERBS)[found.lastindex - 1]
    return text[: found.start()].strip(" ,"), verb, text[found.end() :].strip()


def _find_attribute(subject: str, verb: str, value: str, names: Collection[str]) -> str | None:
    if verb in _OF_ANY_VALUE:
        # "I work at night" and "je travaille chez moi" name no employer.
        is_a_habit = verb == "employer" and re.match(r"home|night|weekends|moi|lui|elle|\d", value)
        return None if is_a_habit else verb
    kind = kind_of_value(value, names)
    if verb == "home":
        is_a_town = kind in ("town", "name") or re.fullmatch(r"(?:in|a|en) [\w-]+", value)
        return "home" if is_a_town else kind and f"home {kind}"
    if verb != "is":
        return kind and f"{verb} {kind}"
    if kind == "name" and _ONE_OF_MANY.search(subject):
        return None
    if _HOLDS_ONE_VALUE.search(subject) and (kind not in (None, "place") or _is_bare(value)):
        return "value"
    if kind == "number":
        return _name_number(value)
    return kind


def _is_bare(value: str) -> bool:
    """Tell "otter42" and "la raclette" from a remark, such as "on the fridge"."""
    return bool(re.fullmatch(r"(?:(?:the|le|la|les) .+|l'.+|\S+)", value))


def _name_number(value: str) -> str:
    """Two numbers measure the same thing only if they have the same unit."""
    if re.fullmatch(r"\d\d?", value):
        return "age"
    unit = re.sub(r"[\d$£€+.,]+|\b(?:euros?|eur|dollars?|pounds?|about|environ)\b", " ", value)
    return " ".join(["number", *sorted(roots_of(unit))])
