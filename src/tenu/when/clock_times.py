"""Read the clock time, or the range of times, that leads a line: `9h30-10h Titre`."""

import re
from datetime import time
from typing import NamedTuple

DAY_MINUTES = 24 * 60
_END_OF_LUNCH = 13 * 60
_CLOCK = (
    r"([0-9]{1,2})(?:(:|\s?h\s?(?=[0-5][0-9]\b))([0-5][0-9])|(\s?h(?![a-z])))?"
    r"(?:\s?([ap])\.?m\b\.?)?"
)
_LEADING = re.compile(
    rf"(?:\*\*)?{_CLOCK}(?:\s?(?:[-–—→]|to|à)\s?{_CLOCK})?(?:\*\*)?(?=[\s,]|:\s|$)", re.IGNORECASE
)


class Times(NamedTuple):
    """Minutes from midnight. A range that runs overnight ends past `DAY_MINUTES`."""

    start: int
    end: int | None
    length: int
    """How many characters state it."""


def read_times(text: str) -> Times | None:
    """Read the time or the range that starts a text, such as `9h30` or `2-3pm`."""
    if not (match := _LEADING.match(text)):
        return None
    first, second = match.groups()[:5], match.groups()[5:]
    if second[0] is None:
        start = _minutes(first)
        # "2h de route" and "3h sur le rapport" are lengths of time.
        if start is None or re.match(r"\s(?:d['’]|(?:de|of|sur)\s)", text[match.end() :]):
            return None
        return Times(start, None, match.end())
    if (end := _minutes(second)) is None:
        return None
    start = _minutes(first)
    if second[4] and not first[4]:
        # "2-3pm" shares its half of the day; "11-1pm" cannot.
        start = _minutes((*first[:4], second[4])) or start
        if start and start > end and start >= DAY_MINUTES // 2:
            start -= DAY_MINUTES // 2
    elif start is None and second[1] != ":":
        start = _minutes((*first[:3], "h", first[4]))
    if start is None or start == DAY_MINUTES:
        return None
    if first[4] and not second[4] and end < start < end + DAY_MINUTES // 2 <= DAY_MINUTES:
        end += DAY_MINUTES // 2
    is_plain = not (first[4] or second[4] or second[0].startswith("0"))
    if is_plain and end < start <= _END_OF_LUNCH and start < end + DAY_MINUTES // 2:
        # "12:30-1:30" crosses noon, and not the night.
        end += DAY_MINUTES // 2
    return Times(start, end + DAY_MINUTES if end < start else end, match.end())


def read_time(text: str) -> time | None:
    """Read a text that is one clock time and nothing else."""
    times = read_times(text)
    if times is None or times.end is not None or times.length != len(text):
        return None
    return to_time(times.start) if times.start < DAY_MINUTES else None


def to_time(minutes: int) -> time:
    """Turn minutes from midnight into a time, wrapping past the end of the day."""
    return time(*divmod(minutes % DAY_MINUTES, 60))


def to_minutes(clock: time) -> int:
    """Turn a time into minutes from midnight."""
    return clock.hour * 60 + clock.minute


def _minutes(parts: tuple[str | None, ...]) -> int | None:
    hours, separator, minutes, unit, half = parts
    hour = int(hours or 0)
    if half and 1 <= hour <= 12:
        hour = hour % 12 + (12 if half.lower() == "p" else 0)
    elif half or not (separator or unit):
        return None
    total = hour * 60 + int(minutes or 0)
    return total if total <= DAY_MINUTES else None
