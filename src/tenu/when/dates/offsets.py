"""Read a day or a moment given by its distance from now or from another day."""

from datetime import date, timedelta
from typing import NamedTuple

from tenu.when.dates.clock import FIRST_WAKING_HOUR
from tenu.when.dates.context import ARTICLES, Context, Lead
from tenu.when.dates.days import read_day
from tenu.when.numerals import NUMBER_WORDS, is_digits, read_digits, read_number
from tenu.when.reader import Reader, attempt, lexicon
from tenu.when.steps import (
    DAY,
    MONTH,
    STEPS,
    WEEK,
    YEAR,
    CalendarStep,
    add_working_days,
    coming,
    half_of,
    monday_of,
)
from tenu.when.words import SHORT_WEEKDAYS, WEEKDAYS, WORKING_DAY, at_pause, numbered, word_set

_OPENINGS = lexicon({"in|within|within the next|dans|d ici|d ici a|sous": 1, "il y a|y a": -1})
_CLOSINGS = lexicon(
    {
        "later|hence|from the current date|from this day|from this date|from this moment|from now"
        "|from now on|from right now|after now|in the future|into the future|down the line"
        "|down the road|plus tard|a partir de maintenant": 1,
        "ago|earlier|plus tot": -1,
    }
)
_LINKS = lexicon(
    {
        "from|after|following|apres|a compter de|a compter du|a compter d|a partir de|a partir du"
        "|a partir d": 1,
        "before|prior to|ahead of|avant": -1,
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
        "half an hour|a half hour|half hour|1 / 2 hour|une demi heure": 1800,
        "a quarter of an hour|un quart d heure": 900,
        "three quarters of an hour|trois quarts d heure": 2700,
    }
)
_VAGUE_NUMBERS = lexicon(
    {
        "a|an|another": 1,
        "a couple|a couple of|couple of": 2,
        "une huitaine de": 8,
        "une dizaine de": 10,
        "a dozen": 12,
        "une quinzaine de": 15,
    }
)
_WHOLE_STEPS = lexicon(
    {"huitaine": DAY * 8, "half a year": MONTH * 6, "half a month": DAY * 15, "a decade": YEAR * 10}
)
_PLURAL_WEEKDAYS = numbered(
    *("mondays", "tuesdays", "wednesdays", "thursdays", "fridays", "saturdays", "sundays"), start=0
)
_LETTERS = lexicon({"d": DAY, "w": WEEK, "mo": MONTH})
# After these, "a week on Friday" is a length or a rate, and then a day.
_BEFORE_A_LENGTH = word_set("for every each once twice times days hours nights per spend of")
_BEFORE_A_STRETCH = _BEFORE_A_LENGTH | word_set("the this next last that my our work working")
_ENGLISH_WEEKS = word_set("week weeks fortnight")
_WEEKS = _ENGLISH_WEEKS | {"semaine", "semaines"}
_OF_THE_FUTURE = word_set("will ll shall gonna remind revert")
_WAKING_HOURS = frozenset(map(str, range(FIRST_WAKING_HOUR, 24)))
_MOST_TERMS = 4
_NO_STEP = CalendarStep()
UNIT_WORDS = frozenset(
    {
        *STEPS,
        *_SECONDS,
        *_PLURAL_WEEKDAYS,
        "business",
        "working",
        "more",
        "calendar",
        "full",
        "workdays",
        "weekdays",
        "hundred",
        "decade",
    }
)
OFFSET_WORDS = frozenset(
    {*_OPENINGS, *_SET_PHRASES, *_VAGUE_NUMBERS, *_WHOLE_STEPS, *NUMBER_WORDS}
    | {"after", "week", "fortnight", "j"}
)


class _Distance(NamedTuple):
    step: CalendarStep = _NO_STEP
    seconds: float = 0
    working_days: int = 0

    def plus(self, other: "_Distance") -> "_Distance":
        working_days = self.working_days + other.working_days
        return _Distance(self.step + other.step, self.seconds + other.seconds, working_days)


@attempt
def read_offset(reader: Reader, context: Context) -> date | None:
    """Read `in 3 days`, `il y a une heure` or `two weeks after March 3`."""
    if _is_deadline_hour(reader):
        return None
    if day := _read_plus_days(reader, context) or _read_counted_weekdays(reader, context):
        return day
    before = reader.peek(-1)
    is_after = _read_future_after(reader)
    sign = 1 if is_after else reader.pick(_OPENINGS)
    if sign:
        reader.take("about|around|just|exactly|only|environ|exactement")
        if is_digits(reader.peek(1)) or reader.peek(1) in NUMBER_WORDS:
            reader.take("another")
    distance = _read_distance(reader) or _read_unit_alone(reader)
    if not distance:
        return None
    origin, unit = context.today, reader.peek(-1)
    if closing := reader.pick(_CLOSINGS):
        sign = closing
        if reader.peek(-1) == "ago":
            origin = _read_past_origin(reader, context) or origin
    elif not sign and reader.sees("a partir"):
        return None  # "Stage de 3 jours à partir du 20" says how long it lasts.
    elif not distance.seconds and (anchor := _read_anchor(reader, context)):
        sign, origin = anchor
    elif sign:
        reader.take("time|' time|’ time|s time")
        if is_after and not at_pause(reader):
            return None
    elif (
        before in ("is", "are", "only", "just") and reader.take("away") and not reader.sees("from")
    ):
        sign = 1
    elif unit in _ENGLISH_WEEKS and before not in _BEFORE_A_LENGTH:
        if not (stated := _read_british_origin(reader, context)):
            return None
        sign, origin = 1, stated
    # "Il y a 2h de route" and "in 2 hours of work" say how long, not when.
    if not sign or (not closing and reader.sees("of|de|d")):
        return None
    day = add_working_days((distance.step * sign).add_to(origin), distance.working_days * sign)
    if unit in _WEEKS and (weekday := _read_weekday_of_that_week(reader)) is not None:
        return monday_of(day) + timedelta(weekday)
    if not distance.seconds:
        return day
    moment = context.now + (day - origin) + timedelta(seconds=distance.seconds * sign)
    return moment.replace(second=0, microsecond=0)


@attempt
def _read_plus_days(reader: Reader, context: Context) -> date | None:
    """Read `J+3`."""
    days = read_digits(reader, 1, 3) if reader.take("j +") else None
    return None if days is None else context.today + timedelta(days)


@attempt
def _read_counted_weekdays(reader: Reader, context: Context) -> date | None:
    """Read `two Fridays from now`, `in two Fridays` or `3 Mondays ago`."""
    is_ahead = bool(reader.take("in"))
    count = read_number(reader) if reader.peek(1).endswith("days") else None
    weekday = reader.pick(_PLURAL_WEEKDAYS) if count else None
    sign = None if weekday is None else reader.pick(_CLOSINGS)
    if not count or weekday is None or not (sign or is_ahead):
        return None
    if sign and sign < 0:
        return coming(weekday, context.today - timedelta(weeks=count))
    return coming(weekday, context.today + timedelta(1, weeks=count - 1))


def _read_future_after(reader: Reader) -> bool:
    """Read the `after` of `I will call after 3 days`. With no future, it counts from an event."""
    is_future = reader.sees("after") and not _OF_THE_FUTURE.isdisjoint(reader.words[: reader.at])
    return is_future and bool(reader.take("after"))


@attempt
def _read_unit_alone(reader: Reader) -> _Distance | None:
    """Read the start of `week from Friday`, and `sous quinzaine`."""
    before = reader.peek(-1)
    if before == "sous" and reader.take("quinzaine"):
        return _Distance(DAY * 15)
    step = reader.pick(STEPS) if reader.sees("week from|fortnight from") else None
    return _Distance(step) if step and before not in _BEFORE_A_STRETCH else None


@attempt
def _read_british_origin(reader: Reader, context: Context) -> date | None:
    """Read the end of `a week on Friday` or `two weeks tomorrow`."""
    reader.take("on")
    is_near = reader.sees("today|tomorrow") or reader.peek() in WEEKDAYS
    is_qualified = reader.sees("this|next") and reader.peek(1) in WEEKDAYS
    day = read_day(reader, context, Lead.ON) if is_near or is_qualified else None
    return day if day and at_pause(reader) else None


@attempt
def _read_past_origin(reader: Reader, context: Context) -> date | None:
    """Read the end of `a year ago today` or `a week ago Friday`."""
    if reader.take("today"):
        return context.today
    reader.take("on|last")
    weekday = reader.pick(WEEKDAYS)
    if weekday is None or not at_pause(reader):
        return None
    return coming(weekday, context.today - timedelta(7))


@attempt
def _read_weekday_of_that_week(reader: Reader) -> int | None:
    """Read the end of `in two weeks, on Friday`."""
    reader.take(",")
    reader.take("on|le")
    is_short = reader.peek() in SHORT_WEEKDAYS
    weekday = reader.pick(WEEKDAYS)
    return weekday if at_pause(reader) and not is_short else None


def _is_deadline_hour(reader: Reader) -> bool:
    """Tell `d'ici 18h`, a time of day, from `d'ici 2h` and `d'ici 48h`."""
    hour = 3 if reader.peek(2) == "a" else 2
    is_hour = reader.peek(hour) in _WAKING_HOURS and reader.peek(hour + 1) == "h"
    return is_hour and reader.sees("d ici")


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
        total = total.plus(term)
    return total


@attempt
def _read_further_term(reader: Reader) -> _Distance | None:
    link = reader.take("and|et|,")
    term = _read_term(reader)
    # In "in 3 days, 2h", the hours are how long it takes.
    return None if term and term.seconds and link == "," else term


@attempt
def _read_term(reader: Reader) -> _Distance | None:
    if seconds := reader.pick(_SET_PHRASES):
        return _Distance(seconds=seconds)
    if step := reader.pick(_WHOLE_STEPS):
        return _Distance(step)
    number = _read_count(reader)
    if number is None:
        return None
    reader.take_joined("-")
    reader.take("more|calendar|full")
    if reader.take(WORKING_DAY):
        return _Distance(working_days=number)
    fraction = _read_fraction(reader) or 0
    if step := reader.pick(STEPS) or _read_letter(reader):
        fraction = fraction or _read_fraction(reader) or 0
        if fraction not in (0, 0.5):
            return None
        return _Distance(step * number + (half_of(step) if fraction else _NO_STEP))
    if not (unit := reader.pick(_SECONDS)):
        return None
    minutes = read_digits(reader, 2, 2) if unit == 3600 and reader.gap() == "" else None
    if minutes is not None:
        reader.take("min|mn|m")
    fraction = fraction or _read_fraction(reader) or 0
    return _Distance(seconds=(number + fraction) * unit + (minutes or 0) * 60)


def _read_count(reader: Reader) -> int | None:
    number = reader.pick(_VAGUE_NUMBERS) or read_number(reader)
    if number is None or not reader.take("hundred"):
        return number
    reader.take("and")
    return number * 100 + (read_number(reader) or 0)


def _read_letter(reader: Reader) -> CalendarStep | None:
    """Read the unit of `in 2w`. `In 3d` and `in 2d` are as likely to be about drawing."""
    if reader.gap() != "" or (reader.peek() == "d" and reader.peek(-1) in ("2", "3")):
        return None
    return reader.pick(_LETTERS)


@attempt
def _read_fraction(reader: Reader) -> float | None:
    if reader.take("and a half|and half|et demie|et demi"):
        return 0.5
    if reader.peek(-1) in _SECONDS and reader.take("and a quarter|et quart"):
        return 0.25
    if not reader.take_joined(".|,"):
        return None
    decimals = reader.peek()
    return None if read_digits(reader, 1, 2) is None else float(f"0.{decimals}")
