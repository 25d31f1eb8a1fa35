"""Read a day that stands alone, trying only the rules that its first word can start."""

from collections.abc import Callable, Iterable
from datetime import date, datetime, time, timedelta

from tenu.when.dates.calendar_days import read_day_of_month, read_named_date, read_numeric_date
from tenu.when.dates.clock import PARTS
from tenu.when.dates.context import ARTICLES, Context, Lead
from tenu.when.dates.counted_days import COUNTING_WORDS, read_counted_day
from tenu.when.dates.holidays import HOLIDAY_WORDS, read_holiday
from tenu.when.dates.loose_digits import read_loose_digits
from tenu.when.dates.periods import (
    EDGE_WORDS,
    PERIOD_WORDS,
    SHIFTS_BEFORE,
    read_edge,
    read_period,
    read_weekend,
    read_whole_period,
)
from tenu.when.dates.times import ends_phrase
from tenu.when.dates.weekdays import read_day_in_period, read_weekday
from tenu.when.numerals import NUMBER_WORDS, RANK_WORDS, is_digits
from tenu.when.reader import Reader, attempt, lexicon
from tenu.when.steps import add_working_days, coming
from tenu.when.words import MONTHS, WEEKDAYS, WORKING_DAY, word_set

Rule = Callable[[Reader, Context, Lead], date | None]

_NAMED_DAYS = lexicon(
    {
        "today|tdy|tonight|tonite|later today|later tonight"
        "|aujourd hui|aujourdhui|aujourd hui meme|auj|ajd|ojd|eod": 0,
        "tomorrow|tomorow|tommorow|tommorrow|tomorro|tomoz|tmr|tmrw|tmw|tmoro|to morrow"
        "|tomarrow|tomorrrow|tomoro|tmrrw|demain|dmn": 1,
        "day after tomorrow|overmorrow|apres demain|surlendemain": 2,
        "apres apres demain": 3,
        "yesterday|yday|last night|last nite|last evening|hier": -1,
        "day before yesterday|night before last|avant hier": -2,
        "avant avant hier": -3,
    }
)
# A noun after one of these makes it something else: "next day delivery", "ce jour de fête".
_LOOSE_DAYS = lexicon(
    {
        "this day|current day|this eve|ce jour"
        "|end of day|end of the day|day s end|close of business|close of play"
        "|fin de journee|fin de la journee|en fin de journee|dans la journee": 0,
        "next day|following day|day after|next morning|following morning|next evening"
        "|following evening|next afternoon|following afternoon|next night|following night"
        "|coming day|day following|lendemain|jour suivant": 1,
        "previous day|day before|jour precedent": -1,
    }
)
_TEXTED_DAYS = lexicon({"2 day|2 nite|2 night": 0, "2 moro|2 morow|2 morrow|2 mrw|2 main|dem 1": 1})
_NEIGHBOURS = lexicon(
    {
        "day before|night before|evening before|day prior to|eve of"
        "|veille du|veille de|veille d|jour avant": -1,
        "avant veille du|avant veille de|avant veille d": -2,
        "day after|morning after|day following|lendemain du|lendemain de|lendemain d|jour apres": 1,
        "surlendemain du|surlendemain de|surlendemain d": 2,
        "week before|semaine avant": -7,
        "week after|semaine apres": 7,
    }
)
_SIDES = lexicon(
    {"after|following|apres|suivant|qui suit": 1, "before|preceding|prior to|avant|precedant": -1}
)
_WEEKS_LATER = lexicon({"week|en huit|en 8": 1, "fortnight|en quinze|en 15": 2})
_SAME_DAY = "this time|this day|same day|same time|same date|today|meme jour|meme heure|meme date"
_NEAR_DAYS = word_set("today tomorrow hui demain")
_DIGITS = "0"


@attempt
def _read_named_day(reader: Reader, context: Context, lead: Lead) -> date | None:
    days = reader.pick(_NAMED_DAYS)
    if days is None:
        days = reader.pick(_LOOSE_DAYS)
        if days is None or not ends_phrase(reader, context):
            return None
    return context.today + timedelta(days)


@attempt
def _read_neighbour(reader: Reader, context: Context, lead: Lead) -> date | None:
    """Read `day before October 20` or `lendemain du 3 mai`."""
    if not (days := reader.pick(_NEIGHBOURS)):
        return None
    reader.take(ARTICLES)
    # One step only, as a long chain of them would exhaust the stack.
    day = None if reader.peek() in _NEIGHBOURS else read_day(reader, context, Lead.BY)
    return day + timedelta(days) if day else None


@attempt
def _read_texted_day(reader: Reader, context: Context, lead: Lead) -> date | None:
    """Read `2moro`, which is one word, and `by COB`, which is no corn."""
    start = reader.at
    days = 0 if lead is Lead.BY and reader.take("cob|eob") else reader.pick(_TEXTED_DAYS)
    if days is None or " " in reader.text[slice(*reader.span(start, reader.at))]:
        return None
    return context.today + timedelta(days) if ends_phrase(reader, context) else None


@attempt
def _read_weekday_beside(reader: Reader, context: Context, lead: Lead) -> date | None:
    """Read `the Monday after Christmas`. With no article, they are two dates."""
    if reader.peek(-1) not in ("the", "le"):
        return None
    reader.take("first|premier")
    weekday = reader.pick(WEEKDAYS)
    side = None if weekday is None else reader.pick(_SIDES)
    reader.take(ARTICLES)
    # One step only, as for a neighbour.
    is_chain = reader.peek() in _NEIGHBOURS or reader.peek() in WEEKDAYS
    if weekday is None or not side or is_chain or reader.sees("first|premier"):
        return None
    day = _read_one_day(reader, context, Lead.BY)
    return coming(weekday, day + timedelta(1 if side > 0 else -7)) if day else None


@attempt
def _read_same_day(reader: Reader, context: Context, lead: Lead) -> date | None:
    """Read `this time next week` or `the same day last year`."""
    period = read_period(reader, context.today) if reader.take(_SAME_DAY) else None
    if not (period and period.shift and ends_phrase(reader, context)):
        return None
    # In "same time next week on Friday", the day is named.
    if reader.peek() in WEEKDAYS or reader.peek(1) in WEEKDAYS:
        return None
    return (period.unit * period.shift).add_to(context.today)


@attempt
def _read_next_working_day(reader: Reader, context: Context, lead: Lead) -> date | None:
    """Read `the next business day` or `le prochain jour ouvré`."""
    if not (reader.take("next|following|prochain") and reader.take(WORKING_DAY)):
        return None
    return add_working_days(context.today, 1) if ends_phrase(reader, context) else None


@attempt
def _read_weeks_later(reader: Reader, context: Context) -> int | None:
    """Read the end of `Tuesday week` or `demain en huit`."""
    weeks = reader.pick(_WEEKS_LATER)
    return weeks if weeks and ends_phrase(reader, context) else None


@attempt
def _read_part_of_today(reader: Reader, context: Context, lead: Lead) -> date | None:
    if not reader.take("this|later this|ce|cet|cette"):
        return None
    if reader.take("midi|midday|lunchtime"):
        return datetime.combine(context.today, time(12))
    return context.today if reader.pick(PARTS) else None


@attempt
def _read_end_of_day(reader: Reader, context: Context, lead: Lead) -> date | None:
    if not reader.take("end of|eod|fin de|fin du"):
        return None
    reader.take(ARTICLES)
    return _read_named_day(reader, context, lead) or read_weekday(reader, context, lead)


def _by_first_word(*rules: tuple[Iterable[str], Rule]) -> dict[str, list[Rule]]:
    index: dict[str, list[Rule]] = {}
    for words, rule in rules:
        for word in set(words):
            index.setdefault(word, []).append(rule)
    return index


_NUMBERS = (_DIGITS, *NUMBER_WORDS, *RANK_WORDS)
# Where two rules can start at one word, the one that reads more comes first.
_RULES = _by_first_word(
    (["end", "eod", "fin"], _read_end_of_day),
    (_NEIGHBOURS, _read_neighbour),
    (HOLIDAY_WORDS, read_holiday),
    (["this", "same", "today", "meme"], _read_same_day),
    (["next", "following", "prochain"], _read_next_working_day),
    ([_DIGITS, "dem", "cob", "eob"], _read_texted_day),
    ([*_NAMED_DAYS, *_LOOSE_DAYS], _read_named_day),
    (["this", "later", "ce", "cet", "cette"], _read_part_of_today),
    ([*WEEKDAYS, "first", "premier"], _read_weekday_beside),
    ([_DIGITS, *COUNTING_WORDS], read_counted_day),
    ([*WEEKDAYS, *SHIFTS_BEFORE], read_weekday),
    ([*_NUMBERS, *MONTHS, "last", "next", "this"], read_named_date),
    ([_DIGITS], read_loose_digits),
    ([_DIGITS], read_numeric_date),
    (_NUMBERS, read_day_of_month),
    (EDGE_WORDS, read_edge),
    (PERIOD_WORDS, read_weekend),
    (PERIOD_WORDS, read_day_in_period),
    (PERIOD_WORDS, read_whole_period),
)
# These start no rule, but a sentence that has one may hold a day.
_INNER_WORDS = word_set("lunchtime wknd wkend we moro morow morrow nite main")
DAY_WORDS = frozenset(_RULES) | _INNER_WORDS


def read_day(reader: Reader, context: Context, lead: Lead) -> date | None:
    """Read a day. Return a datetime when the phrase holds its own time, as `ce midi` does."""
    day = _read_one_day(reader, context, lead)
    if day and (reader.peek(-1) in WEEKDAYS or reader.peek(-1) in _NEAR_DAYS):
        return day + timedelta(weeks=_read_weeks_later(reader, context) or 0)
    return day


def _read_one_day(reader: Reader, context: Context, lead: Lead) -> date | None:
    word = reader.peek()
    for rule in _RULES.get(_DIGITS if is_digits(word) else word, ()):
        if day := rule(reader, context, lead):
            return day
    return None
