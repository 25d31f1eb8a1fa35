"""Find the tasks that an action names in their notes as they are now, and change each in turn."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from tenu.core.errors import Invalid, TenuError
from tenu.core.packages import Event, listeners
from tenu.core.saying import Message, format_day, joined
from tenu.door.catalogue import Outcome
from tenu.index.line import read_line
from tenu.index.reading import read_note
from tenu.index.task import CLOSED, Task
from tenu.index.tasknotes.as_line import is_in_properties
from tenu.tasks.durations.history import add_forecasts
from tenu.tasks.finding import changed_since, find_task
from tenu.tasks.pens import pen_on, write_pen
from tenu.tasks.read_back import require_readable
from tenu.tasks.rewrite import Pen
from tenu.vault.draft import Draft
from tenu.vault.note import Note
from tenu.workspace import Workspace

MOST_TITLES_SAID = 5


@dataclass(frozen=True)
class Target:
    """A task that an action is about to change, in its note as drafted."""

    task: Task
    pen: Pen
    note: Note
    line: int
    """Where the task is, now that those above it have been changed."""
    draft: Draft
    ws: Workspace
    remarks: list[Message] = field(default_factory=list)
    """What else the change did, for its receipt."""

    @property
    def is_note(self) -> bool:
        """Whether the task is kept in the properties of its note, and has no line."""
        return is_in_properties(self.note, self.line)

    def write(self, pen: Pen) -> int:
        """Put the changed line in the draft, and return its number."""
        task = replace(self.task, line=self.line)
        self.remarks.extend(write_pen(self.ws, self.draft, task, pen.still_a_task(self.pen)))
        return self.line

    def require_open(self) -> None:
        """Refuse a task that is done or cancelled."""
        if self.task.status in CLOSED:
            raise TenuError("tasks.closed", title=self.task.title, id=self.task.id)


@dataclass(frozen=True)
class Changed:
    before: Task
    after: Task
    rewritten: bool
    remarks: Sequence[Message] = ()


def change_tasks(
    ws: Workspace, draft: Draft, ids: Sequence[str], change: Callable[[Target], int]
) -> list[Changed]:
    """Apply a change to each of these tasks, and return each as it was and as it now reads.

    `change` edits the draft around one task, and gives the line where that task ends up.

    Whatever it writes, the line must still be a task, with no new field that cannot be read.
    """
    changes, shift = [], Counter[str]()
    for task in find_targets(ws, draft, ids):
        note, line = draft.existing(task.path), task.line
        if not is_in_properties(note, line):
            line += shift[task.path]
        pen = pen_on(ws, draft, replace(task, line=line))
        target = Target(task, pen, note, line, draft, ws)
        new_line = change(target)
        changed = draft.existing(task.path)
        if written := read_line(changed.lines[new_line - 1], pen.line.syntax):
            require_readable(task.title, Pen(written, ws.conventions), pen)
        shift[task.path] += len(changed.lines) - len(note.lines)
        changes.append((task, _locate(draft, task, new_line), changed != note, target.remarks))
    fresh = [task for path in shift for task in read_tasks(ws, draft.existing(path))]
    after = {_locate(draft, task, task.line): task for task in fresh}
    for task, place, *_ in changes:
        if place not in after:
            raise Invalid("fields.no_longer_a_task", title=task.title)
    return [
        Changed(task, after[place], rewritten, remarks)
        for task, place, rewritten, remarks in changes
    ]


def _locate(draft: Draft, task: Task, line: int) -> tuple[str, int | str]:
    """A line tells a task from its twins. The occurrences of a task note only have their ids."""
    return task.path, task.id if is_in_properties(draft.existing(task.path), line) else line


def announce(event: Event, ws: Workspace, target: Target, *details: object) -> Target:
    """Let other features act on a task that is about to change, and return it as they leave it."""
    for listener in listeners(event):
        target = listener(ws, target, *details)
    return target


def list_remarks(changes: Sequence[Changed]) -> list[Message]:
    """Return what else these changes did."""
    return [remark for change in changes for remark in change.remarks]


def find_targets(ws: Workspace, draft: Draft, ids: Sequence[str]) -> list[Task]:
    """Return the tasks that these ids name, in the order of their lines.

    The index says which note to open. The note itself says where the task is.
    """
    if not ids:
        raise Invalid("tasks.none_named")
    fresh: dict[str, list[Task]] = {}
    as_read: dict[str, list[Task]] = {}
    found: dict[tuple[str, int, str], Task] = {}
    for id in ids:
        known = find_task(ws.index, ws.vault, ws.clock.today(), id)
        if known.path not in fresh:
            fresh[known.path] = read_tasks(ws, draft.existing(known.path))
            as_read[known.path] = _tasks_as_read(ws, draft, known.path) or fresh[known.path]
        # Earlier edits of the draft may have changed its id, or passed that id on to its twin.
        task = _nearest_with_id(as_read[known.path], known)
        if task and as_read[known.path] is not fresh[known.path]:
            task = _follow(draft, task, fresh[known.path], since=0)
        if not task:
            raise changed_since(ws.vault, known.path, known.line, known.title)
        found[task.path, task.line, task.id] = task
    return [found[place] for place in sorted(found)]


def follow_reported_tasks(
    ws: Workspace, draft: Draft, details: Mapping[str, Any], edit_count: int
) -> Mapping[str, Any]:
    """Return details that were given after so many edits, with their tasks as they now read."""
    reported: list[Task] = details.get("tasks", [])
    edited = {edit.path for edit in draft.edits[edit_count:]} & {task.path for task in reported}
    if not edited:
        return details
    fresh = {path: read_tasks(ws, draft.existing(path)) for path in edited}
    tasks = []
    for task in reported:
        now = _follow(draft, task, fresh.get(task.path, []), since=edit_count) or task
        tasks.append(replace(now, progress=task.progress or now.progress))
    return {**details, "tasks": tasks}


def _tasks_as_read(ws: Workspace, draft: Draft, path: str) -> list[Task]:
    """Return the tasks that a note had before the draft edited it. Return none if it has not."""
    note = draft.as_read(path)
    if note is None or note is draft.note(path):
        return []
    return read_tasks(ws, note)


def _follow(draft: Draft, task: Task, fresh: Sequence[Task], *, since: int) -> Task | None:
    if fresh and is_in_properties(draft.existing(task.path), task.line):
        return _nearest_with_id(fresh, task)
    line = draft.follow_line(task.path, task.line, since=since)
    on_line = next((each for each in fresh if each.line == line), None)
    return on_line or _nearest_with_id(fresh, task)


def _nearest_with_id(tasks: Sequence[Task], known: Task) -> Task | None:
    same = [task for task in tasks if task.id == known.id]
    return min(same, key=lambda task: abs(task.line - known.line), default=None)


def read_tasks(ws: Workspace, note: Note) -> list[Task]:
    """Return the tasks of a note, read from its text and not from the index."""
    tasks = read_note(note, ws.conventions, ws.clock.today()).tasks
    add_forecasts(ws.index, tasks)
    return tasks


def report(key: str, changes: Sequence[Changed], *notes: Message, **values: object) -> Outcome:
    """Sum up, claiming nothing of the tasks that were already as asked."""
    parts = []
    if rewritten := [change.after for change in changes if change.rewritten]:
        parts.append(Message(key, titles=name_tasks(rewritten), **values))
    if unchanged := [change.after for change in changes if not change.rewritten]:
        parts.append(Message("tasks.unchanged", titles=name_tasks(unchanged)))
    details = {"tasks": [change.after for change in changes]}
    return Outcome(joined(*parts, *list_remarks(changes), *notes), details)


def name_day(day: date, ws: Workspace) -> str:
    """Return a day in words.

    With its year if that is not this one: "October 9" may have been read as next year's.
    """
    return format_day(day, ws.lang, "short" if day.year == ws.clock.today().year else "long")


def name_tasks(tasks: Sequence[Task]) -> list[Message]:
    """Return the first few titles in quotes, then how many more there are."""
    names = [Message("tasks.quoted", title=task.title) for task in tasks[:MOST_TITLES_SAID]]
    if more := len(tasks) - len(names):
        names.append(Message("tasks.and_more", n=more))
    return names
