"""Open `state.sqlite3`, the one database that does not follow from the notes."""

import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

from tenu.core.copies import FOLDER, copying, daily_copy, list_copies, prune_copies, write_copy
from tenu.core.database import check_whole, connect, is_damage, schema_version
from tenu.core.errors import StateDamaged, TenuError
from tenu.core.files import locked
from tenu.core.home import STATE, SUSPECT
from tenu.core.migrations import MIGRATIONS


def open_state(home: Path, today: date) -> sqlite3.Connection:
    """Migrate it if need be, and make the day's copy. Raise `StateDamaged` if it is not sound."""
    db = connect(home / STATE)
    try:
        db.execute("PRAGMA synchronous = FULL")
        if (home / SUSPECT).exists():
            check_whole(db)
            (home / SUSPECT).unlink(missing_ok=True)
        if _needs_upkeep(db, home, today):
            with locked(home / "state.lock"):
                if _needs_upkeep(db, home, today):
                    _keep_up(db, home, today)
    except BaseException as error:
        db.close()
        if isinstance(error, sqlite3.DatabaseError) and is_damage(error):
            raise StateDamaged from error
        raise
    db.row_factory = sqlite3.Row
    return db


def find_damage(home: Path) -> bool:
    """Check the whole database, which opening it does only once a day."""
    try:
        with closing(connect(home / STATE)) as db:
            check_whole(db)
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        (home / SUSPECT).touch()
        return True
    return False


def migrate(db: sqlite3.Connection) -> None:
    """Run the steps of the schema that a database has not had yet."""
    found = schema_version(db)
    for version, step in enumerate(MIGRATIONS[found:], start=found + 1):
        db.executescript(f"BEGIN IMMEDIATE; {step}; PRAGMA user_version = {version}; COMMIT;")


def _needs_upkeep(db: sqlite3.Connection, home: Path, today: date) -> bool:
    return schema_version(db) != len(MIGRATIONS) or not daily_copy(home, today).exists()


def _keep_up(db: sqlite3.Connection, home: Path, today: date) -> None:
    found = schema_version(db)
    if found > len(MIGRATIONS):
        raise TenuError("home.state_too_new", path=home / STATE)
    if not found and list_copies(home):
        raise StateDamaged  # It was emptied or deleted, and is not a new one.
    if found == len(MIGRATIONS):
        from tenu.core.daily_copy import ensure_daily_copy

        ensure_daily_copy(db, home, today)
        return
    with copying(home):
        check_whole(db)
        db.execute("PRAGMA journal_mode = WAL")
        if found:
            write_copy(db, home / FOLDER / f"before-version-{found + 1}.sqlite3")
        migrate(db)
        write_copy(db, daily_copy(home, today))
        prune_copies(home)
