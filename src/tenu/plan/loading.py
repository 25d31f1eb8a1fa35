"""Load the tasks that can shape the week plan, and only count the others.

In a large vault most tasks are plain lines, in no project, with no deadline in sight. Such a task
can only fill spare time, so the planner needs no more than their number until it has some to fill.
"""

import json
from collections.abc import Collection
from datetime import date, timedelta
from functools import partial

from tenu.index.database import Index
from tenu.index.profile import Profile
from tenu.index.sources import role_of
from tenu.index.task import Task
from tenu.plan.situation import LARGEST_NAMED_GROUP, LONGEST_HORIZON_DAYS, Unloaded
from tenu.tasks.finding import AMONG_IDS, NOT_PLAIN, plain_tasks, select_bare_tasks
from tenu.tasks.ignoring import make_is_ignored

_CHOSEN = "path IN (SELECT value FROM json_each(:chosen))"
# What `find_suggestions` would make of plain tasks.
_SOURCES = {
    "described": "plain = 'dated' AND due >= :far",
    "chosen": f"plain = 'undated' AND {_CHOSEN}",
    "undated": f"plain = 'undated' AND NOT {_CHOSEN}",
}
_IGNORED = "path IN (SELECT value FROM json_each(:ignored))"


def load_tasks(
    index: Index, first: date, named: Collection[str | None], profile: Profile
) -> tuple[list[Task], dict[str, Unloaded]]:
    """Return the open tasks that the planner must see, and the rest by source of suggestions.

    The week plan begins on `first`. `named` are the ids of tasks to load in any case.
    """
    detailed, needed = select_bare_tasks(index, first, NOT_PLAIN), set(named)
    for task in detailed:
        needed.update((task.parent_id, *task.depends_on))
    ignored, sources = profile.ignored, profile.sources
    paths = [path for (path,) in index.rows("SELECT path FROM notes")] if ignored or sources else []
    values = {
        "far": str(first + timedelta(LONGEST_HORIZON_DAYS)),
        "chosen": json.dumps([path for path in paths if role_of(sources, path) == "tasks"]),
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
