"""The tables of the task index, and how a task goes in and out of them."""

import json
import re
import sqlite3
from collections.abc import Sequence
from dataclasses import fields
from datetime import date, datetime, time
from functools import lru_cache
from itertools import compress
from operator import attrgetter

from tenu.core.text import fold
from tenu.index.task import RECENT_DAYS, REMINDER_CONTEXTS, Task

_WORKED_OUT = ("progress", "likely_min", "safe_min", "basis", "basis_count")
_READ = [field.name for field in fields(Task) if field.name not in _WORKED_OUT]
_STORED = [name for name in _READ if name != "dormant"]
_stored_values = attrgetter(*_STORED)
_DEFAULTS = {"title": "''", "depends_on": "'[]'", "tags": "'[]'", "someday": "0", "habit": "0"}
_COLUMNS = ", ".join(f"{name} DEFAULT {_DEFAULTS.get(name, 'NULL')}" for name in _STORED)
_DAYS = ("since", "due", "scheduled", "start", "closed_on", "waiting_since", "note_date", "hint")
_TYPES = dict.fromkeys(_DAYS, "DAY") | {
    "due_time": "CLOCK",
    "end_by": "CLOCK",
    "rings_at": "MOMENT",
    "depends_on": "WORDS",
    "tags": "WORDS",
    "someday": "FLAG",
    "habit": "FLAG",
    "dormant": "FLAG",
}
# Few values recur over many rows, so reading each once pays.
sqlite3.register_converter("DAY", lru_cache(4096)(lambda raw: date.fromisoformat(raw.decode())))
sqlite3.register_converter("CLOCK", lambda raw: time.fromisoformat(raw.decode()))
sqlite3.register_converter("MOMENT", lambda raw: datetime.fromisoformat(raw.decode()))
sqlite3.register_converter("WORDS", lru_cache(4096)(lambda raw: _words(raw)))
sqlite3.register_converter("FLAG", b"1".__eq__)

OPEN = "status NOT IN ('done', 'cancelled')"
REMINDER = f"lower(context) IN {(*REMINDER_CONTEXTS.values(),)}"
RINGS = f"({REMINDER} OR rings_at IS NOT NULL)"
"""Reminders, and the other tasks that ring."""
WITH_SOMEONE = "coalesce(owed_to, waiting) IS NOT NULL"
"""The tasks that are owed to someone, or that someone owes."""
# These two depend on the day, so they are worked out as a task is read.
SCHEDULED = """coalesce(
    scheduled, CASE WHEN place = 'daily' AND note_date >= :today THEN note_date END
)"""
DORMANT = f"""(
    place IN ('daily', 'weekly', 'meeting') AND coalesce(due, scheduled, start) IS NULL
    AND coalesce(note_date, '') < date(:today, '-{RECENT_DAYS} days')
)"""
CORRECTED_ROW = """minutes NOT NULL AND (minutes != counted OR task_id IS NOT counted_for) AND (
    counted_for IN (SELECT id FROM tasks) AND counted > 0 OR task_id IN (SELECT id FROM tasks)
)"""
"""The rows of the time log whose length or task is no longer what a total holds of them."""
COPIED_ROW = "key IN (SELECT key FROM sittings GROUP BY key HAVING min(day) != max(day))"
"""The rows that were copied into another month, and those that they were copied from."""
_SELECTED = [
    {"scheduled": SCHEDULED, "dormant": DORMANT}.get(name, name)
    + (f' AS "_{name} [{_TYPES[name]}]"' if name in _TYPES else "")
    for name in _READ
]
TASK_COLUMNS = ", ".join(_SELECTED)
# A plain task has no field past the first few, and reading only those takes half the time.
_FEW = _STORED.index("mark")
_PLAIN = [field.default for field in fields(Task)][_FEW : len(_STORED)]
_GATHERED = ", ".join(f"json_group_array({name})" for name in _STORED[:_FEW])
# The plus keeps SQLite from using an index, so that the tasks come in the order of their lines.
PLAIN_TASKS = f"SELECT {_GATHERED} FROM tasks WHERE +plain IS NOT NULL"

SCHEMA = f"""
    CREATE TABLE notes (
        path PRIMARY KEY, stamp, digest, kind, name, project, archived, properties, day
    );
    CREATE INDEX notes_of_projects ON notes (path) WHERE coalesce(kind, project) IS NOT NULL;
    CREATE TABLE tasks ({_COLUMNS}, text, project_key, plain);
    CREATE INDEX tasks_by_path ON tasks (path, line);
    CREATE INDEX tasks_not_plain ON tasks (plain) WHERE plain IS NULL AND {OPEN};
    -- It holds all that a plan needs to count the plain tasks that it leaves out.
    CREATE INDEX tasks_plain ON tasks (plain, due, id, path) WHERE plain IS NOT NULL;
    CREATE INDEX tasks_of_days ON tasks (note_date) WHERE place = 'daily';
    CREATE INDEX reminders ON tasks (due) WHERE {RINGS};
    CREATE INDEX tasks_overrun ON tasks (path, line) WHERE spent_min >= estimate_min AND {OPEN};
    CREATE INDEX done_parts ON tasks (parent_id) WHERE parent_id IS NOT NULL AND status = 'done';
    CREATE INDEX history ON tasks (status) WHERE spent_min IS NOT NULL AND status = 'done';
    CREATE INDEX tasks_by_id ON tasks (id);
    CREATE INDEX tasks_with_people ON tasks (path, line) WHERE {WITH_SOMEONE};
    CREATE INDEX tasks_by_project ON tasks (project_key) WHERE project_key IS NOT NULL;
    CREATE INDEX tasks_by_due ON tasks (due, priority, path, line, status, habit, someday)
        WHERE due IS NOT NULL AND {OPEN};
    CREATE TABLE timed_lines (path, line, day, start, end, title);
    CREATE INDEX timed_lines_by_path ON timed_lines (path);
    -- The rows of the time log, with the fields of `time_log.LogRow`.
    CREATE TABLE sittings (
        path, line, day, start, minutes, running, utc_offset, title, project, context, task_id,
        key, counted_for, counted
    );
    CREATE INDEX sittings_by_path ON sittings (path);
    CREATE INDEX sittings_by_day ON sittings (day);
    CREATE INDEX sittings_by_task ON sittings (task_id);
    CREATE INDEX sittings_by_key ON sittings (key, day);
    CREATE INDEX timers ON sittings (day) WHERE minutes IS NULL;
    -- The notes that stand for a person, with the fields of `person_notes.PersonNote`.
    CREATE TABLE people (path PRIMARY KEY, name, aliases, addresses, lang);
    CREATE TABLE problems (path, line, message, value);
    CREATE INDEX problems_by_path ON problems (path);
    -- Ids that people may still hold, so that a changed line is told from a mistyped id.
    -- `became` is the id that the line seems to have now.
    CREATE TABLE former_tasks (id PRIMARY KEY, path, line, text, title, became);
    CREATE INDEX former_undecided ON former_tasks (path) WHERE became = '';
    CREATE TABLE private (path, first, before, name, PRIMARY KEY (path, first, name));
    -- Of each note, and of each task that has sub-lines, for choosing without reading.
    CREATE TABLE sizes (path, id, modified, size, version);
    CREATE INDEX sizes_by_path ON sizes (path, id);
    -- Notes whose last change took most of their text, or the file: a save may be under way.
    CREATE TABLE shrunk (path PRIMARY KEY, size);
    -- A note named like the copy of another is read again when that one changes.
    CREATE TABLE copies (path, original, PRIMARY KEY (path, original)) WITHOUT ROWID;
    CREATE INDEX copies_by_original ON copies (original);
    CREATE TABLE revision AS SELECT 0 AS value;
"""
TABLES = re.findall(r"CREATE TABLE (\w+)", SCHEMA)


def load_plain_tasks(columns: Sequence[str]) -> list[Task]:
    """Build tasks from `PLAIN_TASKS`. Whole columns cross into Python far faster than rows do."""
    values = dict(zip(_STORED, map(json.loads, columns), strict=False))
    for name, read in (
        ("since", date.fromisoformat),
        ("due", date.fromisoformat),
        ("tags", _words),
    ):
        known = {stored: stored and read(stored) for stored in set(values[name])}
        values[name] = map(known.__getitem__, values[name])
    return list(map(Task, *values.values()))


def _words(stored: str | bytes) -> tuple[str, ...]:
    return tuple(json.loads(stored))


def insert_task(db: sqlite3.Connection, task: Task, text: str) -> None:
    """Store a task, with the text of its line.

    Bind only the values that are set: most are not, and sqlite3 binds `None` slowly.
    """
    own = _stored_values(task)
    plain = _kind_of_plain(task, text) if [*own[_FEW:]] == _PLAIN else None
    values = (*own, text, task.project and name_key(task.project), plain)
    db.execute(_insert(tuple(map(bool, values))), [_to_sql(v) for v in values if v])


def _kind_of_plain(task: Task, text: str) -> str:
    """Say what ties a plain task to a plan, for the column `plain`."""
    # A line with an anchor may have been copied, and then shares its id with another.
    if task.project or "<!--" in text:
        return "linked"
    return "dated" if task.due else "undated"


@lru_cache(256)
def _insert(is_set: tuple[bool, ...]) -> str:
    names = [*compress([*_STORED, "text", "project_key", "plain"], is_set)]
    return f"INSERT INTO tasks ({', '.join(names)}) VALUES ({', '.join('?' * len(names))})"


def _to_sql(value: object) -> object:
    if isinstance(value, (str, int)):
        return value
    return value.isoformat() if isinstance(value, date | time) else json.dumps(value)


@lru_cache(4096)
def name_key(name: str) -> str:
    """Give the form under which `+site-web` names the project "Site Web"."""
    return fold(name.replace("-", " ").replace("_", " "))
