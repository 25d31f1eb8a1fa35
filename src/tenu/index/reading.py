"""Read everything that the index keeps of one note."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time
from typing import Any

from tenu.core.text import fold
from tenu.index.boards import is_board, kind_of_lane, read_board_settings, read_lanes
from tenu.index.conventions import Conventions
from tenu.index.fields import read_facts
from tenu.index.ids import assign_ids, find_rivals
from tenu.index.line import BULLET, TaskLine, read_line
from tenu.index.places import CHECKLIST, NoteFacts, read_note_facts
from tenu.index.syntax import Syntax
from tenu.index.task import CLOSED, Task
from tenu.index.tasknotes.task_note import read_task_note
from tenu.index.timed_lines import TimedLine, read_timed_box, read_timed_line
from tenu.vault.conflicts import blank_conflicts
from tenu.vault.escape import unescape
from tenu.vault.note import Note
from tenu.vault.outline import Heading, Item, read_outline
from tenu.when.dates.finding import find_when

SOMEDAY_TAGS = ("someday", "un-jour")
TAG = re.compile(r"(?<!\S)#([\w/-]++)")
BLOCKED_BECAUSE = re.compile(rf"(?:{BULLET}|[\s>]*+)(?:blocked|bloqu[eé]\u0301?e?)\s*+:(.*)", re.I)
_SOMEDAY = re.compile(r"\W*(?:someday|un jour|peut-etre)(?:\W*(?:maybe|peut-etre))?\W*")
_OWNER = re.compile(
    r"\*\*@?([^*:]{1,40})\*\*\s*+[-–—]\s|@([^\s:]{1,40}(?: [^\s:]{1,40})?)\s*+(?::|\s[-–—]\s)"
)
_NOBODY_ELSE = ("me", "moi", "important", "urgent", "note", "todo", "reminder", "rappel", "action")
_ONESELF = ("me", "myself", "moi", "moi-meme")
_OWN_KEYS = ("anchor", "est", "left", "spent", "ctx", "window", "waiting", "routine")
_ANY_BOX = re.compile(r"\[.\]\s")


@dataclass(frozen=True)
class Reading:
    note_facts: NoteFacts
    tasks: list[Task] = field(default_factory=list)
    timed_lines: list[TimedLine] = field(default_factory=list)
    unreadable: list[tuple[int, str]] = field(default_factory=list)
    with_sub_lines: dict[str, str] = field(default_factory=dict)
    """The title and sub-lines of each open task that has some, by id."""


def read_note(note: Note, conventions: Conventions, modified: date) -> Reading:
    """Return a note's tasks and timed lines. `modified` dates the tasks that nothing else does."""
    reading = _read_lines(note, conventions, modified)
    if task_note := read_task_note(note, conventions):
        from tenu.index.tasknotes.reading import list_tasks

        project = reading.note_facts.project
        reading.tasks[:] = list_tasks(task_note, reading.tasks, project, modified)
        reading.unreadable.extend(task_note.unreadable.items())
    return reading


def read_task_at(note: Note, line: int, conventions: Conventions, modified: date) -> Task | None:
    """Return the task on one line, as `read_note` would, without the work of reading the others."""
    if read_task_note(note, conventions):
        reading = read_note(note, conventions, modified)
    else:
        reading = _read_lines(note, conventions, modified, only=line)
    return next((task for task in reading.tasks if task.line == line), None)


def _bearing_on(line: int, note: Note, items: list[Item], syntax: Syntax) -> list[Item]:
    """Return the items on which a task's id and parent depend. It is among them."""
    own = next((item for item in reversed(items) if item.line == line), None)
    task_line = read_line(note.lines[line - 1], syntax)
    if own is None or task_line is None:
        return []
    if own.parent:
        return items
    rivals = find_rivals(task_line, note.lines)
    return [item for item in items if item.line in rivals]


def _read_lines(
    note: Note, conventions: Conventions, modified: date, *, only: int | None = None
) -> Reading:
    """With `only`, the reading is right for the task on that line, and for nothing else."""
    note = blank_conflicts(note)
    note_facts = read_note_facts(note, conventions)
    reading, daily = Reading(note_facts), note_facts.place == "daily"
    if not daily and not any(map(_ANY_BOX.search, note.lines)):
        return reading
    outline = read_outline(note.lines)
    syntax = read_syntax(note, conventions, is_daily=daily)
    found: list[tuple[Item, TaskLine]] = []
    items = _bearing_on(only, note, outline.items, syntax) if only else outline.items
    for item in items:
        text = note.lines[item.line - 1]
        if line := read_line(text, syntax):
            found.append((item, line))
        elif daily and (event := read_timed_line(item.line, text, outline.headings, syntax)):
            reading.timed_lines.append(event)

    lanes = read_lanes(note.lines, outline.headings)
    is_filtered = bool(conventions.global_filter) and not conventions.is_own(note.path)
    sections = _section_facts(outline.headings, note_facts)
    heading_lines = [heading.line for heading in outline.headings]
    holders = {item.line: item.parent for item in items}
    id_at: dict[int, str] = {}
    ids = assign_ids(note.path, [line for _, line in found])
    for (item, line), id in zip(found, ids, strict=True):
        if only and item.line != only and not holders[only]:
            continue
        status = conventions.status_of(line.mark)
        lane = kind_of_lane(lanes, item.line) if lanes else "open"
        if status is None or lane == "archive":
            continue
        if lane == "complete" and status not in CLOSED:
            status = "done"
        if is_filtered and not line.passes_filter() and not needs_no_filter(line):
            takes_time = daily and status != "cancelled"
            if takes_time and (event := read_timed_box(item.line, line, outline.headings)):
                reading.timed_lines.append(event)
            continue
        if (titled := _read_title(line, conventions)) is None:
            continue
        facts, unreadable = read_facts(line, conventions.day_first)
        section = sections[bisect_left(heading_lines, item.line)]
        facts = {"since": note_facts.day or modified} | section | titled | facts
        mark = " " if line.mark.isspace() else line.mark  # Pasted text has no-break spaces.
        task = Task(id, note.path, item.line, mark=mark, status=status, **facts)
        parent = item.parent
        while parent and parent not in id_at:
            parent = holders.get(parent)
        task.parent_id = id_at[parent] if parent else None
        if task.owed_to and fold(task.owed_to) in (*conventions.own_names, *_ONESELF):
            task.owed_to = None
        if status == "blocked":
            task.blocked_by = _blocked_because(note.lines[item.line : item.last_line])
        if status not in CLOSED:
            task.hint = _read_hint(task, conventions)
            if below := note.lines[item.line : item.last_line]:
                reading.with_sub_lines[id] = "\n".join([task.title, *below])
            reading.unreadable.extend((item.line, text) for text in unreadable)
        id_at[item.line] = id
        reading.tasks.append(task)
    return reading


def read_syntax(note: Note, conventions: Conventions, *, is_daily: bool = False) -> Syntax:
    """Return what the task lines of a note are read and written with."""
    syntax = conventions.syntax._replace(is_daily=is_daily)
    if not is_board(note.lines):
        return syntax
    return syntax._replace(is_card=True, kanban=read_board_settings(note.lines, syntax.kanban))


def needs_no_filter(line: TaskLine) -> bool:
    """Tell whether a line is a task whatever the global filter: another plugin's, or Tenu's own."""
    return any(field.kind or field.key in _OWN_KEYS for field in line.fields)


def _section_facts(headings: Sequence[Heading], note_facts: NoteFacts) -> list[dict[str, Any]]:
    """Give what tasks take from where they stand: before any heading, then under each."""
    of_note = {
        "place": note_facts.place,
        "note_date": note_facts.day,
        "project": note_facts.project,
        "goal": note_facts.name if note_facts.kind == "goal" else None,
        "someday": bool(_SOMEDAY.fullmatch(fold(note_facts.name))),
    }
    sections, above = [of_note], [(0, of_note)]
    for heading in headings:
        above = [(level, facts) for level, facts in above if level < heading.level]
        facts, title = dict(above[-1][1]), fold(heading.text)
        if _SOMEDAY.fullmatch(title):
            facts["someday"] = True
        if note_facts.place in ("note", "todo") and CHECKLIST.search(title):
            facts["place"] = "checklist"
        sections.append(facts)
        above.append((heading.level, facts))
    return sections


def _read_title(line: TaskLine, conventions: Conventions) -> dict[str, Any] | None:
    """Give the title and what it tells, or `None` if it lacks the tag that tasks must carry."""
    title = unicodedata.normalize("NFC", line.title())
    tags = [tag for tag in TAG.findall(title) if not tag.isdigit()] if "#" in title else []
    required = fold(conventions.task_tag or "")
    if required and not any(required in (fold(t), fold(t).partition("/")[0]) for t in tags):
        return None
    facts: dict[str, Any] = {}
    if tags:
        quiet = (required, *SOMEDAY_TAGS)
        title = " ".join(
            TAG.sub(lambda tag: "" if fold(tag[1]) in quiet else tag[0], title).split()
        )
        facts["tags"] = tuple(tags)
        if any(fold(tag) in SOMEDAY_TAGS for tag in tags):
            facts["someday"] = True
    if owner := _OWNER.match(title):
        name = (owner[1] or owner[2]).strip(" []")
        people = re.split(r"\s*[,&/+]\s*| and | et ", fold(name))
        if not set(people) & {*conventions.own_names, *_NOBODY_ELSE}:
            facts["waiting"] = name
    return facts | {"title": title}


def _blocked_because(below: Sequence[str]) -> str | None:
    for text in below:
        if read_line(text):
            break
        if reason := BLOCKED_BECAUSE.match(text):
            return unescape(reason[1].strip()) or None
    return None


def _read_hint(task: Task, conventions: Conventions) -> date | None:
    if task.due or task.scheduled:
        return None
    written = datetime.combine(task.since, time())
    when = find_when(task.title, written, conventions.lang, day_first=conventions.day_first)
    return when.date if when else None
