"""Put a card in the queue, approve it or reject it."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from tenu.actions.delegating import take_back
from tenu.actions.kinds import Outcome, handles
from tenu.actions.notes import AddNote, add_note
from tenu.actions.shapes import kind_named, load_action
from tenu.actions.stores import change_row
from tenu.core.errors import Conflict, Invalid
from tenu.core.messages import Message, joined
from tenu.core.rows import Row, RowChange, read_row
from tenu.inbox.leftovers import meaningful_words, without_open_boxes
from tenu.planning.stored import store_proposal
from tenu.vault.draft import Draft
from tenu.views.cards import Card, find_card
from tenu.views.inbox import find_item
from tenu.workspace import Workspace


@dataclass(frozen=True)
class QueueCard:
    row: Row


@dataclass(frozen=True)
class ApproveCard:
    id: str
    corrections: dict[str, Any] = field(default_factory=dict)
    seconds: float = 0
    delegated: bool = False


@dataclass(frozen=True)
class RejectCard:
    id: str
    seconds: float = 0


@handles(QueueCard, "card.queue", "add", routine=True)
def queue_card(action: QueueCard, ws: Workspace, draft: Draft) -> Outcome:
    id = action.row["id"]
    change = change_row(ws, "cards", id, action.row)
    return Outcome(Message("cards.queued", id=id, summary=action.row["summary"]), rows=[change])


@handles(ApproveCard, "card.approve", "change")
def approve_card(action: ApproveCard, ws: Workspace, draft: Draft) -> Outcome:
    """The card is closed by the same receipt as its action, so it can only ever act once."""
    if not (row := _still_open(ws, action.id, "approved")):
        return Outcome(Message("cards.already_approved", id=action.id))
    card, corrections = find_card(ws, row["id"]), dict(action.corrections)
    name, payload = _as_type(ws, card, corrections.pop("type", card.type))
    kind = kind_named(name, row["version"])
    frozen = load_action(kind.shape, payload | corrections)
    outcome = kind.handler(frozen, ws, draft)
    if (card.action, name) == ("note.add", "task.add") and _says_more(card, frozen.title):
        kept = add_note(load_action(AddNote, card.payload), ws, draft)
        outcome = outcome._replace(summary=joined(outcome.summary, kept.summary))
    decided = _decided(ws, row, "approved", action.seconds, delegated=int(action.delegated))
    own = [each for each in outcome.rows if (each.table, each.id) == ("cards", row["id"])]
    rows = [each for each in outcome.rows if each not in own]
    for blanked in (each.new for each in own if each.partial):  # The card names a fact to forget.
        decided = replace(
            decided, new={**(decided.new or {}), **(blanked or {}), "status": "approved"}
        )
    details = {**outcome.details, "card": row["id"], "approved": kind.name}
    details |= {"delegated": kind.domain} if action.delegated else {}
    return outcome._replace(details=details, rows=[*rows, decided])


@handles(RejectCard, "card.reject", "change")
def reject_card(action: RejectCard, ws: Workspace, draft: Draft) -> Outcome:
    if not (row := _still_open(ws, action.id, "rejected")):
        return Outcome(Message("cards.already_rejected", id=action.id))
    rows = [_decided(ws, row, "rejected", action.seconds)]
    if row["type"] == "delegation":
        outcome = take_back(ws, draft, find_card(ws, row["id"]).payload["receipts"])
        details = {**outcome.details, "card": row["id"]}
        return Outcome(outcome.summary, details, [*rows, *outcome.rows])
    if row["type"] == "plan":
        day = date.fromisoformat(find_card(ws, row["id"]).payload["date"])
        rows.append(store_proposal(ws.state, day, None))
    return Outcome(Message("cards.rejected", summary=row["summary"]), {"card": row["id"]}, rows)


def _as_type(ws: Workspace, card: Card, type: object) -> tuple[str, dict[str, Any]]:
    """Give its action's name and payload. Triage may have taken a task for a note."""
    if type == card.type:
        return card.action, card.payload
    if not card.item_id or type not in ("task", "note"):
        raise Invalid("cards.other_type")
    title = card.payload.get("title") or card.quote
    if type == "task":
        return "task.add", {
            "title": title,
            "due": card.payload.get("day") or card.payload.get("due"),
        }
    text = without_open_boxes(find_item(ws, card.item_id).text)
    return "note.add", {"title": title, "text": text, "folder": "Notes"}


def _says_more(card: Card, title: str) -> bool:
    """Tell whether a note's card holds words that a task with this title would lose."""
    titles = f"{card.payload['title']} {title}"
    return bool(meaningful_words(card.quote or "") - meaningful_words(titles))


def _still_open(ws: Workspace, id: str, wanted: str) -> Row | None:
    """Give `None` if the card was already decided this very way."""
    row, card = read_row(ws.state, "cards", id.lower()), find_card(ws, id)
    if card.status not in ("open", wanted):
        raise Conflict(f"cards.is_{card.status}", id=card.id)
    return row if card.status == "open" else None


def _decided(ws: Workspace, row: Row, status: str, seconds: float, **more: object) -> RowChange:
    decision = {"status": status, "decided_at": ws.clock.stamp(), "seconds": seconds, "error": None}
    return RowChange("cards", row["id"], row, row | decision | more)
