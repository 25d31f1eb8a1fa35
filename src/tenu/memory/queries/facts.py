"""The memory note as facts."""

from dataclasses import dataclass
from typing import get_args

from tenu.core.files import digest
from tenu.door.catalogue import query
from tenu.memory.facts import Fact, read_facts
from tenu.memory.weights import Profile, read_weights
from tenu.vault.note import Note
from tenu.workspace import Workspace


@dataclass(frozen=True)
class Memory:
    path: str
    text: str
    version: str
    """To be given back with a new text, which is refused if the note has changed since."""
    facts: list[Fact]
    weights: dict[str, dict[str, float]]
    """Of each section, for each profile."""


def memory_path(ws: Workspace) -> str:
    """Return the path of the memory note in the vault."""
    return ws.own_path("notes.memory_file")


def version_of(note: Note | None) -> str:
    """Return a digest of the note, by which a later save can tell that it has changed."""
    return digest(note.encode() if note else b"")[:16]


def list_facts(ws: Workspace) -> list[Fact]:
    """List the facts of the memory note that this workspace may see."""
    return read_facts(ws.vault.read(memory_path(ws)))


@query("memory", "GET /memory")
def view_memory(ws: Workspace) -> Memory:
    """Give the memory note, its facts, and the weights of its sections."""
    note, own = ws.vault.read(path := memory_path(ws)), ws.settings.memory_weights
    weights = {each: read_weights(ws.state, ws.clock, each, own) for each in get_args(Profile)}
    text = "".join(f"{line}\n" for line in note.lines) if note else ""
    return Memory(path, text, version_of(note), read_facts(note), weights)
