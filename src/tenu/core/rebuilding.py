"""Rebuild a damaged state: its latest sound copy, what can still be read, and the changes since."""

import sqlite3
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

from tenu.core.copies import Change, list_copies, list_logs, read_changes
from tenu.core.database import check_whole, connect, list_tables, transaction
from tenu.core.errors import StateDamaged
from tenu.core.home import STATE
from tenu.core.rows import Row, RowChange, put_row, write_row
from tenu.core.state import migrate, open_state

SIGN_INS = ("devices", "codes", "feeds")
# SQLite asks about its own table when a query first uses a function such as `json_each`.
_WRITTEN_WHILE_DAMAGED = ("inbox", "mails", "receipts", "tokens", "uses", "sqlite_master")
_WRITES = (sqlite3.SQLITE_INSERT, sqlite3.SQLITE_UPDATE, sqlite3.SQLITE_DELETE)


def rebuild_state(home: Path) -> sqlite3.Connection:
    """Return the rebuilt state, as a database in memory. No file is changed."""
    db = _load_latest_copy(home)
    migrate(db)
    last_receipt = "SELECT coalesce(max(number), 0) FROM receipts WHERE finished"
    (copied,) = db.execute(last_receipt).fetchone()
    logged = [change for log in list_logs(home) for change in read_changes(log)]
    with transaction(db):
        for table in SIGN_INS:
            db.execute(f"DELETE FROM {table}")  # One that was signed out must not come back.
        _salvage(home / STATE, db)
        for change in sorted(logged, key=lambda change: change["receipt"]["number"]):
            if change["receipt"]["number"] > copied:
                _replay(db, change)
        doubt_calendar_copies(db)
    return db


def doubt_calendar_copies(db: sqlite3.Connection) -> None:
    """Have the next sync of each connected calendar compare everything, and send nothing old."""
    db.execute(
        """UPDATE dav_collections SET in_doubt = TRUE, token = NULL, tag = NULL, may_empty = FALSE,
        question = (SELECT id FROM cards WHERE id = question AND status = 'open')"""
    )


def open_state_or_stand_in(home: Path, today: date) -> tuple[sqlite3.Connection, bool]:
    """Give the state, and tell whether it is only a stand-in for a damaged one."""
    try:
        return open_state(home, today), False
    except StateDamaged:
        return _open_stand_in(home), True


def _open_stand_in(home: Path) -> sqlite3.Connection:
    """Give a state to read until the real one is repaired. It refuses what would not be kept."""

    def authorize(operation: int, table: str | None, *_: object) -> int:
        if operation in _WRITES and table not in _WRITTEN_WHILE_DAMAGED:
            return sqlite3.SQLITE_DENY
        return sqlite3.SQLITE_OK

    db = rebuild_state(home)
    db.set_authorizer(authorize)
    return db


def _load_in_memory(path: Path) -> sqlite3.Connection:
    """Check a database, and return a copy of it in memory."""
    db = _empty_database()
    with closing(connect(path)) as source:
        check_whole(source)
        source.backup(db)
    return db


def _empty_database() -> sqlite3.Connection:
    db = connect(Path(":memory:"))
    db.row_factory = sqlite3.Row
    return db


def _load_latest_copy(home: Path) -> sqlite3.Connection:
    for copy in reversed(list_copies(home)):
        with suppress(sqlite3.DatabaseError):
            return _load_in_memory(copy)
    return _empty_database()


def _salvage(damaged: Path, db: sqlite3.Connection) -> None:
    """Take what has no receipt, such as conversations, from the pages that are still sound."""
    with closing(connect(damaged)) as source:
        source.row_factory = sqlite3.Row
        for table in list_tables(db):
            rows, is_whole = _read_what_can_be(source, table)
            if is_whole:
                db.execute(f"DELETE FROM {table}")
            for row in rows:
                with suppress(sqlite3.DatabaseError):
                    put_row(db, table, row)


def _read_what_can_be(source: sqlite3.Connection, table: str) -> tuple[list[Row], bool]:
    """Read up to the damage from each end. Tell whether there was none."""
    rows: list[Row] = []
    for order in ("ASC", "DESC"):
        read = []
        try:
            for row in source.execute(f"SELECT * FROM {table} ORDER BY rowid {order}"):
                read.append(dict(row))
        except (sqlite3.DatabaseError, UnicodeDecodeError):
            rows += read if order == "ASC" else read[::-1]
        else:
            return rows + read, not rows and order == "ASC"
    return rows, False


def _replay(db: sqlite3.Connection, change: Change) -> None:
    put_row(db, "receipts", change["receipt"])
    tables = list_tables(db)
    for row in change["rows"]:
        if row["table"] in tables:  # Else it is a setting or a document, which is in a file.
            write_row(db, RowChange(**row))
    for number, by in change["undone"]:
        db.execute("UPDATE receipts SET undone_by = ? WHERE number = ?", (by, number))
