"""Read a day by its weekday, with whatever says which one is meant."""

from datetime import date, timedelta

from tenu.when.dates.calendar_days import ImpossibleDateError, next_numbered, read_named_date
from tenu.when.dates.context import Context, Lead, read_lead
from tenu.when.dates.periods import SHIFTS_AFTER, SHIFTS_BEFORE, read_named_month, read_period
from tenu.when.dates.times import ends_phrase, read_clock, sees_clock, sees_plural
from tenu.when.numerals import read_number, read_rank
from tenu.when.reader import Reader, attempt, lexicon
from tenu.when.steps import MONTH, WEEK, coming, monday_of, month_end
from tenu.when.words import SHORT_WEEKDAYS, WEEKDAYS, at_pause, word_set
from tenu.when.written_dates import read_day_number, read_numeric

_WEEKS_LATER = lexicon({"en huit": 1, "en quinze": 2})
_FRENCH_SHORT = word_set("lun mar mer jeu ven sam dim")
_ORDINARY = word_set("sat sun wed mer jeu sam")
_UNITS = word_set("min mn minute h hour heure km kg e")
_DETERMINERS = word_set("the a this le la un une ce de du au en mon ton son ma prochain")


@attempt
def read_weekday(reader: Reader, context: Context, lead: Lead) -> date | None:
    """Read `Friday`, `next Friday`, `vendredi 23` or `Friday of next week`."""
    today, article = context.today, reader.peek(-1) == "the"
    qualifier = reader.peek()
    shift = reader.pick(SHIFTS_BEFORE)
    name_at = reader.at
    weekday = _read_name(reader)
    if weekday is None:
        return None
    short = reader.words[name_at] in SHORT_WEEKDAYS
    if day := _read_date_after(reader, context, weekday):
        # In "Call Sam 12 March" the date stands, but Sam is no part of it.
        return day if day.weekday() == weekday or reader.words[name_at] not in _ORDINARY else None
    if monday := _read_week(reader, today):
        return monday + timedelta(weekday)
    if (after := reader.pick(SHIFTS_AFTER)) is not None:
        shift = after
    announced = lead.firm or shift is not None
    if short and not _is_weekday(reader, context, name_at, announced):
        return None
    if article and shift is None and not ends_phrase(reader, context):
        return None
    if qualifier in ("next", "following"):
        return WEEK.add_to(monday_of(today)) + timedelta(weekday)
    if shift == 0:
        return coming(weekday, today)
    if shift == -1:
        return coming(weekday, today - timedelta(7))
    weeks = 1 if shift == 2 else reader.pick(_WEEKS_LATER) or 0
    return coming(weekday, today + timedelta(1)) + timedelta(weeks=weeks)


@attempt
def read_day_in_period(reader: Reader, context: Context, lead: Lead) -> date | None:
    """Read `next week on Friday` or `le mois prochain, le 20`."""
    period = read_period(reader, context.today)
    if not period or period.shift is None:
        return None
    reader.take(",")
    reader.take("on")
    article = reader.take("the|le")
    if period.unit == WEEK and (weekday := _read_name(reader)) is not None:
        sure = reader.peek(-1) not in SHORT_WEEKDAYS or ends_phrase(reader, context)
        return period.start + timedelta(weekday) if sure else None
    if period.unit == MONTH and article and (number := read_day_number(reader)) is not None:
        return period.start.replace(day=number) if ends_phrase(reader, context) else None
    return None


@attempt
def read_ranked_weekday(reader: Reader, context: Context, lead: Lead) -> date | None:
    """Read `first Monday of November` or `dernier vendredi du mois`."""
    today = context.today
    rank = -1 if reader.take("last|dernier") else read_rank(reader)
    weekday = _read_name(reader) if rank else None
    if not rank or weekday is None or not reader.take("of|in|de|du|d"):
        return None
    month = read_named_month(reader, today) or read_period(reader, today)
    if not month or month.unit != MONTH:
        return None
    day = _ranked(rank, weekday, month.start)
    if month.shift is None and (not day or day < today):
        day = _ranked(rank, weekday, MONTH.add_to(month.start))
    if not day:
        raise ImpossibleDateError
    return day


def _ranked(rank: int, weekday: int, first: date) -> date | None:
    earliest = month_end(first) - timedelta(6) if rank < 0 else first + timedelta(weeks=rank - 1)
    day = coming(weekday, earliest)
    return day if day <= month_end(first) else None


def _read_name(reader: Reader) -> int | None:
    weekday = reader.pick(WEEKDAYS)
    following = reader.peek(1)
    goes_on = following.isdigit() or following in ("a", "at", "matin", "soir", "prochain")
    if weekday is not None and reader.peek(-1) in SHORT_WEEKDAYS and goes_on:
        reader.take(".")
    return weekday


def _is_weekday(reader: Reader, context: Context, name_at: int, announced: bool) -> bool:
    """Tell a short weekday from the sea, the sun, a game or Sam."""
    name, spelling = reader.words[name_at], reader.spelling(name_at)
    before = reader.words[name_at - 1] if name_at else ""
    foreign = (name in _FRENCH_SHORT) != context.french
    if not ends_phrase(reader, context) or (foreign and name not in ("thu", "fri", "lun", "ven")):
        return False
    if name not in _ORDINARY:
        return True
    if not context.french and spelling.istitle() and name_at and before != "the":
        return True
    if before in _DETERMINERS or spelling in ("Sam", "SAT"):
        return False
    return announced or _sees_time(reader, context)


def _sees_time(reader: Reader, context: Context) -> bool:
    start = reader.at
    clock = read_clock(reader, context, read_lead(reader, context))
    reader.at = start
    return clock is not None and clock.sure


@attempt
def _read_date_after(reader: Reader, context: Context, weekday: int) -> date | None:
    """Read the `23 October`, `10/23` or `the 23rd` that follows a weekday."""
    name, comma = reader.peek(-1), reader.take(",")
    article = reader.take("the|le")
    if day := read_named_date(reader, context, Lead.NONE):
        return day
    if not article and sees_clock(reader, context):
        return None
    if written := read_numeric(reader, context.day_first):
        day = written.resolve(context.today)
        return day if day and (written.year or day.weekday() == weekday) else None
    digits = reader.peek().isdigit()
    number = read_day_number(reader)
    plain = reader.peek(-1).isdigit()
    # "Mar 3" is in March, and "sat 3" is no date.
    if not number or name == "mar" or (plain and (comma or name in _ORDINARY)):
        return None
    if not (digits or article or context.french):
        return None
    day = next_numbered(number, context.today, weekday)
    # In "jeudi 22 salle B", a number that fits its weekday counts nothing.
    fits = digits and day == next_numbered(number, context.today) and reader.peek().isalpha()
    if fits and reader.ends_clear() and not (sees_plural(reader) or reader.peek() in _UNITS):
        return day
    return day if ends_phrase(reader, context) else None


@attempt
def _read_week(reader: Reader, today: date) -> date | None:
    """Read `of next week` or `dans deux semaines`, and give that week's Monday."""
    reader.take("of|de|,")
    if period := read_period(reader, today):
        return period.start if period.unit == WEEK and period.shift is not None else None
    opened = reader.take("in|dans")
    weeks = 1 if reader.take("a") else read_number(reader)
    if not (weeks and reader.take("week|weeks|semaine|semaines")):
        return None
    if reader.take("from now|later|plus tard") or (opened and at_pause(reader)):
        return monday_of(today) + timedelta(weeks=weeks)
    return None
