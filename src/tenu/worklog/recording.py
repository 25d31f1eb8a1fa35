"""Record time in the log and in its task's total, together."""

from datetime import date, datetime, time, timedelta

from tenu.core.saying import Message
from tenu.index.task import CLOSED, Task
from tenu.index.time_log import UNKNOWN_LENGTH
from tenu.tasks.sittings import is_open_routine
from tenu.vault.draft import Draft
from tenu.when.clock_times import DAY_MINUTES, to_minutes
from tenu.when.lengths import write_length
from tenu.worklog.log import add_row, change_row, describe_work, remove_row, write_running
from tenu.worklog.timers import Found, ask_length
from tenu.worklog.totals import add_to_total, anchor, as_drafted, ask_what_is_left, is_overrun
from tenu.workspace import Workspace


def record_time(
    ws: Workspace, draft: Draft, task: Task, day: date, minutes: int, *, lowers_left: bool
) -> list[Message]:
    """Record a sitting whose start is not known. Return what went wrong with the total, if any."""
    is_counted = add_to_total(ws, draft, task, day, minutes, lowers_left=lowers_left)
    cells = {**describe_work(task), "length": write_length(minutes)}
    add_row(ws, draft, day, None, cells, counted=minutes if is_counted else 0)
    return [] if is_counted else [Message("time.total_unreadable", source=task.source)]


def begin_timer(ws: Workspace, draft: Draft, task: Task, now: datetime) -> None:
    """Write the row of a timer that starts now."""
    anchor(ws, draft, task)
    cells = {**describe_work(task), "length": write_running(ws, now)}
    add_row(ws, draft, now.date(), now.time(), cells, counted=0)


def end_timer(ws: Workspace, draft: Draft, found: Found, minutes: int | None) -> list[Message]:
    """Turn a timer into a sitting of this length, and say so. With none, it stays a question."""
    timer, row, task = found
    work = describe_work(task) if task else {}
    if minutes is None:
        change_row(ws, draft, row, {**work, "length": UNKNOWN_LENGTH}, counted=0)
        return [Message("time.stopped_unknown", title=timer.title), ask_length(timer)]
    if minutes == 0:
        remove_row(ws, draft, row)
        return [Message("time.stopped_empty", title=timer.title)]

    said = [Message("time.stopped", title=timer.title, minutes=minutes)]
    for day, part in _split_at_midnight(row.day, row.start, minutes):
        counted = part
        if task and not add_to_total(ws, draft, task, day, part, lowers_left=True):
            counted = 0
            said[1:] = [Message("time.total_unreadable", source=task.source)]
        length = {"length": write_length(part)}
        if day == row.day:
            change_row(ws, draft, row, {**work, **length}, counted)
        else:
            add_row(ws, draft, day, time(), {**describe_work(task or row), **length}, counted)
    return said if task else [*said, Message("time.only_logged")]


def end_in_passing(ws: Workspace, draft: Draft, found: Found) -> list[Message]:
    """End a timer that the person did not stop themselves.

    If its task was closed or deleted in an editor, the work ended at a moment that nobody knows.
    """
    is_known = found.timer.task_state == "open"
    return end_timer(ws, draft, found, found.timer.minutes if is_known else None)


def describe_total(ws: Workspace, draft: Draft, before: Task) -> list[Message]:
    """Say where a task stands once time is added, and ask how much is left if nothing says."""
    task = as_drafted(ws, draft, before)
    if task.spent_min == before.spent_min or is_open_routine(task):
        return []
    if is_overrun(task):
        return [ask_what_is_left(task)]
    said = [Message("time.total", minutes=task.spent_min)] if before.spent_min else []
    if task.status in CLOSED:
        return said
    if task.left_min:
        return [*said, Message("time.left", minutes=task.left_min)]
    return [*said, Message("time.used_up")] if before.left_min else said


def _split_at_midnight(day: date, start: time | None, minutes: int) -> list[tuple[date, int]]:
    until_midnight = DAY_MINUTES - (to_minutes(start) if start else 0)
    if minutes <= until_midnight:
        return [(day, minutes)]
    return [(day, until_midnight), (day + timedelta(1), minutes - until_midnight)]
