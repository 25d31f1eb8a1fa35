"""Take in the JSON files of an Aapastech Session Backlog. They are only read."""

from __future__ import annotations

import json
import os
from collections.abc import Callable
from typing import Any

from .duplicates import index_title
from .folder import list_task_files
from .replies import Refusal
from .sizes import load_json
from .store import Backlog
from .task import (
    CLOSED,
    DEFAULT_AREA,
    DEFAULT_MINUTES,
    HELD,
    Task,
    read_priority,
    read_status,
)
from .values import LONGEST_MINUTES, add_minutes, read_id, read_minutes, read_time

SESSION_FIELDS = ("id", "label", "surface", "url", "first_seen", "last_seen")
_UNREADABLE = (OSError, ValueError, TypeError, RecursionError, MemoryError, Refusal)


def convert(backlog: Backlog) -> tuple[int, list[str]]:
    """Import the JSON files. Return how many tasks were new, and what could not be read.

    It can be repeated, as after mending a file.
    """
    unread: list[str] = []

    def take(path: str, use: Callable[[dict[str, Any]], None]) -> None:
        backlog.db.execute("SAVEPOINT file")
        try:
            if (fields := _read_object(path)) is not None:
                use(fields)
        except _UNREADABLE as error:
            backlog.db.execute("ROLLBACK TO file")
            unread.append(f"Could not read {os.path.relpath(path, backlog.folder)}: {error}")
        backlog.db.execute("RELEASE file")

    before, config = backlog.count("1"), os.path.join(backlog.folder, "config.json")
    if os.path.exists(config):
        take(config, lambda fields: _take_config(backlog, fields))
    sessions = os.path.join(backlog.folder, "sessions")
    for name in sorted(os.listdir(sessions)) if os.path.isdir(sessions) else ():
        if name.endswith(".json") and not name.startswith("."):
            take(os.path.join(sessions, name), lambda fields: _take_session(backlog, fields))
    files = list_task_files(backlog.folder)
    for number, path in files:
        take(path, lambda fields, n=number: _take_task(backlog, n, fields))  # type: ignore[misc]
    if files:
        # No new task takes the id of an empty file, or of one that may yet be mended.
        backlog.configure("reserved", max(files[-1][0], backlog.settings.get("reserved", 0)))
        _break_cycles(backlog)
    return backlog.count("1") - before, unread


def _read_object(path: str) -> dict[str, Any] | None:
    with open(path, encoding="utf-8-sig") as file:
        if not (text := file.read()).strip():
            return None
    if not isinstance(fields := load_json(text), dict):
        raise ValueError("it is not a JSON object")
    return fields


def _take_config(backlog: Backlog, fields: dict[str, Any]) -> None:
    if "config" in backlog.settings:
        return
    readers = {"owner": _text, "title": _text, "areas": _texts, "stale_hours": _hours}
    values = {name: read(fields[name]) for name, read in readers.items() if fields.get(name)}
    for name, value in {**values, "config": fields}.items():
        backlog.configure(name, value)


def _take_session(backlog: Backlog, fields: dict[str, Any]) -> None:
    if not fields.get("id"):
        raise ValueError("it has no id")
    row = [None if fields.get(name) is None else _text(fields[name]) for name in SESSION_FIELDS]
    backlog.db.execute("INSERT OR IGNORE INTO sessions VALUES (?, ?, ?, ?, ?, ?)", row)


def _take_task(backlog: Backlog, number: int, fields: dict[str, Any]) -> None:
    """A value that cannot be read gives way to its default, and the task's log keeps it."""
    rest, notes = {k: v for k, v in fields.items() if k not in ("id", "late")}, []

    def take(name: str, read: Callable[[Any], Any], default: Any = None) -> Any:
        if (value := rest.pop(name, None)) in (None, ""):
            return default
        try:
            return read(value)
        except _UNREADABLE:
            notes.append(f"Converted: its {name} was {json.dumps(value, ensure_ascii=False)}")
            return default

    created = take("created_at", read_time)
    if known := backlog.get(number):
        if created not in (None, known.created_at):
            raise ValueError(f"the backlog already has another {known.id}")
        return
    if not fields.get("title"):
        raise ValueError("it has no title")
    created = created or backlog.now
    updated = take("updated_at", read_time, created)
    status = take("status", lambda value: read_status(_text(value)), "ready")
    is_waiting = status == "waiting_user"
    minutes = take("eta_minutes", read_minutes, DEFAULT_MINUTES)
    texts = ("claimed_by", "completed_by", "scheduled_by", "schedule_reason")
    times = ("claimed_at", "started_at", "scheduled_for")
    task = Task(
        number=number,
        title=_text(rest.pop("title")),
        created_at=created,
        created_by=take("created_by", _text, ""),
        updated_at=updated,
        due_at=take("due_at", read_time, add_minutes(created, minutes)),
        area=take("area", _text, DEFAULT_AREA),
        parent=take("parent", _number),
        status=status,
        priority=take("priority", lambda value: read_priority(_text(value)), "P2"),
        source=take("source", _text, ""),
        next_action=take("next_action", _text, ""),
        eta_minutes=minutes,
        first_eta_minutes=take("first_eta_minutes", read_minutes, minutes),
        completed_at=take("completed_at", read_time, updated if status in CLOSED else None),
        actual_minutes=take("actual_minutes", _minutes),
        waiting_since=take("waiting_since", read_time, updated if is_waiting else None),
        waited_minutes=take("waited_minutes", _minutes, 0),
        rank=take("rank", _rank),
        **{name: take(name, _text) for name in texts},
        **{name: take(name, read_time) for name in times},
    )
    workers = [*take("worked_by", _texts, ()), task.claimed_by]
    backlog.append(task, "worked_by", filter(None, workers))
    backlog.append(task, "outputs", take("outputs", _texts, ()))
    backlog.append(task, "depends_on", take("depends_on", lambda v: [*map(_number, _texts(v))], ()))
    for entry in take("log", _listed, ()):
        backlog.db.execute("INSERT INTO log VALUES (?, ?, ?, ?)", (number, *_log_line(entry, task)))
    if status not in HELD:
        task = task._replace(claimed_by=None, claimed_at=None)
    index_title(backlog, backlog.save(task))
    for note in notes:
        backlog.log(task, note)
    if rest:
        backlog.db.execute("INSERT INTO extras VALUES (?, ?)", (number, json.dumps(rest)))


def _break_cycles(backlog: Backlog) -> None:
    parents = dict(backlog.query("SELECT number, parent FROM tasks WHERE parent IS NOT NULL"))
    for start in sorted(parents):
        seen, number = set(), start
        while number in parents and number not in seen:
            seen.add(number)
            number = parents[number]
        if number == start and (task := backlog.get(start)):
            backlog.log(task, f"Converted: its parent was T-{parents.pop(start):04}, in a cycle")
            backlog.save(task._replace(parent=None))


def _log_line(entry: object, task: Task) -> tuple[str, str, str]:
    if isinstance(entry, dict) and "msg" in entry:
        at, session = entry.get("at") or task.created_at, entry.get("session") or ""
        return _text(at), _text(session), _text(entry["msg"])
    return task.created_at, "", _text(entry)


def _text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _texts(value: object) -> list[str]:
    return [_text(each) for each in _listed(value)]


def _number(value: object) -> int:
    if (number := read_id(value)) is None:
        raise ValueError(value)
    return number


def _rank(value: Any) -> float:
    if not abs(value) <= LONGEST_MINUTES:
        raise ValueError(value)
    return int(value) if value == int(value) else float(value)


def _minutes(value: Any) -> int:
    return round(_rank(value))


def _hours(value: Any) -> float:
    if not 0 < float(value) <= LONGEST_MINUTES / 60:
        raise ValueError(f"stale_hours is {value}")
    return float(value)
