"""`bl add` and `bl batch`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from .arranging import adopt_area
from .duplicates import find_duplicate, index_title
from .lifecycle import change_status, require_open_parent
from .lines import describe_task, report
from .links import refuse_cycle
from .ranking import place_new
from .replies import Refusal, Reply
from .sizes import check_batch_size, check_sizes
from .store import Backlog
from .task import (
    CLOSED,
    DEFAULT_AREA,
    DEFAULT_MINUTES,
    Task,
    read_priority,
    read_status,
    read_title,
)
from .values import add_minutes, clip, quote, read_minutes

MOST_SAID = 20
_TEXTS = ("title", "area", "status", "priority", "next", "source")
_FIELDS = (*_TEXTS, "eta", "parent", "depends_on", "children")


def add(backlog: Backlog, **entry: Any) -> Reply:
    """Add one task, with a warning if it looks like a duplicate."""
    task = _settle(backlog, _insert(backlog, entry), entry)
    place_new(backlog, [task])
    task = backlog.find(task.id)
    return report(backlog, "Added", task)._replace(warnings=_warn_of_duplicate(backlog, task))


def batch(backlog: Backlog, tasks: object) -> Reply:
    """Add a list of tasks with their children: all of them, or none."""
    if not isinstance(tasks, list) or not tasks:
        raise Refusal('A batch is a JSON list of tasks, such as [{"title": "Write the notes"}].')
    check_batch_size(tasks)
    warnings: list[str] = []
    added = sorted(_add_each(backlog, tasks, None, "", warnings))
    place_new(backlog, added)
    shown = added[:MOST_SAID]
    count = "1 task" if len(added) == 1 else f"{len(added)} tasks"
    span = f", {added[0].id} to {added[-1].id}; {len(shown)} of {len(added)} shown"
    lines = [f"Added {count}{span if len(shown) < len(added) else ''}:"]
    lines += [describe_task(backlog, task) for task in shown]
    return Reply("\n".join(lines), {"ids": [task.id for task in added]}, warnings)


def _add_each(
    backlog: Backlog, entries: Sequence[Any], parent: Task | None, place: str, warnings: list[str]
) -> Iterator[Task]:
    for position, entry in enumerate(entries, 1):
        name = f"{place}{position}"
        with _naming(name, entry):
            _check_shape(entry)
            task = _insert(backlog, {**entry, "parent": parent.id} if parent else entry)
        if len(warnings) < MOST_SAID:
            warnings += _warn_of_duplicate(backlog, task)
        yield from _add_each(backlog, entry.get("children") or (), task, f"{name}.", warnings)
        with _naming(name, entry):
            yield _settle(backlog, task, entry)


def _check_shape(entry: object) -> None:
    if not isinstance(entry, dict):
        raise Refusal("An entry is an object with a title.")
    check_sizes({name: value for name, value in entry.items() if name in _FIELDS})
    for name, value in entry.items():
        if name not in _FIELDS:
            raise Refusal(f"{quote(name)} is not a field. The fields are {', '.join(_FIELDS)}.")
        if value is not None and name in _TEXTS and not isinstance(value, str):
            raise Refusal(f"Its {name} must be text.")
        if value is not None and name == "children" and not isinstance(value, list):
            raise Refusal("Its children must be a list.")


@contextmanager
def _naming(name: str, entry: object) -> Iterator[None]:
    """Make a refusal within the block say which entry of the batch it is about."""
    try:
        yield
    except Refusal as error:
        title = entry.get("title") if isinstance(entry, dict) else None
        called = f" ({clip(title, 60)})" if title and isinstance(title, str) else ""
        raise Refusal(f"Entry {name}{called}: {error} Nothing of the batch was added.") from error


def _insert(backlog: Backlog, entry: dict[str, Any]) -> Task:
    """It starts as ready, and gets its status once its children are in."""
    parent = backlog.find(entry["parent"]) if entry.get("parent") else None
    if read_status(entry.get("status") or "ready") not in CLOSED:
        require_open_parent(parent)
    minutes = DEFAULT_MINUTES if entry.get("eta") in (None, "") else read_minutes(entry["eta"])
    inherited = parent.area if parent else DEFAULT_AREA
    last = backlog.db.execute("SELECT max(number) FROM tasks").fetchone()[0] or 0
    task = Task(
        number=max(last, backlog.settings.get("reserved", 0)) + 1,
        title=read_title(entry.get("title") or ""),
        created_at=backlog.now,
        created_by=backlog.session,
        updated_at=backlog.now,
        due_at=add_minutes(backlog.now, minutes),
        area=adopt_area(backlog, entry["area"]) if entry.get("area") else inherited,
        parent=parent.number if parent else None,
        priority=read_priority(entry.get("priority") or "P2"),
        source=entry.get("source") or "",
        next_action=entry.get("next") or "",
        eta_minutes=minutes,
        first_eta_minutes=minutes,
    )
    given = entry.get("depends_on") or []
    needed = find_needed(backlog, given if isinstance(given, list) else [given])
    backlog.save(task)
    backlog.added.add(task.number)
    backlog.log(task, "Created")
    backlog.append(task, "depends_on", needed)
    index_title(backlog, task)
    # With no parent, nothing yet waits for it, so it cannot be part of a cycle.
    if parent and needed:
        refuse_cycle(backlog, task)
    return task


def find_needed(backlog: Backlog, ids: Sequence[object]) -> list[int]:
    """Return the numbers of the tasks that these ids or titles name."""
    return [backlog.find(id).number for id in ids]


def _settle(backlog: Backlog, task: Task, entry: dict[str, Any]) -> Task:
    status = read_status(entry.get("status") or "ready")
    if status == "ready":
        return task
    # Read again, as a child may have started it.
    return backlog.save(change_status(backlog, backlog.find(task.id), status))


def _warn_of_duplicate(backlog: Backlog, task: Task) -> list[str]:
    if not (duplicate := find_duplicate(backlog, task)):
        return []
    return [
        f"{task.id} may be a duplicate of {duplicate.id} ({clip(duplicate.title, 80)})."
        f" If so, drop {task.id} and update that one."
    ]
