"""Read a day by its weekday, with whatever says which one is meant."""

from datetime import date, timedelta

from tenu.when.dates.calendar_days import next_numbered, read_named_date
from tenu.when.dates.context import Context, Lead, read_lead
from tenu.when.dates.periods import SHIFTS_AFTER, SHIFTS_BEFORE, read_numbered_week, read_period
from tenu.when.dates.times import ends_phrase, read_clock, sees_clock, sees_plural
from tenu.when.numerals import read_number
from tenu.when.reader import Reader, attempt
from tenu.when.steps import MONTH, WEEK, YEAR, coming, monday_of
from tenu.when.words import AT_THE_LATEST, MONTHS, SHORT_WEEKDAYS, WEEKDAYS, at_pause, word_set
from tenu.when.written_dates import read_day_number, read_named, read_numeric

_INVITING = word_set("lunch dinner brunch drinks u ya")
_INVITATIONS = (["see", "you"], ["you", "do"], ["you", "free"])
_WISHES = word_set("good great nice lovely")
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
    if weekday is None or (reader.peek(-2) in _WISHES and reader.peek(-3) == "a"):
        return None
    if day := _read_date_apart(reader, context, weekday):
        return day
    short = reader.words[name_at] in SHORT_WEEKDAYS
    if day := _read_date_after(reader, context, weekday):
        # In "Call Sam 12 March" the date stands, but Sam is no part of it.
        return day if day.weekday() == weekday or reader.words[name_at] not in _ORDINARY else None
    if monday := _read_named_week(reader, context) or _read_week(reader, today):
        return monday + timedelta(weekday)
    after = None if reader.sees(AT_THE_LATEST) else reader.pick(SHIFTS_AFTER)
    if after is not None:
        shift = after
    elif shift is None:
        shift = _read_british_shift(reader)
    announced = lead.firm or shift is not None
    if short and not _is_weekday(reader, context, name_at, announced):
        return None
    if article and shift is None and not ends_phrase(reader, context):
        return None
    if qualifier in ("next", "nxt", "following"):
        weeks = 2 if reader.words[name_at - 2 : name_at] == ["to", "next"] else 1
        return monday_of(today) + timedelta(weekday, weeks=weeks)
    if shift == 0:
        return coming(weekday, today)
    if shift and shift < 0:
        return coming(weekday, today + timedelta(weeks=shift))
    return coming(weekday, today + timedelta(1)) + timedelta(weeks=shift == 2)


@attempt
def _read_british_shift(reader: Reader) -> int | None:
    """Read the end of `Tuesday last` or `Friday coming`, but not of `Friday last call`."""
    word = reader.take("last|gone|next|coming")
    if not (word and at_pause(reader)):
        return None
    return -1 if word in ("last", "gone") else 1


@attempt
def _read_date_apart(reader: Reader, context: Context, weekday: int) -> date | None:
    """Read the date of `Friday (Oct 23)` or `Friday on the 23rd`, if it falls on that weekday."""
    link = reader.take("(|-|–|:|on|, on")
    if not link:
        return None
    article = reader.take("the|le")
    day = read_named_date(reader, context, Lead.ON)
    if day is None and reader.peek(1) == "/":
        written = read_numeric(reader, context.day_first)
        day = written.resolve(context.today) if written else None
    elif day is None and article and (number := read_day_number(reader)):
        day = next_numbered(number, context.today) if at_pause(reader) else None
    if link == "(" and not reader.take(")"):
        return None
    return day if day and day.weekday() == weekday else None


@attempt
def read_day_in_period(reader: Reader, context: Context, lead: Lead) -> date | None:
    """Read `next week on Friday`, `next year on 3 May` or `le mois prochain, le 20`."""
    period = read_period(reader, context.today)
    if not period or period.shift is None:
        return None
    reader.take(",|s")
    reader.take("on")
    article = reader.take("the|le") or reader.peek(1) in ("st", "nd", "rd", "th")
    if period.unit == YEAR and (written := read_named(reader)):
        return date(written.year or period.start.year, written.month, written.day)
    if period.unit == WEEK and (weekday := _read_name(reader)) is not None:
        sure = reader.peek(-1) not in SHORT_WEEKDAYS or ends_phrase(reader, context)
        return period.start + timedelta(weekday) if sure else None
    if period.unit == MONTH and article and (number := read_day_number(reader)) is not None:
        return period.start.replace(day=number) if ends_phrase(reader, context) else None
    return None


def _read_name(reader: Reader) -> int | None:
    weekday = reader.pick(WEEKDAYS)
    following = reader.peek(1)
    goes_on = following.isdigit() or following in MONTHS
    goes_on = goes_on or following in (",", "the", "a", "at", "matin", "soir", "prochain")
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
    is_invitation = before in _INVITING or reader.words[name_at - 2 : name_at] in _INVITATIONS
    return announced or (is_invitation and not context.french) or _sees_time(reader, context)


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
    digits = reader.peek().isdigit() or reader.sees("twenty|thirty|thirtieth|twentieth")
    number = read_day_number(reader)
    plain = reader.peek(-1).isdigit()
    # "Mar 3" is in March, and "sat 3" is no date.
    if not number or name == "mar" or (plain and comma):
        return None
    if plain and name in _ORDINARY and not _is_appointment(reader, context, number, weekday):
        return None
    if not (digits or article or context.french):
        return None
    day = next_numbered(number, context.today, weekday)
    # In "jeudi 22 salle B", a number that fits its weekday counts nothing.
    fits = digits and day == next_numbered(number, context.today) and reader.peek().isalpha()
    if fits and reader.ends_clear() and not (sees_plural(reader) or reader.peek() in _UNITS):
        return day
    return day if ends_phrase(reader, context) else None


def _is_appointment(reader: Reader, context: Context, number: int, weekday: int) -> bool:
    """Tell `sam 17 à 10h`: the next 17th is a Saturday, and a time follows."""
    day = next_numbered(number, context.today)
    return day is not None and day.weekday() == weekday and _sees_time(reader, context)


@attempt
def _read_named_week(reader: Reader, context: Context) -> date | None:
    """Read `of week 44`, `in the week of Oct 28` or `after next week`, and give its Monday."""
    if reader.take("after next week"):
        return monday_of(context.today) + timedelta(weeks=2)
    reader.take("of|in|de|,")
    if reader.take("the week of|the week commencing|the week beginning|la semaine du"):
        day = read_named_date(reader, context, Lead.ON)
        return monday_of(day) if day else None
    monday = read_numbered_week(reader, context.today)
    return monday if at_pause(reader) else None


@attempt
def _read_week(reader: Reader, today: date) -> date | None:
    """Read `of next week` or `dans deux semaines`, and give that week's Monday."""
    if not reader.take("of|de|,") and reader.sees("in the|in this|in next"):
        reader.take("in")
    if period := read_period(reader, today):
        is_stated = period.shift is not None and not reader.sees("of")
        return period.start if period.unit == WEEK and is_stated else None
    opened = reader.take("in|after|dans")
    weeks = 1 if reader.take("a") else read_number(reader)
    if not (weeks and reader.take("week|weeks|wk|wks|semaine|semaines")):
        return None
    if reader.take("from now|from today|later|plus tard") or (opened and at_pause(reader)):
        return monday_of(today) + timedelta(weeks=weeks)
    return None
