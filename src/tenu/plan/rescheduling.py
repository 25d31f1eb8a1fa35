"""Schedule tasks for another day, and say what that did to each, as its line now reads."""

from collections.abc import Sequence
from datetime import date, time
from typing import Literal, NamedTuple

from tenu.core.saying import Message
from tenu.index.fields import read_facts
from tenu.index.task import CLOSED, Task
from tenu.plan.eligibility import find_hold
from tenu.plan.reasons import why_left_out
from tenu.plan.situation import Situation
from tenu.tasks.finding import open_tasks
from tenu.tasks.projects import read_projects
from tenu.tasks.read_back import scheduled_day
from tenu.tasks.targets import Changed, Target, read_tasks
from tenu.vault.draft import Draft
from tenu.workspace import Workspace

Direction = Literal["later", "earlier", "neither"]


class Hold(NamedTuple):
    """Why a task stays out of the plan of the day on which it is scheduled."""

    task: Task
    code: str
    reasons: list[Message]

    def remark(self) -> Message:
        """Return the sentence that a receipt adds."""
        return Message("tasks.stays_out", title=self.task.title, reasons=self.reasons)


def reschedule(target: Target, day: date, at: time | None = None, *, deadline: bool = False) -> int:
    """Write a task's new scheduled date, and its due date too with `deadline`."""
    target.require_open()
    pen = target.pen.anchor(target.task.id).someday(someday=False)
    for key in ("scheduled", "due") if deadline else ("scheduled",):
        pen = pen.day(key, day)
        if at:
            pen = pen.time_in_date(key, at)
    if at:
        facts, _ = read_facts(pen.line, pen.conventions.day_first)
        if pen.line.field("time"):
            pen = pen.time(at)
        elif facts.get("due_time") != at:
            # In a field of its own, since the time of a deadline that stays is not to move.
            pen = pen.add_time(at)
    return target.write(pen)


def direction_of(change: Changed, today: date) -> Direction:
    """Tell which way a task moved, from the day on which it stood before."""
    before, after = change.before, change.after
    stood_on = scheduled_day(before, today) or before.due or today
    was = (stood_on, before.due_time or after.due_time or time.min)
    now = (after.scheduled or today, after.due_time or time.min)
    deadline_is_nearer = bool(before.due and after.due and after.due < before.due)
    if now > was and not (deadline_is_nearer or before.someday):
        return "later"
    # Work that had only a deadline is not brought forward by being given a day before it.
    if now < was and (scheduled_day(before, today) or deadline_is_nearer or now[0] == was[0]):
        return "earlier"
    return "neither"


def find_holds(ws: Workspace, draft: Draft, tasks: Sequence[Task]) -> list[Hold]:
    """Ask the planner what still keeps these tasks, as drafted, out of their scheduled days."""
    if not tasks:
        return []
    in_note: dict[str, dict[str, Task]] = {}
    for path in {task.path for task in tasks}:
        in_note[path] = {task.id: task for task in read_tasks(ws, draft.existing(path))}
    projects, ignored = read_projects(ws.index)[0], ws.profile().ignored

    holds = []
    for task in tasks:
        day = task.scheduled or ws.clock.today()
        family = _with_open_parents(task, in_note[task.path])
        situation = Situation(
            day,
            ws.clock.now(),
            [*family, *_prerequisites(ws, family)],
            projects=projects,
            ignored=ignored,
            follow_up_days=ws.settings.follow_up_days,
            lang=ws.lang,
        )
        if held := find_hold(situation, task.id):
            code, as_planned = held
            holds.append(Hold(task, code, why_left_out(code, as_planned, situation, day)))
    return holds


def describe_postponements(ws: Workspace, changes: Sequence[Changed]) -> dict[str, object]:
    """Give the details from which reviews count each postponement."""
    return {
        "postponed": [
            {
                "task_id": change.after.id,
                "title": change.after.title,
                "from": change.before.scheduled or change.before.due or ws.clock.today(),
                "to": change.after.scheduled,
            }
            for change in changes
            if change.after.scheduled != change.before.scheduled
        ]
    }


def _with_open_parents(task: Task, in_note: dict[str, Task]) -> list[Task]:
    family = [task]
    while True:
        parent = in_note.get(family[-1].parent_id or "")
        if parent is None or parent.status in CLOSED or parent in family:
            return family
        family.append(parent)


def _prerequisites(ws: Workspace, family: Sequence[Task]) -> list[Task]:
    needed = {ref for task in family for ref in task.depends_on}
    if not needed:
        return []
    own = {task.id for task in family}
    others = (task for task in open_tasks(ws.index, ws.clock.today()) if task.id not in own)
    return [task for task in others if (task.ref or task.id) in needed]
