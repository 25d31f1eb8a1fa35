"""A task of the backlog, as one row of its table."""

from __future__ import annotations

from typing import NamedTuple

from .replies import Refusal
from .values import Stamp, one_line, quote, write_id

HELD = ("in_progress", "blocked", "waiting_user")
CLOSED = ("done", "dropped")
STATUSES = ("inbox", "ready", *HELD, *CLOSED)
PRIORITIES = ("P0", "P1", "P2", "P3")
DEFAULT_AREA = "Inbox"
DEFAULT_MINUTES = 30
LONGEST_TITLE = 2_000


class Task(NamedTuple):
    number: int
    title: str
    created_at: Stamp
    created_by: str
    updated_at: Stamp
    due_at: Stamp
    area: str = DEFAULT_AREA
    parent: int | None = None
    status: str = "ready"
    priority: str = "P2"
    source: str = ""
    next_action: str = ""
    eta_minutes: int = DEFAULT_MINUTES
    first_eta_minutes: int = DEFAULT_MINUTES
    """The ETA that work began with, which a later estimate does not hide from `bl stats`."""
    claimed_by: str | None = None
    claimed_at: Stamp | None = None
    started_at: Stamp | None = None
    completed_at: Stamp | None = None
    completed_by: str | None = None
    actual_minutes: int | None = None
    waiting_since: Stamp | None = None
    waited_minutes: int = 0
    rank: float | None = None
    scheduled_for: Stamp | None = None
    scheduled_by: str | None = None
    schedule_reason: str | None = None

    @property
    def id(self) -> str:
        """Return the id that people see, such as `T-0042`."""
        return write_id(self.number)

    @property
    def closed(self) -> bool:
        """Tell whether the task is done or dropped."""
        return self.status in CLOSED

    @property
    def question(self) -> str:
        """Return what the task asks of the owner, while it waits on them."""
        return self.next_action or self.title

    def is_late(self, now: Stamp) -> bool:
        """Tell whether the task is past its ETA, still open, and not waiting on the owner."""
        return self.due_at < now and not self.closed and self.status != "waiting_user"

    def holder(self, stale_before: Stamp) -> str | None:
        """Return the session whose claim is live."""
        live = self.status in HELD and (self.claimed_at or self.updated_at) > stale_before
        return self.claimed_by if live else None


def read_title(text: str) -> str:
    """Return a title on one line. Refuse one that is empty or too long."""
    if not (title := one_line(text)):
        raise Refusal("A task needs a title.")
    if len(title) > LONGEST_TITLE:
        raise Refusal(f"A title has at most {LONGEST_TITLE} characters. Put the rest in --source.")
    return title


def read_status(text: str) -> str:
    """Return the status that a text names, in any case, or refuse."""
    return _one_of(text.strip().lower().replace("-", "_"), STATUSES, "status")


def read_priority(text: str) -> str:
    """Return the priority that a text names, in any case, or refuse."""
    return _one_of(text.strip().upper(), PRIORITIES, "priority")


def _one_of(text: str, choices: tuple[str, ...], name: str) -> str:
    if text not in choices:
        raise Refusal(f"{quote(text)} is not a {name}. Choose from {', '.join(choices)}.")
    return text
