"""Say where in a week, a quarter or a year a counted day falls, as in `the last working day`."""

from dataclasses import replace

from tenu.when.repeat.rule import Repeat
from tenu.when.steps import MONTH, WEEK, YEAR

# The shortest month has this many, so that a count up to it stays within one month.
_FEWEST_WORKING_DAYS = 20


def place_in_period(rule: Repeat, *, is_quarterly: bool, is_counted_within: bool) -> Repeat | None:
    """Return the rule with its counted days tied to the calendar, or None if they cannot be.

    `is_counted_within` is for `the 15th of every quarter`, as against `every quarter on the 15th`.
    """
    ranks = {rank for rank, _ in rule.weekdays if rank}
    numbers = {*rule.positions, *rule.month_days, *ranks}
    is_counted_within = is_counted_within or bool(rule.positions)
    if not numbers:
        return rule
    if rule.unit == WEEK and is_counted_within and not ranks:
        return _place_in_week(rule)
    at_an_edge = all(number <= 1 for number in numbers)
    if is_quarterly and not rule.months and (is_counted_within or at_an_edge):
        return _place_in_edge_months(replace(rule, interval=1), numbers, 3)
    if rule.unit == YEAR and not rule.months and is_counted_within and not ranks:
        return _place_in_edge_months(rule, numbers, 12)
    if rule.positions and rule.unit == YEAR and rule.interval == 1:
        return replace(rule, unit=MONTH)
    return rule


def _place_in_week(rule: Repeat) -> Repeat | None:
    if rule.weekdays and not rule.positions:
        return rule  # "Friday the 13th, every week" counts in the month.
    days = sorted(rule.weekdays) or [(0, weekday) for weekday in range(7)]
    numbers = rule.positions or rule.month_days
    if any(abs(number) > len(days) for number in numbers):
        return None
    kept = frozenset(days[number - 1 if number > 0 else number] for number in numbers)
    return replace(rule, weekdays=kept, month_days=frozenset(), positions=frozenset())


def _place_in_edge_months(rule: Repeat, numbers: set[int], months: int) -> Repeat | None:
    """Keep the first month of each period of so many months, or its last if counting back."""
    if any(abs(position) > _FEWEST_WORKING_DAYS for position in rule.positions):
        return None
    if min(numbers) < 0 < max(numbers):
        return None
    first = 1 if min(numbers) > 0 else months
    # iCalendar counts the positions of a yearly rule over the whole year.
    unit = MONTH if rule.positions and rule.interval == 1 else YEAR
    return replace(rule, unit=unit, months=frozenset(range(first, 13, months)))
