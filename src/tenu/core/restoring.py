"""Combine a backup's state with the present one, so that a restore loses nothing newer."""

import json
import sqlite3
from collections.abc import Iterator

from tenu.core.database import list_tables, transaction
from tenu.core.rebuilding import SIGN_INS, doubt_calendar_copies
from tenu.core.rows import Row, put_row

_SET_UP = ("jobs", "job_requests", "calendars", "mail_accounts", "dav_accounts")
"""Like settings, these go back to what the backup holds. Newer ones stay."""
_WORDS = ("inbox", "mails", "conversations", "turns", "missions")
"""Of these, whatever either side has is kept."""
_RECEIPTS_APART = 10_000
"""How far the numbers jump when receipts may have been issued that nothing remembers."""
_MARKS = """SELECT number, at, action, json_extract(details, '$.item'),
    (SELECT group_concat(value) FROM json_each(digests))
    FROM receipts WHERE finished"""
"""Tells receipts apart without their words, which forgetting may have changed."""


def combine(backup: sqlite3.Connection, present: sqlite3.Connection) -> bool:
    """Add to `backup` what is newer. Tell whether all that happened since it was made is known."""
    continues = _continues(backup, present)
    with transaction(backup):
        if continues:
            _take_later_history(backup, present)
        else:
            _take_other_history(backup, present)
        for table in SIGN_INS:
            backup.execute(f"DELETE FROM {table}")  # One that was signed out must not come back.
    return continues


def _continues(backup: sqlite3.Connection, present: sqlite3.Connection) -> bool:
    """Tell whether the present state is the backup's own, some time later."""
    has_receipts = backup.execute(f"{_MARKS} LIMIT 1").fetchall()
    return bool(has_receipts) and not any(_receipts_apart(backup, present))


def _receipts_apart(db: sqlite3.Connection, other: sqlite3.Connection) -> Iterator[int]:
    """Yield the number of each receipt of `db` that `other` does not have."""
    for mark in db.execute(_MARKS):
        same = other.execute(f"{_MARKS} AND number = ?", (mark[0],)).fetchall()
        if not same or tuple(same[0]) != tuple(mark):
            yield mark[0]


def _take_later_history(backup: sqlite3.Connection, present: sqlite3.Connection) -> None:
    for table in list_tables(backup):
        if table not in (*_SET_UP, *_WORDS):
            backup.execute(f"DELETE FROM {table}")
        for row in _rows(present, table):
            put_row(backup, table, row, replace=table not in _SET_UP)
    _number_receipts_after(backup, _last_number(present))


def _take_other_history(backup: sqlite3.Connection, present: sqlite3.Connection) -> None:
    """The home was lost or is another machine's, and what was done in this one is added."""
    last = max(_last_number(backup), _last_number(present))
    offset = (last // _RECEIPTS_APART + 1) * _RECEIPTS_APART
    apart = set(_receipts_apart(present, backup))
    _number_receipts_after(backup, offset + _last_number(present))
    for receipt in _rows(present, "receipts"):
        if receipt["number"] not in apart:
            continue
        if not receipt["routine"]:
            # The person has seen this number on another change.
            sql = "UPDATE receipts SET details = json_set(details, '$.reused', 1) WHERE number = ?"
            backup.execute(sql, (receipt["number"],))
        for column in ("number", "undoes", "undone_by"):
            if receipt[column] in apart:
                receipt[column] += offset
        put_row(backup, "receipts", receipt)
    for table in (*_SET_UP, *_WORDS, "plans", "users", "job_pauses", "reminder_pauses"):
        for row in _rows(present, table):
            if table == "turns":
                row["details"] = _renumbered(row["details"], apart, offset)
            put_row(backup, table, row, replace=False)
    _take_calendar_copies(backup, present)
    # What was recorded first is the truer, and the backup is the older.
    for row in _rows(present, "reviews"):
        backup.execute("DELETE FROM reviews WHERE facts IS NULL AND id = :id", row)
    for table in ("promises", "reviews"):
        for row in _rows(present, table):
            put_row(backup, table, row, replace=False)
    for row in _rows(present, "generated"):
        put_row(backup, "generated", row)
    for card in _rows(present, "cards"):
        # The card that reviews a delegation would take back the wrong receipts.
        if card["type"] != "delegation":
            put_row(backup, "cards", card | {"run": None}, replace=card["status"] != "open")


def _take_calendar_copies(backup: sqlite3.Connection, present: sqlite3.Connection) -> None:
    """The present copy of a connected calendar is in step with its server. The backup's is not."""
    doubt_calendar_copies(backup)
    backup.execute("DELETE FROM dav_incoming")  # It has been acted on since.
    collections = [*_rows(present, "dav_collections")]
    for table in ("dav_items", "dav_records", "dav_incoming"):
        backup.executemany(f"DELETE FROM {table} WHERE collection = :id", collections)
        for row in _rows(present, table):
            put_row(backup, table, row)
    for table in ("dav_collections", "dav_status", "dav_choices"):
        for row in _rows(present, table):
            put_row(backup, table, row)


def _renumbered(details: str, apart: set[int], offset: int) -> str:
    values = json.loads(details)
    if "receipts" not in values:
        return details
    numbers = [int(id.removeprefix("r")) for id in values["receipts"]]
    values["receipts"] = [f"r{number + offset * (number in apart)}" for number in numbers]
    return json.dumps(values, ensure_ascii=False)


def _rows(db: sqlite3.Connection, table: str) -> Iterator[Row]:
    return map(dict, db.execute(f"SELECT * FROM {table} ORDER BY rowid"))


def _last_number(db: sqlite3.Connection) -> int:
    sql = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'receipts'"
    return int(db.execute(sql).fetchone()[0])


def _number_receipts_after(db: sqlite3.Connection, number: int) -> None:
    number = max(number, _last_number(db))
    db.execute("DELETE FROM sqlite_sequence WHERE name = 'receipts'")
    db.execute("INSERT INTO sqlite_sequence VALUES ('receipts', ?)", (number,))
