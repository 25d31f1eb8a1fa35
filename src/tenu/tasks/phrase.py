"""Read a new task from a phrase: `Appeler la banque demain 14h pendant 20 min !haute @tel`."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time

from tenu.core.errors import Invalid
from tenu.core.text import one_line
from tenu.index.conventions import Conventions
from tenu.index.task import Priority
from tenu.index.values import read_priority
from tenu.kit.phrases import CutPhrase
from tenu.when.clock_times import read_times
from tenu.when.dates.finding import find_when
from tenu.when.lengths import LENGTH, read_length
from tenu.when.repeat.finding import find_repeat, read_repeat

_NAME = r"""(?P<value>"[^"]++"|\[\[[^\[\]]++\]\]|[^\W\d_][\w'’-]*+)(?![^\s,.;])"""
_NOT_BEFORE = re.compile(r"\b(?:[àa] partir d(?:[eu]\b|['’])|starting|not before|pas avant)", re.I)


@dataclass(frozen=True)
class NewTask:
    title: str
    due: date | None = None
    due_time: time | None = None
    scheduled: date | None = None
    start: date | None = None
    estimate_min: int | None = None
    priority: Priority | None = None
    context: str | None = None
    project: str | None = None
    repeat: str | None = None
    waiting: str | None = None


def read_phrase(text: str, now: datetime, conventions: Conventions) -> NewTask:
    """Read a new task's title and fields from a phrase.

    Quotations, links, code and anything that looks like a field stay in the title, unread.
    """
    phrase = CutPhrase(one_line(text))
    priority = phrase.take(r"(?<!\S)!(?P<value>\w++)", read_priority)
    context = phrase.take(rf"(?<!\S)@{_NAME}(?!\s:)", _bare)
    project = phrase.take(rf"(?<!\S)\+{_NAME}", _bare)
    repeat = phrase.cut(*span) if (span := find_repeat(phrase.unread)) else None
    lasting = rf"(?<!\S)(?:(?:pendant|durant|for)\s|~)(?P<value>{LENGTH})(?!\w)"
    estimate = phrase.take(lasting, read_length)
    when = find_when(phrase.unread, now, conventions.lang, day_first=conventions.day_first)
    begins = when and _NOT_BEFORE.search(phrase.unread, max(when.span[0] - 14, 0), when.span[1])
    spans = [*when.spans, *([begins.span()] if begins else [])] if when else []
    stated = " ".join(phrase.cut(*span) for span in spans)
    estimate = estimate or _length_of_range(stated)
    estimate = estimate or phrase.take(r"(?<!\S)(?P<value>[0-9]{1,3}\s?min)\s*+$", read_length)

    due = when.date if when else None
    if repeat and (rule := read_repeat(repeat)):
        due = rule.first(due or now.date())
        if due is None:
            raise Invalid("tasks.repeat_over", rule=repeat)
    return NewTask(
        title=phrase.rest(),
        due=None if begins and not repeat else due,
        start=due if begins and not repeat else None,
        due_time=when.time if when and (repeat or not begins) else None,
        estimate_min=estimate,
        priority=priority,
        context=context,
        project=project,
        repeat=repeat,
    )


def _length_of_range(stated: str) -> int | None:
    for digit in re.finditer(r"(?<![\d:.-])\d", stated):
        if (times := read_times(stated[digit.start() :])) and times.end:
            return times.end - times.start
    return None


def _bare(name: str) -> str:
    return name.strip('"[]')
