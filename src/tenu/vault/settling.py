"""Wait until an editor has finished saving a note."""

import time
from pathlib import Path

from tenu.core.errors import Conflict
from tenu.core.file_system import is_open_for_writing

# For how many seconds a note must have stayed the same.
QUIET = 0.05
QUIET_IF_SHRUNK_OR_OPEN = 1.5
QUIET_IF_SHRUNK_AND_OPEN = 60.0

PATIENCE_SECONDS = 3.0
_PAUSE_SECONDS = 0.01


def wait_until_settled(file: Path, path: str, *, shrunk_to: int | None) -> None:
    """Wait for a note to stay the same for a while, and refuse if it does not.

    `shrunk_to` is the size to which it was seen to drop suddenly, if it was.
    """
    deadline = time.monotonic() + PATIENCE_SECONDS
    while seconds_since_change(file) < _quiet_needed(file, shrunk_to):
        if time.monotonic() > deadline:
            raise Conflict("vault.being_saved", path=path)
        time.sleep(_PAUSE_SECONDS)


def seconds_since_change(file: Path) -> float:
    """Return the seconds since a file last changed.

    For a file that is not there, count from the last change to its folder.
    """
    for candidate in (file, file.parent):
        try:
            status = candidate.stat()
        except (FileNotFoundError, NotADirectoryError):
            continue
        # Sync tools set the time of modification as they please, but not that of the change.
        return min(abs(time.time() - moment) for moment in (status.st_mtime, status.st_ctime))
    return float("inf")


def _quiet_needed(file: Path, shrunk_to: int | None) -> float:
    try:
        size = file.stat().st_size
    except (FileNotFoundError, NotADirectoryError):
        # Some editors rename a note away, and then write a new one.
        return 0 if shrunk_to is None else QUIET_IF_SHRUNK_OR_OPEN
    is_shrunk = size == 0 or (shrunk_to is not None and size <= shrunk_to)
    is_open = bool(is_open_for_writing(file))
    if is_shrunk and is_open:
        return QUIET_IF_SHRUNK_AND_OPEN
    if is_shrunk or is_open:
        return QUIET_IF_SHRUNK_OR_OPEN
    return QUIET
