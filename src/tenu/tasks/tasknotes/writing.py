"""Make to a task note's properties the change that was made to the line that stands for it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, cast

from tenu.core.errors import Invalid, TenuError
from tenu.core.saying import Message
from tenu.core.text import fold, one_line
from tenu.door.as_seen import name_field
from tenu.index.conventions import MARKS
from tenu.index.fields import read_facts
from tenu.index.line import TaskLine
from tenu.index.reading import SOMEDAY_TAGS, TAG
from tenu.index.task import CLOSED, Priority, Status, Task
from tenu.index.tasknotes import own_fields
from tenu.index.tasknotes.as_line import PAST_LINE
from tenu.index.tasknotes.meanings import (
    find_choice,
    is_someday,
    priority_meaning,
    priority_value,
    status_value,
)
from tenu.index.tasknotes.reading import count_tracked, note_id
from tenu.index.tasknotes.series import read_series
from tenu.index.tasknotes.task_note import TAGS, Moment, TaskNote
from tenu.tasks.tasknotes.editing import edit_task_note, write_status
from tenu.tasks.tasknotes.occurrences import keep_pattern, reopen_occurrence, write_rule
from tenu.tasks.tasknotes.parents import update_parent
from tenu.vault.draft import Draft
from tenu.vault.property_editor import PropertyEditor
from tenu.when.lengths import read_length, write_length
from tenu.workspace import Workspace


@dataclass(frozen=True)
class _Change:
    ws: Workspace
    task_note: TaskNote
    editor: PropertyEditor
    values: dict[str, Any]
    """What the new line says, by the names that `Task` has."""
    changed: set[str]
    remarks: list[Message]


def write_properties(
    ws: Workspace, draft: Draft, task: Task, old: TaskLine, new: TaskLine
) -> list[Message]:
    """Write what differs between two lines of a task note. Return what the person should know."""
    before, after = _read_values(old), _read_values(new)
    changed = {name for name in before | after if before.get(name) != after.get(name)}
    with edit_task_note(ws, draft, task.path) as (task_note, editor):
        change = _Change(ws, task_note, editor, after, changed, [])
        if new.field("anchor") and not task_note.properties.find(own_fields.ID):
            editor.set(own_fields.ID, note_id(task_note))
        if task.line == PAST_LINE:
            _write_past_occurrence(change, task)
            return []
        for names, write in _WRITERS:
            if changed.intersection(names):
                write(change)
    if "status" in changed and (before["status"] in CLOSED or after["status"] in CLOSED):
        update_parent(ws, draft, task_note, after["status"])
    return change.remarks


def write_blocked_reason(draft: Draft, task: Task, reason: str | None) -> None:
    """Write why a task note is blocked, if a reason is given."""
    if reason and one_line(reason):
        PropertyEditor(draft, task.path).set(own_fields.BLOCKED, one_line(reason))


def _read_values(line: TaskLine) -> dict[str, Any]:
    values, _ = read_facts(line, day_first=False)
    values.pop("habit", None)
    words = line.title()
    title = TAG.sub(lambda tag: "" if fold(tag[1]) in SOMEDAY_TAGS else tag[0], words)
    return values | {
        "title": one_line(title),
        "someday": title != words,
        "status": MARKS[line.mark],
    }


def _write_past_occurrence(change: _Change, task: Task) -> None:
    """The note keeps only the day of an occurrence that is over. Its time is in the log."""
    status = change.values["status"]
    others = change.changed - {"status", "closed_on", "spent_min"}
    if others or status == "cancelled":
        raise TenuError("tasknotes.past_occurrence", title=task.title, day=task.closed_on)
    if status != "done":
        reopen_occurrence(change.task_note, change.editor, task)
        write_status(change.task_note, change.editor, status)


def _write_title(change: _Change) -> None:
    # The plugin may rename the file instead, which only Obsidian can do without breaking links.
    if not change.values["title"]:
        raise Invalid("tasks.no_title")
    change.editor.set(change.task_note.names.title, change.values["title"])


def _write_status(change: _Change) -> None:
    task_note, editor, names = change.task_note, change.editor, change.task_note.names
    status = cast(Status, change.values["status"])
    day = str(change.values["closed_on"]) if status in CLOSED else None
    is_missing = status_value(task_note.settings, status) is None
    completed_on, cancelled_on = day, None
    if status == "cancelled" and is_missing:
        write_status(task_note, editor, "done")
        completed_on, cancelled_on = None, day
        change.remarks.append(Message("tasknotes.shown_as_done", title=task_note.title))
    elif status == "blocked" and is_missing:
        editor.set(own_fields.BLOCKED, value=True)
    else:
        write_status(task_note, editor, status)
    editor.set(names.completed_date, completed_on)
    editor.set(own_fields.CANCELLED, cancelled_on)
    if status != "blocked":
        editor.set(own_fields.BLOCKED, None)
    series = read_series(task_note)
    if series and series.has_ended and status not in CLOSED:
        editor.remove_item(names.skipped_instances, str(series.pending))


def _write_someday(change: _Change) -> None:
    task_note, editor = change.task_note, change.editor
    if change.values["someday"]:
        editor.add_item(TAGS, SOMEDAY_TAGS[change.ws.lang == "fr"])
        return
    for tag in task_note.properties.texts(TAGS):
        if fold(tag.lstrip("#")) in SOMEDAY_TAGS:
            editor.remove_item(TAGS, tag)
    status = editor.properties.text(task_note.names.status)
    if status and is_someday(find_choice(task_note.settings.statuses, status)):
        write_status(task_note, editor, "open")


def _write_due(change: _Change) -> None:
    day, at = change.values.get("due"), change.values.get("end_by")
    if at and not day and "end_by" in change.changed:
        raise Invalid("tasks.end_without_due")
    change.editor.set(change.task_note.names.due, str(Moment(day, at)) if day else None)


def _write_scheduled(change: _Change) -> None:
    moment = _planned_moment(change)
    if change.values.get("due_time") and not moment:
        raise Invalid("tasks.time_without_day")
    if "scheduled" in change.changed and "repeat" not in change.changed:
        keep_pattern(change.task_note, change.editor, moment.day if moment else None)
    change.editor.set(change.task_note.names.scheduled, str(moment) if moment else None)


def _planned_moment(change: _Change) -> Moment | None:
    """To the plugin, the time of a due date is a deadline. A time to start is a scheduled one."""
    day, at = change.values.get("scheduled"), change.values.get("due_time")
    if at and not day:
        day = change.values.get("due")
    return Moment(day, at) if day else None


def _write_repeat(change: _Change) -> None:
    due = change.values.get("due")
    start = _planned_moment(change) or (Moment(due) if due else None)
    rule = change.values.get("repeat")
    write_rule(change.task_note, change.editor, rule, start, change.ws.clock.today())


def _write_priority(change: _Change) -> None:
    task_note, settings = change.task_note, change.task_note.settings
    priority: Priority | None = change.values.get("priority")
    value = priority_value(settings, priority)
    if priority and value is None:
        meanings = (priority_meaning(settings, choice) for choice in settings.priorities)
        known = [Message(f"reasons.priority_{each}") for each in dict.fromkeys(meanings) if each]
        raise Invalid(
            "tasknotes.no_priority",
            title=task_note.title,
            asked=Message(f"reasons.priority_{priority}"),
            known=known or Message("fields.empty"),
        )
    change.editor.set(task_note.names.priority, value)


def _write_estimate(change: _Change) -> None:
    change.editor.set(change.task_note.names.time_estimate, change.values.get("estimate_min"))


def _write_spent(change: _Change) -> None:
    task_note = change.task_note
    stated = task_note.properties.text(own_fields.SPENT)
    if stated and read_length(stated) is None:
        line = task_note.properties.find(own_fields.SPENT)[0].line
        raise TenuError(
            "vault.property_unclear", path=task_note.path, line=line, name=own_fields.SPENT
        )
    minutes = change.values.get("spent_min", 0) - count_tracked(task_note)
    change.editor.set(own_fields.SPENT, write_length(minutes) if minutes > 0 else None)


def _write_context(change: _Change) -> None:
    _write_first(change, "context", change.task_note.names.contexts, change.values.get("context"))


def _write_project(change: _Change) -> None:
    project = change.values.get("project")
    link = f"[[{project}]]" if project else None
    _write_first(change, "project", change.task_note.names.projects, link)


def _write_first(change: _Change, field: str, name: str, value: str | None) -> None:
    """Tenu shows the first item of a list, and never touches the others."""
    _, *others = change.task_note.properties.items(name) or [None]
    if value is None and others:
        raise TenuError(
            "tasknotes.several",
            title=change.task_note.title,
            field=name_field(field),
            path=change.task_note.path,
        )
    if value is None:
        change.editor.set(name, None)
        return
    if value in others:
        change.editor.remove_item(name, value)
    change.editor.set_first(name, value)


def _write_own_fields(change: _Change) -> None:
    for field, (name, _) in own_fields.FIELDS.items():
        if field not in change.changed:
            continue
        value = change.values.get(field)
        if isinstance(value, int):
            value = write_length(value)
        change.editor.set(name, str(value) if value else None)


_WRITERS: list[tuple[tuple[str, ...], Callable[[_Change], None]]] = [
    (("title",), _write_title),
    (("status",), _write_status),
    (("someday",), _write_someday),
    (("priority",), _write_priority),
    (("due", "end_by"), _write_due),
    (("scheduled", "due_time"), _write_scheduled),
    (("repeat",), _write_repeat),
    (("estimate_min",), _write_estimate),
    (("context",), _write_context),
    (("project",), _write_project),
    (("spent_min",), _write_spent),
    (tuple(own_fields.FIELDS), _write_own_fields),
]
"""Each writer, after the values whose change calls for it."""
