"""Changes to rows of the state database, held as values so that they can be journalled."""

import sqlite3
from dataclasses import dataclass
from typing import Any

Row = dict[str, Any]


@dataclass(frozen=True)
class RowChange:
    """`None` stands for no row. Table and column names come from code, never from a person."""

    table: str
    id: str
    old: Row | None
    new: Row | None
    partial: bool = False
    """It names only some columns of a row that exists."""


def key_of(table: str) -> str:
    """Return the name of the column that identifies a table's rows."""
    return "number" if table == "receipts" else "id"


def read_row(db: sqlite3.Connection, table: str, id: str) -> Row | None:
    """Return the row that has this id, if any."""
    row = db.execute(f"SELECT * FROM {table} WHERE {key_of(table)} = ?", (id,)).fetchone()
    return None if row is None else dict(row)


def write_row(db: sqlite3.Connection, change: RowChange) -> None:
    """Apply a change: insert, update or delete its row."""
    if change.new is None:
        db.execute(f"DELETE FROM {change.table} WHERE id = ?", (change.id,))
        return
    if change.partial:
        settings = ", ".join(f"{column} = ?" for column in change.new)
        sql = f"UPDATE {change.table} SET {settings} WHERE {key_of(change.table)} = ?"
        db.execute(sql, (*change.new.values(), change.id))
        return
    columns = ", ".join(change.new)
    values = ", ".join(f":{column}" for column in change.new)
    db.execute(
        f"INSERT INTO {change.table} ({columns}) VALUES ({values})"
        f" ON CONFLICT (id) DO UPDATE SET ({columns}) = ({values})",
        change.new,
    )


def put_row(db: sqlite3.Connection, table: str, row: Row, *, replace: bool = True) -> None:
    """Store a whole row of any table. Without `replace`, one that has the same key stays."""
    verb = "REPLACE" if replace else "INSERT OR IGNORE"
    marks = ", ".join("?" * len(row))
    db.execute(f"{verb} INTO {table} ({', '.join(row)}) VALUES ({marks})", [*row.values()])
