"""Save the whole memory note, as the app's editor gives it."""

from dataclasses import dataclass
from difflib import SequenceMatcher

from tenu.actions.kinds import Outcome, handles
from tenu.core.errors import Conflict
from tenu.core.messages import Message
from tenu.vault.draft import Draft
from tenu.vault.note import Note
from tenu.views.memory import memory_path, version_of
from tenu.workspace import Workspace


@dataclass(frozen=True)
class SaveMemory:
    text: str
    version: str


@handles(SaveMemory, "memory.save", "change")
def save_memory(action: SaveMemory, ws: Workspace, draft: Draft) -> Outcome:
    """Only the lines that differ are written, so the others keep their line ends."""
    note = draft.note(path := memory_path(ws))
    if version_of(note) != action.version:
        raise Conflict("memory.changed", path=path)
    new = Note.decode(path, action.text.encode()).lines
    old = draft.open(path, new).lines
    for kind, start, stop, first, last in reversed(SequenceMatcher(None, old, new).get_opcodes()):
        if kind != "equal":
            draft.replace(path, start + 1, stop - start, new[first:last])
    return Outcome(Message("memory.saved", path=path))
