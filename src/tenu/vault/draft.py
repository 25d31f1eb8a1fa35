"""Edits to notes, tried in memory and recorded so that they can be written or reversed."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from tenu.core.errors import Conflict, Invalid
from tenu.core.rows import RowChange
from tenu.vault.folder import Rewrite, Vault
from tenu.vault.nesting import find_orphan, headings_in_use
from tenu.vault.note import Note
from tenu.vault.sections import find_section


@dataclass(frozen=True)
class Edit:
    """`old` gave way to `new` at `line`, in the note as the edits before this one left it."""

    path: str
    line: int
    old: tuple[str, ...]
    new: tuple[str, ...]
    rank: int = 0
    twins: int = 1
    """`new` then stood `twins` times in the note, and this one was number `rank`, from 0."""
    whole: bool = False
    """The note itself was created, or removed."""


class Draft:
    def __init__(self, vault: Vault, *, unwritten: Mapping[str, Note | None] | None = None) -> None:
        """`unwritten` has the notes as earlier drafts left them, which are not on disk yet."""
        self.edits: list[Edit] = []
        self.outgoing: dict[str, RowChange] = {}
        """Changes that a server is to be sent, by the id of their row. See `door.outgoing`."""
        self._vault = vault
        self._unwritten = unwritten or {}
        self._read: dict[str, Note | None] = {}
        self._notes: dict[str, Note | None] = {}

    def note(self, path: str) -> Note | None:
        """Return a note with the edits made so far, or None if it does not exist."""
        if path in self._unwritten and path not in self._notes:
            self._read[path] = self._notes[path] = self._unwritten[path]
        elif path not in self._notes:
            self._vault.locate(path)
            self._read[path] = self._notes[path] = self._vault.read(path)
        return self._notes[path]

    def existing(self, path: str) -> Note:
        """Return a note with the edits made so far. Raise `Conflict` if it is gone."""
        if not (note := self.note(path)):
            raise Conflict("vault.note_gone", path=path)
        return note

    def as_read(self, path: str) -> Note | None:
        """Return a note as it was before any edit, or None if it did not exist."""
        self.note(path)
        return self._read[path]

    def follow_line(self, path: str, line: int, *, since: int = 0) -> int | None:
        """Return where the edits after the first `since` have put a line.

        Return None if it gave way to more lines or to fewer, of which any may be its heir.
        """
        for edit in self.edits[since:]:
            if edit.path != path or line < edit.line:
                continue
            if line >= edit.line + len(edit.old):
                line += len(edit.new) - len(edit.old)
            elif len(edit.new) != len(edit.old):
                return None
        return line

    def open(self, path: str, first_lines: Sequence[str]) -> Note:
        """Return a note, started with these lines if it does not exist."""
        if note := self.note(path):
            return note
        self._notes[path] = note = Note(path).splice(1, 0, first_lines)
        self.edits.append(Edit(path, 1, (), tuple(first_lines), whole=True))
        return note

    def replace(self, path: str, line: int, count: int, new: Sequence[str]) -> Note:
        """Put `new` in place of `count` lines from `line`, counted from 1. Return the note."""
        note = self.note(path) or Note(path)
        old, new = note.lines[line - 1 : line - 1 + count], tuple(new)
        if old == new:
            return note
        # What is only removed could not be found again, so a neighbour goes on the record.
        if not new and line > 1:
            return self.replace(path, line - 1, count + 1, [note.lines[line - 2]])
        if not new and count < len(note.lines):
            return self.replace(path, line, count + 1, [note.lines[count]])
        self._notes[path] = note = note.splice(line, count, new)
        places = note.find(new) if new else [line]
        self.edits.append(Edit(path, line, old, new, places.index(line), len(places)))
        return note

    def append(self, path: str, new: Sequence[str]) -> Note:
        """Add lines at the end of a note that exists, and return it."""
        return self.replace(path, len(self.existing(path).lines) + 1, 0, new)

    def open_section(self, path: str, names: Collection[str], title: str) -> range:
        """Return the lines of a section, started under this title if it does not exist."""
        if (lines := find_section(self.existing(path).lines, names)) is None:
            lines = find_section(self.append(path, ["", f"## {title}"]).lines, names)
        if lines is None:  # The note ends inside a block of code.
            raise Invalid("tasks.no_place", path=path)
        return lines

    def reverse(self, edits: Sequence[Edit], *, mind_nesting: bool = True) -> None:
        """Take edits back, wherever their lines have moved, or refuse if those have changed.

        What was since typed under them keeps its heading, and is never given another parent.
        """
        for edit in reversed(edits):
            note = self.note(edit.path)
            if not edit.whole:
                note = self.existing(edit.path)
                line = _find_again(note, edit)
                old = _to_put_back(note, line, edit) if mind_nesting else edit.old
                self.replace(edit.path, line, len(edit.new), old)
            elif not edit.new and note is None:
                self.open(edit.path, edit.old)
            elif note is not None and note.lines == edit.new:
                self._notes[edit.path] = None
                self.edits.append(Edit(edit.path, 1, edit.new, (), whole=True))
            elif not edit.new or sum(other.path == edit.path for other in edits) == 1:
                raise Conflict("vault.note_changed", path=edit.path)
            # Else the note was only started to hold other edits, and now holds more: it stays.

    def rewrites(self) -> list[Rewrite]:
        """Return the bytes before and after, for each note that the edits changed."""
        return [
            Rewrite(path, before.encode() if before else None, after.encode() if after else None)
            for path, after in self._notes.items()
            if after != (before := self._read[path])
        ]


def _find_again(note: Note, edit: Edit) -> int:
    places = note.find(edit.new) if edit.new else [edit.line]
    if len(places) == edit.twins:
        return places[edit.rank]
    if len(places) > edit.twins and places[edit.rank] == edit.line:
        return edit.line
    if len(places) > edit.twins:
        raise Conflict("vault.lines_repeated", path=edit.path, text=edit.new[-1])
    raise _changed(note, edit)


def _to_put_back(note: Note, line: int, edit: Edit) -> Sequence[str]:
    start, count = line - 1, len(edit.new)
    old = edit.old or headings_in_use(edit.new, note.lines[start + count :])
    if orphan := find_orphan(note.lines, start, count, old):
        raise Conflict("vault.would_orphan", path=edit.path, text=orphan.strip())
    return old


def _changed(note: Note, edit: Edit) -> Conflict:
    written = next((text for text in edit.new if text not in note.lines), edit.new[-1])
    if line := closest_line(note, written, edit.line):
        current = note.lines[line - 1]
        return Conflict("vault.line_changed", path=edit.path, line=line, current=current)
    return Conflict("vault.line_gone", path=edit.path, text=written)


def closest_line(note: Note, text: str, near: int) -> int | None:
    """Find what a line has become, to show it to the person. Nothing is written on this guess."""
    from difflib import SequenceMatcher

    def similarity(line: int) -> float:
        ratio = SequenceMatcher(None, text[:300], note.lines[line - 1][:300]).ratio()
        return ratio + 0.3 * (line == near)

    lines = range(max(1, near - 100), min(len(note.lines), near + 100) + 1)
    best = max(lines, key=similarity, default=None)
    return best if best and similarity(best) >= 0.55 else None
