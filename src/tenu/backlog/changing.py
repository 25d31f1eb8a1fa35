"""The commands that work on one task: claim, next, update, done, drop and answer."""

from __future__ import annotations

from collections.abc import Sequence

from .adding import find_needed
from .arranging import adopt_area, move_to_area
from .duplicates import index_title
from .lifecycle import (
    change_eta,
    change_status,
    find_for_change,
    require_open_parent,
    start_parents,
)
from .lines import report
from .links import ancestors, open_children, open_dependencies, refuse_cycle
from .questions import close_question
from .ranking import place_again
from .replies import Misuse, Overtaken, Refusal, Reply
from .selections import BEST_FIRST, LIVE, VISIBLE
from .store import Backlog
from .task import Task, read_priority, read_status, read_title
from .values import read_minutes, write_minutes

NONE = ("", "none", "null", "-")


def claim(backlog: Backlog, id: str, eta: str | None = None, force: bool = False) -> Reply:
    """Take an open task for this session, and start it."""
    task = _require_open(find_for_change(backlog, id, force))
    if eta and (minutes := read_minutes(eta)) != task.eta_minutes:
        if task.holder(backlog.stale_before) == backlog.session:
            raise Refusal(f"You hold {task.id}. Change its ETA by `update --eta --eta-reason`.")
        task = change_eta(task, minutes)
    task = backlog.save(change_status(backlog, task, "in_progress", force))
    return report(backlog, "Claimed", task)


def claim_next(backlog: Backlog, area: str | None = None, eta: str | None = None) -> Reply:
    """Claim the best task that is free and that nothing holds back."""
    free = f"(status = 'ready' OR status = 'in_progress' AND NOT {LIVE})"
    for task in backlog.select(f"{VISIBLE} AND {free} ORDER BY {BEST_FIRST}"):
        if area and task.area.casefold() != area.casefold():
            continue
        stopped = (
            above.status in ("inbox", "blocked", "waiting_user")
            or above.holder(backlog.stale_before) not in (None, backlog.session)
            for above in ancestors(backlog, task)
        )
        if not (open_children(backlog, task) or open_dependencies(backlog, task) or any(stopped)):
            return claim(backlog, task.id, eta)
    raise Refusal("No task is ready and unblocked. `bl open` shows what remains.")


def update(
    backlog: Backlog,
    id: str,
    *,
    status: str | None = None,
    eta: str | None = None,
    eta_reason: str | None = None,
    next: str | None = None,
    log: str | None = None,
    outputs: Sequence[str] = (),
    area: str | None = None,
    title: str | None = None,
    parent: str | None = None,
    priority: str | None = None,
    depends_on: Sequence[str] | None = None,
    force: bool = False,
) -> Reply:
    """Change the given fields of a task, and log the changes."""
    if eta_reason and not eta:
        raise Misuse("--eta-reason goes with --eta.")
    task = before = find_for_change(backlog, id, force)
    if title is not None:
        task = task._replace(title=read_title(title))
        index_title(backlog, task)
    if priority:
        task = task._replace(priority=read_priority(priority))
    if next is not None:
        task = task._replace(next_action=next)
    if parent is not None:
        task = _move_under(backlog, task, parent)
    if area:
        task = move_to_area(backlog, task, adopt_area(backlog, area))
    if depends_on is not None:
        _depend(backlog, task, [id for id in depends_on if id.lower() not in NONE])
    if eta:
        task = _estimate_again(backlog, task, read_minutes(eta), eta_reason)
    if status:
        task = change_status(backlog, task, read_status(status), force)
    for name in ("status", "title", "area", "priority", "next_action"):
        old, new = getattr(before, name), getattr(task, name)
        if old != new:
            backlog.log(task, f"{name}: {old} → {new}" if old else f"{name}: {new}")
    task = _record(backlog, task, log, outputs)
    was_reopened = before.closed and not task.closed
    if was_reopened or task.priority != before.priority:
        place_again(backlog, task)
    return report(backlog, "Updated", backlog.find(task.id))


def done(
    backlog: Backlog,
    id: str,
    log: str | None = None,
    outputs: Sequence[str] = (),
    force: bool = False,
) -> Reply:
    """Close a task as done."""
    task = change_status(backlog, _require_open(find_for_change(backlog, id, force)), "done")
    return _report_closed(backlog, "Done", _record(backlog, task, log or "Done", outputs))


def drop(backlog: Backlog, id: str, reason: str, force: bool = False) -> Reply:
    """Close a task as dropped, with the reason in its log."""
    if not reason.strip():
        raise Refusal("Dropping a task needs a reason.")
    task = change_status(backlog, _require_open(find_for_change(backlog, id, force)), "dropped")
    return _report_closed(backlog, "Dropped", _record(backlog, task, f"Dropped: {reason}"))


def answer(backlog: Backlog, id: str, text: str, question: str | None = None) -> Reply:
    """Record the owner's answer to a waiting task, and make the task ready.

    No claim stands in the way. `question` is the question as the owner read it.
    """
    task = backlog.find(id)
    if task.status != "waiting_user":
        raise Overtaken(f"{task.id} is not waiting for an answer: it is {task.status}.")
    if not text.strip():
        raise Refusal("The answer is empty.")
    close_question(backlog, task, question)
    # The next step is all that a list shows, and the question alone would read as an order.
    asked = f" (to: {task.next_action})" if task.next_action else ""
    task = task._replace(updated_at=backlog.now, next_action=f"The owner answered: {text}{asked}")
    task = change_status(backlog, task, "ready")
    return report(backlog, "Answered", _record(backlog, task, f"Answer: {text}"))


def _report_closed(backlog: Backlog, verb: str, task: Task) -> Reply:
    reply = report(backlog, verb, task)
    parent = backlog.get(task.parent)
    if not parent or parent.closed or open_children(backlog, parent):
        return reply
    return reply._replace(text=f"{reply.text}\n{parent.id} has no open sub-task left: check it.")


def _record(backlog: Backlog, task: Task, log: str | None, outputs: Sequence[str] = ()) -> Task:
    if log:
        backlog.log(task, log)
    backlog.append(task, "outputs", filter(None, outputs))
    return backlog.save(task)


def _require_open(task: Task) -> Task:
    if task.closed:
        raise Overtaken(f"{task.id} is already {task.status}. `update --status ready` reopens it.")
    return task


def _estimate_again(backlog: Backlog, task: Task, minutes: int, reason: str | None) -> Task:
    if minutes == task.eta_minutes:
        return task
    if not (reason and reason.strip()):
        raise Refusal("A change of ETA needs a reason: add --eta-reason.")
    backlog.log(task, f"ETA {write_minutes(task.eta_minutes)} → {write_minutes(minutes)}: {reason}")
    return change_eta(task, minutes)


def _move_under(backlog: Backlog, task: Task, id: str) -> Task:
    if id.lower() in NONE:
        backlog.log(task, "No longer a sub-task")
        return task._replace(parent=None)
    parent = backlog.find(id)
    if any(above.number == task.number for above in (parent, *ancestors(backlog, parent))):
        raise Refusal(f"That would make a cycle: {parent.id} is {task.id}, or is under it.")
    if not task.closed:
        require_open_parent(parent)
    backlog.log(task, f"Moved under {parent.id}")
    task = backlog.save(task._replace(parent=parent.number))
    refuse_cycle(backlog, task)
    if task.status == "in_progress":
        start_parents(backlog, task)
    return move_to_area(backlog, task, parent.area)


def _depend(backlog: Backlog, task: Task, ids: Sequence[str]) -> None:
    backlog.db.execute("DELETE FROM items WHERE task = ? AND list = 'depends_on'", (task.number,))
    backlog.append(task, "depends_on", find_needed(backlog, ids))
    backlog.log(task, f"Depends on {', '.join(ids) or 'nothing'}")
    refuse_cycle(backlog, backlog.save(task))
