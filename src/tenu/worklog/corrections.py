"""Notice that the person has corrected the log. Every command comes here, so it imports little."""

from contextlib import suppress

from tenu.core.errors import TenuError
from tenu.door.submitting import submit
from tenu.index.tables import COPIED_ROW, CORRECTED_ROW
from tenu.workspace import Workspace


def follow_corrections(ws: Workspace) -> None:
    """Bring the tasks' totals in line with the rows that were corrected or added by hand."""
    if not ws.index.rows(f"SELECT 1 FROM sittings WHERE {CORRECTED_ROW} OR {COPIED_ROW} LIMIT 1"):
        return
    from tenu.worklog.actions import FollowLog

    # A note that cannot be written now is tried again by the next command.
    with suppress(TenuError, OSError):
        submit(ws, FollowLog())
