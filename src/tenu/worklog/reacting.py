"""What becomes of a task's time when the task is closed, or is told how much is left."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from tenu.core.errors import TenuError
from tenu.core.saying import Message
from tenu.index.time_log import read_log
from tenu.tasks.pens import pen_on
from tenu.tasks.sittings import is_open_routine
from tenu.tasks.targets import Target
from tenu.worklog.log import month_path
from tenu.worklog.recording import begin_timer, end_in_passing, end_timer
from tenu.worklog.rows import select_rows
from tenu.worklog.timers import Found, find_timers
from tenu.worklog.totals import as_drafted
from tenu.workspace import Workspace


def before_closing(ws: Workspace, target: Target, day: date) -> Target:
    """Stop a task's timer, and give a routine the time of the day on which it is ticked."""
    for found in _running_on(ws, target):
        target.remarks.extend(end_in_passing(ws, target.draft, found))
        if found.timer.doubt or found.timer.task_state != "open":
            target.remarks.append(Message("time.to_correct"))
        target = _read_again(ws, target)
    if is_open_routine(target.task) and not target.task.spent_min:
        logged = _minutes_logged(ws, target, day)
        return replace(target, task=replace(target.task, spent_min=logged))
    return target


def before_setting_left(ws: Workspace, target: Target) -> Target:
    """Record what a task's timer has run, and let it go on.

    What is left is stated as of now, so only the time from now on may lower it.
    """
    for found in _running_on(ws, target):
        if found.timer.minutes and found.timer.task_state == "open":
            end_timer(ws, target.draft, found, found.timer.minutes)
            begin_timer(ws, target.draft, target.task, ws.clock.now())
            target.remarks.append(Message("time.lap", minutes=found.timer.minutes))
            target = _read_again(ws, target)
    return target


def _running_on(ws: Workspace, target: Target) -> list[Found]:
    timers = find_timers(ws, ws.clock.now(), target.draft)
    return [each for each in timers if each.row.running and each.timer.task_id == target.task.id]


def _read_again(ws: Workspace, target: Target) -> Target:
    draft = target.draft
    now = as_drafted(ws, draft, replace(target.task, line=target.line))
    task = replace(target.task, spent_min=now.spent_min, left_min=now.left_min)
    return replace(target, task=task, pen=pen_on(ws, draft, now), note=draft.existing(task.path))


def _minutes_logged(ws: Workspace, target: Target, day: date) -> int:
    """The same action may just have added rows, which only the draft has."""
    id, path = target.task.id, month_path(ws, day)
    rows = select_rows(ws, "day = :day AND task_id = :id", day=str(day), id=id)
    with suppress(TenuError, OSError):  # A log that cannot be read must not stop a tick.
        if note := target.draft.note(path):
            rows = [row for row in rows if row.path != path]
            rows += read_log(note, ws.conventions.day_first).rows
    return sum(row.minutes or 0 for row in rows if (row.day, row.task_id) == (day, id))
