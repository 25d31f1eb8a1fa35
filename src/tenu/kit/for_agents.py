"""Tell an agent what became of its request, in words that claim nothing more."""

from dataclasses import replace
from typing import Any

from tenu.door.cards import Card
from tenu.door.queue import request
from tenu.door.receipts import Receipt
from tenu.workspace import Workspace


def ask_for_agent(ws: Workspace, action: object) -> dict[str, Any]:
    """Carry an action out if an agent may, else leave it as a card, and say which."""
    return tell_agent(ws, request(ws, action, "agent"))


def tell_agent(ws: Workspace, result: Receipt | Card) -> dict[str, Any]:
    """Return a tool's result for a change that was made, or that waits."""
    if isinstance(result, Receipt):
        return {"done": True, "message": result.summary, "receipt": without_edits(result)}
    return {"done": False, "message": ws.say("mcp.waits", id=result.id), "card": result}


def without_edits(receipt: Receipt) -> Receipt:
    """Leave out the lines around a change, which may be private."""
    return replace(receipt, edits=())
