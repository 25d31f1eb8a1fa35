"""Write the task that follows a repeating one, with its checklist."""

import re
from datetime import date, datetime, timedelta
from typing import NamedTuple

from tenu.core.clock import YEARS
from tenu.index.conventions import Conventions
from tenu.index.fields import read_facts
from tenu.index.line import read_line
from tenu.index.reading import BLOCKED_BECAUSE, read_syntax
from tenu.tasks.rewrite import Pen
from tenu.vault.note import Note
from tenu.vault.outline import read_outline
from tenu.when.repeat.finding import carry_repeat, read_repeat

MOVING_DATES = ("due", "scheduled", "start")
_NOT_INHERITED = ("completion", "cancelled", "anchor", "id", "dependson", "block", "left", "spent")
_BLOCK_ID = re.compile(r"\s+\^[A-Za-z0-9-]+\s*$")


class Successor(NamedTuple):
    text: str
    step: timedelta
    """How far its dates have moved."""


def write_successor(pen: Pen, done_on: date, *, day_is_over: bool = True) -> Successor | None:
    """Give the next task's line, or `None` if this one does not repeat, or repeats no more.

    A habit skips the occurrences that were missed, and that of `done_on` if `day_is_over`.
    """
    facts, _ = read_facts(pen.line, pen.conventions.day_first)
    if not (rule := facts.get("repeat") and read_repeat(facts["repeat"])):
        return None
    dates = {key: facts[key] for key in MOVING_DATES if key in facts}
    reference = next(iter(dates.values()), done_on)
    if rule.when_done:
        following = rule.after_done(reference, done_on)
    elif facts.get("habit"):
        missed_through = done_on if day_is_over else done_on - timedelta(1)
        following = rule.after(rule.latest(reference, missed_through))
    else:
        following = rule.after(reference)
    if following is None or following > rule.last_day(reference):
        return None
    if pen.line.field("anchor") and dates.get("scheduled", reference) > reference:
        # It was postponed past its deadline, which says nothing of the next one.
        del dates["scheduled"]
        pen = pen.day("scheduled", None)
    step = following - reference
    for key, day in dates.items():
        if (day + step).year not in YEARS:
            return None  # It could not be read back.
        pen = pen.day(key, day + step)
    pen = as_new(_move_reminder(pen, facts.get("rings_at"), step), done_on)
    return Successor(pen.put("every", carry_repeat(facts["repeat"], reference)).text, step)


def as_new(pen: Pen, created: date) -> Pen:
    """Return an unticked copy of a line, without what belongs to the original alone."""
    original = pen
    for key in _NOT_INHERITED:
        pen = pen.put(key, None)
    if pen.line.field("created"):
        pen = pen.day("created", created)
    return pen.mark(" ").still_a_task(original)


def last_sub_line(note: Note, line: int) -> int:
    """Return the number of the last line under a task, or its own if it has none."""
    items = read_outline(note.lines).items
    last = min((item.last_line for item in items if item.line == line), default=line)
    while last > line and not note.lines[last - 1].strip(" \t>"):
        last -= 1
    return last


def copy_checklist(
    note: Note, line: int, step: timedelta, done_on: date, conventions: Conventions
) -> list[str]:
    """Return a task's sub-lines, unticked and with their dates moved, if one has a checkbox."""
    last = last_sub_line(note, line)
    if last == line:
        return []
    items = {item.line: item for item in read_outline(note.lines).items}
    syntax = read_syntax(note, conventions)
    copied, has_box, resume = [], False, 0
    for number in range(line + 1, last + 1):
        text = note.lines[number - 1]
        if number <= resume or BLOCKED_BECAUSE.match(text):
            continue
        parsed = read_line(text, syntax) if number in items else None
        if parsed is None or conventions.status_of(parsed.mark) is None:
            copied.append(_BLOCK_ID.sub("", text))
        elif parsed.field("every"):
            resume = items[number].last_line  # It has a series of its own.
        else:
            has_box = True
            copied.append(as_new(_move_dates(Pen(parsed, conventions), step), done_on).text)
    return copied if has_box else []


def _move_dates(pen: Pen, step: timedelta) -> Pen:
    facts, _ = read_facts(pen.line, pen.conventions.day_first)
    for key in MOVING_DATES:
        if key in facts and (facts[key] + step).year in YEARS:
            pen = pen.day(key, facts[key] + step)
    return _move_reminder(pen, facts.get("rings_at"), step)


def _move_reminder(pen: Pen, rang_at: datetime | None, step: timedelta) -> Pen:
    if rang_at is None or (rang_at + step).year not in YEARS:
        return pen
    return pen.reminder_day(rang_at.date() + step)
