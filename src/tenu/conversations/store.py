"""Conversations in the state database."""

import json
import os
import sqlite3
from typing import Any, Literal, NamedTuple

from tenu.core.clock import Clock
from tenu.core.plain import to_json
from tenu.core.text import one_line

LONGEST_TITLE = 60
CONVERSATION = "conversation:"
"""Before its id, this makes the path that a search gives for one."""


class StoredTurn(NamedTuple):
    role: Literal["user", "assistant"]
    text: str
    details: dict[str, Any]


def list_stamps(state: sqlite3.Connection) -> dict[str, str]:
    """Return for each conversation a text that changes whenever its searchable turns do."""
    sql = """SELECT conversation, count(*) || ' ' || sum(turns.rowid) || ' ' || length(title)
        FROM turns JOIN conversations AS own ON own.id = conversation WHERE searchable GROUP BY 1"""
    return {CONVERSATION + id: stamp for id, stamp in state.execute(sql)}


def read_searchable(state: sqlite3.Connection, id: str) -> tuple[str, list[tuple[int, str]]]:
    """Return a conversation's title, and the number and text of each searchable turn."""
    title = state.execute("SELECT title FROM conversations WHERE id = ?", (id,)).fetchone()
    sql = "SELECT text, searchable FROM turns WHERE conversation = ? ORDER BY at, rowid"
    turns = enumerate(state.execute(sql, (id,)), 1)
    return title[0] if title else "", [(n, text) for n, (text, kept) in turns if kept]


def title_of(message: str) -> str:
    """Return the title of a conversation that starts with this message."""
    return one_line(message.strip().partition("\n")[0])[:LONGEST_TITLE]


def start_conversation(
    state: sqlite3.Connection, clock: Clock, id: str, message: str, note: str | None = None
) -> None:
    """Store a new conversation, unless one has this id. `note` is the one that it is about."""
    title = title_of(message)
    sql = "INSERT OR IGNORE INTO conversations (id, title, started_at, note) VALUES (?, ?, ?, ?)"
    state.execute(sql, (id, title, clock.stamp(), note))


def add_turn(
    state: sqlite3.Connection,
    clock: Clock,
    conversation: str,
    turn: StoredTurn,
    *,
    searchable: bool,
) -> None:
    """Store a turn at the end of a conversation."""
    row = (os.urandom(8).hex(), conversation, clock.stamp(), turn.role, turn.text, searchable)
    state.execute("INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?, ?)", (*row, to_json(turn.details)))


def read_turns(state: sqlite3.Connection, conversation: str) -> list[StoredTurn]:
    """Return a conversation's turns, the oldest first."""
    sql = "SELECT role, text, details FROM turns WHERE conversation = ? ORDER BY at, rowid"
    rows = state.execute(sql, (conversation,))
    return [StoredTurn(role, text, json.loads(details)) for role, text, details in rows]
