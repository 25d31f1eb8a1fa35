"""Put tasks off: to some day, or until someone answers."""

from dataclasses import dataclass

from tenu.core.errors import TenuError
from tenu.door.catalogue import AGENTS, Outcome, handles
from tenu.tasks.targets import Target, change_tasks, name_tasks, report
from tenu.vault.draft import Draft
from tenu.workspace import Workspace


@dataclass(frozen=True)
class ShelveTasks:
    ids: tuple[str, ...]
    someday: bool = True


@dataclass(frozen=True)
class WaitTasks:
    ids: tuple[str, ...]
    on: str | None
    """`None` ends the wait."""


@handles(ShelveTasks, "task.someday", "change", callers=AGENTS, http=["POST /tasks/{id}/someday"])
def shelve_tasks(action: ShelveTasks, ws: Workspace, draft: Draft) -> Outcome:
    """Put tasks off to some day, or bring them back."""

    def shelve(target: Target) -> int:
        target.require_open()
        return target.write(target.pen.someday(action.someday))

    changes = change_tasks(ws, draft, action.ids, shelve)
    if kept := [change.after for change in changes if change.after.someday != action.someday]:
        raise TenuError("tasks.someday_by_place", titles=name_tasks(kept))
    return report("tasks.shelved" if action.someday else "tasks.unshelved", changes)


@handles(WaitTasks, "task.wait", "change", callers=AGENTS, http=["POST /tasks/{id}/wait"])
def wait_tasks(action: WaitTasks, ws: Workspace, draft: Draft) -> Outcome:
    """Mark tasks as waiting on someone, or end the wait."""
    name = (action.on or "").strip() or None

    def wait(target: Target) -> int:
        target.require_open()
        since = ws.clock.today() if name else None
        return target.write(target.pen.name("waiting", name).day("since", since))

    changes = change_tasks(ws, draft, action.ids, wait)
    owned = [change.after for change in changes if change.after.waiting]
    if owned and not name:
        raise TenuError("tasks.waiting_by_owner", titles=name_tasks(owned))
    return report("tasks.waiting" if name else "tasks.no_longer_waiting", changes, name=name)
