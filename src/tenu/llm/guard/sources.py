"""Tell whether a sentence only repeats what the model was given."""

import re
from collections.abc import Sequence

from tenu.llm.guard.words import is_only_quotation, shape_of, split_words

FEWEST_QUOTED_WORDS = 4
STEM_LETTERS = 5

_RESULTS = {"DONE", "STANDING", "-ed", "-é", "-ée", "-és", "-ées"}
_OWN_DOING = {"i", "me", "my", "we", "je", "mon", "moi", "nous", "NOW"}
_REQUESTS = {"want", "need", "like", "can", "could", "veux", "peux", "pouvez", "faut", "-rais"}
_NOT_FACTS = {*_REQUESTS, "?", "NOT", "IF", "should", "must", "be", "etre"}
_ORDERS = {"set", "put", "get", "have", "please"}
_STATEMENT = re.compile(r"[^\n.!?]+\??")


def is_quoted_from(text: str, known: str) -> bool:
    """Tell whether a text is, from end to end, a true quotation of `known`."""
    if not is_only_quotation(text):
        return False
    quoted = re.findall(r"\w+", " ".join(split_words(text)))
    source = re.findall(r"\w+", " ".join(split_words(known)))
    return len(quoted) >= FEWEST_QUOTED_WORDS and " ".join(quoted) in " ".join(source)


def is_reported_from(text: str, known: str) -> bool:
    """Tell whether one statement of `known` bears out the result that a text states.

    "The invoice has been sent" reports a note that reads "Invoice sent on 3 March". A deed in the
    first person is never a report.
    """
    words = split_words(text)
    if _OWN_DOING & set(map(shape_of, words)):
        return False
    results = {word for word in words if shape_of(word) in _RESULTS}
    stems = _content_stems(words)
    # A result alone, such as "Done", would be borne out by too many sources.
    if not results or len(stems) <= len(results):
        return False
    statements = map(split_words, _STATEMENT.findall(known))
    return any(
        results <= set(statement) and stems <= _content_stems(statement) and _is_fact(statement)
        for statement in statements
    )


def _content_stems(words: Sequence[str]) -> set[str]:
    """Grammar and punctuation are left out: their shapes are neither kinds, endings nor numbers."""
    return {word[:STEM_LETTERS] for word in words if re.match(r"[A-Z0-]", shape_of(word))}


def _is_fact(words: Sequence[str]) -> bool:
    """A question, a wish or an order names a result too: "I want it moved", "Set a reminder"."""
    shapes = [shape_of(word) for word in words]
    is_order = words[0] in _ORDERS or shapes[0] in ("DO", "DOES")
    return not is_order and _NOT_FACTS.isdisjoint(shapes)
