"""Read a day that stands alone, trying only the rules that its first word can start."""

from collections.abc import Callable, Iterable
from datetime import date, datetime, time, timedelta

from tenu.when.dates.calendar_days import read_day_of_month, read_named_date, read_numeric_date
from tenu.when.dates.clock import PARTS
from tenu.when.dates.context import ARTICLES, Context, Lead
from tenu.when.dates.periods import (
    EDGE_WORDS,
    PERIOD_WORDS,
    SHIFTS_BEFORE,
    read_edge,
    read_weekend,
    read_whole_period,
)
from tenu.when.dates.times import ends_phrase
from tenu.when.dates.weekdays import read_day_in_period, read_ranked_weekday, read_weekday
from tenu.when.numerals import NUMBER_WORDS, RANK_WORDS, is_digits
from tenu.when.reader import Reader, attempt, lexicon
from tenu.when.words import MONTHS, WEEKDAYS

Rule = Callable[[Reader, Context, Lead], date | None]

_NAMED_DAYS = lexicon(
    {
        "today|tonight|tonite|later today|later tonight|aujourd hui|aujourdhui|auj|ajd|eod": 0,
        "tomorrow|tomorow|tommorow|tommorrow|tmr|tmrw|demain": 1,
        "day after tomorrow|apres demain|surlendemain": 2,
        "yesterday|last night|hier": -1,
        "day before yesterday|avant hier": -2,
    }
)
# A noun after one of these makes it something else: "next day delivery", "ce jour de fête".
_LOOSE_DAYS = lexicon(
    {
        "this day|ce jour|end of day|end of the day|close of business"
        "|fin de journee|fin de la journee|en fin de journee|dans la journee": 0,
        "next day|following day|day after|lendemain|jour suivant": 1,
        "previous day|day before|jour precedent": -1,
    }
)
_NEIGHBOURS = lexicon(
    {
        "day before|night before|evening before|veille du|veille de|veille d|jour avant": -1,
        "day after|lendemain du|lendemain de|lendemain d|jour apres": 1,
        "week before|semaine avant": -7,
        "week after|semaine apres": 7,
    }
)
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
def _read_part_of_today(reader: Reader, context: Context, lead: Lead) -> date | None:
    if not reader.take("this|later this|ce|cet|cette"):
        return None
    if reader.take("midi"):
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
    ([*_NAMED_DAYS, *_LOOSE_DAYS], _read_named_day),
    (["this", "later", "ce", "cet", "cette"], _read_part_of_today),
    ([_DIGITS, *RANK_WORDS, "last", "dernier"], read_ranked_weekday),
    ([*WEEKDAYS, *SHIFTS_BEFORE], read_weekday),
    ([*_NUMBERS, *MONTHS], read_named_date),
    ([_DIGITS], read_numeric_date),
    (_NUMBERS, read_day_of_month),
    (EDGE_WORDS, read_edge),
    (PERIOD_WORDS, read_weekend),
    (PERIOD_WORDS, read_day_in_period),
    (PERIOD_WORDS, read_whole_period),
)
DAY_WORDS = frozenset(_RULES)


def read_day(reader: Reader, context: Context, lead: Lead) -> date | None:
    """Read a day. Return a datetime when the phrase holds its own time, as `ce midi` does."""
    word = reader.peek()
    for rule in _RULES.get(_DIGITS if is_digits(word) else word, ()):
        if day := rule(reader, context, lead):
            return day
    return None
