"""Find, read and write the dates of the Reminder and Kanban plugins, each in its own format."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time
from typing import Literal, NamedTuple

from tenu.core.clock import YEARS
from tenu.core.saying import Lang
from tenu.index.syntax import Syntax
from tenu.vault.moment_formats.reading import compile_format, match_format, to_clock, to_day
from tenu.vault.moment_formats.writing import write_formatted
from tenu.vault.plugin_settings import ISO_DAY, ISO_MOMENT, ISO_TIME

Kind = Literal["reminder", "card_day", "card_time"]

ALARM = "⏰"
_LONGEST_VALUE = 80
_VALUE = rf"([^(){{}}]{{1,{_LONGEST_VALUE}}}+)"
# What was surely meant as a date or a time, and so is reported if it cannot be read.
_LIKE_A_DAY = r"(?:\[\[)?[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]++(?:\]\])?"
_LIKE_A_TIME = r"[0-9]{1,2}:[0-9]{2}"
_LIKE_A_MOMENT = rf"{_LIKE_A_DAY}(?:\s{_LIKE_A_TIME}(?:\s?[apAP][mM]\b)?)?"


class Span(NamedTuple):
    """Where a line holds one of these dates."""

    kind: Kind
    start: int
    end: int
    value_start: int
    value: str


class Value(NamedTuple):
    day: date | None
    at: time | None


def find_spans(text: str, start: int, syntax: Syntax) -> list[Span]:
    """Return the plugins' dates in a line. `(@marc)` and a lone alarm clock are only words."""
    spans: list[Span] = []
    if "(@" in text:
        spans += _find("reminder", rf"\(@{_VALUE}\)", text, start)
    if ALARM in text:
        spans += _find_alarms(text, start, syntax)
    if "{" in text or syntax.is_card:
        spans += _find_on_card(text, start, syntax)
    return [span for span in spans if _is_meant(span, syntax)]


def read_value(kind: Kind, text: str, syntax: Syntax) -> Value | None:
    """Read a value in the plugin's format, else in the one that it comes with."""
    return next((value for _, value in _readings(kind, text, syntax)), None)


def write_value(kind: Kind, value: Value, syntax: Syntax, old: str = "") -> str:
    """Spell a value like the one that it replaces, else as the plugin is set to."""
    has_time = value.at is not None
    fitting = (f for f, was in _readings(kind, old, syntax) if (was.at is not None) == has_time)
    day_format, moment_format = _formats(kind, syntax)[:2]
    format = next(fitting, moment_format if has_time and kind == "reminder" else day_format)
    moment = datetime.combine(value.day or date(2000, 1, 1), value.at or time())
    written = write_formatted(moment, format, syntax.lang)
    is_link = "[[" in old if old else kind == "reminder" and syntax.reminder.links_days
    if not is_link:
        return written
    days = (write_formatted(moment, each, syntax.lang) for each in (day_format, ISO_DAY))
    day = next((each for each in days if each in written), None)
    return written.replace(day, f"[[{day}]]", 1) if day else written


def _formats(kind: Kind, syntax: Syntax) -> tuple[str, ...]:
    if kind == "card_day":
        return syntax.kanban.day_format, ISO_DAY
    if kind == "card_time":
        return syntax.kanban.time_format, ISO_TIME, "h:mm a", "h:mma"
    reminder = syntax.reminder
    return reminder.day_format, reminder.moment_format, ISO_DAY, ISO_MOMENT, f"{ISO_DAY} h:mm a"


def _readings(kind: Kind, text: str, syntax: Syntax) -> Iterator[tuple[str, Value]]:
    bare = " ".join(text.replace("[[", "").replace("]]", "").split())
    for format in _formats(kind, syntax):
        if value := _read_in(format, bare, kind, syntax.lang):
            yield format, value


def _read_in(format: str, text: str, kind: Kind, lang: Lang) -> Value | None:
    parts = match_format(text, format, lang)
    if not parts:
        return None
    at = to_clock(parts)
    if kind == "card_time":
        return None if at is None else Value(None, at)
    day = to_day(parts, lang)
    if day is None or day.year not in YEARS or (at is None and "minute" in parts):
        return None
    return Value(day, at if kind == "reminder" else None)


def _find(kind: Kind, pattern: str, text: str, start: int) -> Iterator[Span]:
    for match in re.compile(pattern).finditer(text, start):
        yield Span(kind, match.start(), match.end(), match.start(1), match[1])


def _find_alarms(text: str, start: int, syntax: Syntax) -> Iterator[Span]:
    """Nothing closes such a value, so it is the longest text that fits a format."""
    patterns = [compile_format(each, syntax.lang)[0] for each in _formats("reminder", syntax)]
    patterns.append(re.compile(_LIKE_A_MOMENT))
    for alarm in re.compile(rf"{ALARM}\ufe0f?\s*+").finditer(text, start):
        matches = (pattern.match(text, alarm.end()) for pattern in patterns)
        value = max((match[0] for match in matches if match), key=len, default="")
        if value:
            yield Span("reminder", alarm.start(), alarm.end() + len(value), alarm.end(), value)


def _find_on_card(text: str, start: int, syntax: Syntax) -> Iterator[Span]:
    day = rf"(?<!@){re.escape(syntax.kanban.day_trigger)}"
    at = rf"(?<!@){re.escape(syntax.kanban.time_trigger)}"
    yield from _find("card_day", rf"{day}\{{{_VALUE}\}}", text, start)
    yield from _find("card_time", rf"{at}\{{{_VALUE}\}}", text, start)
    # Elsewhere, a link after `@` names a person or a note.
    if syntax.is_card:
        yield from _find("card_day", rf"{day}\[\[([^\[\]]{{1,{_LONGEST_VALUE}}}+)\]\]", text, start)


def _is_meant(span: Span, syntax: Syntax) -> bool:
    shape = _LIKE_A_TIME if span.kind == "card_time" else _LIKE_A_MOMENT
    return bool(re.fullmatch(shape, span.value) or read_value(span.kind, span.value, syntax))
