"""Postpone tasks. It is here because its receipt asks the planner what then holds them back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, time

from tenu.core.errors import Invalid, TenuError
from tenu.core.saying import Message, joined
from tenu.door.catalogue import AGENTS, Outcome, handles
from tenu.index.task import Task
from tenu.plan.rescheduling import (
    Direction,
    describe_postponements,
    direction_of,
    find_holds,
    reschedule,
)
from tenu.tasks.read_back import require_as_asked
from tenu.tasks.targets import MOST_TITLES_SAID, Changed, Target, change_tasks, name_day, name_tasks
from tenu.vault.draft import Draft
from tenu.when.windows import read_window
from tenu.workspace import Workspace

_RECEIPTS: dict[Direction, str] = {
    "later": "tasks.postponed",
    "earlier": "tasks.brought_forward",
    "neither": "tasks.scheduled",
}


@dataclass(frozen=True)
class PostponeTasks:
    ids: tuple[str, ...]
    to: date
    at: time | None = None
    deadline: bool = False
    """Move the due date too."""
    window: str | None = None
    """The part of that day, such as `morning`, in place of a time."""


@handles(
    PostponeTasks, "task.postpone", "change", callers=AGENTS, http=["POST /tasks/{id}/postpone"]
)
def postpone_tasks(action: PostponeTasks, ws: Workspace, draft: Draft) -> Outcome:
    """Schedule tasks for a day. One that its place or its start keeps from that day is refused."""
    day, today = action.to, ws.clock.today()
    if day < today:
        raise Invalid("tasks.postponed_to_past", day=day)
    if action.window and action.window != read_window(action.window):
        raise Invalid("tasks.not_a_window", text=action.window)
    at = action.at and action.at.replace(second=0, microsecond=0)
    asked: dict[str, object] = {"scheduled": day}
    if at:
        asked["due_time"] = at
    elif action.window:
        asked["window"] = action.window
    if action.deadline:
        asked["due"] = day

    def move(target: Target) -> int:
        if action.window and not at:
            target = replace(target, pen=target.pen.time(None).window(action.window))
        elif at and target.task.window:
            target = replace(target, pen=target.pen.window(None))
        return reschedule(target, day, at, deadline=action.deadline)

    changes = change_tasks(ws, draft, action.ids, move)
    tasks = [change.after for change in changes]
    for task in tasks:
        require_as_asked(task, asked, ws.conventions, today)
    holds = find_holds(ws, draft, tasks)
    for task, code, reasons in holds:
        if code == "someday":
            raise TenuError("tasks.held_in_someday", title=task.title, source=task.source)
        if code == "not_started":
            raise TenuError("tasks.held_by_start", title=task.title, day=day, reasons=reasons)

    said = _word_moves(ws, changes, {hold.task.id for hold in holds})
    said += [hold.remark() for hold in holds[:MOST_TITLES_SAID]]
    said += _remark_on_deadlines(changes, day)
    if ws.profile().is_off(day):
        said.append(Message("plan.is_off", day=day))
    put_off = [change for change in changes if direction_of(change, today) == "later"]
    return Outcome(joined(*said), {"tasks": tasks} | describe_postponements(ws, put_off))


def _word_moves(ws: Workspace, changes: Sequence[Changed], held: set[str]) -> list[Message]:
    """Return a sentence for each group of tasks that moved the same way, to the same time."""
    groups: dict[tuple[str, date | None, time | None], list[Task]] = {}
    for change in changes:
        task = change.after
        if not change.rewritten:
            key = "tasks.unchanged"
        elif task.id in held:
            key = _RECEIPTS["neither"]
        else:
            key = _RECEIPTS[direction_of(change, ws.clock.today())]
        groups.setdefault((key, task.scheduled, task.due_time), []).append(task)

    sentences = []
    for (key, day, at), tasks in groups.items():
        when = [joined(name_day(day, ws))] if day else []
        if at:
            when.append(Message("tasks.has_due_time", value=at))
        sentences.append(Message(key, titles=name_tasks(tasks), day=when))
    return sentences


def _remark_on_deadlines(changes: Sequence[Changed], day: date) -> list[Message]:
    remarks = []
    late = [change.after for change in changes if (change.after.due or date.max) < day]
    if late:
        remarks.append(Message("tasks.misses_deadline", titles=name_tasks(late)))
    moved = [change.after for change in changes if change.after.due != change.before.due]
    if any(not task.is_reminder for task in moved):
        remarks.append(Message("tasks.deadline_moved"))
    return remarks
