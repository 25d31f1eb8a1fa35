"""The backlog within one transaction: a command happens whole, or not at all."""

from __future__ import annotations

import errno
import json
import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from typing import Any

from .folder import BOARD_TEXT, DATABASE, has_json_layout
from .replies import Refusal, Unknown
from .schema import MIGRATIONS
from .task import Task
from .values import Stamp, add_minutes, current_time, one_line, quote, read_id

OWNER = "owner"
"""Stands for the person, where a session would be named."""
PATIENCE_SECONDS = 120
_DEFAULTS = {"owner": "", "title": "Backlog", "areas": (), "stale_hours": 24}
_COLUMNS = ", ".join(Task._fields)
_SAVE = f"REPLACE INTO tasks ({_COLUMNS}) VALUES ({', '.join('?' * len(Task._fields))})"


class Backlog:
    def __init__(self, db: sqlite3.Connection, folder: str, session: str, now: Stamp) -> None:
        self.db, self.folder, self.session, self.now = db, folder, session, now
        self.added: set[int] = set()
        stored = db.execute("SELECT name, value FROM settings")
        self.settings: dict[str, Any] = {**_DEFAULTS, **{k: json.loads(v) for k, v in stored}}

    @property
    def stale_before(self) -> Stamp:
        """Return the time before which a claim that was not renewed is stale."""
        return add_minutes(self.now, -60 * self.settings["stale_hours"])

    def configure(self, name: str, value: object) -> None:
        """Save a setting."""
        self.db.execute("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))
        self.settings[name] = value

    def query(self, sql: str, /, **values: object) -> sqlite3.Cursor:
        """Run SQL, which may use `:now`, `:session` and `:stale_before` besides `values`."""
        known = {"now": self.now, "session": self.session}
        if ":stale_before" in sql:
            known["stale_before"] = self.stale_before
        return self.db.execute(sql, {**known, **values})

    def select(self, where: str, /, **values: object) -> list[Task]:
        """Return the tasks that meet an SQL condition, which may end in an order and a limit."""
        rows = self.query(f"SELECT {_COLUMNS} FROM tasks WHERE {where}", **values)
        return list(map(Task._make, rows))

    def count(self, where: str, /, **values: object) -> int:
        """Count the tasks that meet an SQL condition."""
        return int(self.query(f"SELECT count(*) FROM tasks WHERE {where}", **values).fetchone()[0])

    def get(self, number: int | None) -> Task | None:
        """Return the task that has this number, if any."""
        found = self.select("number = :number", number=number) if number is not None else None
        return found[0] if found else None

    def find(self, id: object) -> Task:
        """Return the one task that an id names, or refuse.

        A batch or a queue cannot know the ids that it will get, so a whole title also serves.
        """
        if (number := read_id(id)) is not None:
            found = self.select("number = :number", number=number)
        else:
            found = self.select("title = :title AND created_by = :session", title=one_line(str(id)))
            found = [task for task in found if not task.closed] or found
            # Within a batch, it is the nearest entry above.
            found = [task for task in found if task.number in self.added][-1:] or found
        if len(found) > 1:
            raise Refusal(
                f"Both {found[0].id} and {found[1].id} are called {quote(id)}. Give the id."
            )
        if not found:
            raise Unknown(f"There is no task {quote(id)}. `bl search` finds ids, such as T-0042.")
        return found[0]

    def save(self, task: Task) -> Task:
        """Store a task, and return it."""
        self.db.execute(_SAVE, task)
        return task

    def log(self, task: Task, message: str) -> None:
        """Add a line to a task's log, in this session's name."""
        row = (task.number, self.now, self.session, message)
        self.db.execute("INSERT INTO log VALUES (?, ?, ?, ?)", row)

    def append(self, task: Task, name: str, values: Iterable[object]) -> None:
        """Add values to a task's `depends_on`, `outputs` or `worked_by`, each once."""
        rows = ((task.number, name, value) for value in values)
        self.db.executemany("INSERT OR IGNORE INTO items VALUES (?, ?, ?)", rows)

    def name_session(self, id: str) -> str:
        """Return a session's id, with its label if it has one."""
        row = self.db.execute("SELECT label FROM sessions WHERE id = ?", (id,)).fetchone()
        return f"{id} ({row[0]})" if row and row[0] and row[0] != id else id

    def touch_session(self) -> None:
        """Record that this session is active now, unless it is the owner."""
        if self.session != OWNER:
            self.query(
                "INSERT INTO sessions (id, first_seen, last_seen) VALUES (:session, :now, :now)"
                " ON CONFLICT (id) DO UPDATE SET last_seen = max(coalesce(last_seen, ''), :now)"
            )


@contextmanager
def open_backlog(
    folder: str,
    session: str = OWNER,
    *,
    writing: bool = False,
    converting: bool = False,
    now: Stamp | None = None,
) -> Iterator[Backlog]:
    """Yield the backlog within a transaction, committed if the block ends well.

    Writers take turns from the start, so what one reads is still true when it writes.

    A backlog that does not exist is read as an empty one, and is made by the first write.
    """
    path = os.path.join(folder, DATABASE)
    if writing:
        _make_folder(folder)
    # Looked at first, as another process may be making the backlog.
    was_used = os.path.exists(os.path.join(folder, BOARD_TEXT))
    with _connect(path if writing or os.path.exists(path) else ":memory:") as db:
        db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        if (version := _version(db)) != len(MIGRATIONS):
            if not (version or converting) and has_json_layout(folder):
                raise Refusal(f"{folder} holds an Aapastech backlog. Run `bl init` to convert it.")
            if not version and was_used and not has_json_layout(folder):
                raise _damaged(path, "it is empty or gone")
            if not writing:
                db.execute("ROLLBACK")
                db.execute("BEGIN IMMEDIATE")
            _migrate(db, folder)
        # The time is read once the turn has come, so that it never runs backwards in the log.
        yield Backlog(db, folder, session, now or current_time())
        db.execute("COMMIT")


@contextmanager
def _connect(path: str) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(path, timeout=PATIENCE_SECONDS, isolation_level=None)) as db:
            # A sandbox's folder shares no memory, which WAL needs, and may forbid deleting.
            db.execute("PRAGMA journal_mode = TRUNCATE")
            yield db
    except sqlite3.DatabaseError as error:
        # A lock or a full disk raises one of its subclasses.
        if type(error) is sqlite3.DatabaseError:
            raise _damaged(path, str(error)) from error
        if "readonly database" in str(error) or "unable to open database" in str(error):
            raise _out_of_reach(os.path.dirname(path), str(error)) from error
        raise


def _make_folder(folder: str) -> None:
    try:
        os.makedirs(folder, 0o700, exist_ok=True)
    except OSError as error:
        if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            raise _out_of_reach(folder, str(error.strerror)) from error
        raise


def _out_of_reach(folder: str, cause: str) -> Refusal:
    return Refusal(
        f"{folder} cannot be written from here ({cause}), so nothing was changed. In Codex's"
        " sandbox, ask the owner to run `bl setup codex` in a terminal and start a new session,"
        " not a read-only one. Elsewhere, make the folder writable. Until then, use the backlog_"
        " tools of `tenu mcp`, or queue the command in a file for `bl replay`."
    )


def _damaged(path: str, cause: str) -> Refusal:
    return Refusal(
        f"{path} is damaged: {cause}. Bring it back with `tenu restore FILE --backlog`. To start"
        f" again, move it aside with {BOARD_TEXT}, which still lists its tasks."
    )


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _migrate(db: sqlite3.Connection, folder: str) -> None:
    if (version := _version(db)) > len(MIGRATIONS):
        raise Refusal(f"A newer Tenu wrote this backlog. Upgrade, or run the bl.py in {folder}.")
    for step in MIGRATIONS[version:]:
        for statement in step:
            db.execute(statement)
    db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
