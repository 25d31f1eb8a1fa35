"""`bl list`, `show`, `search` and `stats`."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

from .lines import describe_task
from .objects import task_object, task_objects
from .replies import Reply
from .selections import BEST_FIRST, HIDDEN, OPEN, VISIBLE
from .store import Backlog
from .task import Task
from .values import fold, one_line, write_minutes

MOST_FOUND = 30
_ALL_TEXT = """title || ' ' || area || ' ' || source || ' ' || next_action
    || ' ' || coalesce((SELECT group_concat(msg, ' ') FROM log WHERE task = +number), '')
    || ' ' || coalesce((
        SELECT group_concat(value, ' ') FROM items WHERE task = +number AND list = 'outputs'
    ), '')"""


def list_tasks(
    backlog: Backlog,
    all: bool = False,
    area: str | None = None,
    of_session: str | None = None,
    scheduled: bool = False,
    limit: int | None = None,
    offset: int = 0,
) -> Reply:
    """Reply with a page of the tasks that the filters keep, the open and the best first."""
    where = "1" if all else VISIBLE
    if scheduled:
        where = f"{OPEN} AND {HIDDEN}"
    if of_session:
        worked = "SELECT 1 FROM items WHERE task = +number AND list = 'worked_by' AND value = :id"
        where += f" AND (:id IN (created_by, claimed_by, completed_by) OR EXISTS ({worked}))"
    first = "scheduled_for IS NULL, scheduled_for" if scheduled else f"NOT {OPEN}"
    tasks = backlog.select(f"{where} ORDER BY {first}, {BEST_FIRST}", id=of_session)
    tasks = [task for task in tasks if not area or task.area.casefold() == area.casefold()]
    return _listing(backlog, tasks[offset:][:limit], len(tasks))


def show(backlog: Backlog, id: str) -> Reply:
    """Reply with all of one task, as JSON."""
    value = task_object(backlog, backlog.find(id))
    return Reply(json.dumps(value, ensure_ascii=False, indent=1), value)


def search(backlog: Backlog, words: Sequence[str], offset: int = 0) -> Reply:
    """Find the tasks that hold every word, in their fields, log or outputs.

    Open tasks come first, and among them those whose title matches.
    """
    wanted = fold(" ".join(words)).split()
    backlog.db.create_function("has", 1, lambda text: all(map(fold(text).__contains__, wanted)))
    tasks = backlog.select(f"has({_ALL_TEXT}) ORDER BY NOT {OPEN}, NOT has(title), number DESC")
    return _listing(backlog, tasks[offset:][:MOST_FOUND], len(tasks))


def stats(backlog: Backlog) -> Reply:
    """Compare the first ETAs of done tasks with their actual times, in all and by area."""
    done = backlog.select("status = 'done' AND actual_minutes IS NOT NULL")
    if not done:
        return Reply("No task has been done yet.", {"all": _compare([]), "areas": {}})
    names = sorted({task.area for task in done})
    areas = {name: _compare([task for task in done if task.area == name]) for name in names}
    lines = [
        f"{one_line(name)}: {each['done']} done, {each['on_time']} within their first ETA;"
        f" estimated {write_minutes(each['eta_minutes'])},"
        f" took {write_minutes(each['actual_minutes'])}; median actual/ETA {each['median_ratio']}"
        for name, each in [("All", _compare(done)), *areas.items()]
    ]
    return Reply("\n".join(lines), {"all": _compare(done), "areas": areas})


def _compare(tasks: Sequence[Task]) -> dict[str, Any]:
    from statistics import median

    ratios = [(task.actual_minutes or 0) / task.first_eta_minutes for task in tasks]
    return {
        "done": len(tasks),
        "on_time": sum(ratio <= 1 for ratio in ratios),
        "eta_minutes": sum(task.first_eta_minutes for task in tasks),
        "actual_minutes": sum(task.actual_minutes or 0 for task in tasks),
        "median_ratio": round(median(ratios), 2) if ratios else None,
    }


def _listing(backlog: Backlog, tasks: Sequence[Task], total: int) -> Reply:
    lines = [describe_task(backlog, task) for task in tasks]
    text = "\n".join([*lines, f"{len(tasks)} of {total}"])
    return Reply(text, task_objects(backlog, tasks), total=total)
