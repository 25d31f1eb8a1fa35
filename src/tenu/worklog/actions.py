"""Start and stop the timer, record time afterwards, and follow corrections of the log."""

import datetime
from collections import Counter
from dataclasses import dataclass

from tenu.core.errors import Conflict, Invalid, TenuError
from tenu.core.saying import Message, joined
from tenu.door.catalogue import AGENTS, Outcome, Route, handles
from tenu.index.tables import COPIED_ROW, CORRECTED_ROW
from tenu.index.task import CLOSED, Task
from tenu.index.time_log import LogRow
from tenu.tasks.targets import find_targets, name_tasks
from tenu.vault.draft import Draft
from tenu.when.clock_times import DAY_MINUTES
from tenu.worklog.log import change_row
from tenu.worklog.recording import (
    begin_timer,
    describe_total,
    end_in_passing,
    end_timer,
    record_time,
)
from tenu.worklog.rows import select_rows
from tenu.worklog.timers import Found, find_timers, minutes_between
from tenu.worklog.totals import add_to_total, as_drafted, find_logged_task
from tenu.workspace import Workspace

_NOW = {"at": None}


@dataclass(frozen=True)
class StartTimer:
    id: str
    at: datetime.datetime | None = None
    """When it was asked for, if that may have waited as a card."""


@dataclass(frozen=True)
class StopTimer:
    minutes: int | None = None
    """How long the work really took. By default, as long as the timer ran; 0 records nothing."""
    timer: str | None = None
    """By default the timer that runs, else the oldest one that was forgotten."""
    at: datetime.datetime | None = None


@dataclass(frozen=True)
class RecordTime:
    id: str
    minutes: int
    date: datetime.date | None = None
    """By default today."""


@dataclass(frozen=True)
class FollowLog:
    pass


@handles(
    StartTimer,
    "task.timer_start",
    "change",
    callers=AGENTS,
    http=[Route("POST /tasks/{id}/timer", _NOW)],
)
def start_timer(action: StartTimer, ws: Workspace, draft: Draft) -> Outcome:
    """Start a task's timer, and stop any other."""
    (task,) = find_targets(ws, draft, [action.id])
    if task.status in CLOSED:
        raise TenuError("tasks.closed", title=task.title, id=task.id)
    now = _moment(ws, action.at)
    running = [found for found in find_timers(ws, now, draft) if found.row.running]
    for timer in (found.timer for found in running):
        if timer.task_id == task.id and not timer.doubt:
            said = Message("time.already_running", title=task.title, at=timer.started)
            return Outcome(said, {"tasks": [task]})
        if action.at and timer.doubt == "clock":
            raise Conflict("time.started_since")
    ended = []
    for found in running:
        ended += end_in_passing(ws, draft, found)
        ended += describe_total(ws, draft, found.task) if found.task else []
    begin_timer(ws, draft, task, now)
    started = Message("time.started", title=task.title, at=now)
    return Outcome(joined(started, *ended), {"tasks": [as_drafted(ws, draft, task)]})


@handles(
    StopTimer, "task.timer_stop", "change", callers=AGENTS, http=[Route("POST /timer/stop", _NOW)]
)
def stop_timer(action: StopTimer, ws: Workspace, draft: Draft) -> Outcome:
    """Stop the timer, or say how long the work of a forgotten one took.

    A forgotten timer that is given no length counts for nothing, and is still asked about.
    """
    found = choose_timer(find_timers(ws, _moment(ws, action.at), draft), action.timer)
    if found is None and action.timer:
        raise Conflict("time.timer_gone")
    if found is None and action.minutes:
        raise Invalid("time.nothing_to_stop")
    if found is None:
        return Outcome(Message("time.no_timer"))
    minutes = found.timer.minutes
    if action.minutes is not None:
        minutes = action.minutes
        _check_length(minutes, least=0)
        _check_not_ahead(ws, found, minutes)
    said = end_timer(ws, draft, found, minutes)
    return _report(ws, draft, said, found.task, minutes)


@handles(RecordTime, "task.spent", "change", callers=AGENTS, http=["POST /tasks/{id}/spent"])
def record(action: RecordTime, ws: Workspace, draft: Draft) -> Outcome:
    """Record time that was spent on a task."""
    day = action.date or ws.clock.today()
    _check_length(action.minutes, least=1)
    if day > ws.clock.today():
        raise Invalid("time.future", day=day)
    (task,) = find_targets(ws, draft, [action.id])
    said = [Message("time.recorded", title=task.title, minutes=action.minutes, day=day)]
    said += record_time(ws, draft, task, day, action.minutes, lowers_left=True)
    return _report(ws, draft, said, task, action.minutes)


@handles(FollowLog, "time.follow", "change", routine=True)
def follow_log(action: FollowLog, ws: Workspace, draft: Draft) -> Outcome:
    """Change each task's total by as much as its rows of the log were corrected.

    `left` stays: the person may have stated it since.
    """
    changed: dict[str, Task] = {}
    rows = _list_corrected(ws)
    # Additions go first, so that no total is held at zero on the way.
    for row in sorted(rows, key=lambda row: row.counted - (row.minutes or 0)):
        changes = Counter({row.task_id: row.minutes or 0})
        changes[row.counted_for] -= row.counted
        tasks = {id: find_logged_task(ws, id) for id in changes if changes[id]}
        counted = row.minutes or 0
        for id, task in tasks.items():
            if task and add_to_total(ws, draft, task, row.day, changes[id], lowers_left=False):
                changed[task.id] = as_drafted(ws, draft, task)
            elif task and id == row.task_id:
                counted -= changes[id]
        change_row(ws, draft, row, {}, counted)
    after = [*changed.values()]
    return Outcome(Message("time.followed", titles=name_tasks(after)), {"tasks": after})


def choose_timer(timers: list[Found], id: str | None) -> Found | None:
    """Return the timer that has this id, else the one that runs, else the oldest question."""
    if id:
        return next((found for found in timers if found.timer.id == id), None)
    running = [found for found in timers if found.row.running]
    return running[-1] if running else next(iter(timers), None)


def _list_corrected(ws: Workspace) -> list[LogRow]:
    rows = {(row.path, row.line): row for row in select_rows(ws, CORRECTED_ROW)}
    seen = set()
    for row in select_rows(ws, f"minutes NOT NULL AND {COPIED_ROW}"):
        if row.key in seen:
            rows[row.path, row.line] = row._replace(key=None, counted_for=None, counted=0)
        seen.add(row.key)
    return [*rows.values()]


def _report(
    ws: Workspace, draft: Draft, said: list[Message], task: Task | None, minutes: int | None
) -> Outcome:
    if task is None:
        return Outcome(joined(*said), {"minutes": minutes})
    details = {"tasks": [as_drafted(ws, draft, task)], "minutes": minutes}
    return Outcome(joined(*said, *describe_total(ws, draft, task)), details)


def _moment(ws: Workspace, at: datetime.datetime | None) -> datetime.datetime:
    now = ws.clock.now()
    return min(ws.clock.place(at), now) if at else now


def _check_length(minutes: int, least: int) -> None:
    if not least <= minutes <= DAY_MINUTES:
        raise Invalid("time.not_a_sitting")


def _check_not_ahead(ws: Workspace, found: Found, minutes: int) -> None:
    """A timer that was started late may be given more than it ran, but none of tomorrow."""
    started = found.timer.started
    tomorrow = ws.clock.today() + datetime.timedelta(1)
    midnight = datetime.datetime.combine(tomorrow, datetime.time(), ws.clock.zone)
    if started < midnight and minutes > minutes_between(started, midnight):
        raise Invalid("time.future", day=tomorrow)
