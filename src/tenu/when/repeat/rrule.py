"""Read and write a repeat rule in iCalendar's RRULE notation."""

import re
from dataclasses import replace
from datetime import date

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


def pin_rule(rule: Repeat, start: date) -> Repeat:
    """Return a rule that states the days and the end which it would take from its start.

    Two wordings of one rule then compare as equal. One that counts from each completion has no
    days of its own to state.
    """
    if not rule.is_open_ended:
        last = rule.last_day(start)
        rule = replace(rule, until=WrittenDate(last.year, last.month, last.day), lasts=None)
    if rule.interval == 1 and rule.unit == DAY and rule.weekdays:
        rule = replace(rule, unit=WEEK)
    if not (rule.when_done or rule.weekdays or rule.month_days):
        if rule.unit == WEEK:
            rule = replace(rule, weekdays=frozenset({(0, start.weekday())}))
        if rule.unit in (MONTH, YEAR):
            rule = replace(rule, month_days=frozenset({start.day}))
        if rule.unit == YEAR and not rule.months:
            rule = replace(rule, months=frozenset({start.month}))
    if rule.interval == 1 and rule.unit == MONTH and rule.months and rule.month_days:
        rule = replace(rule, unit=YEAR)
    return rule


def write_rrule(rule: Repeat) -> str:
    """Write a rule that `pin_rule` gave. The notation cannot say `when done`."""
    weekdays = [f"{rank or ''}{_WEEKDAYS[day].upper()}" for rank, day in sorted(rule.weekdays)]
    until = rule.until and rule.until.resolve(date.min)
    parts = {
        "FREQ": next(name for name, unit in _UNITS.items() if unit == rule.unit).upper(),
        "INTERVAL": rule.interval if rule.interval > 1 else None,
        "BYMONTH": ",".join(map(str, sorted(rule.months))),
        "BYMONTHDAY": ",".join(map(str, sorted(rule.month_days))),
        "BYDAY": ",".join(weekdays),
        "BYSETPOS": ",".join(map(str, sorted(rule.positions))),
        "COUNT": rule.count,
        # A bare date would end the series before that day's time.
        "UNTIL": until and f"{until:%Y%m%d}T235959Z",
    }
    return ";".join(f"{name}={value}" for name, value in parts.items() if value)


def _is_supported(name: str, value: str) -> bool:
    if name in _LISTS:
        return all(re.fullmatch(_LISTS[name], item) for item in value.split(","))
    return name in _SINGLES and bool(re.fullmatch(_SINGLES[name], value))
