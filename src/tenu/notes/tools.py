"""Read a note and write in one, for a model or an agent."""

from datetime import date
from typing import Annotated

from annotated_types import Interval

from tenu.core.errors import Invalid, NotFound
from tenu.core.stems import count_words_in, key_words
from tenu.door.catalogue import TO_BOTH, Tool, change_in_words, query
from tenu.kit.grammar.periods import Period
from tenu.kit.sources import Source
from tenu.kit.tools.dates import read_days
from tenu.kit.tools.results import Found, Item
from tenu.notes.actions.adding import AddNote
from tenu.notes.actions.sections import AddToNote
from tenu.notes.phrases import FOLDER
from tenu.notes.queries import find_notes, read_indexed
from tenu.vault.passages import unescape_lines
from tenu.workspace import Workspace

MOST_LINES = 200
MOST_NOTES = 20
LONGEST_LINE = 1000


@query("note.in_words", tool=Tool("note_read", offered_to=TO_BOTH))
def read_note(
    ws: Workspace,
    name: str | None = None,
    day: str | None = None,
    line: Annotated[int, Interval(ge=1, le=10**9)] = 1,
) -> Found:
    """Read a note from `line` on, by words of its name, or the `day` that it is of, or both. If
    several fit, they are listed."""
    if not (name or day):
        raise Invalid("tools.which_note")
    paths = find_notes(ws, name) if name else []
    if day:
        dated = _list_dated(ws, read_days(ws, "day", day).looking_back(ws.clock.today()))
        paths = [path for path in dated if path in paths] or _best_named(dated, name or "")
    if not paths:
        raise NotFound("tools.no_such_note")
    if paths[1:]:
        return Found([Item("note", path) for path in paths[:MOST_NOTES]])
    return _read_lines(ws, paths[0], line)


@change_in_words("note.write_in_words", Tool("note_write", "add", offered_to=TO_BOTH))
def write_note(ws: Workspace, name: str, text: str, section: str | None = None) -> list[object]:
    """Add text to the note of exactly this name, under the heading `section` or at its end. If
    there is no such note, create it."""
    wanted = f"/{name.strip('[]').removesuffix('.md')}.md".casefold()
    paths = [path for path in find_notes(ws, name) if f"/{path}".casefold().endswith(wanted)]
    if paths[1:]:
        raise Invalid("tools.several_notes", paths=paths[:MOST_NOTES])
    if paths:
        return [AddToNote(paths[0], section or "", text)]
    if section:
        raise NotFound("tools.no_such_note")
    return [AddNote(name.removesuffix(".md").rpartition("/")[2], text, FOLDER)]


def _read_lines(ws: Workspace, path: str, first: int) -> Found:
    lines = [*enumerate(unescape_lines(read_indexed(ws, path).lines), 1)]
    filled = [(number, text) for number, text in lines[first - 1 :] if text.strip()]
    items = [Item("note", path)]
    for number, text in filled[:MOST_LINES]:
        source = Source("note", path, number, text[:LONGEST_LINE])
        items.append(Item("passage", source.text, source=source))
    rest = filled[MOST_LINES:]
    return Found(items, [ws.say("tools.read_on", line=rest[0][0])] if rest else [])


def _list_dated(ws: Workspace, period: Period) -> list[str]:
    """Return the notes whose name or `date` property is in a period."""
    rows = ws.index.rows("SELECT path, day FROM notes WHERE day NOT NULL ORDER BY path")
    return [path for path, day in rows if period.holds_day(date.fromisoformat(day))]


def _best_named(paths: list[str], name: str) -> list[str]:
    counts = {path: count_words_in(key_words(name), path) for path in paths}
    return [path for path in paths if counts[path] == max(counts.values())]
