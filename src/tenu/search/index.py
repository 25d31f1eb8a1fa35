"""`search.sqlite3`: passages, their stems and their vectors. It is a cache, like the task index.

It is a file of its own, so that no task command ever waits for it.
"""

import json
import os
import sqlite3
from collections.abc import Iterable, Sequence
from datetime import date
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Literal, NamedTuple

from tenu.core.database import cache_version, connect, schema_version, start_cache, transaction
from tenu.core.files import digest
from tenu.core.saying import Lang
from tenu.core.stems import language_of_words, split_words, stem
from tenu.search.dating import Days
from tenu.search.wording import other_cuts

SCHEMA = """
    CREATE TABLE marks (name PRIMARY KEY, value);
    CREATE TABLE sources (path PRIMARY KEY, stamp);
    -- Neighbours have ids that follow one another, and share their `unit`: a note, or one fact.
    CREATE TABLE passages (
        id INTEGER PRIMARY KEY, unit, private, vector, section, day,
        last_day, project, weight, unit_end, block, leads,
        path, line, kind, heading, digest, text
    );
    CREATE INDEX passages_by_path ON passages (path);
    CREATE INDEX passages_by_vector ON passages (vector);
    CREATE INDEX passages_by_day ON passages (day, last_day) WHERE day NOT NULL;
    CREATE INDEX passages_by_project ON passages (project) WHERE project NOT NULL;
    CREATE VIRTUAL TABLE words USING fts5(body, lead, above, about, tokenize = ascii);
    CREATE VIRTUAL TABLE stems USING fts5vocab(words, row);
    CREATE TABLE names (path, name, folded, private);
    CREATE INDEX names_by_path ON names (path);
    CREATE TABLE vectors (number INTEGER PRIMARY KEY AUTOINCREMENT, digest UNIQUE, data)
"""
_TABLES = ("marks", "sources", "passages", "stems", "words", "names", "vectors")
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
    days: Days | None = None
    lead: str = ""
    """The words of the lines that lead it."""
    about: str = ""
    """Its note's folders, tags and subject."""
    block: int | None = None
    leads: tuple[int, ...] = ()
    """These two are as in `lists.Position`."""
    project: str | None = None
    weight: float = 1
    names: tuple[str, ...] = ()
    """What its note is called. Only a note's first entry has them."""


class Stored(NamedTuple):
    """A passage, as it is read back. Other passages are known by their ids."""

    id: int
    unit: int
    unit_end: int
    block: int
    vector: int | None
    section: str | None
    project: str | None
    weight: float
    path: str
    line: int
    kind: Literal["note", "memory", "conversation", "document"]
    heading: str
    digest: str
    text: str
    leads: tuple[int, ...]
    days: Days | None
    stems: list[str]
    """One for each word of its text, then those of `other_cuts`."""


_AS_STORED = ", ".join(Stored._fields[: Stored._fields.index("leads")])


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


def load_passages(db: sqlite3.Connection, ids: Iterable[int]) -> dict[int, Stored]:
    """Return those of these passages that exist, by id."""
    rows = db.execute(
        f"""SELECT {_AS_STORED}, leads, day, last_day,
            (SELECT body FROM words WHERE words.rowid = passages.id)
        FROM passages WHERE id IN (SELECT value FROM json_each(?))""",
        (json.dumps([*ids]),),
    )
    passages = {}
    for *plain, leads, day, last_day, body in rows:
        days = Days(date.fromisoformat(day), date.fromisoformat(last_day)) if day else None
        passage = Stored._make([*plain, tuple(map(int, leads.split())), days, body.split()])
        passages[passage.id] = passage
    return passages


def store_source(
    db: sqlite3.Connection, path: str, stamp: str | None, entries: Sequence[Entry], lang: Lang
) -> list[int]:
    """Replace the passages of a note or conversation, and return the former ones' vectors.

    With no stamp, the source has gone.
    """
    former = db.execute("SELECT id, vector FROM passages WHERE path = ?", (path,)).fetchall()
    db.executemany("DELETE FROM words WHERE rowid = ?", (row[:1] for row in former))
    db.execute("DELETE FROM passages WHERE path = ?", (path,))
    db.execute("DELETE FROM names WHERE path = ?", (path,))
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
    unit = db.execute("SELECT coalesce(max(id), 0) + 3 FROM passages").fetchone()[0]
    ids = [*accumulate((3 if entry.section else 1 for entry in entries), initial=unit)][1:]
    split = [split_words(entry.text) for entry in entries]
    usual = language_of_words([word for words in split for word in words[:50]]) or lang
    for id, entry, words in zip(ids, entries, split, strict=True):
        own = language_of_words(words) or usual
        day, last_day = map(str, entry.days) if entry.days else (None, None)
        db.execute(
            "INSERT INTO passages VALUES (:id, :unit, :private,"
            " (SELECT number FROM vectors WHERE digest = :digest),"
            " :section, :day,"
            " :last_day, :project, :weight, :unit_end, :block, :leads,"
            " :path, :line, :kind, :heading, :digest, :text)",
            entry._asdict()
            | {"id": id, "unit": id if entry.section else unit, "path": path}
            | {"unit_end": id if entry.section else ids[-1], "day": day, "last_day": last_day}
            | {"block": id if entry.block is None else ids[entry.block]}
            | {"leads": " ".join(str(ids[lead]) for lead in entry.leads)}
            | {"digest": digest(entry.text.encode())[:20]},
        )
        body = " ".join([stem(word, own) for word in (*words, *other_cuts(entry.text))])
        around = (_stemmed(text, own) for text in (entry.lead, entry.above, entry.about))
        sql = "INSERT INTO words (rowid, body, lead, above, about) VALUES (?, ?, ?, ?, ?)"
        db.execute(sql, (id, body, *around))
        for name in entry.names:
            row = (path, name, " ".join(split_words(name)), entry.private)
            db.execute("INSERT INTO names VALUES (?, ?, ?, ?)", row)


@lru_cache(256)
def _stemmed(text: str, lang: Lang) -> str:
    """The same titles stand over many passages."""
    return " ".join([stem(word, lang) for word in (*split_words(text), *other_cuts(text))])
