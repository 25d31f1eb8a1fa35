"""Which documents a workspace has, and which of them it may see.

The cache may be days old, so each answer is checked against the disk and the settings: a file that
has since been changed, moved, excluded or made private is never given from it.
"""

import os
from functools import partial

from tenu.core.errors import NotFound
from tenu.core.saying import Message
from tenu.documents import limits
from tenu.documents.cache import FILE, Document, find_text, list_known, with_cache
from tenu.documents.limits import Problem, Text
from tenu.vault.private import covers_path, names_a_heading
from tenu.vault.scan import list_documents
from tenu.workspace import Workspace


def list_on_disk(ws: Workspace) -> dict[str, Document]:
    """Walk the vault, and return its documents by their paths. None is opened."""
    found = list_documents(ws.vault.root, ws.conventions.is_excluded)
    return {path: Document.of(path, file) for path, file in found.items()}


def list_current(ws: Workspace, only: str | None = None) -> list[Document]:
    """Return the documents that are still as they were read, private ones included."""
    if not (ws.home / FILE).exists():
        return []
    known = with_cache(ws.home, partial(list_known, only=only))
    return [each for each in known if _is_current(ws, each)]


def count_unread(ws: Workspace) -> int:
    """Count the documents that are new or changed since they were last read."""
    on_disk = list_on_disk(ws)
    return len(on_disk.keys() - {document.path for document in list_current(ws)})


def cached_text(ws: Workspace, document: Document) -> Text:
    """Return what was read from a document, whether or not it is private."""
    text = with_cache(ws.home, partial(find_text, digest=document.digest))
    return text or Text(problem=document.problem)


def is_private(ws: Workspace, path: str, text: Text) -> bool:
    """Tell whether a private name covers a document's path, or is one of its headings.

    Where a heading's part ends cannot be told, so the whole document is then private.
    """
    lines = (line for page in text.pages for line in page.split("\n"))
    return covers_path(ws.privacy.names, path) or names_a_heading(ws.privacy.names, lines)


def find_document(ws: Workspace, path: str) -> Text:
    """Return the text of an indexed document that this workspace may see, or raise `NotFound`.

    Only what the cache lists is given, so no path leads to any other file.
    """
    for document in list_current(ws, path):
        text = cached_text(ws, document)
        if not (ws.is_shared and is_private(ws, path, text)):
            return text
    raise NotFound("documents.unknown", path=path)


def list_problems(ws: Workspace) -> list[Message]:
    """Name the documents whose text could not be read."""
    return [
        describe_problem(document.path, document.problem)
        for document in list_current(ws)
        if document.problem and not (ws.is_shared and is_private(ws, document.path, Text()))
    ]


def describe_problem(path: str, problem: Problem) -> Message:
    """Say why a document was not read, with the limit that it passed."""
    return Message(
        problem.value,
        path=path,
        megabytes=limits.MOST_BYTES // 10**6,
        pages=limits.MOST_PAGES,
        millions=limits.MOST_CHARACTERS // 10**6,
        seconds=limits.MOST_SECONDS,
        memory=limits.MOST_MEMORY_BYTES // 10**6,
    )


def _is_current(ws: Workspace, document: Document) -> bool:
    if ws.conventions.is_excluded(document.path):
        return False
    try:
        return document.has_content_of(os.stat(os.path.join(ws.vault.root, document.path)))
    except OSError:
        return False
