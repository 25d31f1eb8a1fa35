"""A task's total, `[spent:: 1h20]`, and what adding to it does to the time that is left."""

from datetime import date

from tenu.core.errors import TenuError
from tenu.core.saying import Message
from tenu.index.tables import OPEN
from tenu.index.task import CLOSED, Task
from tenu.tasks.finding import changed_since, follow_task, select_tasks
from tenu.tasks.pens import pen_on, write_pen
from tenu.tasks.rewrite import Pen
from tenu.tasks.sittings import find_sittings, is_open_routine
from tenu.tasks.targets import read_tasks
from tenu.vault.draft import Draft
from tenu.when.lengths import read_length
from tenu.workspace import Workspace

LONGEST_TOTAL = 999 * 60


def find_logged_task(ws: Workspace, id: str | None) -> Task | None:
    """Return the task that a row of the log names, if it still exists."""
    if id is None:
        return None
    today = ws.clock.today()
    if same := select_tasks(ws.index, today, "id = :id", id=id):
        # An editor that repeats a task copies its id too. The time was that of the ticked line.
        return min(same, key=lambda task: task.status not in CLOSED)
    try:
        return follow_task(ws.index, ws.vault, today, id, reworded=False)
    except TenuError:
        return None


def as_drafted(ws: Workspace, draft: Draft, task: Task) -> Task:
    """Return a task as it reads with the edits made so far."""
    same = [each for each in read_tasks(ws, draft.existing(task.path)) if each.id == task.id]
    if not same:
        raise changed_since(ws.vault, task.path, task.line, task.title)
    return min(same, key=lambda each: abs(each.line - task.line))


def anchor(ws: Workspace, draft: Draft, task: Task) -> Task:
    """Write a task's id on its line, so that the log can name it whatever becomes of its words."""
    task = as_drafted(ws, draft, task)
    write_pen(ws, draft, task, pen_on(ws, draft, task).anchor(task.id))
    return task


def add_to_total(
    ws: Workspace, draft: Draft, task: Task, day: date, minutes: int, *, lowers_left: bool
) -> bool:
    """Add minutes to a task's total, or take some away. Tell whether that could be done.

    A routine has no total. Its time goes on the day's done line, now or once there is one.
    """
    task = anchor(ws, draft, task)
    holder: Task | None = task
    if is_open_routine(task):
        holder = find_sittings(read_tasks(ws, draft.existing(task.path)), task).get(day)
    if holder:
        pen = pen_on(ws, draft, holder)
        total = max((holder.spent_min or 0) + minutes, 0)
        if total > LONGEST_TOTAL or _has_unreadable_total(pen):
            return False
        pen = pen.anchor(holder.id).length("spent", total)
        write_pen(ws, draft, holder, pen)
    if lowers_left and task.left_min:
        pen = pen_on(ws, draft, task).length("left", max(task.left_min - minutes, 0))
        write_pen(ws, draft, task, pen)
    return True


def is_overrun(task: Task) -> bool:
    """Tell whether an open task has used up its estimate, and nobody has said what is left."""
    if task.status in CLOSED or task.left_min or is_open_routine(task):
        return False
    return bool(task.estimate_min and (task.spent_min or 0) >= task.estimate_min)


def list_overruns(ws: Workspace) -> list[Task]:
    """Return the tasks of which to ask how much is left. Those set aside can wait."""
    where = f"spent_min >= estimate_min AND {OPEN} AND NOT someday ORDER BY path, line"
    return [*filter(is_overrun, select_tasks(ws.index, ws.clock.today(), where))]


def ask_what_is_left(task: Task) -> Message:
    """Return the question about a task that has passed its estimate."""
    return Message(
        "time.overrun", title=task.title, spent=task.spent_min, estimate=task.estimate_min
    )


def _has_unreadable_total(pen: Pen) -> bool:
    """Writing over it would lose what the person meant."""
    stated = [field.value for field in pen.line.fields if field.key == "spent" and field.value]
    lengths = {read_length(value) for value in stated}
    return None in lengths or len(lengths) > 1
