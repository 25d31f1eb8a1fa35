"""The rules of claims and statuses. Every command that changes either goes through here."""

from __future__ import annotations

from .links import ancestors, name_tasks, open_children, open_dependencies
from .questions import keep_question
from .replies import Overtaken, Refusal
from .store import Backlog
from .task import CLOSED, HELD, Task
from .values import add_minutes, minutes_between, write_minutes


def find_for_change(backlog: Backlog, id: str, force: bool) -> Task:
    """Find a task that this session may change, and renew the session's claim if it has one."""
    task = backlog.find(id)
    keep_question(backlog, task)
    if (holder := task.holder(backlog.stale_before)) and holder != backlog.session:
        who = backlog.name_session(holder)
        if not force:
            raise Overtaken(
                f"{task.id} is held by {who}, last active at {task.claimed_at}."
                " Take another task; use --force only if the owner asks."
            )
        backlog.log(task, f"Forced past the live claim of {who}")
    if task.claimed_by == backlog.session:
        task = task._replace(claimed_at=max(task.claimed_at or backlog.now, backlog.now))
    return task._replace(updated_at=max(task.updated_at, backlog.now))


def change_status(backlog: Backlog, task: Task, status: str, force: bool = False) -> Task:
    """Return a task in a new status, unsaved, with its claim and its times brought in line."""
    if task.closed and status not in CLOSED:
        task = _reopen(backlog, task)
    if task.status == "waiting_user" and status != "waiting_user":
        waited = max(minutes_between(task.waiting_since or backlog.now, backlog.now), 0)
        task = task._replace(waiting_since=None, waited_minutes=task.waited_minutes + waited)
        task = restart_eta(backlog, task)
    if status == "in_progress":
        return _claim(backlog, task, force)
    if status == task.status:
        return task
    if status in CLOSED:
        task = _close(backlog, task, status)
    if status == "waiting_user":
        task = task._replace(waiting_since=backlog.now)
    if status not in HELD or task.status not in HELD:
        task = task._replace(claimed_by=None, claimed_at=None)
    return task._replace(status=status)


def restart_eta(backlog: Backlog, task: Task) -> Task:
    """Return a task whose ETA counts from now."""
    return task._replace(due_at=add_minutes(backlog.now, task.eta_minutes))


def change_eta(task: Task, minutes: int) -> Task:
    """Return a task with a new ETA, counted from the same moment as the old one."""
    due_at = add_minutes(task.due_at, minutes - task.eta_minutes)
    return task._replace(eta_minutes=minutes, due_at=due_at)


def require_open_parent(parent: Task | None) -> None:
    """Refuse to put an open task under a closed one."""
    if parent and parent.closed:
        raise Refusal(f"{parent.id} is {parent.status}, so it takes no open sub-task. Reopen it.")


def start_parents(backlog: Backlog, task: Task) -> None:
    """Start the tasks above one that is in progress. They stay unclaimed, for its siblings."""
    for above in ancestors(backlog, task):
        if above.status in ("inbox", "ready"):
            backlog.log(above, f"Started with its sub-task {task.id}")
            backlog.save(_start(backlog, above)._replace(updated_at=backlog.now))


def _claim(backlog: Backlog, task: Task, force: bool) -> Task:
    former = task.claimed_by if task.status in HELD else None
    if former == backlog.session:
        return task._replace(status="in_progress")
    if needed := open_dependencies(backlog, task):
        if not force:
            raise Refusal(f"{task.id} depends on {name_tasks(needed)}, still open. Do that first.")
        backlog.log(task, f"Forced past its open dependencies: {name_tasks(needed)}")
    for above in ancestors(backlog, task):
        if not above.closed and (above.scheduled_for or "") > backlog.now:
            raise Refusal(f"{above.id} is scheduled for later. Run `bl schedule --clear` on it.")
    if (task.scheduled_for or "") > backlog.now:
        backlog.log(task, "Schedule cleared")
        task = task._replace(scheduled_for=None, scheduled_by=None, schedule_reason=None)
    if former:
        minutes = minutes_between(task.claimed_at or task.updated_at, backlog.now)
        quiet = write_minutes(max(minutes, 0))
        backlog.log(task, f"Taken over from {backlog.name_session(former)}, quiet for {quiet}")
    else:
        backlog.log(task, f"Claimed, with an ETA of {write_minutes(task.eta_minutes)}")
    backlog.append(task, "worked_by", [backlog.session])
    start_parents(backlog, task)
    return _start(backlog, task)._replace(claimed_by=backlog.session, claimed_at=backlog.now)


def _start(backlog: Backlog, task: Task) -> Task:
    if not task.started_at:
        task = task._replace(started_at=backlog.now, first_eta_minutes=task.eta_minutes)
        task = task._replace(waited_minutes=0)
    return restart_eta(backlog, task._replace(status="in_progress"))


def _close(backlog: Backlog, task: Task, status: str) -> Task:
    if children := open_children(backlog, task):
        raise Refusal(f"{task.id} has open sub-tasks: {name_tasks(children)}. Close those first.")
    spent = minutes_between(task.started_at or task.created_at, backlog.now) - task.waited_minutes
    return task._replace(
        completed_at=backlog.now,
        completed_by=backlog.session,
        actual_minutes=max(spent, 0) if status == "done" else None,
    )


def _reopen(backlog: Backlog, task: Task) -> Task:
    require_open_parent(backlog.get(task.parent))
    task = task._replace(completed_at=None, completed_by=None, actual_minutes=None)
    return restart_eta(backlog, task)
