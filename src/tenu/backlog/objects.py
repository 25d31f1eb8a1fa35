"""Tasks as the JSON objects that scripts read."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .store import Backlog
from .task import Task
from .values import write_id


def task_objects(backlog: Backlog, tasks: Sequence[Task]) -> list[dict[str, Any]]:
    """Return tasks as JSON objects, each with its lists and its log."""
    objects = {task.number: _own_fields(backlog, task) for task in tasks}
    among = f"task IN ({','.join(map(str, objects))}) ORDER BY task, rowid"
    for number, name, value in backlog.db.execute(f"SELECT * FROM items WHERE {among}"):
        objects[number][name].append(write_id(value) if name == "depends_on" else value)
    for number, at, session, msg in backlog.db.execute(f"SELECT * FROM log WHERE {among}"):
        objects[number]["log"].append({"at": at, "session": session, "msg": msg})
    return list(objects.values())


def task_object(backlog: Backlog, task: Task) -> dict[str, Any]:
    """Return one task as a JSON object, with its lists and its log."""
    return task_objects(backlog, [task])[0]


def _own_fields(backlog: Backlog, task: Task) -> dict[str, Any]:
    fields = {"id": task.id, **task._asdict(), "late": task.is_late(backlog.now)}
    del fields["number"]
    fields["parent"] = None if task.parent is None else write_id(task.parent)
    fields.update(depends_on=[], outputs=[], worked_by=[], log=[])
    return fields
