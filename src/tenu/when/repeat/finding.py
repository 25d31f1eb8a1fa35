"""Read, find and carry forward the rules that make a task repeat."""

from datetime import date
from functools import lru_cache

from tenu.core.saying import say
from tenu.core.text import fold
from tenu.when.reader import Reader, Span
from tenu.when.repeat.phrase import EVERY, read_phrase
from tenu.when.repeat.rrule import read_rrule
from tenu.when.repeat.rule import Reading, Repeat
from tenu.when.words import word_set
from tenu.when.written_dates import LIKELY_YEARS

_MARKS = word_set("every each chaque tous toutes sur")
_MARK_WITHIN_WORDS = 12
_STARTS = word_set("every each chaque tous toutes on the le les un une")
_NOUNS = word_set("jeu mer sam")


def read_repeat(text: str) -> Repeat | None:
    """Return the rule that the whole text states, as an RRULE or in words."""
    reading = _read(text)
    return reading.rule if reading else None


def carry_repeat(text: str, reference: date) -> str:
    """Return the rule to write on the successor of a task whose reference date is given.

    The successor cannot know where the series began, so it gets what is left: a count one
    lower, or an end date in place of a length.
    """
    reading = _read(text)
    if not reading:
        return text
    edits: list[tuple[Span, str]] = []
    if reading.count_at and (count := reading.rule.count or 0) > 1:
        edits.append((reading.count_at, str(count - 1)))
    if reading.lasts_at:
        english = fold(text[slice(*reading.lasts_at)]).startswith("for")
        edits.append((reading.lasts_at, _until(reading.rule.last_day(reference), english)))
    for (start, end), new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def find_repeat(text: str) -> Span | None:
    """Return the offsets of the first explicit repeat phrase in a sentence."""
    reader = Reader(text)
    if _MARKS.isdisjoint(reader.words):
        return None
    while not reader.done:
        start = reader.at
        if not (_may_start(reader) and read_phrase(reader)):
            reader.at += 1
        elif _is_explicit(reader, start):
            span = reader.span(start, reader.at - (reader.peek(-1) == "."))
            if _read(text[slice(*span)]):
                return span
    return None


@lru_cache(maxsize=1024)
def _read(text: str) -> Reading | None:
    if "=" in text:
        reading = read_rrule(text)
    else:
        reader = Reader(text)
        reading = read_phrase(reader)
        if not reader.done:
            return None
    return reading if reading and reading.rule.is_possible() else None


def _may_start(reader: Reader) -> bool:
    ahead = reader.words[reader.at : reader.at + _MARK_WITHIN_WORDS]
    return reader.peek() in _STARTS and not _MARKS.isdisjoint(ahead)


def _is_explicit(reader: Reader, start: int) -> bool:
    words = reader.words[start : reader.at]
    # "Chaque jeu" is about games.
    if " ".join(words[:-1]) in EVERY.split("|") and words[-1] in _NOUNS:
        return False
    return not _MARKS.isdisjoint(words) and reader.starts_clear(start) and reader.ends_clear()


def _until(day: date, english: bool) -> str:
    if day.year not in LIKELY_YEARS:
        return f"until {day}" if english else f"jusqu'au {day}"
    month = say("en" if english else "fr", "dates.long_months").split()[day.month - 1]
    # The Tasks plugin allows no hyphen in a rule, and hands what follows "until" to Date.parse.
    if english:
        return f"until {month} {day.day}, {day.year}"
    return f"jusqu'au {'1er' if day.day == 1 else day.day} {month} {day.year}"
