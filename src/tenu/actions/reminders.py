"""Snooze a reminder. Its line stays as it is, so one that repeats keeps its time."""

from dataclasses import dataclass
from datetime import timedelta

from tenu.actions.kinds import Outcome, handles
from tenu.actions.stores import change_row
from tenu.core.errors import Invalid
from tenu.core.messages import Message
from tenu.tasks.queries import find_task
from tenu.vault.draft import Draft
from tenu.when.timed import DAY_MINUTES
from tenu.workspace import Workspace


@dataclass(frozen=True)
class Snooze:
    id: str
    minutes: int = 10


@handles(Snooze, "task.snooze", "change")
def snooze(action: Snooze, ws: Workspace, draft: Draft) -> Outcome:
    if not 0 < action.minutes <= DAY_MINUTES:
        raise Invalid("tasks.not_a_length", text=f"{action.minutes} min")
    task = find_task(ws.index, ws.vault, ws.clock.today(), action.id)
    row = {"id": task.id, "until": ws.clock.stamp(timedelta(minutes=action.minutes))}
    said = Message("schedule.snoozed", title=task.title, at=ws.clock.read(row["until"]))
    return Outcome(said, rows=[change_row(ws, "snoozes", task.id, row)])
