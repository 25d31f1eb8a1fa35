"""Read a week, a month or a year, and the day that stands for it or for one of its ends."""

from datetime import date, timedelta
from typing import NamedTuple

from tenu.when.dates.context import ARTICLES, Context, Lead
from tenu.when.dates.times import ends_phrase
from tenu.when.numerals import read_digits
from tenu.when.reader import Reader, attempt, lexicon
from tenu.when.steps import MONTH, QUARTER, WEEK, YEAR, CalendarStep, monday_of, month_end
from tenu.when.words import MONTHS
from tenu.when.written_dates import LIKELY_YEARS, read_month, read_year

SHIFTS_BEFORE = lexicon(
    {
        "this|current|ce|cet|cette": 0,
        "next|nxt|following|coming|this coming|upcoming|this upcoming|prochain|prochaine": 1,
        "next to next": 2,
        "last|previous|past|this past": -1,
    }
)
SHIFTS_AFTER = lexicon(
    {
        "ci|en cours": 0,
        "prochain|prochaine|pro|proch|suivant|suivante|qui vient": 1,
        "after next|d apres": 2,
        "dernier|derniere|passe|passee|precedent|precedente": -1,
        "before last": -2,
    }
)
_UNITS = lexicon(
    {
        "week|wk|work week|working week|workweek|semaine|sem|sem .": WEEK,
        "month|mth|mois": MONTH,
        "quarter|trimestre": QUARTER,
        "year|yr|an|annee": YEAR,
    }
)
_WEEKEND = "weekend|week end|wknd|wkend|w / e"
_EDGES = lexicon(
    {
        "start|beginning|early|debut|en debut": "start",
        "mid|middle|midweek|mi|milieu|en milieu": "middle",
        "end|late|fin|en fin": "end",
    }
)
_SHORT_EDGES = lexicon(
    {
        "eow|week s end": WEEK,
        "eom|month end|month s end": MONTH,
        "eoq|quarter end|quarter s end": QUARTER,
        "eoy|year end|year s end": YEAR,
    }
)
PERIOD_WORDS = frozenset({*SHIFTS_BEFORE, *_UNITS, "weekend", "over"})
EDGE_WORDS = frozenset({*_EDGES, *_SHORT_EDGES})
_FRIDAY, _SATURDAY = timedelta(4), timedelta(5)


class Period(NamedTuple):
    unit: CalendarStep
    start: date
    shift: int | None = None
    """How many periods from the present one; None when the text did not say which."""

    def edge(self, which: str) -> date:
        """Return the period's `start`, `middle` or `end`. A week ends on Friday."""
        if which == "start":
            return self.start
        if self.unit == WEEK:
            return self.start + (_FRIDAY if which == "end" else _FRIDAY / 2)
        if self.unit == MONTH:
            return month_end(self.start) if which == "end" else self.start.replace(day=15)
        if which == "end":
            return self.following().start - timedelta(1)
        if self.unit == QUARTER:
            return MONTH.add_to(self.start).replace(day=15)
        return date(self.start.year, 6, 30)

    def following(self) -> "Period":
        """Return the period that comes next."""
        return Period(self.unit, self.unit.add_to(self.start))


@attempt
def read_period(reader: Reader, today: date) -> Period | None:
    """Read `next week`, `le mois prochain` or just `the month`."""
    reader.take(ARTICLES)
    shift = reader.pick(SHIFTS_BEFORE)
    unit = None if reader.sees("week end") else reader.pick(_UNITS)
    if not unit:
        return None
    if (after := reader.pick(SHIFTS_AFTER)) is not None:
        shift = after
    return _period(unit, today, shift)


@attempt
def read_named_period(reader: Reader, today: date) -> Period | None:
    """Read `mars 2027`, `Q4` or `2027`. With no year, it is the present one or the next."""
    if (year := read_digits(reader, 4, 4)) is not None:
        is_ahead = year in LIKELY_YEARS and year >= today.year
        return Period(YEAR, date(year, 1, 1), 0) if is_ahead else None
    if reader.peek() in ("q", "t") and reader.peek(1) in ("1", "2", "3", "4"):
        unit, month = QUARTER, 3 * int(reader.peek(1)) - 2
        reader.at += 2
    else:
        reader.take("the month of|mois de|mois d|month of")
        unit, month = MONTH, read_month(reader) or 0
    if not month:
        return None
    is_over = month + unit.months <= today.month
    year = read_year(reader) or read_shifted_year(reader, today) or today.year + is_over
    return Period(unit, date(year, month, 1), 0)


@attempt
def read_numbered_week(reader: Reader, today: date) -> date | None:
    """Read the ISO week of `week 44` or `la semaine 44`, and return its Monday."""
    reader.take(ARTICLES)
    number = read_digits(reader, 1, 2) if reader.take("week|semaine") else None
    if number is None:
        return None
    year, present, _ = today.isocalendar()
    return date.fromisocalendar(year + (number < present), number, 1)


@attempt
def read_shifted_year(reader: Reader, today: date) -> int | None:
    """Read the `next year` or `de l'an prochain` that follows a month or a date."""
    reader.take(",|of|de")
    period = read_period(reader, today)
    is_stated = period and period.unit == YEAR and period.shift is not None
    return period.start.year if period and is_stated else None


@attempt
def read_whole_period(reader: Reader, context: Context, lead: Lead) -> date | None:
    """Read `next month` or `this week` as one day.

    A period to come stands for its first day, and the present week or month for its last.
    """
    is_after = _follows_after(reader)
    period = read_period(reader, context.today)
    if not period or period.shift is None or period.shift < 0 or reader.sees("of|de|du|d"):
        return None
    if is_after:
        return period.following().start - timedelta(1)
    if period.unit == MONTH and reader.sees("end") and not reader.sees("end of"):
        reader.take("end")
        return period.edge("end")
    if period.unit == QUARTER and not ends_phrase(reader, context):
        return None
    if period.shift > 0:
        return period.start
    return None if period.unit in (QUARTER, YEAR) else max(period.edge("end"), context.today)


@attempt
def read_weekend(reader: Reader, context: Context, lead: Lead) -> date | None:
    """Read `this weekend` or `le week-end prochain`, as its Saturday, or today if later."""
    is_after = _follows_after(reader)
    shift = 0 if reader.take("over the") else reader.pick(SHIFTS_BEFORE)
    is_coming = reader.peek(-1) in ("coming", "upcoming")
    if not (reader.take(_WEEKEND) or (reader.peek(-1) == "ce" and reader.take("we"))):
        return None
    saturday = monday_of(context.today) + _SATURDAY
    if is_coming and context.today < saturday:
        shift = 0
    if (after := reader.pick(SHIFTS_AFTER)) is not None:
        # "Le week-end prochain" is the one to come, like "samedi prochain".
        shift = 0 if after == 1 and context.today < saturday else after
    if shift is None and not (lead.firm and ends_phrase(reader, context)):
        return None
    day = saturday + timedelta(is_after)
    return (WEEK * shift).add_to(day) if shift else max(day, context.today)


@attempt
def read_edge(reader: Reader, context: Context, lead: Lead) -> date | None:
    """Read `end of the month`, `early next week`, `fin mars` or `EOY`."""
    today = context.today
    period: Period | None
    if unit := reader.pick(_SHORT_EDGES):
        which, period = "end", _period(unit, today, None)
    elif which := reader.pick(_EDGES) or "":
        # "Start next week" and "end May" are as likely to be orders.
        is_month_end = (
            reader.peek(-1) == "end" and reader.peek() in MONTHS and not reader.sees("may")
        )
        is_announced = is_month_end or reader.sees("of") or lead.firm
        if reader.peek(-1) in ("start", "end") and not is_announced:
            return None
        reader.take("of the|of|de|du|d")
        # "Early 2027" is too vague to be a day.
        if which != "end" and reader.peek().isdigit():
            return None
        period = read_period(reader, today) or read_named_period(reader, today)
    else:
        return None
    if not period or not (lead is Lead.BY or ends_phrase(reader, context)):
        return None
    day = period.edge(which)
    if day >= today or period.shift is not None:
        return day
    return today if which == "end" else _period(period.unit, today, 1).edge(which)


def _follows_after(reader: Reader) -> bool:
    """Tell `after next week`, which counts from the period's last day."""
    back = -2 if reader.peek(-1) in ARTICLES.split("|") else -1
    return reader.peek(back) in ("after", "apres")


def _period(unit: CalendarStep, today: date, shift: int | None) -> Period:
    start = monday_of(today)
    if unit.months:
        start = date(today.year, today.month - (today.month - 1) % unit.months, 1)
    return Period(unit, (unit * (shift or 0)).add_to(start), shift)
