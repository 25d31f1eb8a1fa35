"""A spread: how a quantity varies, as twenty values that are equally likely."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

Spread = tuple[float, ...]
"""Its quantiles at 5%, 10%, and so on up to 95%, then a value for the last twentieth."""

SIZE = 20
MEDIAN, SAFE = 9, 15
"""The places of the median, and of the value that is enough four times in five."""
_LEVELS = (*(n / SIZE for n in range(1, SIZE)), 0.975)
HALF_LIFE = 50
"""A finished task counts half as much once so many others have been finished after it."""

DEFAULT_RATIOS: Spread = (
    *(0.3, 0.5, 0.6, 0.7, 0.8, 0.9),
    *(1.0,) * 8,
    *(1.25, 1.45, 1.7, 2.0, 3.2, 4.5),
)
"""Actual over estimated time, in the quantiles of Jones and Cullum's SiP dataset, rounded."""


def learn_spread(latest_first: Sequence[float], prior: Spread, prior_weight: float) -> Spread:
    """Return the spread of some values. The `prior` counts as so many values, older than all."""
    fading = 0.5 ** (1 / HALF_LIFE)
    weighted = [(value, fading**age) for age, value in enumerate(latest_first)]
    each = prior_weight * fading ** len(latest_first) / SIZE
    weighted += [(value, each) for value in prior]
    weighted.sort()
    totals = list(accumulate(weight for _, weight in weighted))
    # A hair less, so that a level that falls exactly on a value is not pushed past it.
    places = (bisect_left(totals, level * totals[-1] * (1 - 1e-9)) for level in _LEVELS)
    return tuple(weighted[place][0] for place in places)


def beyond(spread: Spread, least: float) -> Spread:
    """Return the spread once it is known that the value is above `least`. It may be empty."""
    above = [value for value in spread if value > least]
    if not above:
        return ()
    return tuple(above[max((n + 1) * len(above) - 1, 0) // SIZE] for n in range(SIZE))
