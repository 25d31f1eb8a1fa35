"""What is put in order before any command, tool or scan reads the notes."""

from contextlib import suppress

from tenu.core.errors import TenuError
from tenu.core.packages import listeners
from tenu.door.actions.private_list import WritePrivateList, is_stored, keep_in_home
from tenu.door.journal import recover
from tenu.door.submitting import merge_late_saves, submit
from tenu.workspace import Workspace


def tidy_up(ws: Workspace) -> None:
    """Deal with what killed processes, editors and sync tools have left since the last change."""
    recover(ws)
    merge_late_saves(ws)
    if not is_stored(ws):
        # In a vault that cannot be written, the home's copy still holds.
        with ws.lock(), suppress(TenuError, OSError):
            keep_in_home(ws)
            submit(ws, WritePrivateList())
    for listener in listeners("notes read"):
        listener(ws)
