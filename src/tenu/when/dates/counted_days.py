"""Read a day that is counted in a period: `first Monday of May`, `dernier jour ouvré du mois`."""

from datetime import date, timedelta

from tenu.when.dates.calendar_days import ImpossibleDateError
from tenu.when.dates.context import Context, Lead
from tenu.when.dates.periods import Period, read_named_period, read_period
from tenu.when.dates.times import ends_phrase
from tenu.when.numerals import RANK_WORDS, read_rank
from tenu.when.reader import Reader, attempt, lexicon
from tenu.when.steps import WEEK
from tenu.when.words import FROM_THE_END, MONTHS, WEEKDAYS, WORKING_DAY

_EVERY_DAY, _WORKING_WEEK = range(7), range(5)
# A week counts by its Monday, and a weekend by its Saturday.
_KINDS = lexicon(
    {
        "day|jour": _EVERY_DAY,
        WORKING_DAY: _WORKING_WEEK,
        "week|semaine": range(1),
        "weekend|week end": range(5, 6),
    }
)
COUNTING_WORDS = frozenset({*RANK_WORDS, *FROM_THE_END, *MONTHS})


@attempt
def read_counted_day(reader: Reader, context: Context, lead: Lead) -> date | None:
    """Read `last day of the month`, `2nd Tuesday next month` or `May's first Monday`."""
    today = context.today
    owner = _read_owner(reader, today)
    rank = _read_signed_rank(reader)
    weekdays = _read_kind(reader) if rank else None
    if weekdays is None and reader.peek(-1) == "last" and reader.peek(-2) == "the":
        weekdays = _EVERY_DAY  # "The last of the month."
    if not (rank and weekdays):
        return None
    period = owner or _read_container(reader, today)
    if period is None or (period.unit == WEEK and len(weekdays) == 1):
        return None
    # "The last day of the year party" names the party.
    if period.shift is None and not ends_phrase(reader, context):
        return None
    if period.unit == WEEK and rank < 0:
        weekdays = _WORKING_WEEK
    day = _count(rank, weekdays, period)
    if period.shift is None and (not day or day < today):
        day = _count(rank, weekdays, period.following())
    if not day:
        raise ImpossibleDateError
    return day


def _count(rank: int, weekdays: range, period: Period) -> date | None:
    length = (period.following().start - period.start).days
    days = (period.start + timedelta(number) for number in range(length))
    fitting = [day for day in days if day.weekday() in weekdays]
    if abs(rank) > len(fitting):
        return None
    return fitting[rank - 1 if rank > 0 else rank]


def _read_signed_rank(reader: Reader) -> int | None:
    """Read `3rd`, or `last` and `second to last`, which are negative."""
    if from_the_end := reader.pick(FROM_THE_END):
        return from_the_end
    rank = read_rank(reader)
    return -rank if rank and reader.take("last|to last") else rank


def _read_kind(reader: Reader) -> range | None:
    weekday = reader.pick(WEEKDAYS)
    return reader.pick(_KINDS) if weekday is None else range(weekday, weekday + 1)


@attempt
def _read_owner(reader: Reader, today: date) -> Period | None:
    period = read_named_period(reader, today) if reader.peek() in MONTHS else None
    return period if reader.take("s") else None


@attempt
def _read_container(reader: Reader, today: date) -> Period | None:
    link = reader.take("of|in|de|du|d")
    period = read_period(reader, today)
    if period:
        return period if link or period.shift is not None else None
    return read_named_period(reader, today) if link else None
