"""Start, finish, cancel, block and reopen tasks."""

import re
from dataclasses import dataclass
from datetime import date

from tenu.core.saying import Message
from tenu.door.catalogue import AGENTS, ASSISTANT, Outcome, handles
from tenu.index.reading import BLOCKED_BECAUSE
from tenu.index.task import CLOSED, Status, Task
from tenu.tasks.rewrite import Pen
from tenu.tasks.successor import write_successor
from tenu.tasks.targets import Target, change_tasks, read_tasks, report
from tenu.vault.draft import Draft
from tenu.vault.escape import escape
from tenu.workspace import Workspace


@dataclass(frozen=True)
class CompleteTasks:
    ids: tuple[str, ...]
    on: date | None = None
    """By default today."""


@dataclass(frozen=True)
class CancelTasks:
    ids: tuple[str, ...]


@dataclass(frozen=True)
class StartTasks:
    ids: tuple[str, ...]


@dataclass(frozen=True)
class ReopenTasks:
    ids: tuple[str, ...]


@dataclass(frozen=True)
class BlockTasks:
    ids: tuple[str, ...]
    reason: str | None = None


@handles(CompleteTasks, "task.done", "change", callers=AGENTS, http=["POST /tasks/{id}/complete"])
def complete_tasks(action: CompleteTasks, ws: Workspace, draft: Draft) -> Outcome:
    """Tick tasks, and write the next occurrence of those that repeat."""
    successors: list[Message] = []

    def complete(target: Target) -> int:
        line, successor = mark_done(ws, target, action.on or ws.clock.today())
        if successor and (day := _reference(successor)):
            successors.append(Message("tasks.next_on", day=day))
        return line

    changes = change_tasks(ws, draft, action.ids, complete)
    return report("tasks.done", changes, *successors)


@handles(CancelTasks, "task.cancel", "change", callers=ASSISTANT, http=["POST /tasks/{id}/cancel"])
def cancel_tasks(action: CancelTasks, ws: Workspace, draft: Draft) -> Outcome:
    """Cancel tasks. Their lines stay."""
    changes = change_tasks(ws, draft, action.ids, lambda target: mark_cancelled(ws, target))
    return report("tasks.cancelled", changes)


@handles(StartTasks, "task.start", "change", http=["POST /tasks/{id}/start"])
def start_tasks(action: StartTasks, ws: Workspace, draft: Draft) -> Outcome:
    """Mark tasks as in progress."""
    changes = change_tasks(ws, draft, action.ids, lambda target: _revive(ws, target, "doing"))
    return report("tasks.started", changes)


@handles(ReopenTasks, "task.reopen", "change", http=["POST /tasks/{id}/reopen"])
def reopen_tasks(action: ReopenTasks, ws: Workspace, draft: Draft) -> Outcome:
    """Reopen closed or blocked tasks."""
    changes = change_tasks(ws, draft, action.ids, lambda target: _revive(ws, target, "open"))
    return report("tasks.reopened", changes)


@handles(BlockTasks, "task.block", "change", http=["POST /tasks/{id}/block"])
def block_tasks(action: BlockTasks, ws: Workspace, draft: Draft) -> Outcome:
    """Mark tasks as blocked, with the reason on the line below."""

    def block(target: Target) -> int:
        target.require_open()
        lines = [_marked(target, "blocked").text]
        if reason := escape(action.reason or ""):
            lines.append(f"{_indent_below(target)}- {ws.say('notes.blocked', reason=reason)}")
        replaced = 1 + bool(reason and _has_reason_below(target))
        draft.replace(target.note.path, target.line, replaced, lines)
        return target.line

    return report("tasks.blocked", change_tasks(ws, draft, action.ids, block))


def mark_done(ws: Workspace, target: Target, day: date) -> tuple[int, Task | None]:
    """Tick a task. Return its new line number, and its successor if one was written."""
    if target.task.status == "done":
        return target.line, None
    done = _marked(target, "done").put("cancelled", None).day("completion", day)
    return _close(ws, target, done, day)


def mark_cancelled(ws: Workspace, target: Target, *, series_goes_on: bool = False) -> int:
    """Cancel a task, and return its line number. With `series_goes_on`, it still repeats."""
    if target.task.status == "cancelled":
        return target.line
    today = ws.clock.today()
    pen = _marked(target, "cancelled").put("completion", None).day("cancelled", today)
    return _close(ws, target, pen, today)[0] if series_goes_on else target.write(pen)


def _close(ws: Workspace, target: Target, closed: Pen, day: date) -> tuple[int, Task | None]:
    if text := write_successor(target.pen, day):
        tasks = read_tasks(ws, target.note.splice(target.line, 1, [text, closed.text]))
        position = next(n for n, task in enumerate(tasks) if task.line == target.line)
        if not _is_followed(tasks, position):
            target.draft.replace(target.note.path, target.line, 1, [text, closed.text])
            return target.line + 1, tasks[position]
    return target.write(closed), None


def _revive(ws: Workspace, target: Target, status: Status) -> int:
    """Also take back what closing or blocking the task had added around it."""
    task, line = target.task, target.line
    pen = _marked(target, status)
    if task.status in CLOSED:
        pen = pen.put("completion", None).put("cancelled", None)
    successor = write_successor(target.pen, task.closed_on or ws.clock.today())
    above = task.status == "done" and line > 1 and target.note.lines[line - 2] == successor
    below = task.status == "blocked" and _has_reason_below(target)
    target.draft.replace(target.note.path, line - above, 1 + above + below, [pen.text])
    return line - above


def _marked(target: Target, status: Status) -> Pen:
    if target.task.status == status:
        return target.pen
    return target.pen.mark(target.pen.conventions.mark_for(status))


def _is_followed(tasks: list[Task], position: int) -> bool:
    """Tell whether a reopened task already has the successor that was put at `position`."""
    new = tasks[position]
    day = _reference(new)
    for n, other in enumerate(tasks):
        if n in (position, position + 1) or not other.repeat or other.title != new.title:
            continue
        other_day, same_rule = _reference(other), other.repeat == new.repeat
        if day and other_day == day and same_rule and other.due_time == new.due_time:
            return True
        later = other_day > day if day and other_day else other.status not in CLOSED and not day
        if n == position - 1 and later and same_rule:
            return True
    return False


def _reference(task: Task) -> date | None:
    return task.due or task.scheduled or task.start


def _has_reason_below(target: Target) -> bool:
    below = target.note.lines[target.line : target.line + 1]
    return any(BLOCKED_BECAUSE.match(text) and _is_deeper(text, target) for text in below)


def _indent_below(target: Target) -> str:
    """Indent like the task's children if it has some, else to where its text begins."""
    for text in target.note.lines[target.line : target.line + 1]:
        if _is_deeper(text, target) and text.lstrip(" \t>")[:1] in ("-", "*", "+"):
            return _indent(text)
    return re.sub(r"[^\s>]", " ", target.pen.text[: target.pen.line.box - 1])


def _is_deeper(text: str, target: Target) -> bool:
    return len(_indent(text).expandtabs(4)) > len(_indent(target.pen.text).expandtabs(4))


def _indent(text: str) -> str:
    return text[: len(text) - len(text.lstrip(" \t>"))]
