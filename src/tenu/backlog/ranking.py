"""The owner's order, and where urgent work that comes after it stands.

The owner's ranks are whole numbers. A task that `bl` put ahead of one of them has a half.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

from .links import descendants
from .replies import Reply
from .selections import BEST_FIRST, OPEN
from .store import Backlog
from .task import Task

URGENT = ("P0", "P1")


def order(backlog: Backlog, ids: Sequence[str]) -> Reply:
    """Rank these tasks first, as given. Those that were ranked before follow, in their order."""
    first = list(dict.fromkeys(backlog.find(id) for id in ids))
    named = {task.number for task in first}
    ranked = backlog.select(f"rank IS NOT NULL AND {OPEN} ORDER BY {BEST_FIRST}")
    for rank, task in enumerate([*first, *(t for t in ranked if t.number not in named)], 1):
        backlog.save(task._replace(rank=rank))
    ordered = [task.id for task in first]
    return Reply(f"Ordered {', '.join(ordered)}.", {"ids": ordered})


def place_new(backlog: Backlog, tasks: Sequence[Task]) -> None:
    """Put each urgent task ahead of the less urgent ones that were ordered without it.

    Its sub-tasks go with it, as they are what `next` takes. Parents come first in `tasks`.
    """
    places: dict[str, float | None] = {}
    for task in tasks:
        ranks = [task.rank, _inherited_rank(backlog, task)]
        if task.priority in URGENT:
            if task.priority not in places:
                places[task.priority] = _rank_ahead_of_less_urgent(backlog, task.priority)
            ranks.append(places[task.priority])
        best = min((rank for rank in ranks if rank is not None), default=None)
        if best != task.rank and not task.closed:
            backlog.query(
                "UPDATE tasks SET rank = :rank WHERE number = :n", rank=best, n=task.number
            )


def place_again(backlog: Backlog, task: Task) -> None:
    """Place a stored task anew, as it has another priority or was reopened."""
    below = [each for each in descendants(backlog, task) if not each.closed]
    # Sub-tasks that the owner has ordered stay where they are.
    followers = [each for each in below if each.rank is None or _was_placed(each)]
    family = [_without_place(backlog, each) for each in (task, *followers)]
    place_new(backlog, family)


def _without_place(backlog: Backlog, task: Task) -> Task:
    return backlog.save(task._replace(rank=None)) if _was_placed(task) else task


def _was_placed(task: Task) -> bool:
    return task.rank is not None and task.rank % 1 == 0.5


def _inherited_rank(backlog: Backlog, task: Task) -> float | None:
    parent = backlog.get(task.parent)
    return parent.rank if parent and _was_placed(parent) else None


def _rank_ahead_of_less_urgent(backlog: Backlog, priority: str) -> float | None:
    less_urgent = f"SELECT min(rank) FROM tasks WHERE priority > :priority AND {OPEN}"
    (first,) = backlog.query(less_urgent, priority=priority).fetchone()
    # Tasks that share a rank go by priority, then by age.
    return None if first is None else ceil(first) - 0.5
