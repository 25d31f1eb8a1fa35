"""Score a text with one of the small linear models that `training/train.py` makes."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import Any


def list_features(words: Sequence[str]) -> list[str]:
    """Return the features of a text: its words, pairs of words, and runs of letters.

    Runs of letters carry across inflections and slips.
    """
    words = ["0" if word[0].isdigit() else word for word in words]
    pairs = [f"{one} {other}" for one, other in pairwise(["^", *words, "$"])]
    padded = [f"<{word}>" for word in words]
    runs = [f"~{word[n : n + 4]}" for word in padded for n in range(len(word) - 3)]
    return [*words, *pairs, *runs]


def classify(name: str, features: Sequence[str]) -> dict[Any, float]:
    """Return the probability of each label."""
    import numpy as np

    places, model = _load(name)
    counts = Counter(places[each] for each in features if each in places)
    values = np.array([1 + math.log(n) for n in counts.values()]) * model["idf"][[*counts]]
    logits = values / (np.linalg.norm(values) or 1) @ model["weights"][[*counts]] + model["bias"]
    odds = np.exp(logits - logits.max())
    return dict(zip(model["labels"].tolist(), (odds / odds.sum()).tolist(), strict=True))


@cache
def _load(name: str) -> tuple[dict[str, int], dict[str, Any]]:
    import numpy as np

    with files("tenu.llm").joinpath(f"{name}.npz").open("rb") as file:
        model = dict(np.load(file))
    features = model["features"].tobytes().decode().split("\n")
    return {feature: place for place, feature in enumerate(features)}, model
