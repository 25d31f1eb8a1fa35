"""Load the tasks that can shape the week plan, and only count the others.

In a large vault most tasks are plain lines, in no project, with no deadline in sight. Such a task
can only fill spare time, so the planner needs no more than their number until it has some to fill.
"""

import json
from collections.abc import Collection, Sequence
from datetime import date, timedelta
from functools import partial

from tenu.index.database import Index
from tenu.index.task import Task
from tenu.plan.situation import HORIZON_DAYS, LARGEST_NAMED_GROUP, LONGEST_HORIZON_DAYS, Unloaded
from tenu.tasks.finding import AMONG_IDS, NOT_PLAIN, plain_tasks, select_bare_tasks
from tenu.tasks.ignoring import make_is_ignored

# What `find_suggestions` would make of plain tasks.
_SOURCES = {
    "described": "plain = 'described' AND (due IS NULL OR due >= :far)",
    "recent": "plain = 'phrase' AND since >= :lately",
    "undated": "plain IN ('phrase', 'word') AND (plain = 'word' OR since < :lately)",
}
_IGNORED = "path IN (SELECT value FROM json_each(:ignored))"


def load_tasks(
    index: Index, first: date, day: date, named: Collection[str | None], ignored: Sequence[str]
) -> tuple[list[Task], dict[str, Unloaded]]:
    """Return the open tasks that the planner must see, and the rest by source of suggestions.

    The week plan begins on `first`, and `day` is the one to fill with suggestions.
    `named` are the ids of tasks to load in any case, and `ignored` the person's ignored paths.
    """
    detailed, needed = select_bare_tasks(index, first, NOT_PLAIN), set(named)
    for task in detailed:
        needed.update((task.parent_id, *task.depends_on))
    paths = [path for (path,) in index.rows("SELECT path FROM notes")] if ignored else []
    values = {
        "far": str(first + timedelta(LONGEST_HORIZON_DAYS)),
        "lately": str(day - timedelta(HORIZON_DAYS)),
        "ids": json.dumps([*filter(None, needed)]),
        "ignored": json.dumps([*filter(make_is_ignored(ignored), paths)]),
    }
    unloaded, counted = {}, "FALSE"
    for source, condition in _SOURCES.items():
        where = f"{condition} AND NOT {AMONG_IDS} AND NOT {_IGNORED}"
        ((size,),) = index.rows(f"SELECT count(*) FROM tasks WHERE {where}", values)
        if size > LARGEST_NAMED_GROUP:  # The tasks of a smaller group may have to be named.
            unloaded[source] = Unloaded(size, partial(plain_tasks, index, where, values))
            counted += f" OR {where}"
    return plain_tasks(index, f"NOT ({counted})", values) + detailed, unloaded


def read_done_parts(index: Index) -> dict[str, tuple[int, int]]:
    """Return, by parent, the sum of the finished subtasks' estimates, and how many have none."""
    rows = index.rows(
        "SELECT parent_id, coalesce(sum(estimate_min), 0), count(*) - count(estimate_min)"
        " FROM tasks WHERE parent_id IS NOT NULL AND status = 'done' GROUP BY parent_id"
    )
    return {id: (minutes, bare) for id, minutes, bare in rows}
