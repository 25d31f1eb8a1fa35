"""Move along the calendar by days and months."""

from dataclasses import dataclass
from datetime import MAXYEAR, MINYEAR, date, timedelta

from tenu.when.reader import lexicon


@dataclass(frozen=True)
class CalendarStep:
    """A stretch of calendar. Months stay apart from days because their length varies."""

    months: int = 0
    days: int = 0

    def __add__(self, other: "CalendarStep") -> "CalendarStep":
        return CalendarStep(self.months + other.months, self.days + other.days)

    def __mul__(self, times: int) -> "CalendarStep":
        return CalendarStep(self.months * times, self.days * times)

    def add_to(self, day: date) -> date:
        """Return the day one step on; the 31st becomes the last day of a shorter month."""
        year, month = divmod(month_index(day) + self.months, 12)
        if not MINYEAR <= year <= MAXYEAR:
            raise OverflowError("date value out of range")
        landing = date(year, month + 1, min(day.day, month_length(year, month + 1)))
        return landing + timedelta(self.days)


DAY, WEEK, MONTH, YEAR = (
    CalendarStep(days=1),
    CalendarStep(days=7),
    CalendarStep(months=1),
    CalendarStep(months=12),
)
QUARTER = MONTH * 3
STEPS = lexicon(
    {
        "day|days|jour|jours|j": DAY,
        "week|weeks|wk|wks|semaine|semaines|sem": WEEK,
        "fortnight|fortnights|quinzaine|quinzaines": WEEK * 2,
        "month|months|mos|mth|mths|mois": MONTH,
        "quarter|quarters|trimestre|trimestres": QUARTER,
        "year|years|yr|yrs|an|ans|annee|annees": YEAR,
    }
)


def month_index(day: date) -> int:
    """Return the number of a day's month, counted from January of year 0."""
    return day.year * 12 + day.month - 1


def month_length(year: int, month: int) -> int:
    """Return the number of days in a month."""
    return 31 if month == 12 else (date(year, month + 1, 1) - date(year, month, 1)).days


def month_end(day: date) -> date:
    """Return the last day of a day's month."""
    return day.replace(day=month_length(day.year, day.month))


def monday_of(day: date) -> date:
    """Return the Monday that starts a day's week."""
    return day - timedelta(day.weekday())


def coming(weekday: int, day: date) -> date:
    """Return the first such weekday on or after a day."""
    return day + timedelta((weekday - day.weekday()) % 7)


def add_working_days(day: date, count: int) -> date:
    """Return the day that is so many Mondays to Fridays later, or earlier if negative."""
    if not count:
        return day
    sign = 1 if count > 0 else -1
    weeks, rest = divmod(abs(count) - 1, 5)
    for _ in range(rest + 1):
        day += timedelta(sign)
        while day.weekday() >= 5:
            day += timedelta(sign)
    return day + timedelta(weeks=weeks * sign)


def half_of(step: CalendarStep) -> CalendarStep:
    """Return half of a step. Half a month is 15 days, and half a week is 4."""
    months, odd_month = divmod(step.months, 2)
    return CalendarStep(months, 15 * odd_month + (step.days + 1) // 2)
