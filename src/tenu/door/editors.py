"""Share a note with an editor, which knows nothing of Tenu's lock."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass

from tenu.core.errors import Conflict, TenuError
from tenu.core.files import digest
from tenu.core.saying import Message
from tenu.door.catalogue import Outcome, handles
from tenu.vault.displaced import is_much_shorter
from tenu.vault.draft import Draft
from tenu.vault.folder import Rewrite
from tenu.vault.note import Note
from tenu.vault.settling import seconds_since_change, wait_until_settled
from tenu.workspace import Workspace

EDITING_SECONDS = 5.0
"""For so long after another program has saved a note, it is expected to save again."""
WATCH_SECONDS = 0.1
"""A save that comes this soon after an edit may have been prepared before it."""
_EDITOR_SEEN = "editor-seen"


@dataclass(frozen=True)
class MergeLateSave:
    record: str
    digest: str


@handles(MergeLateSave, "log.merge", "add", routine=True)
def merge_late_save(action: MergeLateSave, ws: Workspace, draft: Draft) -> Outcome:
    """Merge into a note what an editor saved while Tenu was replacing it."""
    from tenu.vault.merging import merge_lines

    displaced = ws.vault.displaced
    record = next((each for each in displaced.records() if each.id == action.record), None)
    if record is None:
        raise Conflict("vault.note_gone", path=action.record)
    path, data = record.path, displaced.file_of(record).read_bytes()
    if digest(data) != action.digest:
        raise Conflict("vault.being_saved", path=path)
    try:
        saved = Note.decode(path, data).lines
    except UnicodeDecodeError as error:
        raise TenuError("vault.not_utf8", path=path) from error
    base = Note.decode(path, record.base.encode()).lines
    if is_much_shorter(len(data), len(record.base)):
        # The save may have been cut short, so the lines that it lacks are not taken as deleted.
        base = tuple(text for text in base if text in saved)
    note = draft.open(path, saved)
    draft.replace(path, 1, len(note.lines), merge_lines(base, saved, note.lines))
    return Outcome(Message("vault.late_save_merged", path=path), {"path": path})


def wait_for_editors(ws: Workspace, rewrites: Sequence[Rewrite]) -> None:
    """Return once no note among these seems to be in the middle of a save."""
    for rewrite in rewrites:
        file = ws.vault.locate(rewrite.path)
        if seconds_since_change(file) < EDITING_SECONDS:
            if _is_as_tenu_left_it(ws, rewrite):
                continue
            if rewrite.before is not None:
                (ws.home / _EDITOR_SEEN).touch()
        wait_until_settled(file, rewrite.path, shrunk_to=ws.index.shrunk_to(rewrite.path))


def watch_for_overwrites(ws: Workspace, rewrites: Sequence[Rewrite]) -> None:
    """Keep each edit over which an editor, having read the note just before, now saves."""
    marker = ws.home / _EDITOR_SEEN
    if rewrites and marker.exists() and seconds_since_change(marker) < EDITING_SECONDS:
        time.sleep(WATCH_SECONDS)
    for path, before, after in rewrites:
        if after is not None and ws.vault.read_bytes(path) != after:
            ws.vault.displaced.keep_overwritten(path, before, after, ws.vault.locate(path))


def _is_as_tenu_left_it(ws: Workspace, rewrite: Rewrite) -> bool:
    sql = "SELECT digests FROM receipts ORDER BY number DESC LIMIT 20"
    for (stored,) in ws.state.execute(sql).fetchall():
        digests = json.loads(stored)
        if rewrite.path in digests:
            found = None if rewrite.before is None else digest(rewrite.before)
            return bool(digests[rewrite.path][1] == found)
    return False
