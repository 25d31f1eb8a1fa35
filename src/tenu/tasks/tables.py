"""The tables of the task index, and how a task goes in and out of them."""

import json
import sqlite3
from dataclasses import fields
from datetime import date, time
from functools import lru_cache

from tenu.core.text import fold
from tenu.tasks.task import RECENT_DAYS, Task

_STORED = [field.name for field in fields(Task) if field.name != "dormant"]
_DAYS = ("since", "due", "scheduled", "start", "closed_on", "waiting_since", "note_date", "hint")
_TYPES = dict.fromkeys(_DAYS, "DAY") | {
    "due_time": "CLOCK",
    "depends_on": "WORDS",
    "tags": "WORDS",
    "someday": "FLAG",
    "dormant": "FLAG",
}
# Few values recur over many rows, so reading each once pays.
sqlite3.register_converter("DAY", lru_cache(4096)(lambda raw: date.fromisoformat(raw.decode())))
sqlite3.register_converter("CLOCK", lambda raw: time.fromisoformat(raw.decode()))
sqlite3.register_converter("WORDS", lru_cache(4096)(lambda raw: tuple(json.loads(raw))))
sqlite3.register_converter("FLAG", b"1".__eq__)

OPEN = "status NOT IN ('done', 'cancelled')"
# These two depend on the day, so they are worked out as a task is read.
SCHEDULED = """coalesce(
    scheduled, CASE WHEN place = 'daily' AND note_date >= :today THEN note_date END
)"""
DORMANT = f"""(
    place IN ('daily', 'weekly', 'meeting') AND coalesce(due, scheduled, start) IS NULL
    AND coalesce(note_date, '') < date(:today, '-{RECENT_DAYS} days')
)"""
TASK_COLUMNS = ", ".join(
    {"scheduled": SCHEDULED, "dormant": DORMANT}.get(field.name, field.name)
    + (f' AS "_{field.name} [{_TYPES[field.name]}]"' if field.name in _TYPES else "")
    for field in fields(Task)
)
INSERT_TASK = f"INSERT INTO tasks VALUES ({', '.join('?' * (len(_STORED) + 2))})"

TABLES = ("notes", "tasks", "timed_lines", "problems", "former_tasks")
SCHEMA = f"""
    CREATE TABLE notes (path PRIMARY KEY, stamp, digest, kind, name, project, archived, properties);
    CREATE INDEX notes_of_projects ON notes (path) WHERE coalesce(kind, project) IS NOT NULL;
    CREATE TABLE tasks ({", ".join(_STORED)}, text, project_key);
    CREATE INDEX tasks_by_path ON tasks (path, line);
    CREATE INDEX tasks_by_id ON tasks (id);
    CREATE INDEX tasks_by_project ON tasks (project_key) WHERE project_key IS NOT NULL;
    CREATE INDEX tasks_by_due ON tasks (due) WHERE due IS NOT NULL AND {OPEN};
    CREATE TABLE timed_lines (path, line, day, start, end, title);
    CREATE INDEX timed_lines_by_path ON timed_lines (path);
    CREATE TABLE problems (path, line, message, value);
    CREATE INDEX problems_by_path ON problems (path);
    -- Ids that people may still hold, so that a changed line is told from a mistyped id.
    CREATE TABLE former_tasks (id PRIMARY KEY, path, line, text);
"""


def to_row(task: Task, text: str) -> list[object]:
    row = [getattr(task, name) for name in _STORED]
    for position, value in enumerate(row):
        if type(value) is tuple:
            row[position] = json.dumps(value) if value else "[]"
        elif type(value) in (date, time):
            row[position] = value.isoformat()
    return [*row, text, task.project and name_key(task.project)]


@lru_cache(4096)
def name_key(name: str) -> str:
    """Give the form under which `+site-web` names the project "Site Web"."""
    return fold(name.replace("-", " ").replace("_", " "))
