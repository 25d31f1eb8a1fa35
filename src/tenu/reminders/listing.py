"""The reminders that are still to ring, or are paused."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from tenu.core.saying import Message
from tenu.index.task import Task
from tenu.reminders.due import list_reminders, ringing_rule, settle_ring
from tenu.reminders.held import find_held
from tenu.reminders.holds import Hold
from tenu.when.occurrences import list_days, stamp_at
from tenu.workspace import Workspace


@dataclass(frozen=True)
class ComingReminder:
    id: str
    title: str
    summary: str
    next_ring: datetime | None
    paused: bool
    paused_until: datetime | None
    """By the wall clock. It is null for a pause that lasts until it is resumed."""


def list_coming_reminders(ws: Workspace) -> list[ComingReminder]:
    """List the reminders that will ring or are paused, the next to ring first."""
    reminders = list_reminders(ws)
    held, found = find_held(ws, reminders), []
    for task in reminders:
        hold = held[task.id].hold if task.id in held else None
        ring = next_ring(ws, task, hold)
        pause = hold if hold and hold.is_on(ws) else None
        if ring or pause:
            summary = describe_reminder(task, pause).text(ws.lang)
            until = pause.until if pause else None
            found.append(ComingReminder(task.id, task.title, summary, ring, bool(pause), until))
    return sorted(found, key=lambda each: (each.next_ring is None, each.next_ring or 0))


def next_ring(ws: Workspace, task: Task, hold: Hold | None) -> datetime | None:
    """Return when a reminder next rings, if it will."""
    now = ws.clock.stamp()
    coming = (stamp for stamp in _list_stamps(ws, task, hold) if stamp > now)
    return next(map(ws.clock.read, coming), None)


def describe_reminder(task: Task, pause: Hold | None) -> Message:
    """Say what a reminder is, how it repeats, and that it is paused."""
    first, at, rule = ringing_rule(task)
    said = Message("schedule.job", name=task.title, when=rule or first or "…", at=at)
    return Message("schedule.held", job=said, pause=pause.describe()) if pause else said


def _list_stamps(ws: Workspace, task: Task, hold: Hold | None) -> Iterator[str]:
    first, at, rule = ringing_rule(task)
    if first is None or (hold and hold.end(ws.clock.zone) is None):
        return
    for day in list_days(first, rule, since=ws.clock.today()):
        stamp = stamp_at(day, at, ws.clock.zone)
        settled = settle_ring(ws, task, hold, stamp) if hold else stamp
        if settled:
            yield settled
