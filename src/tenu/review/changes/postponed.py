"""Find the tasks that keep being postponed, and size the two steps into which one is split."""

from collections.abc import Mapping
from datetime import date, timedelta

from tenu.index.tables import OPEN
from tenu.index.task import CLOSED, Task
from tenu.review.gathering import list_postponed
from tenu.tasks.finding import tasks_by_id
from tenu.workspace import Workspace

FEWEST_POSTPONEMENTS = 4
DAYS_LOOKED_AT = 90
FIRST_STEP_MINUTES = 30


def list_often_postponed(ws: Workspace, settled: Mapping[str, date]) -> list[tuple[Task, int]]:
    """Return open tasks with how often each was put off, the most often first.

    `settled` has the day on which a task's last card was approved. What came before is not counted.
    """
    today = ws.clock.today()
    postponed = list_postponed(ws, today - timedelta(DAYS_LOOKED_AT), today)
    tasks = tasks_by_id(ws, today, [each.task_id for each in postponed])
    found = []
    for each in postponed:
        since = settled.get(each.task_id, date.min)
        count = sum(move.on > since and move.to > move.origin for move in each.times)
        task = tasks.get(each.task_id)
        if task and count >= FEWEST_POSTPONEMENTS and can_be_split(ws, task):
            found.append((task, count))
    return sorted(found, key=lambda pair: -pair[1])


def can_be_split(ws: Workspace, task: Task) -> bool:
    """Tell whether a task is one piece of work, and still to do."""
    if task.status in CLOSED or task.someday or task.repeat or task.is_reminder:
        return False
    return not ws.index.rows(f"SELECT 1 FROM tasks WHERE parent_id = ? AND {OPEN}", (task.id,))


def size_steps(task: Task) -> tuple[int, int]:
    """Return the minutes of a short first step, and of the rest."""
    half = max(task.minutes // 10 * 5, 5)
    first = min(half, FIRST_STEP_MINUTES)
    return first, max(task.minutes - first, 5)
