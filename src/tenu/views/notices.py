"""What there is to tell the person now: reminders whose time has come, and notices."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import time, timedelta
from itertools import takewhile

from tenu.core.messages import Message
from tenu.schedules.jobs import list_days, stamp_at
from tenu.tasks.queries import select_tasks
from tenu.tasks.tables import OPEN, REMINDER
from tenu.tasks.task import Task
from tenu.workspace import Workspace

USUAL_TIME = time(9)
LATE_AFTER = timedelta(minutes=5)
NOTICES_LAST = timedelta(1)
MOST_ATTEMPTS = 3


@dataclass(frozen=True)
class Notice:
    key: str
    """The same for as long as it is the same thing to say."""
    title: str
    body: str
    link: str
    task_id: str | None = None
    late: bool = False


def list_reminders(ws: Workspace) -> list[Task]:
    order = "ORDER BY coalesce(scheduled, due), due_time"
    return select_tasks(ws.index, ws.clock.today(), f"{REMINDER} AND {OPEN} {order}")


def list_notices(ws: Workspace, channel: str) -> Iterator[Notice]:
    """Give those that the channel has not had, less any that failed there too often or just now."""
    had = f"""SELECT 1 FROM deliveries WHERE key = ? AND channel = ?
        AND (error IS NULL OR attempts >= {MOST_ATTEMPTS} OR at > ?)"""
    just_now = ws.clock.stamp(-timedelta(minutes=1))
    posted = ws.state.execute(
        "SELECT id, title, body, link FROM notices WHERE at > ?", (ws.clock.stamp(-NOTICES_LAST),)
    )
    reminders = filter(None, (_remind_of(ws, task) for task in list_reminders(ws)))
    for notice in (*reminders, *(Notice(*row) for row in posted)):
        if not ws.state.execute(had, (notice.key, channel, just_now)).fetchone():
            yield notice


def list_undelivered(ws: Workspace) -> list[Message]:
    sql = (
        "SELECT channel, max(error) FROM deliveries WHERE error NOT NULL AND at > ?"
        " GROUP BY channel"
    )
    failed = ws.state.execute(sql, (ws.clock.stamp(-NOTICES_LAST),))
    return [
        Message("schedule.undelivered", channel=channel, cause=cause) for channel, cause in failed
    ]


def last_due(ws: Workspace, task: Task) -> str | None:
    """Give the stamp at which it last fell due. One that repeats does so even if not ticked."""
    if not (first := task.scheduled or task.due):
        return None
    today, at = ws.clock.today(), task.due_time or USUAL_TIME
    days = [first, *takewhile(lambda day: day <= today, list_days(first, task.repeat))]
    stamps = (stamp_at(day, at, ws.clock.zone) for day in days[-2:])
    return max((stamp for stamp in stamps if stamp <= ws.clock.stamp()), default=None)


def _remind_of(ws: Workspace, task: Task) -> Notice | None:
    if not (due := last_due(ws, task)):
        return None
    snoozed = ws.state.execute("SELECT until FROM snoozes WHERE id = ?", (task.id,)).fetchone()
    if (due := max(due, snoozed[0] if snoozed else "")) > ws.clock.stamp():
        return None
    late, at = due < ws.clock.stamp(-LATE_AFTER), ws.clock.read(due)
    body = ws.say("schedule.late" if late else "schedule.on_time", day=at.date(), at=at)
    # By its title, as its id changes with any other edit of its line.
    return Notice(f"{due} {task.title}", task.title, body, f"/?reminder={task.id}", task.id, late)
