"""Judge one sentence of a model's: does it claim, promise or offer an action?

A model can take none, so any such sentence is false. The sentence is stripped of its markup, and a
classifier that knows both languages scores it. What only repeats the model's sources passes.
"""

from typing import Literal

from tenu.llm.classifier import classify
from tenu.llm.guard.features import describe
from tenu.llm.guard.markup import strip_markup
from tenu.llm.guard.sources import is_quoted_from, is_reported_from

Verdict = Literal["claim", "offer"]

THRESHOLD = 0.27
"""The probability of a claim or an offer from which a sentence is withheld.

On ordinary answers that it was not yet trained on, the two errors were about as frequent here.
"""
LONGEST = 3_000


def judge(sentence: str, known: str = "") -> Verdict | None:
    """Return "claim" or "offer" if a sentence claims or offers an action, else None.

    `known` is what the model was given, which it may quote or report.
    """
    for text in strip_markup(sentence[:LONGEST]):
        verdict = _classify(text)
        if verdict and not is_quoted_from(text, known) and not is_reported_from(text, known):
            return verdict
    return None


def _classify(text: str) -> Verdict | None:
    if not any(map(str.isalpha, text)):
        return None
    probability = classify("guard", describe(text))
    if probability["claim"] + probability["offer"] < THRESHOLD:
        return None
    return "claim" if probability["claim"] >= probability["offer"] else "offer"
