"""Make the day's copy of the state. That of a large state is left to a process of its own."""

import sqlite3
import sys
import time
from contextlib import closing
from datetime import date
from pathlib import Path

from tenu.core.copies import FOLDER, copying, daily_copy, list_copies, prune_copies, write_copy
from tenu.core.database import check_whole, connect, is_damage
from tenu.core.home import STATE, SUSPECT

LARGEST_COPIED_AT_ONCE = 5_000_000
"""In bytes. Checking and copying a larger state would keep the person waiting."""
PATIENCE_SECONDS = 60
"""A process that was asked for a copy so long ago, and has made none, is taken to have died."""
_ASKED = "asked"
"""This file exists from when a process is asked for a copy until one is made."""


def ensure_daily_copy(db: sqlite3.Connection, home: Path, day: date) -> None:
    """Make the day's copy, or see that it is being made. The caller holds the state's lock."""
    asked = home / FOLDER / _ASKED
    try:
        # Some systems end a command's children with it. There, the next command makes the copy.
        is_left = abs(time.time() - asked.stat().st_mtime) < PATIENCE_SECONDS
    except FileNotFoundError:
        is_large = (home / STATE).stat().st_size > LARGEST_COPIED_AT_ONCE
        # With no earlier copy, a repair would have nothing to start from in the meantime.
        is_left = is_large and bool(list_copies(home)) and _ask_for_copy(home, day)
    if not is_left:
        _check_and_copy(db, home, day)


def _check_and_copy(db: sqlite3.Connection, home: Path, day: date) -> None:
    with copying(home):
        if not daily_copy(home, day).exists():
            # Checked first, so that copies of a damaged file never push out the good ones.
            check_whole(db)
            write_copy(db, daily_copy(home, day))
            prune_copies(home)
        (home / FOLDER / _ASKED).unlink(missing_ok=True)


def _ask_for_copy(home: Path, day: date) -> bool:
    """Start a process that outlasts this one and its terminal. Tell whether that could be done."""
    import subprocess
    import threading

    (home / FOLDER / _ASKED).touch()
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
    try:
        process = subprocess.Popen(
            # With -P, no file of the current folder is taken for a module.
            [sys.executable, "-P", "-m", __name__, home, str(day)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=flags,
        )
    except OSError:
        return False
    # A server lives on, and must collect its child.
    threading.Thread(target=process.wait, daemon=True).start()
    return True


def _copy_as_asked(home: Path, day: date) -> None:
    if not (home / STATE).exists():
        return  # Opening it would create it.
    try:
        with closing(connect(home / STATE)) as db:
            _check_and_copy(db, home, day)
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        (home / SUSPECT).touch()  # The next command then tells the person.


if __name__ == "__main__":
    _copy_as_asked(Path(sys.argv[1]), date.fromisoformat(sys.argv[2]))
