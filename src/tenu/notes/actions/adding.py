"""Create a note from a person's text."""

from dataclasses import dataclass
from itertools import chain, count

from tenu.core.errors import Invalid
from tenu.core.saying import Message
from tenu.door.catalogue import AGENTS, Outcome, handles
from tenu.vault.draft import Draft
from tenu.vault.escape import escape, escape_lines
from tenu.vault.names import is_fit_name, name_from_title
from tenu.vault.note import note_name
from tenu.workspace import Workspace


@dataclass(frozen=True)
class AddNote:
    title: str
    text: str
    folder: str


@handles(AddNote, "note.add", "add", callers=AGENTS, independent=True)
def add_note(action: AddNote, ws: Workspace, draft: Draft) -> Outcome:
    """Create a note in a folder, under a name that no other has.

    The text goes under a heading, so that it cannot become front matter.
    """
    parts = action.folder.strip("/").split("/")
    if not all(map(is_fit_name, parts)):
        raise Invalid("inbox.unfit_folder", folder=action.folder)
    path = free_path(ws, draft, "/".join(parts), action.title)
    heading = f"# {escape(action.title) or note_name(path)}"
    draft.open(path, [heading, "", *escape_lines(action.text.strip(), keep_fences=True)])
    return Outcome(Message("inbox.note_added", path=path), {"path": path})


def free_path(ws: Workspace, draft: Draft, folder: str, title: str) -> str:
    """Return a path for a new note with this title, numbered if the name is taken."""
    name = name_from_title(title)
    paths = chain([f"{folder}/{name}.md"], (f"{folder}/{name} {n}.md" for n in count(2)))
    return next(p for p in paths if not (ws.vault.root / p).exists() and not draft.note(p))
