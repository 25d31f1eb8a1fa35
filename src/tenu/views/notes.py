"""The lines of a note around one of them."""

from dataclasses import dataclass

from tenu.core.errors import NotFound
from tenu.vault.note import Note
from tenu.workspace import Workspace

LINES_AROUND = 100


@dataclass(frozen=True)
class Extract:
    first: int
    lines: tuple[str, ...]


def read_indexed(ws: Workspace, path: str) -> Note:
    """Only what the index lists is read, so no path leads to any other file."""
    listed = ws.index.rows("SELECT 1 FROM notes WHERE path = ? AND name NOT NULL", (path,))
    if not (note := ws.vault.read(path) if listed else None):
        raise NotFound("vault.no_such_note", path=path)
    return note


def extract(ws: Workspace, path: str, line: int) -> Extract:
    first = max(line - LINES_AROUND, 1)
    return Extract(first, read_indexed(ws, path).lines[first - 1 : line + LINES_AROUND])
