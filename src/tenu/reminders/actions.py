"""Snooze a reminder. Its line stays as it is, so one that repeats keeps its time."""

from dataclasses import dataclass, replace
from datetime import timedelta

from tenu.core.errors import Invalid, TenuError
from tenu.core.heartbeat import is_beating
from tenu.core.saying import Message, joined
from tenu.door.catalogue import ASSISTANT, Outcome, handles
from tenu.door.stores import change_row
from tenu.index.task import CLOSED, Task
from tenu.reminders.due import Rung, list_due_reminders
from tenu.tasks.finding import find_task
from tenu.vault.draft import Draft
from tenu.when.clock_times import DAY_MINUTES
from tenu.workspace import Workspace


@dataclass(frozen=True)
class Snooze:
    id: str
    minutes: int = 10


@handles(Snooze, "task.snooze", "change", callers=ASSISTANT, http=["POST /tasks/{id}/snooze"])
def snooze(action: Snooze, ws: Workspace, draft: Draft) -> Outcome:
    """Have a reminder ring again later. What would not ring then is refused."""
    if not 0 < action.minutes <= DAY_MINUTES:
        raise Invalid("tasks.not_a_length", text=f"{action.minutes} min")
    task = find_task(ws.index, ws.vault, ws.clock.today(), action.id)
    # One that was closed is open again once it is snoozed.
    record = replace(_find_record(ws, task), dismissed=None)
    until = ws.clock.stamp(timedelta(minutes=action.minutes))
    rows = [
        change_row(ws, "rung", record.id, record.to_row()),
        change_row(ws, "snoozes", record.id, {"id": record.id, "until": until}),
    ]
    back = ws.clock.read(until)
    key = "schedule.snoozed" if back.date() == ws.clock.today() else "schedule.snoozed_to_day"
    said = Message(key, title=task.title, day=back.date(), at=back)
    if not is_beating(ws.home):
        said = joined(said, Message("schedule.nobody_delivers"))
    return Outcome(said, rows=rows)


def _find_record(ws: Workspace, task: Task) -> Rung:
    if task.status in CLOSED:
        raise TenuError(f"schedule.snooze_{task.status}", title=task.title)
    if not (task.is_reminder or task.rings_at):
        raise TenuError("schedule.not_a_reminder", title=task.title)
    for reminder in list_due_reminders(ws):
        if reminder.task.id == task.id:
            return reminder.record
    raise TenuError("chat.not_rung", title=task.title)
