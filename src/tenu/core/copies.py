"""What the state can be rebuilt from: a copy for each day, and a log of the changes since."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, suppress
from datetime import date
from pathlib import Path
from typing import Any

from tenu.core.files import locked, publish, sync_folder

FOLDER = "copies"
DAILY_COPIES = 14

Change = dict[str, Any]
"""A `receipt` as its row, the `rows` that it changed, and the receipts that it marked `undone`."""


def daily_copy(home: Path, day: date) -> Path:
    """Return the path of one day's copy of the state."""
    return home / FOLDER / f"state-{day}.sqlite3"


def list_copies(home: Path) -> list[Path]:
    """Give the daily copies, the latest last."""
    copies = (home / FOLDER).glob("state-*.sqlite3")
    return sorted(copies, key=lambda copy: copy.stat().st_mtime)


def list_logs(home: Path) -> list[Path]:
    """Return the logs of changes, the latest last."""
    return sorted((home / FOLDER).glob("changes-*.jsonl"))


def copying(home: Path) -> AbstractContextManager[None]:
    """Hold the lock under which copies are made. Whoever rewrites the past takes it too."""
    return locked(home / "copies.lock")


def write_copy(db: sqlite3.Connection, target: Path) -> None:
    """Copy a database to a file, which appears only once it is whole."""
    target.parent.mkdir(exist_ok=True)
    partial = target.with_suffix(".partial")
    partial.unlink(missing_ok=True)
    with closing(sqlite3.connect(partial)) as copy:
        db.backup(copy)
    publish(partial, target)


def discard_partial_copies(home: Path) -> None:
    """Remove what a killed process left of a copy. The caller holds `copying`."""
    for partial in (home / FOLDER).glob("*.partial*"):
        partial.unlink()


def prune_copies(home: Path) -> None:
    """Remove the oldest copies, and the logs that only they would need."""
    discard_partial_copies(home)
    copies = list_copies(home)
    for old in copies[:-DAILY_COPIES]:
        old.unlink()
    oldest = copies[-DAILY_COPIES:][0].stat().st_mtime
    for log in list_logs(home):
        if log.stat().st_mtime < oldest:
            log.unlink()


def log_change(home: Path, day: date, change: Change) -> None:
    """Append a change to the day's log, and wait until it is on disk."""
    log = home / FOLDER / f"changes-{day}.jsonl"
    log.parent.mkdir(exist_ok=True)
    is_new = not log.exists()
    with log.open("a", encoding="utf-8") as file:
        # The line end comes first, so that a line cut by a crash spoils no other.
        file.write("\n" + json.dumps(change))
        file.flush()
        os.fsync(file.fileno())
    if is_new:
        sync_folder(log.parent)


def read_changes(log: Path) -> Iterator[Change]:
    """Return the changes in a log, passing over any line that a crash cut short."""
    for line in log.read_bytes().splitlines():
        with suppress(ValueError):
            yield json.loads(line)
