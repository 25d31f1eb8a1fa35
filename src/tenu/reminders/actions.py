"""Snooze, pause and resume a reminder. Its line stays as it is."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from tenu.core.errors import Invalid, TenuError
from tenu.core.heartbeat import is_beating
from tenu.core.rows import read_row
from tenu.core.saying import Message, followed_by, joined
from tenu.door.catalogue import ASSISTANT, Outcome, handles
from tenu.door.stores import change_row
from tenu.index.task import CLOSED, Task
from tenu.reminders.due import Rung, list_due_reminders, list_reminders
from tenu.reminders.held import TABLE, Held, find_held
from tenu.reminders.holds import begin_hold
from tenu.reminders.listing import next_ring
from tenu.tasks.finding import find_task
from tenu.vault.draft import Draft
from tenu.when.clock_times import DAY_MINUTES
from tenu.workspace import Workspace


@dataclass(frozen=True)
class Snooze:
    id: str
    minutes: int = 10


@dataclass(frozen=True)
class PauseReminder:
    id: str
    until: datetime | None = None
    """When it may ring again, by the wall clock. With none, it waits to be resumed."""


@dataclass(frozen=True)
class ResumeReminder:
    id: str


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


@handles(PauseReminder, "task.pause", "change", callers=ASSISTANT, http=["POST /tasks/{id}/pause"])
def pause_reminder(action: PauseReminder, ws: Workspace, draft: Draft) -> Outcome:
    """Keep a reminder from ringing, until a day or until it is resumed."""
    task, former = _find_pause(ws, action.id)
    held = Held(former.id if former else _new_id(ws, task), task, begin_hold(ws, action.until))
    said = Message("schedule.reminder_paused", title=task.title, pause=held.hold.describe())
    row = change_row(ws, TABLE, held.id, held.to_row())
    return Outcome(followed_by(said, _tell_next_ring(ws, held)), rows=[row])


@handles(
    ResumeReminder, "task.resume", "change", callers=ASSISTANT, http=["POST /tasks/{id}/resume"]
)
def resume_reminder(action: ResumeReminder, ws: Workspace, draft: Draft) -> Outcome:
    """End a reminder's pause. One that repeats does not ring for the times that it missed."""
    task, former = _find_pause(ws, action.id)
    if former is None or not former.hold.is_on(ws):
        return Outcome(Message("schedule.not_paused", name=task.title))
    held = former._replace(hold=former.hold._replace(resumed=ws.clock.stamp()))
    said = Message("schedule.reminder_resumed", title=task.title)
    row = change_row(ws, TABLE, held.id, held.to_row())
    return Outcome(followed_by(said, _tell_next_ring(ws, held)), rows=[row])


def _find_pause(ws: Workspace, id: str) -> tuple[Task, Held | None]:
    task = find_task(ws.index, ws.vault, ws.clock.today(), id)
    _require_open_reminder(task)
    return task, find_held(ws, list_reminders(ws)).get(task.id)


def _new_id(ws: Workspace, task: Task) -> str:
    """Another line may have had this task's id, when it was paused."""
    is_taken = read_row(ws.state, TABLE, task.id)
    return f"{task.id} {ws.clock.stamp()}" if is_taken else task.id


def _tell_next_ring(ws: Workspace, held: Held) -> list[Message]:
    ring = next_ring(ws, held.task, held.hold)
    return [Message("schedule.next_ring", day=ring.date(), at=ring)] if ring else []


def _require_open_reminder(task: Task) -> None:
    if task.status in CLOSED:
        raise TenuError(f"schedule.snooze_{task.status}", title=task.title)
    if not (task.is_reminder or task.rings_at):
        raise TenuError("schedule.not_a_reminder", title=task.title)


def _find_record(ws: Workspace, task: Task) -> Rung:
    _require_open_reminder(task)
    for reminder in list_due_reminders(ws):
        if reminder.task.id == task.id:
            return reminder.record
    raise TenuError("chat.not_rung", title=task.title)
