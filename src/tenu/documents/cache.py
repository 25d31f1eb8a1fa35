"""`documents.sqlite3`: the text that was read from each document. It can be deleted.

Text is kept under the digest of the file's bytes, so a file that was renamed, copied or only
touched is not parsed again.
"""

import os
import sqlite3
from collections.abc import Callable, Collection
from contextlib import closing
from pathlib import Path
from typing import NamedTuple, TypeVar

from tenu.core.database import (
    cache_version,
    connect,
    discard,
    is_damage,
    schema_version,
    start_cache,
    transaction,
)
from tenu.core.files import locked
from tenu.documents.limits import Problem, Text

T = TypeVar("T")
FILE = "documents.sqlite3"
SCHEMA = """
    CREATE TABLE files (path PRIMARY KEY, size, modified, changed, digest, problem);
    CREATE INDEX files_by_digest ON files (digest);
    CREATE TABLE pages (digest, number, text, PRIMARY KEY (digest, number))
"""
_VERSION = cache_version(SCHEMA)


class Document(NamedTuple):
    """A file of the vault, as it was when it was read."""

    path: str
    size: int
    modified: int
    changed: int
    """When anything about the file last changed, even its permissions."""
    digest: str | None = None
    problem: Problem | None = None

    @classmethod
    def of(cls, path: str, file: os.stat_result) -> "Document":
        """Return a file as it is now, with nothing read yet."""
        return cls(path, file.st_size, file.st_mtime_ns, file.st_ctime_ns)

    def has_content_of(self, file: os.stat_result) -> bool:
        """Tell whether a file seems not to have been written since."""
        return (self.size, self.modified) == (file.st_size, file.st_mtime_ns)


def with_cache(home: Path, work: Callable[[sqlite3.Connection], T]) -> T:
    """Do some work in the cache, which is started afresh if it is damaged."""
    path = home / FILE

    def attempt() -> T:
        with closing(connect(path)) as db:
            _prepare(db)
            return work(db)

    try:
        return attempt()
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
    with locked(path.with_suffix(".discard")):
        discard(path)
    return attempt()


def list_known(db: sqlite3.Connection, only: str | None = None) -> list[Document]:
    """Return the documents that were read or tried, or the one at a path."""
    if only is None:
        rows = db.execute("SELECT * FROM files ORDER BY path")
    else:
        rows = db.execute("SELECT * FROM files WHERE path = ?", (only,))
    return [Document._make([*row[:-1], row[-1] and Problem(row[-1])]) for row in rows]


def find_text(db: sqlite3.Connection, digest: str | None) -> Text | None:
    """Return what was read from any file with these bytes, if one was."""
    row = db.execute("SELECT problem FROM files WHERE digest = ?", (digest,)).fetchone()
    if row is None:
        return None
    pages = db.execute("SELECT text FROM pages WHERE digest = ? ORDER BY number", (digest,))
    return Text(tuple(text for (text,) in pages), row[0] and Problem(row[0]))


def store(db: sqlite3.Connection, document: Document, text: Text) -> None:
    """Record a file with its text, in place of what was known of that path."""
    pages = ((document.digest, number, page) for number, page in enumerate(text.pages, 1))
    row = document._replace(problem=text.problem)
    with transaction(db):
        former = list_known(db, document.path)
        db.execute("REPLACE INTO files VALUES (?, ?, ?, ?, ?, ?)", row)
        db.executemany("INSERT OR IGNORE INTO pages VALUES (?, ?, ?)", pages)
        _drop_unused_pages(db, former)


def forget(db: sqlite3.Connection, documents: Collection[Document]) -> None:
    """Delete these documents, and their text unless another file has the same."""
    if documents:
        with transaction(db):
            db.executemany("DELETE FROM files WHERE path = ?", ((d.path,) for d in documents))
            _drop_unused_pages(db, documents)


def _drop_unused_pages(db: sqlite3.Connection, former: Collection[Document]) -> None:
    unused = "digest = :digest AND NOT EXISTS (SELECT 1 FROM files WHERE digest = :digest)"
    db.executemany(f"DELETE FROM pages WHERE {unused}", (each._asdict() for each in former))


def _prepare(db: sqlite3.Connection) -> None:
    db.execute("PRAGMA synchronous = NORMAL")
    db.execute("PRAGMA secure_delete = ON")
    if schema_version(db) != _VERSION:
        db.execute("PRAGMA journal_mode = WAL")
        with transaction(db):
            if schema_version(db) != _VERSION:
                start_cache(db, ("files", "pages"), SCHEMA)
