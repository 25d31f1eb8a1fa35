"""Rename a file, waiting a moment for any program that keeps Windows from doing so."""

import time
from collections.abc import Callable
from pathlib import Path

from tenu.core.errors import Conflict

# Access denied, a sharing violation and a lock violation. Windows gives the first when the file
# to be replaced is open, and the second when the file to be moved is.
_OPEN_ELSEWHERE = (5, 32, 33)
PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.6)
"""In seconds, about two in all. Virus scanners, indexers and sync tools soon let a file go."""


def rename(source: Path, target: Path, *, before_retry: Callable[[], None] = lambda: None) -> None:
    """Give a file or a folder another name, in place of any file that has it.

    `before_retry` may raise an error, if what has happened during a pause forbids going on.
    """
    for pause in (*PAUSES, None):
        try:
            source.replace(target)
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _OPEN_ELSEWHERE:
                raise
            if pause is None:
                raise Conflict("home.held_open", path=_held(source, target)) from error
            time.sleep(pause)
            before_retry()
        else:
            return


def _held(source: Path, target: Path) -> Path:
    """Name the file that was to be replaced or, if there is none, the one that was to be moved."""
    return target if target.exists() else source
