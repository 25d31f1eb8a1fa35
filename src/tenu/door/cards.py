"""The one queue of decisions."""

import json
import sqlite3
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal

from tenu.core.errors import NotFound
from tenu.core.plain import to_json
from tenu.core.rows import Row
from tenu.workspace import Workspace

_UNDECIDED = dict.fromkeys(
    ("run", "item", "conversation", "quote", "duplicate_of", "error", "decided_at", "seconds")
)

WAITING = "status = 'open' AND expires_at > :now"
_WAITING_IN_RUN = f"{WAITING} AND (:run IS NULL OR run = :run)"
STATUS = "CASE WHEN status = 'open' AND expires_at <= :now THEN 'expired' ELSE status END"
CardStatus = Literal["open", "approved", "rejected", "expired"]


@dataclass(frozen=True)
class Card:
    """An action that waits for a person. `payload` is that action, frozen."""

    id: str
    type: str
    summary: str
    payload: dict[str, Any]
    status: CardStatus
    action: str
    origin: str
    created_at: datetime
    expires_at: datetime
    run_id: str | None
    item_id: str | None
    quote: str | None
    """The sentence that it came from."""
    duplicate_of: str | None
    """The id of an open task, or of an earlier card of its run, that it probably repeats."""
    error: str | None
    """Why its action failed, the last time that it was approved."""
    conversation_id: str | None


def list_cards(
    ws: Workspace, run: str | None = None, limit: int = -1, offset: int = 0
) -> list[Card]:
    """List the cards that wait, the oldest first."""
    sql = f"SELECT *, status AS standing FROM cards WHERE {_WAITING_IN_RUN}"
    values = {"now": ws.clock.stamp(), "run": run, "limit": limit, "offset": offset}
    rows = ws.state.execute(f"{sql} ORDER BY created_at, rowid LIMIT :limit OFFSET :offset", values)
    return [_load(ws, row) for row in rows]


def count_cards(ws: Workspace, run: str | None = None) -> int:
    """Count the cards that wait, of one run or of all."""
    sql = f"SELECT count(*) FROM cards WHERE {_WAITING_IN_RUN}"
    return int(ws.state.execute(sql, {"now": ws.clock.stamp(), "run": run}).fetchone()[0])


def find_card(ws: Workspace, id: str) -> Card:
    """Find a card by its id, whatever has become of it."""
    sql = f"SELECT *, {STATUS} AS standing FROM cards WHERE id = :id"
    if not (row := ws.state.execute(sql, {"now": ws.clock.stamp(), "id": id.lower()}).fetchone()):
        raise NotFound("cards.unknown", id=id)
    return _load(ws, row)


def _load(ws: Workspace, row: sqlite3.Row) -> Card:
    same = ("id", "type", "summary", "action", "origin", "quote", "duplicate_of", "error")
    return Card(
        **{name: row[name] for name in same},
        payload=json.loads(row["payload"]),
        status=row["standing"],
        created_at=ws.clock.read(row["created_at"]),
        expires_at=ws.clock.read(row["expires_at"]),
        run_id=row["run"],
        item_id=row["item"],
        conversation_id=row["conversation"],
    )


def new_card(ws: Workspace, id: str, action: str, payload: object, **given: object) -> Row:
    """Return the row of a new card that holds this action.

    `given` has its type, summary and origin, and any other column that it sets.
    """
    return {
        "id": id,
        "status": "open",
        "action": action,
        "version": 1,
        "payload": to_json(payload),
        "created_at": ws.clock.stamp(),
        "expires_at": ws.clock.stamp(timedelta(ws.settings.card_days)),
        "delegated": 0,
        **_UNDECIDED,
        **given,
    }
