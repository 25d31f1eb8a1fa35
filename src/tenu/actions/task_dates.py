"""Put tasks off: to another day, to some day, or until someone answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, time

from tenu.actions.kinds import Outcome, handles
from tenu.actions.targets import Changed, Target, change_tasks, name_day, name_tasks, report
from tenu.core.errors import Invalid, TenuError
from tenu.core.messages import Message, joined
from tenu.vault.draft import Draft
from tenu.workspace import Workspace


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
    if action.to < ws.clock.today():
        raise Invalid("tasks.postponed_to_past", day=action.to)
    changes = change_tasks(ws, draft, action.ids, lambda target: postpone(target, action))
    warnings, when = [], [joined(name_day(action.to, ws))]
    if late := [change.after for change in changes if (change.after.due or date.max) < action.to]:
        warnings.append(Message("tasks.misses_deadline", titles=name_tasks(late)))
    if ws.profile().is_off(action.to):
        warnings.append(Message("plan.is_off", day=action.to))
    if action.at:
        when.append(Message("tasks.has_due_time", value=action.at))
    outcome = report("tasks.postponed", changes, *warnings, day=when)
    return outcome._replace(details={**outcome.details, **describe_postponements(ws, changes)})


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


def postpone(target: Target, to: PostponeTasks) -> int:
    target.require_open()
    pen = target.pen.anchor(target.task.id).someday(False).day("scheduled", to.to)
    if to.deadline:
        pen = pen.day("due", to.to)
    if to.at and not to.deadline and not pen.line.field("time"):
        pen = pen.put("time", f"{to.at:%H:%M}")  # The deadline's own time is not to move.
    return target.write(pen.time(to.at) if to.at else pen)


def describe_postponements(ws: Workspace, changes: Sequence[Changed]) -> dict[str, object]:
    """Give the details from which reviews count each postponement."""
    return {
        "postponed": [
            {
                "task_id": change.after.id,
                "title": change.after.title,
                "from": change.before.scheduled or change.before.due or ws.clock.today(),
                "to": change.after.scheduled,
            }
            for change in changes
            if change.after.scheduled != change.before.scheduled
        ]
    }
