"""Read a repeat rule in iCalendar's RRULE notation."""

import re

from tenu.core.text import fold
from tenu.when.repeat.rule import Reading, Repeat
from tenu.when.steps import DAY, MONTH, WEEK, YEAR
from tenu.when.written_dates import WrittenDate

_UNITS = {"daily": DAY, "weekly": WEEK, "monthly": MONTH, "yearly": YEAR}
_WEEKDAYS = ("mo", "tu", "we", "th", "fr", "sa", "su")
_LISTS = {
    "byday": rf"([+-]?(0?[1-9]|[1-4][0-9]|5[0-3]))?({'|'.join(_WEEKDAYS)})",
    "bymonthday": "[+-]?(0?[1-9]|[12][0-9]|3[01])",
    "bymonth": "0?[1-9]|1[0-2]",
    "bysetpos": "[+-]?(0?[1-9]|[12][0-9]|3[01])",
}
_SINGLES = {
    "freq": "|".join(_UNITS),
    "interval": "[0-9]{1,4}",
    "count": "[0-9]{1,4}",
    "until": "[0-9]{8}(t[0-9]{6}z?)?|[0-9]{4}-[0-9]{2}-[0-9]{2}",
}


def read_rrule(text: str) -> Reading | None:
    """Read `FREQ=WEEKLY;BYDAY=MO`. Return None if a part is malformed or not supported."""
    parts: dict[str, str] = {}
    for part in fold(text).replace(" ", "").removeprefix("rrule:").removesuffix(";").split(";"):
        name, _, value = part.partition("=")
        if name in parts or not _is_supported(name, value):
            return None
        parts[name] = value
    count = re.search(r"(?i)count\s*=\s*([0-9]{1,4})\s*(?:;|$)", text)
    if "freq" not in parts or ("count" in parts and not count):
        return None
    lists = (parts[name].split(",") if name in parts else [] for name in _LISTS)
    days, month_days, months, positions = lists
    until = parts.get("until", "").replace("-", "")
    rule = Repeat(
        _UNITS[parts["freq"]],
        interval=int(parts.get("interval", 1)),
        weekdays=frozenset((int(day[:-2] or 0), _WEEKDAYS.index(day[-2:])) for day in days),
        month_days=frozenset(map(int, month_days)),
        months=frozenset(map(int, months)),
        positions=frozenset(map(int, positions)),
        count=int(count[1]) if count else None,
        until=WrittenDate(int(until[:4]), int(until[4:6]), int(until[6:8])) if until else None,
    )
    return Reading(rule, count_at=count.span(1) if count else None)


def _is_supported(name: str, value: str) -> bool:
    if name in _LISTS:
        return all(re.fullmatch(_LISTS[name], item) for item in value.split(","))
    return name in _SINGLES and bool(re.fullmatch(_SINGLES[name], value))
