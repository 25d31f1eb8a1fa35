"""Decide when a day's number, with or without its month, is really a date."""

from dataclasses import replace
from datetime import date

from tenu.when.dates.context import Context, Lead
from tenu.when.dates.periods import Period, read_period, read_shifted_year
from tenu.when.dates.times import ends_phrase, sees_clock
from tenu.when.numerals import is_digits, read_digits
from tenu.when.reader import Reader, attempt
from tenu.when.steps import MONTH, month_index
from tenu.when.words import AT_THE_LATEST, MONTHS, WEEKDAYS, at_pause, word_set
from tenu.when.written_dates import (
    WrittenDate,
    read_day_number,
    read_named,
    read_numeric,
    read_year,
)

# These are also verbs, first names, a planet or a number.
_OTHER_MEANINGS = word_set("may march mar mars jan april june august avril sept dec")
_BEFORE_A_NUMBER = word_set("appeler appelez appelle composer faire prendre dans sur")
_BEFORE_A_FRENCH_DAY = ("veille du", "lendemain du", "partir du", "compter du", "jusqu au")
_GIVING = word_set("ask bring buy call get give hand lend offer owe pay send show tell text")
# After these, a number with no month is likely to be a day: "back on 15", "arriving the 2nd".
_BEFORE_A_DAY = word_set(
    """
    arrive arrives arriving available back come coming depart departs departing due free leave
    leaves leaving meet return returning returns there
    """
)
_SOFTWARE = word_set(
    """
    broken bug build builds crash crashes fail fails fix fixed install python run running runs
    stay still test tested tests ubuntu upgrade version work works
    """
)
_THIS_MONTH = "of the month|of the same month|inst|instant|du mois|courant|prochain"
_MARKED_OUT_OF = (5, 8, 10, 16, 20)
# The longest wait for a given weekday and day of the month is for a 31st.
_LONGEST_WAIT_MONTHS = 21
_YEARS_AHEAD = 10
_MOST_OF_A_WEEKDAY = 5


class ImpossibleDateError(ValueError):
    """The text has the form of a date that does not exist, so no part of it is a date."""


@attempt
def read_named_date(reader: Reader, context: Context, lead: Lead) -> date | None:
    """Read a date with the name of its month. Of `3-5 March`, give the first day."""
    announced = lead.firm or reader.peek(-1) == "le"
    which = reader.take("last|next|this")
    start = reader.at
    written = read_named(reader) or _read_range(reader)
    if not written or _is_an_hour(reader, context, start):
        return None
    if reader.words[start] in MONTHS:
        _read_range_end(reader)
    doubtful = _is_doubtful(reader, start, context) and not (written.year or announced)
    if doubtful and not ends_phrase(reader, context):
        return None
    if not written.year:
        year = read_shifted_year(reader, context.today) or _read_bare_year(reader, context, written)
        written = replace(written, year=year)
        if not reader.sees(AT_THE_LATEST):
            which = reader.take("dernier|prochain") or which
    day = _existing(written, context.today)
    if which in ("last", "dernier") and not written.year:
        day = _existing(replace(written, year=day.year - 1), context.today)
    _read_own_weekday(reader, day)
    return day


def read_stated_year(reader: Reader, context: Context) -> int | None:
    """Read the `2027` or `next year` that follows a day."""
    return read_year(reader) or read_shifted_year(reader, context.today)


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
    if not year and sign == "/" and (apart := _read_year_apart(reader, context)):
        return _existing(replace(written, year=apart), context.today)
    if year:
        full = len(first) == 4 or len(year[-1]) == 4
        believed = full or sign != "." or pointed or len(first) == len(second) == 2
    elif sign == "/":
        believed = padded or _is_slashed_date(reader, context, lead, pointed)
    else:
        # "On 3.12" is a version, and "on 3-4 pages" a range.
        has_late_day = max(int(first), int(second)) > 12
        likely = reader.words[start - 1] == "le" or (sign == "-" and (padded or has_late_day))
        if sign == "." and has_late_day:
            likely = likely or (
                reader.words[start - 1] == "on" and _SOFTWARE.isdisjoint(reader.words)
            )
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
    if month := _read_stated_month(reader, context):
        return _existing(WrittenDate(month.start.year, month.start.month, number), context.today)
    digits = is_digits(reader.words[start])
    ranked = reader.peek(-1).endswith(("st", "nd", "rd", "th"))
    if ranked and reader.peek() in WEEKDAYS:
        return _read_weekday_after(reader, context, number)
    if (ranked or article == "le") and reader.take(_THIS_MONTH):
        believed = digits or article in ("the", "le")
    elif article == "le" or f"{before} {article}" in _BEFORE_A_FRENCH_DAY:
        believed = before not in _BEFORE_A_NUMBER and (digits or number > 10 or lead is Lead.BY)
    elif article == "the":
        believed = lead in (Lead.ON, Lead.BY) or (ranked and number > 3)
        if digits and ranked and not believed:
            believed = _expects_a_day(reader, start - 1, lead)
        believed = believed and (digits or ranked)
    elif digits and number > 3 and _follows_a_verb_of_coming(reader, start, ranked=ranked):
        believed = True
    else:
        # "Tom's 21st at 7" is a birthday.
        is_led = lead is Lead.ON or (ranked and article not in ("s", "his", "her", "my"))
        timed = is_led and reader.sees("at") and reader.peek(1).isdigit()
        follows_time = article in ("am", "pm") and is_digits(before)
        believed = digits and (timed or (ranked and (lead.firm or follows_time)))
    if lead.firm and ranked and not digits and number > 10:
        believed = True
    # "On the 23rd my sister comes."
    starts_clause = lead is Lead.ON and ranked and reader.sees("the|my|our|his|her|their|it")
    if not (believed and (starts_clause or ends_phrase(reader, context))):
        return None
    return next_numbered(number, context.today)


def next_numbered(number: int, today: date, weekday: int | None = None) -> date | None:
    """Return the next day that has this number, and this weekday if one is named."""
    for index in range(month_index(today), month_index(today) + _LONGEST_WAIT_MONTHS):
        day = WrittenDate(index // 12, index % 12 + 1, number).resolve(today)
        if day and day >= today and weekday in (None, day.weekday()):
            return day
    return None


def _read_weekday_after(reader: Reader, context: Context, number: int) -> date | None:
    """Read the end of `23rd Friday`. `The 4th Friday` counts Fridays, and is no day by itself."""
    weekday = reader.pick(WEEKDAYS)
    day = next_numbered(number, context.today)
    is_its_own = day is not None and day.weekday() == weekday
    return day if is_its_own and number > _MOST_OF_A_WEEKDAY else None


def _expects_a_day(reader: Reader, index: int, lead: Lead) -> bool:
    """Tell `a table for the 3rd` and `the morning of the 2nd` from `pick the 2nd`."""
    before = ["", "", *reader.words[:index]]
    if lead is Lead.OF:
        return before[-1] == "from" or before[-2] in ("morning", "afternoon", "evening", "night")
    if lead is Lead.FOR:
        return before[-2] != "go"
    return before[-1] in _BEFORE_A_DAY


def _follows_a_verb_of_coming(reader: Reader, index: int, *, ranked: bool) -> bool:
    """Tell `back on 15` and `back 23rd`. `Come 23rd` may be about a race."""
    before = ["", "", *reader.words[:index]]
    if ranked:
        return before[-1] in _BEFORE_A_DAY - {"come", "coming"}
    return before[-1] == "on" and before[-2] in _BEFORE_A_DAY and not reader.sees("-|to|/|:")


def _is_an_hour(reader: Reader, context: Context, start: int) -> bool:
    """Tell the 10 of `at 10 Oct 23`."""
    follows_at = start > 0 and reader.words[start - 1] == "at"
    has_own_day = reader.peek(-1) in MONTHS and reader.peek().isdigit()
    return follows_at and has_own_day and not sees_clock(reader, context)


@attempt
def _read_bare_year(reader: Reader, context: Context, written: WrittenDate) -> int | None:
    """Read the end of `23 Oct 27`, if it is a year close at hand and nothing else."""
    is_day_first = reader.peek(-1) in MONTHS or reader.peek(-1) == "."
    has_comma = reader.take(",")
    number = read_digits(reader, 2, 2)
    if number is None or not 0 <= 2000 + number - context.today.year <= _YEARS_AHEAD:
        return None
    # "Oct 23, 27" may be two days.
    if not (is_day_first or (has_comma and not written.day < number <= 31)):
        return None
    is_last = reader.done or reader.sees(".|,|)|?|!|at") or (number > 23 and reader.sees("a"))
    return 2000 + number if is_last and reader.ends_clear() else None


@attempt
def _read_year_apart(reader: Reader, context: Context) -> int | None:
    """Read the end of `10/23, 2027` or `10/23 next year`."""
    year = read_stated_year(reader, context)
    return year if at_pause(reader) else None


@attempt
def _read_own_weekday(reader: Reader, day: date) -> int | None:
    """Read the end of `Oct 23 (Fri)` or `23 October, Friday`."""
    link = reader.take("(|,")
    weekday = reader.pick(WEEKDAYS)
    is_closed = reader.take(")|. )") if link == "(" else at_pause(reader)
    return weekday if weekday == day.weekday() and is_closed else None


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
        if apart or context.french:
            return apart or counted
        return counted and name in _OTHER_MEANINGS and _may_count(reader, start)
    if name == "mars":
        return not context.french
    return name in ("may", "march", "mar") and reader.spelling(month).islower()


def _may_count(reader: Reader, month: int) -> bool:
    """Tell `give June 5 more` and `March 5 miles` from `the June 5 meeting`."""
    if not reader.spelling(month).istitle() or reader.peek(-1) in ("1", "one", "second"):
        return True
    is_plural = reader.peek().endswith("s") or reader.peek() in ("people", "km")
    return is_plural or (month > 0 and reader.words[month - 1] in _GIVING)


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
def _read_stated_month(reader: Reader, context: Context) -> Period | None:
    """Read the `of next month` or `du mois prochain` that says where a day stands."""
    reader.take("of|de|du|day of|jour du")
    period = read_period(reader, context.today)
    return period if period and period.unit == MONTH and period.shift is not None else None
