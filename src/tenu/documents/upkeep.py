"""Read the documents that changed. No task command calls this."""

import hashlib
import os
import sqlite3
import threading
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from tenu.documents.cache import Document, find_text, forget, list_known, store, with_cache
from tenu.documents.extraction.extractor import Extractor, Stopped
from tenu.documents.library import list_on_disk
from tenu.documents.limits import MOST_BYTES, Problem, Text
from tenu.vault.copy_names import is_conflict_copy
from tenu.workspace import Workspace

Progress = Callable[[Sequence[str]], Iterable[str]]


def read_documents(
    ws: Workspace, progress: Progress = iter, stopped: threading.Event | None = None
) -> None:
    """Bring the cache up to date with the vault. Each file is stored as soon as it is read."""

    def read(db: sqlite3.Connection) -> None:
        known = {document.path: document for document in list_known(db)}
        on_disk = list_on_disk(ws)
        stale = [path for path, now in on_disk.items() if not _is_same(known.get(path), now)]
        # The small ones first, so that most can be searched soon.
        stale.sort(key=lambda path: on_disk[path].size)
        with Extractor(stopped) as extractor:
            for path in progress(stale):
                if stopped and stopped.is_set():
                    raise Stopped
                _read(db, extractor, ws.vault.root / path, on_disk[path])
        # What has gone comes last, so that a renamed file finds its text.
        forget(db, [known[path] for path in known.keys() - on_disk.keys()])

    with_cache(ws.home, read)


def read_one(ws: Workspace, path: str) -> Text:
    """Return the text of one file of the vault, read now if need be."""
    if ws.conventions.is_excluded(path):
        return Text(problem=Problem.EXCLUDED)
    file = ws.vault.root / path
    try:
        document = Document.of(path, file.stat())
    except OSError:
        return Text(problem=Problem.UNREADABLE)
    with Extractor() as extractor:
        return with_cache(ws.home, lambda db: _read(db, extractor, file, document))


def forget_stopped(ws: Workspace) -> None:
    """Have the files that were stopped tried again: the machine may only have been busy."""
    stopped = (Problem.TOO_SLOW, Problem.TOO_HEAVY)
    with_cache(ws.home, lambda db: forget(db, [d for d in list_known(db) if d.problem in stopped]))


def _is_same(known: Document | None, now: Document) -> bool:
    # One that could not be opened is tried each time: a cloud drive may only have been offline.
    if known is None or known.problem == Problem.UNREADABLE:
        return False
    return known._replace(digest=None, problem=None) == now


def _read(db: sqlite3.Connection, extractor: Extractor, file: Path, document: Document) -> Text:
    if is_conflict_copy(document.path):
        text = Text(problem=Problem.CONFLICT_COPY)
    elif document.size > MOST_BYTES:
        text = Text(problem=Problem.TOO_LARGE)
    elif digest := _digest(file):
        document = document._replace(digest=digest)
        text = find_text(db, digest) or extractor.extract(file)
    else:
        text = Text(problem=Problem.UNREADABLE)
    # A file that is still being written may have given the text of other bytes than the digest's.
    if not _has_changed(file, document):
        store(db, document, text)
    return text


def _digest(file: Path) -> str | None:
    """The suffix is part of it, as the same bytes are read otherwise under another."""
    try:
        with file.open("rb") as opened:
            return hashlib.file_digest(opened, "sha256").hexdigest() + file.suffix.lower()
    except OSError:
        return None


def _has_changed(file: Path, document: Document) -> bool:
    try:
        return not document.has_content_of(os.stat(file))
    except OSError:
        return True
