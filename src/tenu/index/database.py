"""Open `index.sqlite3` and ask it things. It is a cache: in any doubt it is built again."""

import os
import sqlite3
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from tenu.core.database import (
    cache_version,
    connect,
    discard,
    is_damage,
    schema_version,
    start_cache,
    transaction,
)
from tenu.core.errors import TenuError
from tenu.core.files import locked
from tenu.core.text import fold
from tenu.index.conventions import Conventions
from tenu.index.indexing import Indexer, Progress
from tenu.index.tables import SCHEMA, TABLES
from tenu.vault.folder import Vault

T = TypeVar("T")

MOST_READ_ALONE = 200
_VERSION = cache_version(SCHEMA)


class Index:
    """What was read from a vault's notes, kept in SQLite."""

    def __init__(
        self, path: Path, vault: Vault, conventions: Conventions, *, prefix: str = ""
    ) -> None:
        """`prefix` goes before each query: a `WITH` clause by which rows are hidden."""
        self._prefix = prefix
        self._path = path
        self._root = vault.root
        self._indexer = Indexer(vault, conventions)
        self._db: sqlite3.Connection | None = None

    def refresh(self, only: Collection[str] | None = None, progress: Progress = iter) -> bool:
        """Read the notes that changed, in all the vault or at some paths. Tell if any had."""

        def update(db: sqlite3.Connection) -> bool:
            self._check_mounted(db)
            listing, _, stale = self._indexer.survey(db, only)
            if stale:
                # Under the lock they are looked at again. A few edits need no second walk.
                few = len(stale) <= MOST_READ_ALONE and listing.notes.keys() >= {*stale}
                with transaction(db):
                    self._indexer.update(db, {*stale} if few else only, progress)
            return bool(stale)

        return self._run(update, progress)

    def check_mounted(self) -> None:
        """Raise an error if the vault's folder is missing, or is suddenly empty."""
        self._run(self._check_mounted, iter)

    def rebuild(self, progress: Progress = iter, *, emptied: bool = False) -> None:
        """Read every note again. `emptied` says that a vault with no files is meant to be so."""

        def again(db: sqlite3.Connection) -> None:
            if not emptied:
                self._check_mounted(db)
            if not db.total_changes:  # else opening it has just built it
                self._build(db, progress)

        self.close()
        self._run(again, progress)

    def rows(self, sql: str, values: Mapping[str, object] | Sequence[object] = ()) -> list[Any]:
        """Run a query, and return all its rows."""
        return self._run(lambda db: db.execute(self._prefix + sql, values).fetchall(), iter)

    def revision(self) -> int:
        """Give a number that changes whenever a note is read again."""
        return int(self.rows("SELECT value FROM revision")[0][0])

    def count(self) -> tuple[int, int]:
        """Return how many notes and how many tasks were read."""
        notes, tasks = self.rows("SELECT (SELECT count(name) FROM notes), count(*) FROM tasks")[0]
        return notes, tasks

    def shrunk_to(self, path: str) -> int | None:
        """Give the size of a note, if its last change took most of it away."""
        rows = self.rows("SELECT size FROM shrunk WHERE path = ?", (path,))
        return int(rows[0][0]) if rows else None

    def close(self) -> None:
        """Close the database. The next query opens it again."""
        if self._db:
            self._db.close()
        self._db = None

    def _run(self, work: Callable[[sqlite3.Connection], T], progress: Progress) -> T:
        try:
            return work(self._open(progress))
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if isinstance(error, sqlite3.DatabaseError) and not is_damage(error):
                raise
        self.close()
        with locked(self._path.with_suffix(".lock")):
            discard(self._path)
            return work(self._open(progress))

    def _open(self, progress: Progress) -> sqlite3.Connection:
        if self._db is None:
            self._db = db = connect(self._path)
            db.create_function("fold", 1, lambda text: text and fold(text), deterministic=True)
            db.execute("PRAGMA synchronous = NORMAL")
            if schema_version(db) != _VERSION:
                with locked(self._path.with_suffix(".lock")):
                    if schema_version(db) != _VERSION:
                        db.execute("PRAGMA journal_mode = WAL")
                        self._build(db, progress)
        return self._db

    def _build(self, db: sqlite3.Connection, progress: Progress) -> None:
        """Build in one transaction, so that nobody reads an index that is half full."""
        with transaction(db):
            start_cache(db, TABLES, SCHEMA)
            self._indexer.update(db, None, progress)

    def _check_mounted(self, db: sqlite3.Connection) -> None:
        """A disk that is not mounted leaves no folder, or an empty one."""
        if not self._root.is_dir():
            raise TenuError("vault.missing", root=self._root)
        # In this order, as another process may be writing the vault's first note.
        if db.execute("SELECT 1 FROM notes LIMIT 1").fetchall():
            with os.scandir(self._root) as entries:
                if next(entries, None) is None:
                    raise TenuError("vault.empty", root=self._root)
