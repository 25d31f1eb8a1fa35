"""A repeat rule, and the days on which it falls."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import MAXYEAR, date, timedelta

from tenu.when.steps import (
    DAY,
    MONTH,
    WEEK,
    YEAR,
    CalendarStep,
    monday_of,
    month_index,
    month_length,
)
from tenu.when.written_dates import WrittenDate

# Whether an interval ever meets the chosen days depends on where it starts, so a search must end.
_HORIZON_YEARS = 100
# Weekdays and leap years come round together in 28 years: what is not seen by then never happens.
_CYCLE_START, _CYCLE_YEARS = date(2000, 1, 1), 28
_WORKING_DAYS = 5


@dataclass(frozen=True)
class Repeat:
    """The parts of an iCalendar rule that a task needs. Negative ranks count from the end."""

    unit: CalendarStep
    interval: int = 1
    weekdays: frozenset[tuple[int, int]] = frozenset()
    """Pairs of rank and weekday, with Monday as 0. Rank 0 is each of them."""
    month_days: frozenset[int] = frozenset()
    months: frozenset[int] = frozenset()
    count: int | None = None
    """The occurrences left, the present one included."""
    until: WrittenDate | None = None
    lasts: CalendarStep | None = None
    when_done: bool = False

    def first(self, day: date) -> date | None:
        """Return the first occurrence on or after a day. The interval counts from there."""
        found = next(replace(self, interval=1)._days_from(day), None)
        return found if found and found <= replace(self, lasts=None).last_day(day) else None

    def after(self, reference: date) -> date | None:
        """Return the occurrence one step from a day, or None when the rule has run out."""
        if self.count == 1:
            return None
        found = next((day for day in self._days_from(reference) if day > reference), None)
        return found if found and found <= self.last_day(reference) else None

    def latest(self, reference: date, day: date) -> date:
        """Return the last occurrence up to a day, for a task on the reference day."""
        found = reference
        for occurrence in self._days_from(reference):
            if occurrence > day:
                break
            found = occurrence
        return found

    def is_frequent(self) -> bool:
        """Tell whether the rule comes round at least once a week."""
        if self.unit not in (DAY, WEEK) or self.month_days:
            return False
        return self.unit.days * self.interval <= WEEK.days

    def is_habit(self, *, has_deadline: bool) -> bool:
        """Tell whether a missed occurrence is let go: a daily one, or a weekly intention."""
        if not self.is_frequent():
            return False
        days = self.unit.days * self.interval
        is_daily = len(self.weekdays) >= _WORKING_DAYS if self.weekdays else days == 1
        return is_daily or (days in (1, WEEK.days) and not has_deadline)

    def last_day(self, reference: date) -> date:
        """Return the last day that the rule allows, for a task on the reference day."""
        if self.until:
            return self.until.resolve(reference) or date.max
        try:
            return self.lasts.add_to(reference) - timedelta(1) if self.lasts else date.max
        except OverflowError:
            return date.max

    def is_possible(self) -> bool:
        """Tell whether the rule can ever fall on a day, which `every February 30` cannot."""
        if self.interval < 1 or self.count == 0 or self.lasts == CalendarStep():
            return False
        if self.until and not self.until.resolve(_CYCLE_START):
            return False
        if self.unit in (DAY, WEEK) and any(rank for rank, _ in self.weekdays):
            return False
        return any(replace(self, interval=1)._days_from(_CYCLE_START, _CYCLE_YEARS))

    def _days_from(self, start: date, years: int = _HORIZON_YEARS) -> Iterator[date]:
        for index in range(month_index(start), min(start.year + years, MAXYEAR) * 12 + 12):
            year, month = index // 12, index % 12 + 1
            if self.months and month not in self.months:
                continue
            length = month_length(year, month)
            for number in self._day_numbers(start, month, length):
                day = date(year, month, number)
                if day >= start and self._in_step(start, day) and self._on_weekday(day, length):
                    yield day

    def _day_numbers(self, start: date, month: int, length: int) -> list[int]:
        if self.month_days:
            numbers = {n if n > 0 else length + 1 + n for n in self.month_days}
            return sorted(n for n in numbers if 1 <= n <= length)
        if self.weekdays or self.unit in (DAY, WEEK):
            return list(range(1, length + 1))
        if self.unit == YEAR and not self.months and month != start.month:
            return []
        return [min(start.day, length)]

    def _in_step(self, start: date, day: date) -> bool:
        if self.unit == YEAR:
            return (day.year - start.year) % self.interval == 0
        if self.unit == MONTH:
            return (month_index(day) - month_index(start)) % self.interval == 0
        if self.unit == WEEK and (self.weekdays or self.month_days):
            return (day - monday_of(start)).days // 7 % self.interval == 0
        return (day - start).days % (self.unit.days * self.interval) == 0

    def _on_weekday(self, day: date, length: int) -> bool:
        if not self.weekdays:
            return True
        number = day.day
        if self.unit == YEAR and not self.months:
            eve = date(day.year, 1, 1).toordinal() - 1
            number, length = day.toordinal() - eve, date(day.year, 12, 31).toordinal() - eve
        ranks = (0, (number + 6) // 7, -((length - number) // 7 + 1))
        return any((rank, day.weekday()) in self.weekdays for rank in ranks)


@dataclass(frozen=True)
class Reading:
    """A rule, and where its text holds the parts that change from one task to the next."""

    rule: Repeat
    count_at: tuple[int, int] | None = None
    lasts_at: tuple[int, int] | None = None
