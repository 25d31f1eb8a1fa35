"""Decide when a day's number, with or without its month, is really a date."""

from dataclasses import replace
from datetime import date

from tenu.when.dates.context import Context, Lead
from tenu.when.dates.periods import Period, read_period
from tenu.when.dates.times import ends_phrase, sees_clock
from tenu.when.numerals import is_digits
from tenu.when.reader import Reader, attempt
from tenu.when.steps import MONTH, YEAR, CalendarStep, month_index
from tenu.when.words import MONTHS, word_set
from tenu.when.written_dates import WrittenDate, read_day_number, read_named, read_numeric

# These are also verbs, first names, a planet or a number.
_OTHER_MEANINGS = word_set("may march mar mars jan april june august avril sept dec")
_BEFORE_A_NUMBER = word_set("appeler appelez appelle composer faire prendre dans sur")
_MARKED_OUT_OF = (5, 8, 10, 16, 20)
# The longest wait for a given weekday and day of the month is for a 31st.
_LONGEST_WAIT_MONTHS = 21


class ImpossibleDateError(ValueError):
    """The text has the form of a date that does not exist, so no part of it is a date."""


@attempt
def read_named_date(reader: Reader, context: Context, lead: Lead) -> date | None:
    """Read a date with the name of its month. Of `3-5 March`, give the first day."""
    start, announced = reader.at, lead.firm or reader.peek(-1) == "le"
    written = read_named(reader) or _read_range(reader)
    if not written:
        return None
    if reader.words[start] in MONTHS:
        _read_range_end(reader)
    doubtful = _is_doubtful(reader, start, context) and not (written.year or announced)
    if doubtful and not ends_phrase(reader, context):
        return None
    if not written.year and (year := _read_stated(reader, context, YEAR)):
        written = replace(written, year=year.start.year)
    return _existing(written, context.today)


@attempt
def read_numeric_date(reader: Reader, context: Context, lead: Lead) -> date | None:
    """Read a date in digits, unless it looks more like a fraction, a score or a version."""
    start = reader.at
    pointed = lead is Lead.ON or reader.peek(-1) == "le"
    written = read_numeric(reader, context.day_first)
    if not written:
        return None
    first, sign, second, *year = reader.words[start : reader.at]
    padded = first.startswith("0") or second.startswith("0")
    if year:
        full = len(first) == 4 or len(year[-1]) == 4
        believed = full or sign != "." or pointed or len(first) == len(second) == 2
    elif sign == "/":
        believed = padded or _is_slashed_date(reader, context, lead, pointed)
    else:
        # "On 3.12" is a version, and "on 3-4 pages" a range.
        likely = reader.words[start - 1] == "le" or (sign == "-" and (padded or int(second) > 12))
        believed = pointed and likely and ends_phrase(reader, context)
    if not believed:
        return None
    # "31/11" is a mistaken date, and "45/60" is no date at all.
    if year or (1 <= written.month <= 12 and 1 <= written.day <= 31):
        return _existing(written, context.today)
    return None


@attempt
def read_day_of_month(reader: Reader, context: Context, lead: Lead) -> date | None:
    """Read `on the 4th`, `le 23` or `the 15th of next month`."""
    start, article, before = reader.at, reader.peek(-1), reader.peek(-2)
    number = read_day_number(reader)
    if number is None or reader.peek(-1) in ("e", "eme"):
        return None
    if month := _read_stated(reader, context, MONTH):
        return _existing(WrittenDate(month.start.year, month.start.month, number), context.today)
    digits = is_digits(reader.words[start])
    ranked = reader.peek(-1).endswith(("st", "nd", "rd", "th"))
    if article == "le" or (article == "du" and before in ("veille", "lendemain")):
        believed = before not in _BEFORE_A_NUMBER and (digits or number > 10 or lead is Lead.BY)
    elif article == "the":
        believed = lead in (Lead.ON, Lead.BY) or (ranked and number > 3)
        believed = believed and (digits or ranked)
    else:
        # "Tom's 21st at 7" is a birthday.
        is_led = lead is Lead.ON or (ranked and article not in ("s", "his", "her", "my"))
        timed = is_led and reader.sees("at") and reader.peek(1).isdigit()
        believed = digits and (timed or (ranked and lead.firm))
    if not (believed and ends_phrase(reader, context)):
        return None
    return next_numbered(number, context.today)


def next_numbered(number: int, today: date, weekday: int | None = None) -> date | None:
    """Return the next day that has this number, and this weekday if one is named."""
    for index in range(month_index(today), month_index(today) + _LONGEST_WAIT_MONTHS):
        day = WrittenDate(index // 12, index % 12 + 1, number).resolve(today)
        if day and day >= today and weekday in (None, day.weekday()):
            return day
    return None


def _existing(written: WrittenDate, today: date) -> date:
    if day := written.resolve(today):
        return day
    raise ImpossibleDateError


def _is_doubtful(reader: Reader, start: int, context: Context) -> bool:
    """Tell whether the number may be counting the next word, as in `give Jan 3 copies`."""
    month = next(index for index in range(start, reader.at) if reader.words[index] in MONTHS)
    name = reader.words[month]
    if month == start:
        counted = reader.peek(-1).isdigit() or not reader.peek(-2).isdigit()
        apart = reader.words[start + 1] == ","
        return apart or (counted and (name in _OTHER_MEANINGS or context.french))
    if name == "mars":
        return not context.french
    return name in ("may", "march", "mar") and reader.spelling(month).islower()


def _is_slashed_date(reader: Reader, context: Context, lead: Lead, pointed: bool) -> bool:
    top, bottom = int(reader.peek(-3)), int(reader.peek(-1))
    fraction = top < bottom <= 4 or (top, bottom) == (24, 7)
    score = top <= bottom and bottom in _MARKED_OUT_OF
    if not (fraction or score):
        return pointed or lead is Lead.BY or ends_phrase(reader, context)
    if sees_clock(reader, context):
        return True
    return (pointed or (lead is Lead.BY and not fraction)) and ends_phrase(reader, context)


@attempt
def _read_range(reader: Reader) -> WrittenDate | None:
    first = read_day_number(reader)
    last = read_named(reader) if reader.take("-|–|au") else None
    return replace(last, day=first) if first and last and first < last.day else None


@attempt
def _read_range_end(reader: Reader) -> int | None:
    last = read_day_number(reader) if reader.take_joined("-|–") else None
    return last if reader.ends_clear() else None


@attempt
def _read_stated(reader: Reader, context: Context, unit: CalendarStep) -> Period | None:
    """Read the `of next month` or `l'an prochain` that says where a day stands."""
    reader.take("of|de|du|day of|jour du")
    period = read_period(reader, context.today)
    return period if period and period.unit == unit and period.shift is not None else None
