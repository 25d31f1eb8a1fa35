"""The timer that runs, and those whose length only the person can tell."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta, timezone
from typing import Literal, NamedTuple

from tenu.core.saying import Message
from tenu.index.task import CLOSED, Task
from tenu.index.time_log import LogRow, read_log
from tenu.vault.draft import Draft
from tenu.vault.note import Note
from tenu.worklog.log import month_path
from tenu.worklog.rows import select_rows
from tenu.worklog.totals import find_logged_task
from tenu.workspace import Workspace

LONGEST_SITTING = 6 * 60
LONGEST_AT_NIGHT = 2 * 60
DEAD_OF_NIGHT = time(4)
CLOCKS_MAY_DIFFER_BY = 2

Doubt = Literal["overnight", "long", "clock", "replaced", "stopped"]


@dataclass(frozen=True)
class Timer:
    id: str
    task_id: str | None
    title: str
    started: datetime
    minutes: int | None
    """How long it has run. It is null if that cannot be taken for the time that was worked."""
    doubt: Doubt | None
    """Why not: it ran overnight or too long, the clock is before its start, another timer was
    started, or it was stopped with no length."""
    task_state: Literal["open", "closed", "gone"]


class Found(NamedTuple):
    """A timer, with what it was read from."""

    timer: Timer
    row: LogRow
    task: Task | None


def find_timers(ws: Workspace, now: datetime, draft: Draft | None = None) -> list[Found]:
    """Return every timer as it stands at a moment, and after a draft's edits, the oldest first."""
    rows = select_rows(ws, "minutes IS NULL")
    if draft:
        rows = _as_drafted(ws, draft, rows, now)
    rows.sort(key=lambda row: start_of(ws, row).timestamp())
    latest = next((row for row in reversed(rows) if row.running), None)
    found = []
    for row in rows:
        started, task = ws.clock.place(start_of(ws, row)), find_logged_task(ws, row.task_id)
        doubt = _doubt_length(started, now)
        if row is not latest:
            doubt = "replaced" if row.running else "stopped"
        timer = Timer(
            id=row.key or f"{row.path}:{row.line}",
            task_id=task.id if task else None,
            title=task.title if task else row.title,
            started=started,
            minutes=None if doubt else max(minutes_between(started, now), 0),
            doubt=doubt,
            task_state=_state_of(task),
        )
        found.append(Found(timer, row, task))
    return found


def start_of(ws: Workspace, row: LogRow) -> datetime:
    """Return the moment at which a timer started, by the clock that started it."""
    wall = datetime.combine(row.day, row.start or time())
    if row.utc_offset is None:
        return ws.clock.place(wall)
    return wall.replace(tzinfo=timezone(timedelta(minutes=row.utc_offset)))


def minutes_between(start: datetime, end: datetime) -> int:
    """Return the minutes that really passed, whatever the clocks did meanwhile."""
    return (end.astimezone(UTC) - start.astimezone(UTC)) // timedelta(minutes=1)


def ask_length(timer: Timer) -> Message:
    """Return the question about a timer whose length is not known."""
    started = timer.started
    return Message("time.how_long", title=timer.title, day=started.date(), at=started)


def _as_drafted(ws: Workspace, draft: Draft, rows: list[LogRow], now: datetime) -> list[LogRow]:
    """An earlier change of the same batch may have stopped a timer, or started one."""
    logs = {month_path(ws, now.date()), *(row.path for row in rows)}
    edited = logs & {edit.path for edit in draft.edits}
    known = {row.key for row in rows}
    drafted = [row for row in rows if row.path not in edited]
    for path in sorted(edited):
        # The index leaves out a timer of which a sync tool's copy has a better version.
        outdated = {row.key for row in _read_timers(ws, draft.as_read(path))} - known
        drafted += [row for row in _read_timers(ws, draft.note(path)) if row.key not in outdated]
    return drafted


def _read_timers(ws: Workspace, note: Note | None) -> list[LogRow]:
    rows = read_log(note, ws.conventions.day_first).rows if note else []
    return [row for row in rows if row.minutes is None]


def _doubt_length(started: datetime, now: datetime) -> Doubt | None:
    minutes = minutes_between(started, now)
    if minutes < -CLOCKS_MAY_DIFFER_BY:
        return "clock"
    night = datetime.combine(started.date(), DEAD_OF_NIGHT, started.tzinfo)
    if night <= started:
        night += timedelta(1)
    if night <= now and minutes > LONGEST_AT_NIGHT:
        return "overnight"
    return "long" if minutes > LONGEST_SITTING else None


def _state_of(task: Task | None) -> Literal["open", "closed", "gone"]:
    if task is None:
        return "gone"
    return "closed" if task.status in CLOSED else "open"
