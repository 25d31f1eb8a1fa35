"""Notice what reviews must remember. Every command comes here, so it imports little."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, timedelta

from tenu.core.database import is_damage, transaction
from tenu.core.errors import TenuError
from tenu.index.tables import OPEN, REMINDER
from tenu.workspace import Workspace

LAST_DAYS = 7
"""A deadline is followed, and its odds are recorded, in this many days that end on it."""
PROMISED = (
    f"due BETWEEN :first AND :last AND NOT habit AND NOT someday AND ({REMINDER}) IS NOT TRUE"
)


def followed_days(today: date) -> dict[str, str]:
    """Return the `first` and `last` of the days whose deadlines are followed."""
    monday = today - timedelta(today.weekday())
    return {"first": str(monday), "last": str(today + timedelta(LAST_DAYS - 1))}


def has_passed(due: str, end_by: str | None, moment: datetime) -> bool:
    """Tell whether a deadline, given as its stored day and time, is over at a moment."""
    return f"{due}T{(end_by or '24:00')[:5]}" < moment.isoformat()[:16]


def record_new_deadlines(ws: Workspace) -> bool:
    """Record the deadlines that are simply new. Tell whether that brought all up to date.

    If not, one has moved, gone or passed, and `judging.update_records` is needed.
    """
    now = ws.clock.now()
    days = followed_days(now.date())
    sql = f"SELECT id, due, end_by, title, path FROM tasks WHERE {PROMISED} AND {OPEN}"
    standing = {}
    for id, due, end_by, title, path in ws.index.rows(sql, days):
        outcome = "missed" if has_passed(due, end_by, now) else "to_come"
        standing[id, due, end_by, outcome] = (title, path)
    sql = """SELECT task_id, due, end_by, outcome FROM promises
        WHERE outcome = 'to_come' AND due <= :last OR outcome = 'missed' AND due >= :first"""
    recorded = {tuple(row) for row in ws.state.execute(sql, days)}
    if any(row[-1] == "to_come" for row in recorded - standing.keys()):
        return False
    new = [(*key, *about) for key, about in standing.items() if key not in recorded]
    if not new:
        return True
    sql = """INSERT OR IGNORE INTO promises (id, task_id, due, end_by, outcome, title, path)
        SELECT ? || ' ' || ?, ?, ?, ?, ?, ?, ?
        WHERE NOT EXISTS (SELECT 1 FROM promises WHERE task_id = ? AND due = ?)"""
    with transaction(ws.state):
        added = ws.state.executemany(sql, [(*row[:2], *row, *row[:2]) for row in new])
    return added.rowcount == len(new)


@contextmanager
def sparing_the_command() -> Iterator[None]:
    """Give up on a record that cannot be written now. The next command tries again."""
    try:
        yield
    except (TenuError, OSError, sqlite3.OperationalError):
        return
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
