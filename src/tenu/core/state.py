"""Open `state.sqlite3`, the one database that cannot be rebuilt, and keep copies of it."""

import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

from tenu.core.database import check_whole, connect, is_damage, schema_version
from tenu.core.errors import TenuError
from tenu.core.files import locked, publish
from tenu.core.home import STATE
from tenu.core.migrations import MIGRATIONS

DAILY_COPIES = 14


def open_state(home: Path, today: date) -> sqlite3.Connection:
    path, copies = home / STATE, home / "copies"
    daily = copies / f"state-{today}.sqlite3"
    db = connect(path)
    try:
        db.execute("PRAGMA synchronous = FULL")
        if schema_version(db) != len(MIGRATIONS) or not daily.exists():
            with locked(home / "state.lock"):
                _migrate(db, path, copies)
                _copy_daily(db, daily)
    except BaseException as error:
        db.close()
        if isinstance(error, sqlite3.DatabaseError) and is_damage(error):
            raise _damaged(path, copies) from error
        raise
    db.row_factory = sqlite3.Row
    return db


def _migrate(db: sqlite3.Connection, path: Path, copies: Path) -> None:
    found = schema_version(db)
    if found > len(MIGRATIONS):
        raise TenuError("home.state_too_new", path=path)
    if not found and _list_copies(copies):
        raise _damaged(path, copies)  # It was emptied or deleted, and is not a new one.
    db.execute("PRAGMA journal_mode = WAL")
    for version, step in enumerate(MIGRATIONS[found:], start=found + 1):
        if found:
            _copy(db, copies / f"before-version-{version}.sqlite3")
        db.executescript(f"BEGIN IMMEDIATE; {step}; PRAGMA user_version = {version}; COMMIT;")


def _copy_daily(db: sqlite3.Connection, daily: Path) -> None:
    if daily.exists():
        return
    # Checked first, so that copies of a damaged file never push out the good ones.
    check_whole(db)
    _copy(db, daily)
    for old in _list_copies(daily.parent)[:-DAILY_COPIES]:
        old.unlink()


def _list_copies(copies: Path) -> list[Path]:
    """Give the latest last."""
    return sorted(copies.glob("state-*.sqlite3"), key=lambda copy: copy.stat().st_mtime)


def _damaged(path: Path, copies: Path) -> TenuError:
    return TenuError("home.state_damaged", path=path, copy=[copies, *_list_copies(copies)][-1])


def _copy(db: sqlite3.Connection, target: Path) -> None:
    target.parent.mkdir(exist_ok=True)
    partial = target.with_suffix(".partial")
    partial.unlink(missing_ok=True)
    with closing(sqlite3.connect(partial)) as copy:
        db.backup(copy)
    publish(partial, target)
