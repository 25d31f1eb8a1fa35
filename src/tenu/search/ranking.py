"""Turn the scores of words and of meaning into one. Passages are known by their ids."""

from collections.abc import Mapping

Scores = dict[int, float]
NEIGHBOURS = {-2: 0.15, -1: 0.25, 1: 0.25, 2: 0.15}


def spread(scores: Scores, units: Mapping[int, int]) -> Scores:
    """Give each passage a share of its neighbours' likeness in meaning, and its note's best."""
    best: Scores = {}
    for id, score in scores.items():
        best[units[id]] = max(best.get(units[id], 0), score)
    return {
        id: scores.get(id, 0)
        + sum(share * scores.get(id + step, 0) for step, share in NEIGHBOURS.items())
        + best.get(unit, 0)
        for id, unit in units.items()
    }


def fuse(words: Scores, meaning: Scores, length: int) -> Scores:
    """Mix the scores by words and by meaning. The longer the query, the more meaning counts.

    A short query names a thing, and a long one describes it. Each kind is scaled to its own best,
    as ranks would hide how far that stands out.
    """
    share = min(0.2 + 0.05 * length, 0.5) if any(meaning.values()) else 0
    scales = [max(scores.values(), default=0) or 1 for scores in (words, meaning)]
    return {
        id: (1 - share) * words.get(id, 0) / scales[0] + share * meaning.get(id, 0) / scales[1]
        for id in words.keys() | meaning.keys()
    }
