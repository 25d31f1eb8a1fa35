"""Capture a thought, and triage the inbox."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tenu.door.cards import Card, list_cards
from tenu.door.catalogue import Tool, procedure
from tenu.door.payloads import body_of
from tenu.door.receipts import Receipt, list_receipts_of_run
from tenu.door.running import carry_on, start_run
from tenu.door.runs import Run
from tenu.door.submitting import submit
from tenu.inbox.actions.captures import Capture
from tenu.inbox.queries import Item, find_item, list_items
from tenu.kit.for_agents import ask_for_agent, without_edits
from tenu.workspace import Workspace


def triage_inbox(ws: Workspace, ids: Sequence[str] = (), origin: str = "person") -> Run | None:
    """Triage these captures, or all that are new. With none to triage, there is no run."""
    items = [find_item(ws, id) for id in ids] or list_items(ws)
    if not items:
        return None
    return carry_on(ws, start_run(ws, "triage", [item.id for item in items], origin))


Thought: Any = body_of(Capture, "channel")


@dataclass(frozen=True)
class Captured(Item):
    receipt: Receipt


@procedure("inbox.capture", "POST /inbox")
def capture_from_request(ws: Workspace, body: Thought) -> Captured:
    """Keep a thought for later."""
    receipt = submit(ws, Capture(**vars(body), channel="api"))
    return Captured(**vars(find_item(ws, receipt.details["item"])), receipt=receipt)


@procedure("inbox.add", tool=Tool("inbox_add", "add"))
def capture_for_agent(ws: Workspace, thought: Thought) -> object:
    """Capture a thought of the person's, in their words. One `key` is only ever kept once."""
    result = ask_for_agent(ws, Capture(**vars(thought), channel="mcp"))
    return {**result, "item": find_item(ws, result["receipt"].details["item"])}


@procedure("inbox.triage_all", "POST /inbox/triage")
def triage_all(ws: Workspace) -> list[Card]:
    """Triage every new capture, and give their cards."""
    return _cards_of_items(ws, triage_inbox(ws))


@procedure("inbox.triage", "POST /inbox/{id}/triage")
def triage_one(ws: Workspace, id: str) -> list[Card]:
    """Triage one capture, and give its cards."""
    return _cards_of_items(ws, triage_inbox(ws, [id]))


@procedure("inbox.suggest", tool=Tool("inbox_triage", "add"))
def triage_for_agent(ws: Workspace, id: str | None = None) -> object:
    """Turn one capture, or all the new ones, into cards for the person to approve."""
    ws = ws.for_changes  # The cards and receipts of its own run hold only what the agent may see.
    run = triage_inbox(ws, [id] if id else [], "agent")
    cards = list_cards(ws, run.id) if run else []
    receipts = [*map(without_edits, list_receipts_of_run(ws, run.id))] if run else []
    said = ws.say("mcp.triaged", cards=len(cards), receipts=len(receipts))
    return {"message": said, "cards": cards, "receipts": receipts}


def _cards_of_items(ws: Workspace, run: Run | None) -> list[Card]:
    """Those that waited already count too."""
    items = {step.subject for step in run.steps} if run else ()
    return [card for card in list_cards(ws) if card.item_id in items]
