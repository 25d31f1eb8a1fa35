"""Keep a document in the vault, and put it in the inbox for triage."""

from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import PurePosixPath

from tenu.core.errors import Invalid, NotFound
from tenu.core.files import digest
from tenu.core.rows import RowChange
from tenu.core.saying import Message
from tenu.core.text import one_line
from tenu.door.catalogue import Outcome, handles
from tenu.door.kept_files import FILES_TABLE, held_file, read_file_row
from tenu.inbox.actions.captures import Capture, capture
from tenu.inbox.queries import DOCUMENT_CHANNEL
from tenu.vault.draft import Draft
from tenu.vault.names import is_fit_name, name_from_title, spell_as_on_disk
from tenu.vault.scan import is_document
from tenu.workspace import Workspace

FOLDER = "Documents"
_LONGEST_STEM_BYTES = 200


@dataclass(frozen=True)
class KeepDocument:
    name: str
    """The file's name or, with no digest, the path that it already has in the vault."""
    digest: str | None = None
    """That of its bytes, which `door.kept_files.hold` has put in the home."""
    captured_at: datetime | None = None
    key: str | None = None


@handles(KeepDocument, "inbox.keep_document", "add")
def keep_document(action: KeepDocument, ws: Workspace, draft: Draft) -> Outcome:
    """Keep a document in the vault, under a name that is free. The same one is kept once."""
    if not is_document(action.name):
        raise Invalid("documents.wrong_kind", name=action.name)
    path = _choose_path(ws, action.name, action.digest) if action.digest else action.name
    present = read_file_row(ws, path)
    is_held = action.digest is not None and held_file(ws, action.digest).is_file()
    if not (present or is_held):
        raise NotFound("documents.gone", path=path)
    row = present or {"digest": action.digest}
    key = action.key or digest(f"{row['digest']} {path}".encode())
    captured = capture(Capture(path, action.captured_at, key, channel=DOCUMENT_CHANNEL), ws, draft)
    rows = (
        [*captured.rows] if present else [*captured.rows, RowChange(FILES_TABLE, path, None, row)]
    )
    summary = Message("documents.kept" if rows else "documents.already_kept", path=path)
    return Outcome(summary, {**captured.details, "document": path}, rows)


def _choose_path(ws: Workspace, name: str, content: str) -> str:
    """Return the first path that is free, or that already has these very bytes."""
    folder = spell_as_on_disk(ws.vault.root, [FOLDER])
    given = PurePosixPath(one_line(name).replace("\\", "/"))
    is_fit = is_fit_name(given.stem) and len(given.stem.encode()) <= _LONGEST_STEM_BYTES
    stem = given.stem if is_fit else name_from_title(given.stem)
    for number in count(1):
        numbered = stem if number == 1 else f"{stem} {number}"
        # Two names that differ only by case or accents are one file on another machine.
        path = spell_as_on_disk(ws.vault.root, [f"{folder}/{numbered}{given.suffix.lower()}"])
        if read_file_row(ws, path) in (None, {"digest": content}):
            break
    return path
