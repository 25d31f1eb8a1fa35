"""Open SQLite files that several processes share."""

import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tenu import __version__
from tenu.core.files import LOCK_WAIT_SECONDS


def connect(path: Path) -> sqlite3.Connection:
    """Open a database in autocommit mode. It waits while another process writes."""
    # A server opens a workspace for one request, but may run that request on several threads.
    return sqlite3.connect(
        path,
        timeout=LOCK_WAIT_SECONDS,
        isolation_level=None,
        detect_types=sqlite3.PARSE_COLNAMES,
        check_same_thread=False,
    )


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """Commit the block's changes together, or none of them.

    Take the write lock first: a read that turns into a write fails instead of waiting.
    """
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def schema_version(db: sqlite3.Connection) -> int:
    """Return the version that is stored in a database's header."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def cache_version(schema: str) -> int:
    """Return the version of a cache, which changes with its schema and with each release.

    Another release may read the same note otherwise, even into the same tables.
    """
    return zlib.crc32(f"{__version__} {schema}".encode()) >> 1


def start_cache(db: sqlite3.Connection, tables: Iterable[str], schema: str) -> None:
    """Drop a cache's tables, and create them empty.

    The caller holds a transaction, which `executescript` would end.
    """
    for table in tables:
        db.execute(f"DROP TABLE IF EXISTS {table}")
    for statement in schema.split(";"):
        db.execute(statement)
    db.execute(f"PRAGMA user_version = {cache_version(schema)}")


def check_whole(db: sqlite3.Connection) -> None:
    """Raise `sqlite3.DatabaseError` if any page of a database is damaged."""
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise sqlite3.DatabaseError("integrity_check failed")


def list_tables(db: sqlite3.Connection) -> list[str]:
    """Return the names of a database's ordinary tables.

    Those of a full-text index are left out, as they follow from the others.
    """
    rows = db.execute("PRAGMA main.table_list")
    return sorted(row[1] for row in rows if row[2] == "table" and not row[1].startswith("sqlite_"))


def discard(path: Path) -> None:
    """Delete a database's files."""
    for suffix in ("", "-wal", "-shm"):
        Path(f"{path}{suffix}").unlink(missing_ok=True)


def is_damage(error: sqlite3.Error) -> bool:
    """Tell a file that is not what it should be from a full disk or a lock."""
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
