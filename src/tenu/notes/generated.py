"""Rewrite the generated part of a note, and keep whatever the person wrote in it."""

import json
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from tenu.core.plain import to_json
from tenu.core.rows import RowChange, read_row
from tenu.door.stores import change_row
from tenu.vault.conflicts import MARKER
from tenu.vault.draft import Draft
from tenu.vault.managed import BEGIN, END, SIGN, find_managed, with_plain_spaces
from tenu.vault.note import Note
from tenu.vault.stamps import checksum, is_stamp, mark_lines, read_stamps, write_stamp
from tenu.workspace import Workspace

MOST_CHANGED_WITHOUT_STAMP = 2


class GeneratedPart(NamedTuple):
    """What stands between a note's markers, and what is known of who wrote it."""

    lines: list[str]
    marks: dict[str, str]
    """What its stamp says."""
    own: list[str] | None
    """What this home last wrote there, unless another machine has since written its own."""

    def is_generated(self, text: str) -> bool:
        """Tell whether a line is as some Tenu wrote it."""
        if not text.strip() or is_stamp(text) or MARKER.fullmatch(text):
            return True
        if self.own is None and not self.marks:
            return SIGN in text or text[0] == ">"  # With no record, only its form can tell.
        return checksum(text) in self.marks or text.strip() in map(str.strip, self.own or ())


def read_generated(ws: Workspace, note: Note) -> GeneratedPart:
    """Return a note's generated part, with what tells Tenu's lines from the person's."""
    lines = [note.lines[line - 1] for line in find_managed(note.lines) or ()]
    if any(SIGN not in text and SIGN in with_plain_spaces(text) for text in lines):
        lines = [with_plain_spaces(text) for text in lines]
    row, marks = read_row(ws.state, "generated", note.path), read_stamps(lines)
    written: list[str] = json.loads(row["lines"]) if row else []
    if marks:
        # Another machine adds to the stamp the ticks that it has followed.
        is_own = bool(read_stamps(written)) and read_stamps(written).keys() <= marks.keys()
    else:
        missing = [text for text in written if text not in lines and not is_stamp(text)]
        is_own = lines[:1] == written[:1] and len(missing) <= MOST_CHANGED_WITHOUT_STAMP
    return GeneratedPart(lines, marks, written if written and is_own else None)


def write_generated(
    ws: Workspace,
    draft: Draft,
    path: str,
    title: str,
    lines: Sequence[str],
    spent: Collection[str],
    marks: Mapping[str, str] = {},
) -> tuple[list[str], RowChange]:
    """Replace a note's generated part, and move the lines that the person wrote there below it.

    Return those lines, and the row that remembers what was written. `spent` are lines that the
    person changed, and that have had their effect. `marks` go in the stamp.
    """
    lines = [*lines, write_stamp({**mark_lines(lines), **marks})]
    remembered = change_row(ws, "generated", path, {"id": path, "lines": to_json(lines)})
    note = draft.open(path, [f"# {title}", "", BEGIN, *lines, END])
    if (managed := find_managed(note.lines)) is None:
        draft.append(path, ["", BEGIN, *lines, END])
        return [], remembered
    part, known = read_generated(ws, note), {text.strip() for text in (*lines, *spent)}
    theirs = [t for t in part.lines if t.strip() not in known and not part.is_generated(t)]
    kept = [_as_words(text) if SIGN in text else text for text in theirs]
    end = note.lines[managed.stop - 1]
    draft.replace(path, managed.start, len(managed) + 1, [*lines, end, *kept])
    return kept, remembered


def rewrite_generated(
    ws: Workspace, draft: Draft, path: str, change: Callable[[str], str]
) -> list[RowChange]:
    """Change the words of each generated line, whichever machine wrote it."""
    note = draft.existing(path)
    part, changed = read_generated(ws, note), []
    for number in find_managed(note.lines) or ():
        text = note.lines[number - 1]
        if part.is_generated(text) and not is_stamp(text) and change(text) != text:
            changed.append(change(text))
            draft.replace(path, number, 1, changed[-1:])
    add_to_stamp(draft, path, changed)
    row = read_row(ws.state, "generated", path)
    if not (changed and row):
        return []
    written = [text if is_stamp(text) else change(text) for text in json.loads(row["lines"])]
    return [change_row(ws, "generated", path, row | {"lines": to_json(written)})]


def add_to_stamp(draft: Draft, path: str, lines: Collection[str]) -> None:
    """Have these lines count as generated from now on."""
    note = draft.existing(path)
    for number in find_managed(note.lines) or ():
        stamp = note.lines[number - 1]
        if lines and is_stamp(stamp):
            marks = read_stamps([stamp])
            draft.replace(path, number, 1, [write_stamp(marks | mark_lines(lines) | marks)])


def _as_words(text: str) -> str:
    """Quote a block's line, so that it becomes neither a second task nor an event."""
    return "> " + re.sub(rf"^\s*[-*+]\s| *{SIGN}.*?-->", "", text)
