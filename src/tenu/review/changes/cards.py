"""Keep at most three suggested changes in the queue, and none that was just refused."""

import json
from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from tenu.core.plain import to_json
from tenu.core.rows import Row, RowChange
from tenu.door.cards import WAITING, Card, find_card, new_card
from tenu.review.changes.capacity import find_capacity_evidence
from tenu.review.changes.postponed import list_often_postponed, size_steps
from tenu.when.steps import monday_of
from tenu.workspace import Workspace

MOST_CARDS = 3
QUIET_AFTER_REJECTION = timedelta(28)
_OWN = "id BETWEEN 'v' AND 'v~' AND type = 'review'"
_CAPACITY = "capacity"


class Suggestion(NamedTuple):
    subject: str
    """A task's id, or `capacity`. There is one card for each at a time."""
    action: str
    payload: dict[str, object]
    summary: str


def list_waiting(ws: Workspace) -> list[Card]:
    """Return the suggested changes that wait for the person."""
    sql = f"SELECT id FROM cards WHERE {_OWN} AND {WAITING} ORDER BY id"
    return [find_card(ws, id) for (id,) in ws.state.execute(sql, {"now": ws.clock.stamp()})]


def rows_to_offer(ws: Workspace) -> list[RowChange]:
    """Return the changes that add new cards, refresh those that wait, and withdraw stale ones."""
    cards = [dict(row) for row in ws.state.execute(f"SELECT * FROM cards WHERE {_OWN} ORDER BY id")]
    suggestions = {each.subject: each for each in _suggest(ws, cards)}
    today, rows, counted = ws.clock.today(), [], 0
    week_began = ws.clock.stamps_of(monday_of(today))[0]
    for card in cards:
        subject = _subject_of(card)
        if card["status"] == "open" and card["expires_at"] > ws.clock.stamp():
            suggestion = suggestions.pop(subject, None)
            rows.append(RowChange("cards", card["id"], card, _refresh(card, suggestion)))
            counted += suggestion is not None
        elif card["created_at"] >= week_began:
            suggestions.pop(subject, None)
            counted += 1
    taken = {card["id"] for card in cards}
    ids = (f"v{today:%y%m%d}{number}" for number in range(1, len(taken) + MOST_CARDS + 1))
    free = (id for id in ids if id not in taken)
    for each in [*suggestions.values()][: max(MOST_CARDS - counted, 0)]:
        id = next(free)
        about = {"type": "review", "origin": "planner", "summary": each.summary}
        rows.append(
            RowChange("cards", id, None, new_card(ws, id, each.action, each.payload, **about))
        )
    return rows


def _refresh(card: Row, suggestion: Suggestion | None) -> Row | None:
    if suggestion is None:
        return None
    return card | {"summary": suggestion.summary, "payload": to_json(suggestion.payload)}


def _subject_of(card: Row) -> str:
    return str(json.loads(card["payload"]).get("id", _CAPACITY))


def _suggest(ws: Workspace, cards: Sequence[Row]) -> list[Suggestion]:
    suggestions = []
    if evidence := find_capacity_evidence(ws):
        payload: dict[str, object] = {"minutes": evidence.done, "was": evidence.capacity}
        summary = ws.say("review.card_capacity", **evidence._asdict())
        suggestions.append(Suggestion(_CAPACITY, "review.capacity", payload, summary))
    approved = [card for card in cards if card["status"] == "approved"]
    settled = {_subject_of(card): ws.clock.read(card["decided_at"]).date() for card in approved}
    for task, count in list_often_postponed(ws, settled):
        first, rest = size_steps(task)
        summary = ws.say("review.card_postponed", title=task.title, n=count, first=first, rest=rest)
        payload = {"id": task.id, "choice": "split"}
        suggestions.append(Suggestion(task.id, "review.postponed", payload, summary))
    lately = ws.clock.stamp(-QUIET_AFTER_REJECTION)
    rejected = [card for card in cards if card["status"] == "rejected"]
    quiet = {_subject_of(card) for card in rejected if card["decided_at"] > lately}
    return [each for each in suggestions if each.subject not in quiet]
