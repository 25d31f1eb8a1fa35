"""Read a day or a moment given by its distance from now or from another day."""

from dataclasses import dataclass
from datetime import date, timedelta

from tenu.when.dates.clock import FIRST_WAKING_HOUR
from tenu.when.dates.context import ARTICLES, Context, Lead
from tenu.when.dates.days import read_day
from tenu.when.numerals import NUMBER_WORDS, read_digits, read_number
from tenu.when.reader import Reader, attempt, lexicon
from tenu.when.steps import STEPS, CalendarStep

_OPENINGS = lexicon({"in|within|dans|d ici|sous": 1, "il y a": -1})
_CLOSINGS = lexicon(
    {"later|hence|from now|plus tard|a partir de maintenant": 1, "ago|earlier|plus tot": -1}
)
_LINKS = lexicon(
    {
        "from|after|apres|a compter de|a compter du|a compter d|a partir de|a partir du"
        "|a partir d": 1,
        "before|avant": -1,
    }
)
_SECONDS = lexicon(
    {
        "hour|hours|hr|hrs|h|heure|heures": 3600,
        "minute|minutes|min|mins|mn": 60,
        "seconds|secs|secondes": 1,
    }
)
_SET_PHRASES = lexicon(
    {
        "half an hour|a half hour|une demi heure": 1800,
        "a quarter of an hour|un quart d heure": 900,
        "trois quarts d heure": 2700,
    }
)
_VAGUE_NUMBERS = lexicon({"a|an|another": 1, "a couple|a couple of": 2})
_WORKING_DAYS = "business day|business days|working day|working days|jour ouvre|jours ouvres"
_WAKING_HOURS = frozenset(map(str, range(FIRST_WAKING_HOUR, 24)))
_MOST_TERMS = 4
_NO_STEP = CalendarStep()
UNIT_WORDS = frozenset({*STEPS, *_SECONDS, "business", "working", "more"})
OFFSET_WORDS = frozenset({*_OPENINGS, *_SET_PHRASES, *_VAGUE_NUMBERS, *NUMBER_WORDS})


@dataclass(frozen=True)
class _Distance:
    step: CalendarStep = _NO_STEP
    seconds: float = 0
    working_days: int = 0

    def __add__(self, other: "_Distance") -> "_Distance":
        working_days = self.working_days + other.working_days
        return _Distance(self.step + other.step, self.seconds + other.seconds, working_days)


@attempt
def read_offset(reader: Reader, context: Context) -> date | None:
    """Read `in 3 days`, `il y a une heure` or `two weeks after March 3`."""
    if _is_deadline_hour(reader):
        return None
    sign = reader.pick(_OPENINGS)
    if sign:
        reader.take("about|around|environ")
    distance = _read_distance(reader)
    if not distance:
        return None
    origin = context.today
    if closing := reader.pick(_CLOSINGS):
        sign = closing
    elif not distance.seconds and (anchor := _read_anchor(reader, context)):
        sign, origin = anchor
    elif sign:
        reader.take("time|' time|s time")
    # "Il y a 2h de route" and "in 2 hours of work" say how long, not when.
    if not sign or (not closing and reader.sees("of|de|d")):
        return None
    day = _add_working_days((distance.step * sign).add_to(origin), distance.working_days, sign)
    if not distance.seconds:
        return day
    moment = context.now + (day - origin) + timedelta(seconds=distance.seconds * sign)
    return moment.replace(second=0, microsecond=0)


def _is_deadline_hour(reader: Reader) -> bool:
    """Tell `d'ici 18h`, a time of day, from `d'ici 2h` and `d'ici 48h`."""
    return reader.sees("d ici") and reader.peek(2) in _WAKING_HOURS and reader.peek(3) == "h"


@attempt
def _read_anchor(reader: Reader, context: Context) -> tuple[int, date] | None:
    sign = reader.pick(_LINKS)
    reader.take(ARTICLES)
    day = read_day(reader, context, Lead.BY) if sign else None
    return (sign, day) if sign and day else None


def _read_distance(reader: Reader) -> _Distance | None:
    total = _read_term(reader)
    for _ in range(_MOST_TERMS - 1):
        if not (total and (term := _read_further_term(reader))):
            break
        total += term
    return total


@attempt
def _read_further_term(reader: Reader) -> _Distance | None:
    reader.take("and|et")
    return _read_term(reader)


@attempt
def _read_term(reader: Reader) -> _Distance | None:
    if seconds := reader.pick(_SET_PHRASES):
        return _Distance(seconds=seconds)
    number = reader.pick(_VAGUE_NUMBERS) or read_number(reader)
    if number is None:
        return None
    reader.take("more")
    if reader.take(_WORKING_DAYS):
        return _Distance(working_days=number)
    if step := reader.pick(STEPS):
        return _Distance(step * number)
    fraction = _read_fraction(reader) or 0
    if not (unit := reader.pick(_SECONDS)):
        return None
    minutes = read_digits(reader, 2, 2) if unit == 3600 and reader.gap() == "" else None
    if minutes is not None:
        reader.take("min|mn|m")
    fraction = fraction or _read_fraction(reader) or 0
    return _Distance(seconds=(number + fraction) * unit + (minutes or 0) * 60)


@attempt
def _read_fraction(reader: Reader) -> float | None:
    if reader.take("and a half|et demie|et demi"):
        return 0.5
    if not reader.take_joined(".|,"):
        return None
    decimals = reader.peek()
    return None if read_digits(reader, 1, 2) is None else float(f"0.{decimals}")


def _add_working_days(day: date, count: int, sign: int) -> date:
    if not count:
        return day
    weeks, rest = divmod(count - 1, 5)
    for _ in range(rest + 1):
        day += timedelta(sign)
        while day.weekday() >= 5:
            day += timedelta(sign)
    return day + timedelta(weeks=weeks * sign)
