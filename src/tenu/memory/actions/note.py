"""Save the whole memory note, as the app's editor gives it."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from tenu.core.errors import Conflict
from tenu.core.saying import Message
from tenu.door.catalogue import Outcome, handles
from tenu.memory.actions.facts import retire_turns
from tenu.memory.facts import read_facts
from tenu.memory.queries.facts import memory_path, version_of
from tenu.vault.draft import Draft
from tenu.vault.merging import have_conflict, merge_lines
from tenu.vault.note import Note
from tenu.workspace import Workspace


@dataclass(frozen=True)
class SaveMemory:
    text: str
    version: str
    seen: str | None = None
    """The text that was edited. With it, changes made elsewhere in the note since are merged."""


@handles(SaveMemory, "memory.save", "change", http=["PUT /memory"])
def save_memory(action: SaveMemory, ws: Workspace, draft: Draft) -> Outcome:
    """Save a new text of the memory note, unless that would overwrite a change made since.

    Only the lines that differ are written, so the others keep their line ends.
    """
    path = memory_path(ws)
    note = draft.note(path)
    new = _lines_to_save(action, path, note)
    if new is None:
        raise Conflict("memory.changed", path=path)
    old = draft.open(path, new).lines
    for kind, start, stop, first, last in reversed(SequenceMatcher(None, old, new).get_opcodes()):
        if kind != "equal":
            draft.replace(path, start + 1, stop - start, new[first:last])
    kept = {fact.id for fact in read_facts(draft.note(path))}
    removed = [fact.text for fact in read_facts(note) if fact.id not in kept]
    return Outcome(Message("memory.saved", path=path), rows=retire_turns(ws, removed))


def _lines_to_save(action: SaveMemory, path: str, note: Note | None) -> Sequence[str] | None:
    """Return the note's new lines, or `None` if saving would overwrite a change made since."""
    typed = Note.decode(path, action.text.encode()).lines
    if action.seen is None:
        return typed if version_of(note) == action.version else None
    seen = Note.decode(path, action.seen.encode()).lines
    now = note.lines if note else ()
    if have_conflict(seen, typed, now):
        return None
    return merge_lines(seen, typed, now)
