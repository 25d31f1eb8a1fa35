"""Put tasks off: to another day, to some day, or until someone answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, time

from tenu.actions.kinds import Outcome, handles
from tenu.actions.postponing import (
    Direction,
    describe_postponements,
    direction_of,
    find_holds,
    reschedule,
)
from tenu.actions.read_back import require_as_asked
from tenu.actions.targets import (
    MOST_TITLES_SAID,
    Changed,
    Target,
    change_tasks,
    name_day,
    name_tasks,
    report,
)
from tenu.core.errors import Invalid, TenuError
from tenu.core.messages import Message, joined
from tenu.tasks.task import Task
from tenu.vault.draft import Draft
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


@dataclass(frozen=True)
class ShelveTasks:
    ids: tuple[str, ...]
    someday: bool = True


@dataclass(frozen=True)
class WaitTasks:
    ids: tuple[str, ...]
    on: str | None
    """`None` ends the wait."""


@handles(PostponeTasks, "task.postpone", "change")
def postpone_tasks(action: PostponeTasks, ws: Workspace, draft: Draft) -> Outcome:
    """Schedule tasks for a day. One that its place or its start keeps from that day is refused."""
    day, today = action.to, ws.clock.today()
    if day < today:
        raise Invalid("tasks.postponed_to_past", day=day)
    at = action.at and action.at.replace(second=0, microsecond=0)
    asked: dict[str, object] = {"scheduled": day}
    if at:
        asked["due_time"] = at
    if action.deadline:
        asked["due"] = day

    def move(target: Target) -> int:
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


@handles(ShelveTasks, "task.someday", "change")
def shelve_tasks(action: ShelveTasks, ws: Workspace, draft: Draft) -> Outcome:
    def shelve(target: Target) -> int:
        target.require_open()
        return target.write(target.pen.someday(action.someday))

    changes = change_tasks(ws, draft, action.ids, shelve)
    if kept := [change.after for change in changes if change.after.someday != action.someday]:
        raise TenuError("tasks.someday_by_place", titles=name_tasks(kept))
    return report("tasks.shelved" if action.someday else "tasks.unshelved", changes)


@handles(WaitTasks, "task.wait", "change")
def wait_tasks(action: WaitTasks, ws: Workspace, draft: Draft) -> Outcome:
    name = (action.on or "").strip() or None

    def wait(target: Target) -> int:
        target.require_open()
        since = ws.clock.today() if name else None
        return target.write(target.pen.name("waiting", name).day("since", since))

    changes = change_tasks(ws, draft, action.ids, wait)
    if not name and (owned := [change.after for change in changes if change.after.waiting]):
        raise TenuError("tasks.waiting_by_owner", titles=name_tasks(owned))
    return report("tasks.waiting" if name else "tasks.no_longer_waiting", changes, name=name)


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
