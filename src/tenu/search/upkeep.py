"""Keep the search index up to date with the notes, and with the model."""

import math
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import TypeVar

from tenu.core.database import discard, is_damage, transaction
from tenu.core.errors import TenuError
from tenu.core.files import locked, locked_if_free
from tenu.core.state import find_damage
from tenu.documents.passages import DocumentSource
from tenu.index.indexing import Progress
from tenu.memory.queries.facts import memory_path
from tenu.redaction.tables import SEARCH, hide_private_rows
from tenu.search.index import (
    drop_unused,
    drop_vectors,
    open_search,
    read_mark,
    store_source,
    write_mark,
)
from tenu.search.sources import Sources
from tenu.workspace import Workspace

T = TypeVar("T")
NOTES_AT_ONCE = 25
VECTOR_SECONDS = 10


@dataclass(frozen=True)
class SearchHealth:
    passages: int
    notes_to_read: int
    vectors_to_make: int | None
    """`None` with no model."""


def read_changes(ws: Workspace, patience: float = math.inf, progress: Progress = iter) -> bool:
    """Index the notes and conversations that changed, and tell whether there was time for all."""
    ws = ws.whole
    sources, deadline = _sources(ws), time.monotonic() + patience

    def read(db: sqlite3.Connection) -> bool:
        if read_mark(db, "revision") == sources.revision():
            return True
        with locked_if_free(ws.home / "search.lock", patience) as had:
            if not had:
                return False
            revision, stamps, freed = sources.revision(), sources.stamps(), []
            db.execute("BEGIN IMMEDIATE")
            # What has gone comes last, so that a renamed note finds its vectors.
            for count, path in enumerate(progress(_stale(db, stamps)), 1):
                entries = sources.read(path) if path in stamps else []
                freed += store_source(db, path, stamps.get(path), entries, ws.lang)
                if time.monotonic() > deadline:
                    revision = ""
                    break
                if count % NOTES_AT_ONCE == 0:
                    db.execute("COMMIT")
                    db.execute("BEGIN IMMEDIATE")
            drop_unused(db, freed)
            write_mark(db, "revision", revision)
            db.execute("COMMIT")
            return bool(revision)

    return with_search(ws, read)


def make_vectors(ws: Workspace) -> Iterator[int]:
    """Make the vectors that passages lack, if there is a model. Yield the size of each batch."""
    ws = ws.whole
    if ws.settings.llm_url:
        from tenu.search.vectors import embed_some

        with_search(ws, lambda db: drop_other_models(db, ws))
        while made := with_search(
            ws, lambda db: embed_some(db, ws.models, ws.settings, lacking_vectors(ws))
        ):
            yield made


def make_some_vectors(ws: Workspace) -> None:
    """Make missing vectors for a few seconds, before a search with no server running.

    The search itself says what is wrong or missing.
    """
    deadline = time.monotonic() + VECTOR_SECONDS
    with suppress(TenuError):
        for _ in make_vectors(ws):
            if time.monotonic() > deadline:
                break


def scrub(ws: Workspace, fact_id: str) -> None:
    """Leave no trace of what was deleted, which FTS5 and the WAL would keep for a while."""
    if (ws.home / "search.sqlite3").exists():
        read_changes(ws)
        merge = "INSERT INTO words (words) VALUES ('optimize'); PRAGMA wal_checkpoint(TRUNCATE)"
        with_search(ws, lambda db: db.executescript(merge))


def check_search(ws: Workspace) -> SearchHealth:
    """Count the passages, and what remains to be read or embedded."""

    def check(db: sqlite3.Connection) -> SearchHealth:
        def count(where: str) -> int:
            return int(db.execute(f"SELECT count(*) FROM passages WHERE {where}").fetchone()[0])

        current = read_mark(db, "model") == ws.settings.embed_model
        lacking = count(lacking_vectors(ws) if current else "TRUE") if ws.settings.llm_url else None
        return SearchHealth(count("TRUE"), len(_stale(db, _sources(ws).stamps())), lacking)

    return with_search(ws, check)


def _sources(ws: Workspace) -> Sources:
    return Sources(ws.index, ws.vault, ws.state, memory_path(ws), ws.privacy, DocumentSource(ws))


def _stale(db: sqlite3.Connection, stamps: dict[str, str]) -> list[str]:
    known = dict(db.execute("SELECT path, stamp FROM sources"))
    paths = {path for path, _ in stamps.items() ^ known.items()}
    return sorted(paths, key=lambda path: (path not in stamps, path))


def lacking_vectors(ws: Workspace) -> str:
    """Return the SQL condition of passages to embed. A remote model gets no private one."""
    return "vector IS NULL AND NOT private" if ws.settings.llm_remote else "vector IS NULL"


def drop_other_models(db: sqlite3.Connection, ws: Workspace) -> None:
    """Delete the vectors, if the settings now name another model than the one that made them."""
    if read_mark(db, "model") not in (None, ws.settings.embed_model):
        with transaction(db):
            drop_vectors(db)
            write_mark(db, "model", None)
            write_mark(db, "size", None)


def with_search(ws: Workspace, work: Callable[[sqlite3.Connection], T]) -> T:
    """Do some work in the search index, which is started afresh if it is damaged."""
    path = ws.home / "search.sqlite3"

    def attempt() -> T:
        with closing(open_search(path)) as db:
            if ws.is_shared:
                hide_private_rows(db, SEARCH)
            return work(db)

    try:
        return attempt()
    except sqlite3.DatabaseError as error:
        # The work reads the state too, whose damage must not cost the vectors.
        if not is_damage(error) or (not ws.state_is_damaged and find_damage(ws.home)):
            raise
    with locked(path.with_suffix(".discard")):
        discard(path)
    return attempt()
