"""How tasks hold each other back: a parent waits for its children, a task for what it needs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from .replies import Refusal
from .selections import OPEN
from .store import Backlog
from .task import Task

MOST_NAMED = 8
_BELOW = """number IN (
    WITH RECURSIVE below(number) AS (
        SELECT number FROM tasks WHERE parent = :number
        UNION SELECT tasks.number FROM tasks JOIN below ON parent = +below.number
    ) SELECT number FROM below
)"""
_NEEDED = "number IN (SELECT value FROM items WHERE task = :number AND list = 'depends_on')"


def ancestors(backlog: Backlog, task: Task) -> Iterator[Task]:
    """Yield a task's parent, then that one's parent, and so on."""
    while parent := backlog.get(task.parent):
        yield parent
        task = parent


def descendants(backlog: Backlog, task: Task) -> list[Task]:
    """Return a task's sub-tasks, at every depth."""
    return backlog.select(_BELOW, number=task.number)


def open_children(backlog: Backlog, task: Task) -> list[Task]:
    """Return a task's direct sub-tasks that are still open."""
    return backlog.select(f"parent = :number AND {OPEN}", number=task.number)


def open_dependencies(backlog: Backlog, task: Task) -> list[Task]:
    """Return those of a task's dependencies that are still open."""
    return [needed for needed in dependencies(backlog, task) if not needed.closed]


def refuse_cycle(backlog: Backlog, task: Task) -> None:
    """Refuse if a task, or one under it, would end up waiting for itself.

    Call it once the new link is stored: the refusal rolls it back.
    """
    for start in (task, *descendants(backlog, task)):
        reached_from: dict[int, Task] = {}
        frontier = [start]
        for each in frontier:
            for awaited in (*dependencies(backlog, each), *open_children(backlog, each)):
                if awaited.number == start.number:
                    path = [each]
                    while path[-1].number != start.number:
                        path.append(reached_from[path[-1].number])
                    loop = " → ".join(step.id for step in (*reversed(path), start))
                    raise Refusal(f"That would make a cycle, each waiting for the next: {loop}.")
                if awaited.number not in reached_from:
                    reached_from[awaited.number] = each
                    frontier.append(awaited)


def name_tasks(tasks: Iterable[Task]) -> str:
    """Return the first few ids of these tasks, and how many more there are."""
    ids = [task.id for task in tasks]
    more = f" and {len(ids) - MOST_NAMED} more" if len(ids) > MOST_NAMED else ""
    return ", ".join(ids[:MOST_NAMED]) + more


def dependencies(backlog: Backlog, task: Task) -> Iterator[Task]:
    """Yield the tasks that a task depends on, and those that its ancestors need from outside."""
    yield from backlog.select(_NEEDED, number=task.number)
    for ancestor in ancestors(backlog, task):
        for needed in backlog.select(_NEEDED, number=ancestor.number):
            if ancestor not in ancestors(backlog, needed):
                yield needed
