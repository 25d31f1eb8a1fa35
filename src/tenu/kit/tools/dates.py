"""Read the dates and lengths that a tool is given in words. Each refusal says what would do."""

import re
from datetime import date, timedelta

from tenu.core.errors import Invalid
from tenu.kit.grammar.amounts import read_minutes
from tenu.kit.grammar.parsing import load_grammar
from tenu.kit.grammar.periods import Moment, Period, read_moment, read_whole_period
from tenu.kit.grammar.words import Words, read_words
from tenu.workspace import Workspace

NONE = ("none", "aucun", "aucune")
"""As a value, it removes the field."""


def read_when(ws: Workspace, name: str, text: str) -> Moment:
    """Return the day, the time, or both, that the argument `name` gives. A past day is refused."""
    words = _read_words(text)
    moment = read_moment(ws, words)
    if moment is None:
        raise Invalid("tools.not_a_moment", name=name, text=text)
    if moment.days is None:
        return moment
    if moment.days.last < ws.clock.today():
        raise Invalid("tools.in_the_past", name=name, day=moment.days.last)
    opening = read_moment(ws, words[:1])
    weekday = opening.days.weekday if opening and opening.days else None
    if weekday not in (None, moment.days.first.weekday()):
        raise Invalid("tools.other_weekday", name=name, text=text, day=moment.days.first)
    return moment


def read_days(ws: Workspace, name: str, text: str) -> Period:
    """Return the days, past or to come, that the argument `name` gives. A time alone is today's."""
    period = read_whole_period(ws, _read_words(text))
    if period is None:
        raise Invalid("tools.not_a_period", name=name, text=text)
    return period if period.days else Period.of_day(ws.clock.today()).joined_with(period)


def first_day(ws: Workspace, moment: Moment, present: date | None = None) -> date | None:
    """Return the day on which a moment puts something. In "next week", it keeps its weekday."""
    if moment.days is None:
        return None
    first, last, _ = moment.days
    if present and (last - first).days == 6 and not moment.last_day:
        first += timedelta((present.weekday() - first.weekday()) % 7)
    return max(first, ws.clock.today())


def read_length(name: str, text: str) -> int:
    """Return the minutes that the argument `name` gives. A bare number is of minutes."""
    is_bare_number = text.isdecimal() and len(text) < 10
    minutes = int(text) if is_bare_number else read_minutes(_read_words(text))
    if not minutes:
        raise Invalid("tools.not_a_length", name=name, text=text)
    return minutes


def _read_words(text: str) -> Words:
    """A model may write a date as ISO 8601 does, or as a result did: "Thu 15 Oct, 14:00"."""
    load_grammar()
    spaced = re.sub(r"(?<=\d)T(\d\d:\d\d)(?::00)?", r" \1", text[:200])
    return read_words(spaced.replace(",", " "))
