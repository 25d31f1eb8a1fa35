"""Start, finish, cancel, block and reopen tasks."""

import re
from dataclasses import dataclass
from datetime import date, datetime

from tenu.core.errors import Invalid, TenuError
from tenu.core.saying import Message
from tenu.door.catalogue import AGENTS, ASSISTANT, Outcome, handles
from tenu.index.boards import kind_of_lane, read_lanes
from tenu.index.reading import BLOCKED_BECAUSE
from tenu.index.task import CLOSED, REMINDER_TIME, Status, Task
from tenu.tasks.finding import find_task
from tenu.tasks.rewrite import Pen
from tenu.tasks.sittings import (
    find_sittings,
    is_open_routine,
    read_progress,
    record_sitting,
    remove_sitting,
)
from tenu.tasks.successor import copy_checklist, write_successor
from tenu.tasks.targets import (
    Changed,
    Target,
    announce,
    change_tasks,
    name_tasks,
    read_tasks,
    report,
)
from tenu.tasks.wording import describe_progress
from tenu.vault.draft import Draft
from tenu.vault.escape import escape
from tenu.vault.outline import read_outline
from tenu.workspace import Workspace


@dataclass(frozen=True)
class CompleteTasks:
    ids: tuple[str, ...]
    on: date | None = None
    """By default today."""


@dataclass(frozen=True)
class CancelTasks:
    ids: tuple[str, ...]
    once: bool = False
    """Of a task that repeats, skip this occurrence only."""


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
    """Tick tasks, and write the next occurrence of those that repeat.

    A routine stays open, and gets a done line for the day.
    """
    successors: list[Message] = []

    def complete(target: Target) -> int:
        line, successor = mark_done(ws, target, action.on or ws.clock.today())
        if successor and (day := _reference(successor)):
            successors.append(Message("tasks.next_on", day=day))
        return line

    changes = change_tasks(ws, draft, action.ids, complete)
    return report("tasks.done", changes, *successors, *_tell_progress(ws, draft, changes))


@handles(CancelTasks, "task.cancel", "change", callers=AGENTS, http=["POST /tasks/{id}/cancel"])
def cancel_tasks(action: CancelTasks, ws: Workspace, draft: Draft) -> Outcome:
    """Cancel tasks. Their lines stay. A task that repeats ends, unless `once` is set."""
    if action.once:
        return _skip_occurrences(ws, draft, action.ids)
    changes = change_tasks(ws, draft, action.ids, lambda target: mark_cancelled(ws, target))
    return report("tasks.cancelled", changes, *tell_ended_series(changes))


@handles(StartTasks, "task.start", "change", callers=AGENTS, http=["POST /tasks/{id}/start"])
def start_tasks(action: StartTasks, ws: Workspace, draft: Draft) -> Outcome:
    """Mark tasks as in progress."""
    changes = change_tasks(ws, draft, action.ids, lambda target: _revive(ws, target, "doing"))
    return report("tasks.started", changes)


@handles(ReopenTasks, "task.reopen", "change", callers=AGENTS, http=["POST /tasks/{id}/reopen"])
def reopen_tasks(action: ReopenTasks, ws: Workspace, draft: Draft) -> Outcome:
    """Reopen closed or blocked tasks. Of a routine, take back today's sitting."""

    def reopen(target: Target) -> int:
        return remove_sitting(ws, target) or _revive(ws, target, "open")

    names = [_sitting_of_today(ws, draft, name) or name for name in action.ids]
    changes = change_tasks(ws, draft, names, reopen)
    return report("tasks.reopened", changes, *_tell_progress(ws, draft, changes))


@handles(BlockTasks, "task.block", "change", callers=ASSISTANT, http=["POST /tasks/{id}/block"])
def block_tasks(action: BlockTasks, ws: Workspace, draft: Draft) -> Outcome:
    """Mark tasks as blocked, with the reason on the line below."""

    def block(target: Target) -> int:
        target.require_open()
        if target.is_note:
            return _block_note(target, action.reason)
        lines = [_marked(target, "blocked").text]
        if reason := escape(action.reason or ""):
            lines.append(f"{_indent_below(target)}- {ws.say('notes.blocked', reason=reason)}")
        replaced = 1 + bool(reason and _has_reason_below(target))
        draft.replace(target.note.path, target.line, replaced, lines)
        return target.line

    return report("tasks.blocked", change_tasks(ws, draft, action.ids, block))


def mark_done(ws: Workspace, target: Target, day: date) -> tuple[int, Task | None]:
    """Tick a task. Return its new line number, and its successor if one was written."""
    target = announce("task closing", ws, target, day)
    if target.task.status == "done":
        return target.line, None
    if is_open_routine(target.task):
        return record_sitting(ws, target, day), None
    done = _marked(target, "done").put("cancelled", None).day("completion", day)
    return _close(ws, target, done, day)


def mark_cancelled(ws: Workspace, target: Target, *, series_goes_on: bool = False) -> int:
    """Cancel a task, and return its line number. With `series_goes_on`, it still repeats."""
    today = ws.clock.today()
    target = announce("task closing", ws, target, today)
    if target.task.status == "cancelled" or (series_goes_on and is_open_routine(target.task)):
        return target.line
    pen = _as_cancelled(target, today)
    return _close(ws, target, pen, today)[0] if series_goes_on else target.write(pen)


def tell_ended_series(cancelled: list[Changed]) -> list[Message]:
    """Say which series these cancellations have ended, if any."""
    were_open = [change.before for change in cancelled if change.before.status not in CLOSED]
    series = [task for task in were_open if task.repeat]
    return [Message("tasks.series_ended", titles=name_tasks(series))] if series else []


def _skip_occurrences(ws: Workspace, draft: Draft, ids: tuple[str, ...]) -> Outcome:
    today = ws.clock.today()
    successors: list[Message] = []

    def skip(target: Target) -> int:
        target.require_open()
        if is_open_routine(target.task):
            raise Invalid("tasks.routine_not_skipped", title=target.task.title)
        target = announce("task closing", ws, target, today)
        line, successor = _close(ws, target, _as_cancelled(target, today), today)
        if successor and (day := _reference(successor)):
            successors.append(Message("tasks.next_on", day=day))
        return line

    changes = change_tasks(ws, draft, ids, skip)
    return report("tasks.cancelled", changes, *successors)


def _as_cancelled(target: Target, day: date) -> Pen:
    return _marked(target, "cancelled").put("completion", None).day("cancelled", day)


def _close(ws: Workspace, target: Target, closed: Pen, day: date) -> tuple[int, Task | None]:
    note, line = target.note, target.line
    day_is_over = not _rings_later(ws, target.task, day)
    if target.is_note:
        return line, _close_note(target, closed, day, day_is_over=day_is_over)
    successor = write_successor(target.pen, day, day_is_over=day_is_over)
    if successor:
        tasks = read_tasks(ws, note.splice(line, 1, [successor.text, closed.text]))
        position = next(n for n, task in enumerate(tasks) if task.line == line)
        if not _is_followed(tasks, position):
            checklist = copy_checklist(note, line, successor.step, day, ws.conventions)
            target.draft.replace(note.path, line, 1, [successor.text, *checklist, closed.text])
            return line + 1 + len(checklist), tasks[position]
    return target.write(closed), None


def _close_note(target: Target, closed: Pen, day: date, *, day_is_over: bool) -> Task | None:
    """Close a task note or, if it repeats, its open occurrence. Return the next one."""
    from tenu.tasks.tasknotes.occurrences import close_occurrence, repeats

    ws, draft, task = target.ws, target.draft, target.task
    if task.status in CLOSED or not repeats(ws, draft, task):
        target.write(closed)
        return None
    skipped = closed.conventions.status_of(closed.line.mark) == "cancelled"
    return close_occurrence(ws, draft, task, day, skipped=skipped, day_is_over=day_is_over)


def _block_note(target: Target, reason: str | None) -> int:
    from tenu.tasks.tasknotes.writing import write_blocked_reason

    target.write(_marked(target, "blocked"))
    write_blocked_reason(target.draft, target.task, reason)
    return target.line


def _rings_later(ws: Workspace, task: Task, day: date) -> bool:
    """Tell whether a reminder has yet to ring on this day: yesterday's tick must not stop it."""
    at = task.rings_at.time() if task.rings_at else task.due_time
    rings_at = datetime.combine(day, at or REMINDER_TIME)
    return task.is_reminder and rings_at > ws.clock.wall()


def _tell_progress(ws: Workspace, draft: Draft, changes: list[Changed]) -> list[Message]:
    """Give each routine among the changes its progress as drafted, and say it."""
    said = {}
    for task in (change.after for change in changes if is_open_routine(change.after)):
        in_note = read_tasks(ws, draft.existing(task.path))
        task.progress = read_progress(in_note, task, ws.clock.today())
        if task.progress:
            progress = describe_progress(task.progress)
            said[task.id] = Message("tasks.progress", title=task.title, progress=progress)
    return [*said.values()]


def _sitting_of_today(ws: Workspace, draft: Draft, name: str) -> str | None:
    """Return the id of today's done line, if the name is that of a routine which has one."""
    task = find_task(ws.index, ws.vault, ws.clock.today(), name)
    if task.status != "open" or not is_open_routine(task):
        return None
    sittings = find_sittings(read_tasks(ws, draft.existing(task.path)), task)
    sitting = sittings.get(ws.clock.today())
    return sitting.id if sitting else None


def _count_successor_lines(ws: Workspace, target: Target) -> int:
    """Return how many lines above a done task are its successor, as yet untouched."""
    note, line = target.note, target.line
    day = target.task.closed_on or ws.clock.today()
    for day_is_over in (True, False):
        successor = write_successor(target.pen, day, day_is_over=day_is_over)
        if successor is None:
            continue
        checklist = copy_checklist(note, line, successor.step, day, ws.conventions)
        for written in ((successor.text, *checklist), (successor.text,)):
            if note.lines[: line - 1][-len(written) :] == written:
                return len(written)
    return 0


def _revive(ws: Workspace, target: Target, status: Status) -> int:
    """Also take back what closing or blocking the task had added around it."""
    task, line = target.task, target.line
    if _is_in_complete_lane(target):
        raise TenuError("tasks.in_complete_lane", title=task.title, source=task.source)
    pen = _marked(target, status)
    if task.status in CLOSED:
        pen = pen.put("completion", None).put("cancelled", None)
    if target.is_note:
        return target.write(pen)
    above = _count_successor_lines(ws, target) if task.status == "done" else 0
    below = task.status == "blocked" and _has_reason_below(target)
    target.draft.replace(target.note.path, line - above, 1 + above + below, [pen.text])
    return line - above


def _is_in_complete_lane(target: Target) -> bool:
    if not target.pen.line.syntax.is_card:
        return False
    lines = target.note.lines
    return kind_of_lane(read_lanes(lines, read_outline(lines).headings), target.line) == "complete"


def _marked(target: Target, status: Status) -> Pen:
    if target.task.status == status:
        return target.pen
    return target.pen.mark(target.pen.conventions.mark_for(status))


def _is_followed(tasks: list[Task], position: int) -> bool:
    """Tell whether a reopened task already has the successor that was put at `position`."""
    new = tasks[position]
    day = _reference(new)
    siblings_above = [n for n in range(position) if tasks[n].parent_id == new.parent_id]
    for n, other in enumerate(tasks):
        if n in (position, position + 1) or not other.repeat or other.title != new.title:
            continue
        other_day, same_rule = _reference(other), other.repeat == new.repeat
        if day and other_day == day and same_rule and other.due_time == new.due_time:
            return True
        later = other_day > day if day and other_day else other.status not in CLOSED and not day
        if [n] == siblings_above[-1:] and later and same_rule:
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
