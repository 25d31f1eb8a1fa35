"""A task in one line, for a model's context."""

from __future__ import annotations

from .links import dependencies, name_tasks
from .objects import task_object
from .replies import Reply
from .store import Backlog
from .task import HELD, Task
from .values import clip, minutes_between, write_id, write_minutes

LONGEST_TITLE = 100
LONGEST_NEXT = 120


def report(backlog: Backlog, verb: str, task: Task) -> Reply:
    """Return the reply of a command that changed a task, such as "Claimed: T-0042 …"."""
    return Reply(f"{verb}: {describe_task(backlog, task)}", task_object(backlog, task))


def describe_task(backlog: Backlog, task: Task) -> str:
    """Return a task's id, title, state and next step, on one line."""
    facts = [task.status, task.priority, clip(task.area, 30), describe_time(backlog, task)]
    if task.parent is not None:
        facts.append(f"under {write_id(task.parent)}")
    if task.claimed_by and task.claimed_by != backlog.session and task.status in HELD:
        state = "held by" if task.holder(backlog.stale_before) else "stale claim of"
        facts.append(f"{state} {clip(task.claimed_by, 40)}")
    needed = list(dependencies(backlog, task)) if task.status != "dropped" else []
    if still := [each for each in needed if not each.closed]:
        facts.append(f"{'DONE BEFORE' if task.closed else 'needs'} {name_tasks(still)}")
    if dropped := [each for each in needed if each.status == "dropped"]:
        facts.append(f"needed the DROPPED {name_tasks(dropped)}")
    line = f"{task.id} {clip(task.title, LONGEST_TITLE)} [{', '.join(filter(None, facts))}]"
    pending = task.next_action and not task.closed
    return f"{line} Next: {clip(task.next_action, LONGEST_NEXT)}" if pending else line


def describe_time(backlog: Backlog, task: Task) -> str:
    """Return how a task stands against its ETA, such as "20m left" or "LATE by 1h"."""
    if task.status == "done" and task.actual_minutes is not None:
        return f"took {write_minutes(task.actual_minutes)} of {write_minutes(task.eta_minutes)}"
    if task.closed or task.status == "waiting_user":
        return ""
    if task.scheduled_for and task.scheduled_for > backlog.now:
        return f"scheduled for {task.scheduled_for}"
    span = write_minutes(abs(minutes_between(backlog.now, task.due_at)))
    return f"LATE by {span}" if task.is_late(backlog.now) else f"{span} left"
