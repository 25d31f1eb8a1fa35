"""Record a sitting of a routine as a done line below it, or take one back."""

from collections.abc import Sequence
from datetime import date, timedelta

from tenu.index.task import CLOSED, Progress, Task
from tenu.tasks.rewrite import Pen
from tenu.tasks.series import count_progress, read_quota
from tenu.tasks.successor import MOVING_DATES, as_new, copy_checklist, last_sub_line
from tenu.tasks.targets import Target, read_tasks
from tenu.workspace import Workspace


def is_open_routine(task: Task) -> bool:
    """Tell whether a task is a routine that goes on."""
    return task.status not in CLOSED and read_quota(task) is not None


def find_sittings(tasks: Sequence[Task], routine: Task) -> dict[date, Task]:
    """Return a routine's done lines among the tasks of its note, by day."""
    done = (task for task in tasks if task.status == "done" and task.title == routine.title)
    return {task.closed_on: task for task in done if task.closed_on}


def read_progress(tasks: Sequence[Task], routine: Task, today: date) -> Progress | None:
    """Return how far a routine has got, from the tasks of its note."""
    quota = read_quota(routine)
    if quota is None or routine.status in CLOSED:
        return None
    return count_progress(quota, [*find_sittings(tasks, routine)], today)


def record_sitting(ws: Workspace, target: Target, day: date) -> int:
    """Add a day's done line, unless it has one. The routine stays open, and stays where it is."""
    note, line, draft = target.note, target.line, target.draft
    if day in find_sittings(read_tasks(ws, note), target.task):
        return line
    routine = target.pen.put("left", None).put("spent", None)
    if target.task.status == "doing":
        routine = routine.mark(ws.conventions.mark_for("open"))
    if target.task.scheduled and target.task.scheduled <= day:
        routine = routine.day("scheduled", None)
    routine, sitting = routine.still_a_task(target.pen), _write_sitting(target, day)
    if checklist := copy_checklist(note, line, timedelta(), day, ws.conventions):
        target.write(sitting)
        draft.replace(note.path, line, 0, [routine.text, *checklist])
    else:
        target.write(routine)
        draft.replace(note.path, last_sub_line(note, line) + 1, 0, [sitting.text])
    return line


def remove_sitting(ws: Workspace, target: Target) -> int | None:
    """Take a sitting's line back, and return the line of its routine.

    Return `None`, and change nothing, if it is no sitting or if words would be lost with it.
    """
    note, line, sitting = target.note, target.line, target.task
    if sitting.status != "done" or not target.pen.line.field("routine"):
        return None
    routines = [t for t in read_tasks(ws, note) if is_open_routine(t) and t.title == sitting.title]
    if not routines:
        return None
    first = min(routines, key=lambda task: abs(task.line - line)).line
    if last_sub_line(note, line) == line:
        target.draft.replace(note.path, line, 1, [])
        return first if first < line else first - 1
    day = sitting.closed_on or ws.clock.today()
    checklist = copy_checklist(note, line, timedelta(), day, ws.conventions)
    if not checklist or [*note.lines[first : line - 1]] != checklist:
        return None
    target.draft.replace(note.path, first, line - first, [])
    target.draft.replace(note.path, first, 1, [note.lines[first - 1]])
    return first


def _write_sitting(target: Target, day: date) -> Pen:
    pen = as_new(target.pen, day).mark(target.pen.conventions.mark_for("done"))
    for key in (*MOVING_DATES, "created", "every", "window"):
        pen = pen.put(key, None)
    pen = pen.length("spent", target.task.spent_min)
    # With no rule of its own, the line cannot be taken for the routine, nor take its id.
    return pen.put("routine", target.task.repeat).day("completion", day)
