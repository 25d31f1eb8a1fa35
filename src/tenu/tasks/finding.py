"""Ask the index for tasks."""

import json
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import starmap
from typing import Literal

from tenu.core.errors import Conflict, NotFound, TenuError
from tenu.core.text import fold
from tenu.index.database import Index
from tenu.index.tables import (
    DORMANT,
    OPEN,
    PLAIN_TASKS,
    SCHEDULED,
    TASK_COLUMNS,
    load_plain_tasks,
    name_key,
)
from tenu.index.task import CLOSED, PRIORITY_RANK, RECENT_DAYS, SHORTEST_PREFIX, Task
from tenu.tasks.durations.history import add_forecasts
from tenu.tasks.series import count_progress, done_days, read_quota
from tenu.vault.folder import Vault
from tenu.workspace import Workspace

AMONG_IDS = "id IN (SELECT value FROM json_each(:ids))"

NOT_PLAIN = f"plain IS NULL AND {OPEN}"

When = Literal["today", "due", "overdue", "upcoming"]
UPCOMING_DAYS = 14
_PRIORITY = " ".join(f"WHEN '{name}' THEN {rank}" for name, rank in PRIORITY_RANK.items() if name)
_RANK = f"CASE priority {_PRIORITY} ELSE {PRIORITY_RANK[None]} END"
# An intention or a habit that was missed stands on today, behind what is late.
_DAY = f"""coalesce(
    iif(habit, max(due, :today), due), iif({OPEN}, max({SCHEDULED}, :today), {SCHEDULED}), '9999'
)"""
PRESSING_FIRST = f"someday, {_DAY}, {_RANK}, path, line"
_WHEN = {
    "today": f"""(
        due = :today OR {SCHEDULED} <= :today OR status = 'doing' AND NOT {DORMANT}
        OR habit AND due < :today AND scheduled IS NULL
    )""",
    "due": "due = :today",
    "overdue": "(due < :today AND NOT habit)",
    "upcoming": f"(due > :today AND due <= :soon OR {SCHEDULED} BETWEEN :tomorrow AND :soon)",
}
_NOT_IGNORED = """NOT EXISTS (
    SELECT 1 FROM json_each(:ignored)
    WHERE fold(tasks.path) IN (value, value || '.md') OR instr(fold(tasks.path), value || '/') = 1
)"""


@dataclass(frozen=True)
class TaskFilter:
    """Tasks must pass every part that is set. Unless asked, closed and dormant ones do not."""

    all: bool = False
    dormant: bool = False
    when: tuple[When, ...] = ()
    waiting: bool = False
    someday: bool = False
    project: str | None = None
    context: str | None = None
    tag: str | None = None
    words: str | None = None


def list_tasks(
    index: Index,
    today: date,
    wanted: TaskFilter,
    limit: int = -1,
    offset: int = 0,
    *,
    ignored: Collection[str] = (),
) -> list[Task]:
    """Return the tasks that pass a filter, the most pressing first.

    Those of `ignored` notes and folders are set aside, so none of them is due or overdue.
    """
    where, values = _select(today, wanted, ignored)
    order = f"NOT {OPEN}, {PRESSING_FIRST}"
    if _is_by_due(wanted) and not wanted.all:
        # The same order, spelled so that the index of due dates gives it.
        order = f"due, {_RANK}, path, line"
    page = f"LIMIT {limit:d} OFFSET {offset:d}"
    return select_tasks(index, today, f"{where} ORDER BY {order} {page}", **values)


def count_tasks(
    index: Index, today: date, wanted: TaskFilter, *, ignored: Collection[str] = ()
) -> int:
    """Return how many tasks pass a filter."""
    where, values = _select(today, wanted, ignored)
    sql = f"SELECT count(*) FROM tasks WHERE {where}"
    return int(index.rows(sql, {"today": str(today), **values})[0][0])


def open_tasks(index: Index, today: date) -> list[Task]:
    """Return every task that is neither done nor cancelled."""
    return plain_tasks(index, "TRUE", {}) + select_bare_tasks(index, today, NOT_PLAIN)


def plain_tasks(index: Index, where: str, values: Mapping[str, object]) -> list[Task]:
    """Return the open tasks that meet a condition, among those that have only common fields."""
    return load_plain_tasks(index.rows(f"{PLAIN_TASKS} AND {where}", values)[0])


def closed_lately(index: Index, today: date) -> list[Task]:
    """Give what was ticked off in the daily notes of the last days."""
    lately = f"note_date >= date(:today, '-{RECENT_DAYS} days')"
    return select_tasks(index, today, f"place = 'daily' AND {lately} AND NOT {OPEN}")


def select_tasks(index: Index, today: date, where: str, /, **values: object) -> list[Task]:
    """Return the tasks that meet an SQL condition, which may use `:today` and `values`."""
    tasks = select_bare_tasks(index, today, where, **values)
    if tasks:
        add_forecasts(index, tasks)
    return tasks


def select_bare_tasks(index: Index, today: date, where: str, /, **values: object) -> list[Task]:
    """The same without `likely_min` and `safe_min`, for a caller that loads many and shows none."""
    sql = f"SELECT {TASK_COLUMNS} FROM tasks WHERE {where}"
    tasks = list(starmap(Task, index.rows(sql, {"today": str(today), **values})))
    for task in tasks:
        if task.habit and task.status not in CLOSED and (quota := read_quota(task)):
            days = done_days(index, task, quota.period(today)[0])
            task.progress = count_progress(quota, days, today)
    return tasks


def find_task(index: Index, vault: Vault, today: date, name: str) -> Task:
    """Find a task by its id, by the start of its id, or as `NOTE.md:LINE`."""
    id = name.strip().lower().removeprefix("t-")
    if place := re.fullmatch(r"(.+\.md):([0-9]{1,9})", name, re.IGNORECASE):
        where = "path = :path AND line = :line"
        found = select_tasks(index, today, where, path=place[1], line=int(place[2]))
        unread = "SELECT message FROM problems WHERE path = ? AND line IS NULL"
        for (key,) in index.rows(unread, (place[1],)):
            raise TenuError(key, path=place[1])
    else:
        begins = "id BETWEEN :id AND :id || '~'" if len(id) >= SHORTEST_PREFIX else "id = :id"
        found = select_tasks(index, today, "id = :id", id=id)
        found = found or select_tasks(index, today, begins, id=id)
        sql = f"SELECT path, line, text FROM former_tasks WHERE {begins}"
        if not found and (former := index.rows(sql, {"id": id})):
            raise changed_since(vault, *former[0])
    if not found:
        raise NotFound("tasks.unknown", id=name)
    if len(found) > 1:
        raise Conflict("tasks.ambiguous", id=name, places=[task.source for task in found[:10]])
    return found[0]


def follow_task(index: Index, vault: Vault, today: date, id: str, *, reworded: bool) -> Task:
    """Find a task as it is now, even if edits of its line have changed its id since.

    With its title unchanged, it is the same task. With another title it is only likely to be, and
    is given only if `reworded` is set.
    """
    titles: dict[str, str] = {}
    current = id
    while current and current not in titles:
        found = select_tasks(index, today, "id = :id", id=current)
        if len(found) == 1 and (current == id or reworded or found[0].title == titles[id]):
            return found[0]
        former = index.rows("SELECT title, became FROM former_tasks WHERE id = ?", (current,))
        if found or not former:
            break
        title, became = former[0]
        titles[current] = title
        current = became
    return find_task(index, vault, today, id)


def changed_since(vault: Vault, path: str, line: int, text: str) -> Conflict:
    """Return the error for a task whose line is no longer as the caller saw it."""
    from tenu.vault.draft import closest_line

    if not (note := vault.read(path)):
        return Conflict("vault.note_gone", path=path)
    if not (now_at := closest_line(note, text, line)):
        return Conflict("vault.line_gone", path=path, text=text)
    return Conflict("vault.line_changed", path=path, line=now_at, current=note.lines[now_at - 1])


def _is_by_due(wanted: TaskFilter) -> bool:
    return bool(wanted.when) and {*wanted.when} <= {"due", "overdue"}


def _select(
    today: date, wanted: TaskFilter, ignored: Collection[str]
) -> tuple[str, dict[str, object]]:
    clauses = [] if wanted.all else [OPEN]
    values: dict[str, object] = {
        "tomorrow": str(today + timedelta(1)),
        "soon": str(today + timedelta(UPCOMING_DAYS)),
    }
    if wanted.dormant:
        clauses.append(DORMANT)
    elif not (wanted.all or wanted.words or wanted.waiting or _is_by_due(wanted)):
        clauses.append(f"NOT {DORMANT}")
    if wanted.when:
        clauses.append(f"({' OR '.join(_WHEN[when] for when in wanted.when)})")
    if _is_by_due(wanted) and not (wanted.all or wanted.someday):
        clauses.append("NOT someday")
        if ignored:
            clauses.append(_NOT_IGNORED)
            values["ignored"] = json.dumps([fold(path) for path in ignored])
    if wanted.waiting:
        clauses.append("waiting IS NOT NULL")
    if wanted.someday:
        clauses.append("someday")
    if wanted.project:
        clauses.append("project_key = :project")
        values["project"] = name_key(wanted.project.lstrip("+"))
    if wanted.context:
        clauses.append("fold(context) = :context")
        values["context"] = fold(wanted.context).lstrip("@")
    if wanted.tag:
        nested = "instr(fold(value) || '/', :tag) = 1"
        clauses.append(f"EXISTS (SELECT 1 FROM json_each(tags) WHERE {nested})")
        values["tag"] = fold(wanted.tag).lstrip("#") + "/"
    for number, word in enumerate(fold(wanted.words or "").split()[:20]):
        clauses.append(f"instr(fold(title), :word{number})")
        values[f"word{number}"] = word
    return " AND ".join(clauses) or "TRUE", values


def tasks_by_id(ws: Workspace, day: date, ids: Collection[str | None]) -> dict[str, Task]:
    """Return those of these tasks that exist, by id."""
    return {
        task.id: task for task in select_tasks(ws.index, day, AMONG_IDS, ids=json.dumps([*ids]))
    }
