"""Gather a rule whose parts stand apart in a sentence: `every Tuesday at 6pm for 8 weeks`."""

import re
from datetime import date, datetime
from typing import NamedTuple

from tenu.core.saying import say
from tenu.core.text import fold
from tenu.when.dates.context import ARTICLES, Context, Lead
from tenu.when.dates.days import read_day
from tenu.when.dates.offsets import read_offset
from tenu.when.dates.periods import read_period
from tenu.when.reader import Reader, Span, attempt
from tenu.when.repeat.choices import Choices, read_choices
from tenu.when.repeat.endings import INCLUDED, UNTIL, read_ending
from tenu.when.repeat.exceptions import EXCEPT
from tenu.when.repeat.finding import (
    find_repeat,
    is_french,
    read_repeat,
    write_until,
)
from tenu.when.repeat.phrase import read_phrase
from tenu.when.repeat.rule import Reading, Repeat
from tenu.when.repeat.seasons import EVERY_YEAR, last_day_of_season, read_month_after
from tenu.when.repeat.unmarked import find_unmarked, is_qualified, says_habit
from tenu.when.steps import DAY, MONTH
from tenu.when.words import MONTHS, at_pause
from tenu.when.written_dates import read_numeric

# Just before a rule, these are days that it could not count.
_UNCOUNTED = (
    r"(?i)\b(?:(?:first|premier|[0-9]+\w+) (?:and|et) (?:the |le )?"
    r"|\w+ (?:(?:working|business) day of|jour ouvr\w+ de) "
    r"|\w+ (?:working |business )?(?:day|week|jour|semaine)s? (?:ouvr\w+ )?"
    r"(?:before|after|avant|apr[èe]s) )$"
)
_END_IN_DIGITS = r"(?i)\b(?:until|till|through) (?:the )?([0-9]{1,2}[/.-][0-9/.-]*[0-9])"
_DAYS_OFF = (
    "holidays|public holidays|bank holidays|school holidays|feries|jours feries|jour ferie"
    "|vacances|conges"
)
_REST_OF_RANGE = r" [0-9]{1,2}[-–][0-9]"
_ONCE = r"(?i)\b(?:once|une fois|à) $"
_MOST_PARTS = 6
_LONGEST_COUNT = 40
_LONGEST_DATE_WORDS = 7
_RULE_SIGN = "·"
"""It stands where the rule was, so that no part is read across it."""


class FoundRule(NamedTuple):
    text: str
    """The whole rule, as `read_repeat` reads it. An end such as `until Friday` is now a date."""
    spans: tuple[Span, ...]
    """Where its parts stand in the sentence. The first says how often it repeats."""
    unkept: Span | None = None
    """Where words stand that the rule cannot hold, such as `except 25 December`."""


def find_rule(text: str, now: datetime, lang: str, *, day_first: bool) -> FoundRule | None:
    """Return the first repeat rule of a sentence, with its exceptions and its end."""
    context = Context(now, lang == "fr", day_first)
    if span := find_repeat(text):
        found = _gather(text, _without_month_of_range(text, span), context)
        return _within_its_months(text, found, now.date())
    if not (span := find_unmarked(text)):
        return None
    found = _within_its_months(text, _gather(text, span, context), now.date())
    rule = read_repeat(found.text)
    is_rule = rule and (is_qualified(rule, found.text) or says_habit(text, span))
    return found if is_rule else None


def settle_rule(text: str, now: datetime, lang: str, *, day_first: bool) -> str:
    """Return a rule that was typed alone, with a date in place of an end such as `until Friday`.

    Any other text comes back as it is.
    """
    reader = Reader(text)
    if "=" in text or not read_phrase(reader):
        return text
    found = _gather(text, reader.span(0, reader.at), Context(now, lang == "fr", day_first))
    left = [sign for at, sign in enumerate(text) if not any(a <= at < b for a, b in found.spans)]
    return text if "".join(left).strip(" ,()") else found.text


def _without_month_of_range(text: str, span: Span) -> Span:
    """In `every day Oct 20-24`, the month belongs to the range."""
    rule, _, last_word = text[slice(*span)].rpartition(" ")
    opens_range = fold(last_word) in MONTHS and re.match(_REST_OF_RANGE, text[span[1] :])
    if opens_range and read_repeat(rule):
        return span[0], span[0] + len(rule)
    return span


def _within_its_months(text: str, found: FoundRule, today: date) -> FoundRule:
    """End `every Tuesday in November` with the coming November, unless `every year` is said."""
    rule = read_repeat(found.text)
    last = rule and last_day_of_season(rule, found.text, today)
    if not last:
        return found
    if yearly := re.search(EVERY_YEAR, text):
        return found._replace(spans=(*found.spans, yearly.span()))
    end = max(stop for _, stop in found.spans)
    if year := re.compile(r" (20[0-9]{2})\b(?![:h/-])").match(text, end):
        if int(year[1]) != last.year:
            # A rule has no first day, so it would begin a year early.
            return found._replace(unkept=year.span(1))
        found = found._replace(spans=(*found.spans, year.span(1)))
    ended = _join(found.text, write_until(last, french=is_french(found.text)))
    return found._replace(text=ended) if read_repeat(ended) else found


def _gather(text: str, span: Span, context: Context) -> FoundRule:
    words, spans, unkept = text[slice(*span)], [span], None
    rule = read_repeat(words)
    if uncounted := re.search(_UNCOUNTED, text[: span[0]][-_LONGEST_COUNT:]):
        unkept = span[0] - len(uncounted[0]), span[1]
    if once := re.search(_ONCE, text[: span[0]][-_LONGEST_COUNT:]):
        spans = [(span[0] - len(once[0]), span[1])]
    reader = Reader(text[: span[0]] + _RULE_SIGN.ljust(span[1] - span[0]) + text[span[1] :])
    while rule and not reader.done and len(spans) < _MOST_PARTS:
        start = reader.at
        part = _read_part(reader, rule, context, is_french(words), span)
        joined = _join(words, part) if part else ""
        if longer := read_repeat(joined):
            words, rule = joined, longer
            spans.append(reader.span(start, reader.at))
            continue
        reader.at = start
        if unkept is None and _read_unkept_exception(reader, context):
            unkept = reader.span(start, reader.at)
        reader.at = start + 1
    if context.day_first:
        words = re.sub(_END_IN_DIGITS, _put_day_first, words)
    return FoundRule(words, tuple(spans), unkept)


def _join(words: str, part: str) -> str:
    # A bare count needs its comma: "tous les mardis, 10 séances".
    joint = ", " if part[0].isdigit() else " "
    return words + joint + part[0].lower() + part[1:]


@attempt
def _read_part(
    reader: Reader, rule: Repeat, context: Context, french: bool, rule_at: Span
) -> str | None:
    """Read a part that stands apart from its rule, and return the words to add to the rule."""
    start = reader.at
    if reader.peek() == "," or not reader.starts_clear(start):
        return None
    if longer := read_ending(reader, Reading(rule)):
        span = reader.span(start, reader.at)
        is_before = span[0] < rule_at[0]
        if not _is_about_the_series(reader, rule, longer.rule, is_before=is_before):
            return None
        return reader.text[slice(*span)]
    if rule.is_open_ended and (last := _read_last_day(reader, context)):
        return write_until(last, french=french)
    if rule.is_frequent() and not rule.months and (month := read_month_after(reader, rule_at)):
        return f"{'en' if french else 'in'} {month}"
    if _read_days(reader, rule):
        return reader.text[slice(*reader.span(start, reader.at))]
    return None


def _is_about_the_series(reader: Reader, rule: Repeat, longer: Repeat, *, is_before: bool) -> bool:
    """Tell the rule's own end from `cook for 3 days every Sunday` and `knock 3 times`."""
    if not reader.ends_clear():
        return False
    if longer.lasts != rule.lasts:
        start = longer.first(date(2000, 1, 1))
        return start is not None and longer.after(start) is not None
    if longer.count == rule.count:
        return True
    if is_before:
        return reader.sees(",|:|)") or (reader.sees("at|a") and reader.peek(1).isdigit())
    return at_pause(reader)


@attempt
def _read_last_day(reader: Reader, context: Context) -> date | None:
    """Read an end that depends on today, or the second half of `from 2 May to 9 June`."""
    if reader.take("for the rest of|pour le reste de|pour le reste du|le reste de|le reste du"):
        period = read_period(reader, context.today)
        return period.edge("end") if period else None
    if reader.take("this year|cette annee"):
        return date(context.today.year, 12, 31)
    if not (reader.take(UNTIL) or (_follows_first_day(reader, context) and reader.take("to|au"))):
        return None
    last = _read_date(reader, context)
    reader.take(INCLUDED)
    return last


def _follows_first_day(reader: Reader, context: Context) -> bool:
    """Tell whether `from` and a date end just here."""
    if not reader.sees("to|au"):
        return False
    here, found = reader.at, False
    for start in range(max(here - _LONGEST_DATE_WORDS, 0), here):
        reader.at = start
        if reader.take("from|du") and _read_date(reader, context) and reader.at == here:
            found = True
    reader.at = here
    return found


@attempt
def _read_date(reader: Reader, context: Context) -> date | None:
    reader.take(ARTICLES)
    try:
        day = read_offset(reader, context) or read_day(reader, context, Lead.BY)
    except (ValueError, OverflowError):
        return None
    if day is None or isinstance(day, datetime) or not reader.ends_clear():
        return None
    return day


@attempt
def _read_days(reader: Reader, rule: Repeat) -> Choices | None:
    """Read `on weekdays` for a daily rule, or `on the last working day` for a monthly one."""
    if rule.names_days or not reader.sees("on|from|le|les|l|en|du"):
        return None
    # These would be the days of an exception that could not be read.
    if reader.peek(-1) in ("except", "sauf", "not", "pas"):
        return None
    choices = Choices()
    read_choices(reader, choices)
    if rule.unit == DAY and len(choices.weekdays) > 1 and not choices.positions:
        return choices
    is_counted = choices.positions or any(rank for rank, _ in choices.weekdays)
    return choices if rule.unit == MONTH and is_counted else None


def _read_unkept_exception(reader: Reader, context: Context) -> bool:
    if reader.peek(-1) == _RULE_SIGN and reader.take("and|et|or|ou"):
        reader.take("on|les")
        return bool(reader.take(_DAYS_OFF))
    if not reader.take(f"{EXCEPT}|but not|mais pas"):
        return False
    reader.take("on|in|during|en|pendant|du|from")
    reader.take("les")
    if reader.take(_DAYS_OFF) or _read_date(reader, context):
        return True
    choices = Choices()
    read_choices(reader, choices)
    return bool(choices)


def _put_day_first(end: re.Match[str]) -> str:
    """A stored English rule is read month first, whatever the person's setting."""
    written = read_numeric(Reader(end[1]), day_first=True)
    if written is None or not written.resolve(date.min):
        return end[0]
    month = say("en", "dates.long_months").split()[written.month - 1]
    return f"until {written.day} {month} {written.year or ''}".strip()
