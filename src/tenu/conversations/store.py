"""Conversations in the state database."""

import sqlite3

CONVERSATION = "conversation:"
"""Before its id, this makes the path that a search gives for one."""


def list_stamps(state: sqlite3.Connection) -> dict[str, str]:
    rows = state.execute("SELECT conversation, count(*) FROM turns WHERE searchable GROUP BY 1")
    return {CONVERSATION + id: str(count) for id, count in rows}


def read_searchable(state: sqlite3.Connection, id: str) -> tuple[str, list[tuple[int, str]]]:
    """Give its title, and the number and text of each turn that is neither command nor receipt."""
    title = state.execute("SELECT title FROM conversations WHERE id = ?", (id,)).fetchone()
    sql = "SELECT text, searchable FROM turns WHERE conversation = ? ORDER BY at, rowid"
    turns = enumerate(state.execute(sql, (id,)), 1)
    return title[0] if title else "", [(n, text) for n, (text, kept) in turns if kept]
