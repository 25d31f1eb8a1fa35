"""Tools for the inbox."""

from dataclasses import dataclass
from typing import Any

from tenu.actions.inbox import Capture
from tenu.actions.runs import triage_inbox
from tenu.actions.shapes import body_of
from tenu.mcp.tool import Page
from tenu.mcp.vault import ask, tool, without_edits
from tenu.views.cards import list_cards
from tenu.views.inbox import count_items, find_item, list_items
from tenu.views.receipts import list_receipts_of_run
from tenu.workspace import Workspace


@dataclass(frozen=True)
class _Listing(Page):
    all: bool = False


@dataclass(frozen=True)
class _Item:
    id: str | None = None


@tool("add", body_of(Capture, "channel"))
def inbox_add(ws: Workspace, thought: Any) -> object:
    """Capture a thought of the person's, in their words. One `key` is only ever kept once."""
    result = ask(ws, Capture(**vars(thought), channel="mcp"))
    return {**result, "item": find_item(ws, result["receipt"].details["item"])}


@tool("read")
def inbox_list(ws: Workspace, asked: _Listing) -> object:
    """List the captures that are not triaged yet, the oldest first."""
    items = list_items(ws, all=asked.all, limit=asked.limit, offset=asked.offset)
    return {"total": count_items(ws, all=asked.all), "items": items}


@tool("add")
def inbox_triage(ws: Workspace, asked: _Item) -> object:
    """Turn one capture, or all the new ones, into cards for the person to approve."""
    run = triage_inbox(ws, [asked.id] if asked.id else [], "agent")
    cards = list_cards(ws, run.id) if run else []
    receipts = [*map(without_edits, list_receipts_of_run(ws, run.id))] if run else []
    said = ws.say("mcp.triaged", cards=len(cards), receipts=len(receipts))
    return {"message": said, "cards": cards, "receipts": receipts}


TOOLS = [inbox_add, inbox_list, inbox_triage]
