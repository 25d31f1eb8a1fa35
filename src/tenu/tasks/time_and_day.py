"""Keep an edit from leaving a task with a time to start, and no day on which to start."""

from dataclasses import replace
from typing import Any

from tenu.core.errors import Invalid
from tenu.index.task import Task
from tenu.tasks.finding import tasks_by_id
from tenu.tasks.series import read_quota
from tenu.workspace import Workspace

_GIVE_A_DAY = ("due", "scheduled", "repeat")


def settle_time(ws: Workspace, task: Task, values: dict[str, Any]) -> dict[str, Any]:
    """Return the values of an edit. One that removes the task's last day removes its time too.

    A new time is refused if the task would have no day.
    """
    edited = replace(task, **{name: values[name] for name in _GIVE_A_DAY if name in values})
    if values.get("due_time") and not _has_day(ws, edited):
        raise Invalid("tasks.time_without_day")
    if task.due_time and _has_day(ws, task) and not _has_day(ws, edited):
        return {**values, "due_time": None}
    return values


def _has_day(ws: Workspace, task: Task) -> bool:
    """A routine has its days from the plan. Others may take their daily note's or parent's."""
    if task.due or task.scheduled or read_quota(task):
        return True
    if task.place == "daily" and task.note_date and task.note_date >= ws.clock.today():
        return True
    if task.parent_id is None:
        return False
    parent = tasks_by_id(ws, ws.clock.today(), [task.parent_id]).get(task.parent_id)
    return parent is not None and _has_day(ws, parent)
