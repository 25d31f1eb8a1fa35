"""Find a note among those of the index, and read it."""

from dataclasses import dataclass

from tenu.core.errors import Invalid, NotFound
from tenu.core.stems import split_words
from tenu.core.text import fold
from tenu.door.catalogue import query
from tenu.vault.note import Note, note_name
from tenu.vault.passages import Passage, read_passages, unescape_lines
from tenu.workspace import Workspace

LINES_AROUND = 100


@dataclass(frozen=True)
class Extract:
    first: int
    lines: tuple[str, ...]


def read_indexed(ws: Workspace, path: str) -> Note:
    """Read a note, or raise `NotFound`.

    Only what the index lists is read, so no path leads to any other file.
    """
    listed = ws.index.rows("SELECT 1 FROM notes WHERE path = ? AND name NOT NULL", (path,))
    note = ws.vault.read(path) if listed else None
    if not note:
        raise NotFound("vault.no_such_note", path=path)
    return note


@query("note", "GET /note")
def extract(ws: Workspace, path: str, line: int = 1) -> Extract:
    """Give the lines of a note around one of them."""
    if not 1 <= line <= 10**9:
        raise Invalid("cards.bad_value", name="line", cause=str(line))
    first = max(line - LINES_AROUND, 1)
    lines = tuple(unescape_lines(read_indexed(ws, path).lines[: line + LINES_AROUND]))
    return Extract(first, lines[first - 1 :])


def find_notes(ws: Workspace, name: str) -> list[str]:
    """Return the paths of the notes so named, else of those whose name holds these words."""
    wanted = fold(name.strip("[]")).removesuffix(".md")
    paths = [path for (path,) in ws.index.rows("SELECT path FROM notes WHERE name NOT NULL")]
    named = [path for path in paths if f"/{fold(path)[:-3]}".endswith(f"/{wanted}")]
    words = {*split_words(wanted)}
    return sorted(named or (p for p in paths if words and words <= {*split_words(note_name(p))}))


def list_passages(ws: Workspace, path: str) -> list[Passage]:
    """Return a note's passages, or none if there is no such note."""
    try:
        return read_passages(read_indexed(ws, path))
    except NotFound:
        return []
