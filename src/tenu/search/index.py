"""`search.sqlite3`: passages, their stems and their vectors. It is a cache, like the task index.

It is a file of its own, so that no task command ever waits for it.
"""

import os
import sqlite3
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from tenu.core.database import cache_version, connect, schema_version, start_cache, transaction
from tenu.core.files import digest
from tenu.core.saying import Lang
from tenu.core.stems import language_of_words, split_words, stem

SCHEMA = """
    CREATE TABLE marks (name PRIMARY KEY, value);
    CREATE TABLE sources (path PRIMARY KEY, stamp);
    -- Neighbours have ids that follow one another, and share their `unit`: a note, or one fact.
    CREATE TABLE passages (
        id INTEGER PRIMARY KEY, unit, private, vector, section, day,
        path, line, kind, heading, digest, text
    );
    CREATE INDEX passages_by_path ON passages (path);
    CREATE INDEX passages_by_vector ON passages (vector);
    CREATE VIRTUAL TABLE words USING fts5(body, above, tokenize = ascii);
    CREATE TABLE vectors (number INTEGER PRIMARY KEY AUTOINCREMENT, digest UNIQUE, data)
"""
_TABLES = ("marks", "sources", "passages", "words", "vectors")
_VERSION = cache_version(SCHEMA)


class Entry(NamedTuple):
    """A passage, as it is to be stored."""

    line: int
    kind: str
    heading: str
    text: str
    above: str
    """The names of its note and headings."""
    private: bool = False
    section: str | None = None
    day: str | None = None


def open_search(path: Path) -> sqlite3.Connection:
    """Open the search index, emptied if another release wrote it."""
    db = connect(path)
    try:
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA secure_delete = ON")
        if schema_version(db) != _VERSION:
            db.execute("PRAGMA journal_mode = WAL")
            with transaction(db):
                if schema_version(db) != _VERSION:
                    start_cache(db, _TABLES, SCHEMA)
    except BaseException:
        db.close()
        raise
    return db


def read_mark(db: sqlite3.Connection, name: str) -> str | None:
    """Return a value that the index keeps about itself, such as the model of its vectors."""
    row = db.execute("SELECT value FROM marks WHERE name = ?", (name,)).fetchone()
    return row[0] if row else None


def write_mark(db: sqlite3.Connection, name: str, value: str | None) -> None:
    """Store a value that the index keeps about itself."""
    db.execute("REPLACE INTO marks VALUES (?, ?)", (name, value))


def store_source(
    db: sqlite3.Connection, path: str, stamp: str | None, entries: Sequence[Entry], lang: Lang
) -> list[int]:
    """Replace the passages of a note or conversation, and return the former ones' vectors.

    With no stamp, the source has gone.
    """
    former = db.execute("SELECT id, vector FROM passages WHERE path = ?", (path,)).fetchall()
    db.executemany("DELETE FROM words WHERE rowid = ?", (row[:1] for row in former))
    db.execute("DELETE FROM passages WHERE path = ?", (path,))
    db.execute("DELETE FROM sources WHERE path = ?", (path,))
    if stamp is not None:
        db.execute("INSERT INTO sources VALUES (?, ?)", (path, stamp))
        _insert(db, path, entries, lang)
    return [vector for _, vector in former if vector]


def drop_unused(db: sqlite3.Connection, vectors: Iterable[int]) -> None:
    """Delete those of these vectors that no passage has any longer."""
    unused = "number = ?1 AND NOT EXISTS (SELECT 1 FROM passages WHERE vector = ?1)"
    db.executemany(f"DELETE FROM vectors WHERE {unused}", ((each,) for each in vectors))


def drop_vectors(db: sqlite3.Connection) -> None:
    """Delete every vector, and have each process forget those that it has loaded."""
    db.execute("DELETE FROM vectors")
    db.execute("UPDATE passages SET vector = NULL WHERE vector IS NOT NULL")
    write_mark(db, "generation", os.urandom(8).hex())


def _insert(db: sqlite3.Connection, path: str, entries: Sequence[Entry], lang: Lang) -> None:
    # Two ids are left out around each unit, so that no passage has a neighbour in another.
    id = unit = db.execute("SELECT coalesce(max(id), 0) + 3 FROM passages").fetchone()[0]
    split = [split_words(entry.text) for entry in entries]
    usual = language_of_words([word for words in split for word in words[:50]]) or lang
    for entry, words in zip(entries, split, strict=True):
        id += 3 if entry.section else 1
        own = language_of_words(words) or usual
        db.execute(
            "INSERT INTO passages VALUES (:id, :unit, :private,"
            " (SELECT number FROM vectors WHERE digest = :digest),"
            " :section, :day, :path, :line, :kind, :heading, :digest, :text)",
            entry._asdict()
            | {"id": id, "unit": id if entry.section else unit, "path": path}
            | {"digest": digest(entry.text.encode())[:20]},
        )
        stemmed = (" ".join([stem(w, own) for w in ws]) for ws in (words, split_words(entry.above)))
        db.execute("INSERT INTO words (rowid, body, above) VALUES (?, ?, ?)", (id, *stemmed))
