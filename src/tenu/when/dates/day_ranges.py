"""Read a range of days: `Oct 20-24`, `du 30 octobre au 2 novembre`, `Mon-Wed`."""

from datetime import date, timedelta
from typing import NamedTuple

from tenu.when.dates.calendar_days import ImpossibleDateError, next_numbered
from tenu.when.dates.context import Context
from tenu.when.dates.flaws import Flaw
from tenu.when.dates.times import ends_phrase, sees_clock, sees_plural
from tenu.when.numerals import is_digits
from tenu.when.reader import Reader, attempt, lexicon
from tenu.when.steps import MONTH, coming
from tenu.when.words import MONTHS, SHORT_WEEKDAYS, WEEKDAYS, word_set
from tenu.when.written_dates import (
    WrittenDate,
    read_day_number,
    read_month,
    read_numeric,
    read_year,
)

_DASHES = "-|–|—|→"
_LINKS = f"{_DASHES}|to|through|thru|until|till|au|a|jusqu au|jusqu a"
_LINK_WORDS = word_set("- – — → to through thru until till au a jusqu and et &")
_NEAR_DAYS = lexicon({"today|aujourd hui": 0, "tomorrow|demain": 1, "apres demain": 2})
_THIS_WEEK = "this week|cette semaine"
_NEXT_WEEK = "next week|of next week|la semaine prochaine|de la semaine prochaine"
# After these, "from Monday to Wednesday" gives an old day and a new one.
_MOVING = word_set(
    """
    move moved reschedule postpone push shift change switch
    deplace deplacer decale decaler reporte reporter repousse repousser avance avancer changer
    """
)
_NUMBERED_THINGS = word_set("page pages exercices chapitres numeros questions lignes articles")
_LONGEST_SIDE_WORDS = 9
# A range whose end gives no month runs into the next one only if that makes it short.
_LONGEST_ROLL = timedelta(14)
_LONGEST_WRAP = timedelta(300)


class DayRange(NamedTuple):
    first: date
    last: date
    flaw: Flaw | None = None


class _Side(NamedTuple):
    """One end of a range, as far as it was written."""

    weekday: int | None = None
    number: int | None = None
    month: int | None = None
    year: int | None = None
    is_marked: bool = False
    """More than digits says that it is a day: `the 20th`, `le 20`."""
    is_named: bool = False
    """It is `tomorrow` or a weekday, and no number was written."""
    is_short: bool = False
    """It is a short weekday alone, which may be another word: `Sam`, `sun`."""


@attempt
def read_day_range(reader: Reader, context: Context) -> DayRange | None:
    """Read a range from its first word on, which may be `from`, `du` or `between`."""
    if not _may_be_range(reader):
        return None
    opening = reader.take("from|du|de|d|between|entre|les")
    which = reader.take("this|next") if reader.peek(1) in WEEKDAYS else ""
    first = _read_side(reader, context)
    link = _read_link(reader, opening) if first else ""
    if not (first and link) or sees_clock(reader, context):
        return None
    last = _read_side(reader, context)
    if not (last and reader.ends_clear() and _is_believed(first, last, opening, link)):
        return None
    # In "Oct 20 - 30 min", the second number is a length.
    if reader.peek(-1).isdigit() and reader.sees("min|mn|minute|mins|minutes"):
        return None
    if (last.month is None or reader.peek(-1).isdigit()) and not ends_phrase(reader, context):
        names_month = first.month is not None and link in _DASHES and not sees_plural(reader)
        if not (names_month or last.number is None or last.month):
            return None
    if last.number is None and first.number is None:
        first = _place_in_week(reader, first, which, context.today)
    reader.take("inclus|included|inclusive")
    return _resolve(first, last, context.today)


def _may_be_range(reader: Reader) -> bool:
    ahead = reader.words[reader.at + 1 : reader.at + _LONGEST_SIDE_WORDS]
    if _LINK_WORDS.isdisjoint(ahead) and WEEKDAYS.keys().isdisjoint(ahead[:2]):
        return False
    earlier = reader.words[max(reader.at - 2 * _LONGEST_SIDE_WORDS, 0) : reader.at]
    return reader.peek(-1) not in _NUMBERED_THINGS and _MOVING.isdisjoint(earlier)


def _read_link(reader: Reader, opening: str) -> str:
    if opening in ("between", "entre"):
        return reader.take("and|et")
    # The reader drops a hyphen between two letters, as in "Mon-Wed".
    return reader.take(f"{_LINKS}|and|et|&") or ("-" if reader.gap() in ("-", "‐", "‑") else "")


@attempt
def _read_side(reader: Reader, context: Context) -> _Side | None:
    if (days := reader.pick(_NEAR_DAYS)) is not None:
        day = context.today + timedelta(days)
        return _Side(None, day.day, day.month, day.year, is_marked=True, is_named=True)
    article = reader.take("the|le")
    # "Mar 3" is in March.
    is_march = reader.peek() == "mar" and reader.peek(1).isdigit() and not context.french
    weekday = None if is_march else reader.pick(WEEKDAYS)
    if weekday is None:
        side = _read_date(reader, context)
        return side and side._replace(is_marked=side.is_marked or bool(article))
    is_short = reader.peek(-1) in SHORT_WEEKDAYS
    side = _read_date_after_weekday(reader, context) or _Side(is_named=True, is_short=is_short)
    return side._replace(weekday=weekday)


@attempt
def _read_date_after_weekday(reader: Reader, context: Context) -> _Side | None:
    reader.take("." if reader.peek(-1) in SHORT_WEEKDAYS else ",")
    reader.take(",|the|le")
    return None if sees_clock(reader, context) else _read_date(reader, context)


@attempt
def _read_date(reader: Reader, context: Context) -> _Side | None:
    if reader.peek(1) == "/" or (is_digits(reader.peek()) and len(reader.peek()) == 4):
        written = read_numeric(reader, context.day_first)
        return _Side(None, written.day, written.month, written.year) if written else None
    month = read_month(reader)
    number = read_day_number(reader)
    if not number or number > 31 or reader.peek(-1) in ("e", "eme"):
        return None
    is_ranked = reader.peek(-1) in ("st", "nd", "rd", "th", "er")
    # In "5-Nov-27", the hyphens join the parts of one date.
    if month is None and reader.peek(reader.peek() == "of") in MONTHS:
        reader.take("of")
        month = read_month(reader)
    return _Side(None, number, month, read_year(reader), is_ranked)


def _is_believed(first: _Side, last: _Side, opening: str, link: str) -> bool:
    """Tell a range from `pages 3 to 5`, `5 à 7` and `Friday - 23 October`."""
    if link in ("and", "et", "&") and opening not in ("between", "entre"):
        # Only two days in a row are a range: "les 20 et 21 octobre".
        in_a_row = first.number is not None and last.number == first.number + 1
        return in_a_row and bool(first.month or (last.month and (opening or first.is_marked)))
    if link == "a" and not (first.is_named and opening):
        return False
    if last.is_short and not first.is_short and link not in _DASHES:
        return False
    if first.is_named and not (
        last.is_named or last.month or last.is_marked or last.weekday is not None
    ):
        return False
    if first.number is None:
        return last.number is None or link not in _DASHES
    if last.number is None:
        return link not in _DASHES and bool(first.month or first.is_marked or opening == "du")
    if first.month:
        return True
    if first.weekday is not None or last.weekday is not None:
        return True
    if last.month:
        return bool(opening) or first.is_marked or link in _DASHES or link in ("au", "to")
    return (opening == "du" and link.endswith("au")) or (first.is_marked and last.is_marked)


def _place_in_week(reader: Reader, first: _Side, which: str, today: date) -> _Side:
    """Read the `next week` of `Monday to Wednesday next week`, or follow `which`."""
    if which == "this":
        day = coming(first.weekday or 0, today)
        return _Side(first.weekday, day.day, day.month, day.year)
    if which == "next" or reader.take(_NEXT_WEEK):
        weeks = 1
    elif reader.take(_THIS_WEEK):
        weeks = 0
    else:
        return first
    day = today + timedelta(7 * weeks + (first.weekday or 0) - today.weekday())
    return _Side(first.weekday, day.day, day.month, day.year)


def _resolve(first: _Side, last: _Side, today: date) -> DayRange:
    if last.year and not last.month:
        # "October 20-24, 2027".
        first = first._replace(year=last.year)
    if first.number is None:
        begins = coming(first.weekday or 0, today + timedelta(1))
        if last.number is not None and begins > _next_day(last, today):
            begins = coming(first.weekday or 0, today)
        ends = _day_after(last, begins, today)
    elif last.number is not None and last.month and not first.year:
        # The end is placed first, so that a range which is under way stays in this year.
        ends = _next_day(last, today)
        begins = _day_before(first, ends)
    elif last.number is not None and first.month and not first.year and last.number >= first.number:
        ends = _next_day(last._replace(month=first.month), today)
        begins = _day_before(first, ends)
    else:
        begins = _next_day(first, today)
        ends = _day_after(last, begins, today)
    if ends < begins:
        return DayRange(begins, ends, Flaw.BACKWARDS)
    for side, day in ((first, begins), (last, ends)):
        if side.weekday not in (None, day.weekday()):
            return DayRange(begins, ends, Flaw.WRONG_WEEKDAY)
    return DayRange(begins, ends)


def _next_day(side: _Side, earliest: date) -> date:
    if side.month is None:
        return _existing(next_numbered(side.number or 0, earliest))
    return _existing(WrittenDate(side.year, side.month, side.number or 0).resolve(earliest))


def _day_after(side: _Side, begins: date, today: date) -> date:
    """Return the last day. It is before the first if the range runs backwards."""
    if side.number is None:
        return coming(side.weekday or 0, begins + timedelta(1))
    if side.month:
        return _next_day(side, min(begins, today))
    if side.number >= begins.day:
        return _in_month(side.number, begins)
    rolled = _in_month(side.number, MONTH.add_to(begins))
    return rolled if rolled - begins <= _LONGEST_ROLL else _in_month(side.number, begins)


def _day_before(side: _Side, ends: date) -> date:
    """Return the first day. It is after the last if the range runs backwards."""
    number = side.number or 0
    if side.month:
        day = _in_month(number, date(ends.year, side.month, 1))
        if day <= ends:
            return day
        wrapped = _in_month(number, date(ends.year - 1, side.month, 1))
        return wrapped if ends - wrapped <= _LONGEST_WRAP else day
    if number <= ends.day:
        return _in_month(number, ends)
    rolled = _in_month(number, (MONTH * -1).add_to(ends))
    return rolled if ends - rolled <= _LONGEST_ROLL else _in_month(number, ends)


def _in_month(number: int, month: date) -> date:
    return _existing(WrittenDate(month.year, month.month, number).resolve(month))


def _existing(day: date | None) -> date:
    if day is None:
        raise ImpossibleDateError
    return day
