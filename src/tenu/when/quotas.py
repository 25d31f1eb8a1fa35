"""Read how often a routine is to be done: `3 times a week`, `deux fois par mois`."""

import re
from datetime import date, timedelta
from functools import lru_cache
from typing import Literal, NamedTuple

_NUMBERS = {
    word: number
    for number, words in enumerate(
        (
            *("one une once", "two deux twice", "three trois thrice", "four quatre", "five cinq"),
            *("six", "seven sept", "eight huit", "nine neuf", "ten dix", "eleven onze"),
            "twelve douze",
        ),
        start=1,
    )
    for word in words.split()
}
_QUOTA = (
    r"(?i)(?<![^\s(,])(?:(?:at\sleast|au\smoins)\s)?"
    r"(?:(?P<adverb>once|twice|thrice)"
    rf"|(?P<number>[0-9]{{1,2}}|{'|'.join(_NUMBERS)})(?:\s?[x×]|\s(?:times?|fois|days?|jours?)))"
    r"(?:(?:\s?/\s?|\s(?:a|per|each|every|par|chaque)\s)"
    r"(?P<period>week|wk|semaine|sem|month|mois)|\s(?P<adjective>weekly|monthly)"
    # In "the 3x weekly rate", the words describe what follows.
    r"(?!\s(?!(?:for|at|in|after|before|by|between|starting)\b)[^\W\d]))"
    r"(?![\w'’-])"
)
PERIODS = ("week", "wk", "sem", "month", "mois")
"""A quota holds one of these."""
# A routine has at most one sitting a day.
_MOST_TIMES = {"week": 7, "month": 28}


class Quota(NamedTuple):
    times: int
    per: Literal["week", "month"]

    def period(self, day: date) -> tuple[date, date]:
        """Return the first and the last day of the calendar week or month that holds a day."""
        if self.per == "week":
            monday = day - timedelta(day.weekday())
            return monday, monday + timedelta(6)
        in_next_month = day.replace(day=28) + timedelta(4)
        return day.replace(day=1), in_next_month - timedelta(in_next_month.day)


@lru_cache(maxsize=256)
def parse_quota(text: str) -> Quota | None:
    """Return the quota that the whole text states."""
    # Most rules are not quotas, and the pattern is slow to compile.
    if not any(period in text.lower() for period in PERIODS):
        return None
    match = re.fullmatch(_QUOTA, " ".join(text.split()))
    if not match:
        return None
    number = (match["adverb"] or match["number"]).lower()
    times = int(number) if number.isdigit() else _NUMBERS.get(number, 0)
    period = (match["period"] or match["adjective"]).lower()
    quota = Quota(times, "month" if period.startswith("mo") else "week")
    return quota if 1 <= times <= _MOST_TIMES[quota.per] else None


def find_quota(text: str) -> tuple[int, int] | None:
    """Return the offsets of the first quota in a sentence."""
    for match in re.finditer(_QUOTA, text):
        if parse_quota(match[0]):
            return match.span()
    return None
