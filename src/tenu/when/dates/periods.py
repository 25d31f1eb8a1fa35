"""Read a week, a month or a year, and the day that stands for it or for one of its ends."""

from dataclasses import dataclass
from datetime import date, timedelta

from tenu.when.dates.context import ARTICLES, Context, Lead
from tenu.when.dates.times import ends_phrase
from tenu.when.reader import Reader, attempt, lexicon
from tenu.when.steps import MONTH, WEEK, YEAR, CalendarStep, monday_of, month_end
from tenu.when.words import MONTHS
from tenu.when.written_dates import read_month, read_year

SHIFTS_BEFORE = lexicon(
    {
        "this|current|ce|cet|cette": 0,
        "next|following|coming|this coming|upcoming|prochain|prochaine": 1,
        "last|previous|past|this past": -1,
    }
)
SHIFTS_AFTER = lexicon(
    {
        "ci|en cours": 0,
        "prochain|prochaine|pro|suivant|suivante|qui vient": 1,
        "after next|d apres": 2,
        "dernier|derniere|passe|passee|precedent|precedente": -1,
    }
)
_UNITS = lexicon({"week|semaine": WEEK, "month|mois": MONTH, "year|an|annee": YEAR})
_EDGES = lexicon(
    {
        "start|beginning|early|debut|en debut": "start",
        "mid|middle|mi|milieu|en milieu": "middle",
        "end|late|fin|en fin": "end",
    }
)
_SHORT_EDGES = lexicon({"eow": WEEK, "eom|month end": MONTH, "eoy|year end": YEAR})
PERIOD_WORDS = frozenset({*SHIFTS_BEFORE, *_UNITS, "weekend"})
EDGE_WORDS = frozenset({*_EDGES, *_SHORT_EDGES})
_FRIDAY, _SATURDAY = timedelta(4), timedelta(5)


@dataclass(frozen=True)
class Period:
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
        return date(self.start.year, *((12, 31) if which == "end" else (6, 30)))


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
def read_named_month(reader: Reader, today: date) -> Period | None:
    """Read `March` or `mars 2027`: with no year, the present month or the next of that name."""
    reader.take("mois de|mois d|month of")
    if not (month := read_month(reader)):
        return None
    return Period(MONTH, date(read_year(reader) or today.year + (month < today.month), month, 1), 0)


@attempt
def read_whole_period(reader: Reader, context: Context, lead: Lead) -> date | None:
    """Read `next month` or `this week` as one day.

    A period to come stands for its first day, and the present week or month for its last.
    """
    period = read_period(reader, context.today)
    if not period or period.shift is None or period.shift < 0 or reader.sees("of|de|du|d"):
        return None
    if period.shift > 0:
        return period.start
    return None if period.unit == YEAR else max(period.edge("end"), context.today)


@attempt
def read_weekend(reader: Reader, context: Context, lead: Lead) -> date | None:
    """Read `this weekend` or `le week-end prochain`, as its Saturday, or today if later."""
    shift = reader.pick(SHIFTS_BEFORE)
    if not reader.take("weekend|week end"):
        return None
    saturday = monday_of(context.today) + _SATURDAY
    if (after := reader.pick(SHIFTS_AFTER)) is not None:
        # "Le week-end prochain" is the one to come, like "samedi prochain".
        shift = 0 if after == 1 and context.today < saturday else after
    if shift is None and not (lead.firm and ends_phrase(reader, context)):
        return None
    return (WEEK * shift).add_to(saturday) if shift else max(saturday, context.today)


@attempt
def read_edge(reader: Reader, context: Context, lead: Lead) -> date | None:
    """Read `end of the month`, `early next week`, `fin mars` or `EOY`."""
    today = context.today
    period: Period | None
    if unit := reader.pick(_SHORT_EDGES):
        which, period = "end", _period(unit, today, None)
    elif which := reader.pick(_EDGES) or "":
        # "Start next week" and "end May" are as likely to be orders.
        if reader.peek(-1) in ("start", "end") and not (reader.sees("of") or lead.firm):
            return None
        reader.take("of the|of|de|du|d")
        period = read_period(reader, today) or (
            read_named_month(reader, today) if reader.peek() in {*MONTHS, "mois"} else None
        )
    else:
        return None
    if not period or not (lead is Lead.BY or ends_phrase(reader, context)):
        return None
    day = period.edge(which)
    if day >= today or period.shift is not None:
        return day
    return today if which == "end" else _period(period.unit, today, 1).edge(which)


def _period(unit: CalendarStep, today: date, shift: int | None) -> Period:
    first = date(today.year, 1 if unit == YEAR else today.month, 1)
    start = monday_of(today) if unit == WEEK else first
    return Period(unit, (unit * (shift or 0)).add_to(start), shift)
