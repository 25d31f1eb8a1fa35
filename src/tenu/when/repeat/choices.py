"""Read the weekdays, days and months that a repeat phrase picks out."""

from dataclasses import dataclass, field

from tenu.when.numerals import read_number, read_rank
from tenu.when.reader import Reader, attempt, lexicon
from tenu.when.words import (
    FROM_THE_END,
    MONTHS,
    SHORT_WEEKDAYS,
    WEEKDAYS,
    WORKING_DAY,
    at_pause,
    word_set,
)
from tenu.when.written_dates import read_month, read_named

# Enough for each day of a month; a bound keeps the search of a sentence linear.
_MOST_ITEMS = 40
_WEEKDAYS = WEEKDAYS | lexicon(
    {f"{name}s": entries[0][1] for name, entries in WEEKDAYS.items() if name not in SHORT_WEEKDAYS}
)
_WEEKEND = range(5, 7)
_GROUPS = lexicon(
    {
        f"{WORKING_DAY}|jours de la semaine|en semaine": range(5),
        "weekend|weekends|week end|week ends": _WEEKEND,
    }
)
_BEFORE_A_DAY = word_set("the le les every each chaque")
_AFTER_A_DAY = word_set("of de du d day jour une") | {*MONTHS, *_WEEKDAYS}


@dataclass
class Choices:
    weekdays: set[tuple[int, int]] = field(default_factory=set)
    month_days: set[int] = field(default_factory=set)
    months: set[int] = field(default_factory=set)
    positions: set[int] = field(default_factory=set)
    """Among the weekdays, as in "the last working day"."""

    def __bool__(self) -> bool:
        return bool(self.weekdays or self.month_days or self.months)


def read_choices(reader: Reader, choices: Choices, *, is_frequent: bool = False) -> None:
    """Add a list such as `on Monday, Friday` or `April and December on the 1st and 24th`.

    A rule of days or weeks `is_frequent`. A date after it is its start, and is left unread.
    """
    numbers: list[int] = []
    for _ in range(_MOST_ITEMS):
        start = reader.at
        reader.take(", and|,|and|et|/|&")
        if not reader.sees("en semaine"):
            reader.take("on|in|en|of|de|du|d|from")
        reader.take("the|le|les|l")
        plain = bool(numbers) or reader.peek(-1) in _BEFORE_A_DAY or bool(choices.months)
        is_weekly = any(rank == 0 for rank, _ in choices.weekdays)
        if (is_frequent or is_weekly) and _sees_date(reader):
            reader.at = start
            break
        if group := reader.pick(_GROUPS):
            _add_group(choices, group, numbers)
            numbers = []
        elif weekdays := _read_weekdays(reader):
            choices.weekdays |= {(rank, day) for rank in numbers or [0] for day in weekdays}
            numbers = []
        # Days and months combine freely, so "March 3 and June 5" would mean four dates.
        elif not (choices.months and numbers) and (months := _read_months(reader)):
            choices.months.update(months)
        elif number := _read_day(reader, plain):
            numbers.append(number)
        else:
            reader.at = start
            break
    choices.month_days.update(numbers)


def _add_group(choices: Choices, group: range, ranks: list[int]) -> None:
    if ranks and group == _WEEKEND:
        choices.weekdays |= {(rank, group[0]) for rank in ranks}
    else:
        choices.weekdays |= {(0, weekday) for weekday in group}
        choices.positions.update(ranks)


def _sees_date(reader: Reader) -> bool:
    start = reader.at
    is_date = (
        not sees_weekday(reader) and read_named(reader) and not reader.sees("times|fois|h|am|pm")
    )
    reader.at = start
    return bool(is_date)


def _sees_group(reader: Reader) -> bool:
    start = reader.at
    group = reader.pick(_GROUPS)
    reader.at = start
    return group is not None


def sees_weekday(reader: Reader) -> bool:
    """Tell whether a weekday comes next. `mar` does not count, as it may be March."""
    return reader.peek() in _WEEKDAYS and reader.peek() != "mar"


@attempt
def _read_weekdays(reader: Reader) -> list[int] | None:
    first = _read_weekday(reader)
    if first is None:
        return None
    last = _read_range_end(reader)
    return [first] if last is None else [(first + n) % 7 for n in range((last - first) % 7 + 1)]


@attempt
def _read_range_end(reader: Reader) -> int | None:
    joined = reader.gap() == "-" or reader.take("to|through|thru|au|a|-|–")
    return _read_weekday(reader) if joined else None


@attempt
def _read_weekday(reader: Reader) -> int | None:
    name = reader.peek()
    if name == "mar" and _is_march(reader):
        return None
    weekday = reader.pick(_WEEKDAYS)
    if name not in SHORT_WEEKDAYS:
        return weekday
    reader.take(".")
    return weekday if reader.peek().isdigit() or _ends_item(reader) else None


def _is_march(reader: Reader) -> bool:
    """Tell `every Mar 3` from `tous les mar` and `every mar/jeu`."""
    near = {reader.peek(offset) for offset in (-3, -2, -1, 1, 2, 3)}
    return near.isdisjoint(_WEEKDAYS) and not near.isdisjoint({"every", "each", "on", *MONTHS})


@attempt
def _read_months(reader: Reader) -> list[int] | None:
    first = _read_month(reader)
    if first is None:
        return None
    last = _read_last_month(reader) or first
    return [(first - 1 + n) % 12 + 1 for n in range((last - first) % 12 + 1)]


@attempt
def _read_last_month(reader: Reader) -> int | None:
    joined = reader.gap() == "-" or reader.take("to|through|a|-|–")
    last = read_month(reader) if joined else None
    return last if at_pause(reader) else None


@attempt
def _read_month(reader: Reader) -> int | None:
    month = read_month(reader)
    if not month:
        return None
    return month if reader.peek().isdigit() or reader.sees("the") or _ends_item(reader) else None


@attempt
def _read_day(reader: Reader, plain: bool) -> int | None:
    """Read `15th`, `2nd last` or `last day`; also `15` where a plain number can only be a day."""
    number = reader.pick(FROM_THE_END) or read_rank(reader)
    if number and number > 0 and reader.take("last|to last"):
        number = -number
    if number and abs(number) <= 31 and _sees_group(reader):
        return number
    if number is None and plain and not reader.sees("one|un|une"):
        number = read_number(reader)
    if not number or abs(number) > 31:
        return None
    if _sees_group(reader):
        return None  # "Every 3 working days" is an interval.
    reader.take("day|jour|jours" if number < 0 else "day|jour")
    return number if _ends_item(reader) else None


def _ends_item(reader: Reader) -> bool:
    return reader.peek() in _AFTER_A_DAY or reader.sees("/|,") or at_pause(reader)
