"""What there is to tell the person now: reminders whose time has come, and notices."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Literal

from tenu.core.errors import TenuError
from tenu.core.packages import listeners
from tenu.core.saying import Message
from tenu.door.catalogue import query
from tenu.reminders.due import DueReminder, list_due_reminders
from tenu.reminders.listing import ComingReminder, list_coming_reminders
from tenu.reminders.pausing import paused_until
from tenu.tasks.finding import tasks_by_id
from tenu.workspace import Workspace

LATE_AFTER = timedelta(minutes=5)
NOTICES_LAST = timedelta(1)
RETRY_AFTER = timedelta(minutes=1)
MOST_ATTEMPTS = 3
UNDER_WAY = ""
"""A delivery's error until it is known to have arrived, so that one cut short is tried again."""

Answer = Literal["start", "done", "later"]


@dataclass(frozen=True)
class NudgeButton:
    answer: Answer
    label: str
    nudge: str
    """The id of the nudge that it answers."""


@dataclass(frozen=True)
class Notice:
    key: str
    """The same for as long as it is the same thing to say."""
    title: str
    body: str
    link: str
    task_id: str | None = None
    late: bool = False
    kind: Literal["start", "overrun", "risk"] | None = None
    """Only a nudge has a kind and buttons."""
    buttons: tuple[NudgeButton, ...] = ()


@dataclass(frozen=True, kw_only=True)
class NudgeNotice(Notice):
    """The notice of a nudge. It may name two tasks, so it brings its own public words."""

    public_title: str
    public_body: str
    subject: str
    """What it is about, in the same terms on every machine."""
    publish_from: str
    """The stamp before which another machine may be sending it to ntfy."""


@query("reminders", "GET /reminders")
def view_reminders(ws: Workspace) -> list[ComingReminder]:
    """List the reminders that will ring or are paused, the next to ring first."""
    return list_coming_reminders(ws)


def list_pending(ws: Workspace) -> list[Notice]:
    """Return the reminders and notices that the person has not dealt with, on any device."""
    now = ws.clock.stamp()
    ringing = [notice_of(ws, each) for each in list_due_reminders(ws) if each.is_ringing(now)]
    if paused_until(ws):
        return ringing
    nudges = [notice for list_own in listeners("notices listed") for notice in list_own(ws)]
    # A mission's notice has the id of its card, and goes with it. A nudge's only holds its words.
    posted = ws.state.execute(
        """SELECT id, title, body, link FROM notices WHERE at > ? AND NOT dismissed
        AND NOT EXISTS (SELECT 1 FROM cards WHERE cards.id = notices.id AND status != 'open')
        AND id NOT IN (SELECT id FROM nudges)""",
        (ws.clock.stamp(-NOTICES_LAST),),
    )
    return [*ringing, *nudges, *(Notice(*row) for row in posted)]


def list_notices(ws: Workspace, channel: str) -> Iterator[Notice]:
    """Yield the notices that a channel has not had, less any that failed too often or just now."""
    had = f"""SELECT 1 FROM deliveries WHERE key = ? AND channel = ?
        AND (error IS NULL OR attempts >= {MOST_ATTEMPTS} OR at > ?)"""
    just_now = ws.clock.stamp(-RETRY_AFTER)
    for notice in list_pending(ws):
        if not ws.state.execute(had, (notice.key, channel, just_now)).fetchone():
            yield notice


def list_undelivered(ws: Workspace) -> list[Message]:
    """Say which channels have failed in the last day."""
    sql = "SELECT channel, max(error) FROM deliveries WHERE error != ? AND at > ? GROUP BY channel"
    failed = ws.state.execute(sql, (UNDER_WAY, ws.clock.stamp(-NOTICES_LAST)))
    return [
        Message("schedule.undelivered", channel=channel, cause=cause) for channel, cause in failed
    ]


def notice_of(ws: Workspace, reminder: DueReminder) -> Notice:
    """Put a reminder in words."""
    task, at = reminder.task, ws.clock.read(reminder.rings_at)
    late = reminder.rings_at < ws.clock.stamp(-LATE_AFTER)
    body = ws.say("schedule.late" if late else "schedule.on_time", day=at.date(), at=at)
    # By its title, as its id changes with any other edit of its line.
    key = f"{reminder.rings_at} {task.title}"
    return Notice(key, task.title, body, f"/?reminder={task.id}", task.id, late)


def without_private_words(ws: Workspace, notice: Notice) -> Notice:
    """Give a notice as a notification shows it: on a lock screen, or through another machine."""
    if isinstance(notice, NudgeNotice):
        return replace(notice, title=notice.public_title, body=notice.public_body)
    # If the private list cannot be read, anything may be private.
    with suppress(TenuError):
        shared, today = ws.shared, ws.clock.today()
        if shared.may_quote(notice) or tasks_by_id(shared, today, [notice.task_id]):
            return notice
    if notice.task_id:
        return replace(notice, title=ws.say("plan.private"))
    return replace(notice, body="")
