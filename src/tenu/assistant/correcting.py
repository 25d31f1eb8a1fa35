"""Take back the last change, or do it again for another day or time."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from tenu.assistant import grammar as g
from tenu.assistant.acting import act
from tenu.assistant.answering import read_verdict
from tenu.assistant.changes import read_change
from tenu.assistant.parts import Parts, Request
from tenu.assistant.phrases import bare, first_match
from tenu.assistant.targets import only_when, when_in
from tenu.conversations.queries import load_cards
from tenu.conversations.store import read_turns
from tenu.core.saying import Message
from tenu.core.text import one_line
from tenu.door.actions.undo import Undo
from tenu.door.queue import decide
from tenu.door.receipts import Receipt, read_receipt
from tenu.workspace import Workspace


def undo(request: Request) -> Parts:
    """Undo the changes of this conversation's latest reply that still stands."""
    for turn in reversed(read_turns(request.ws.state, request.conversation)):
        if standing := _standing(request.ws, turn.details.get("receipts", ())):
            for receipt in reversed(standing):
                yield from act(request, Undo(receipt.id))
            return
    yield Message("chat.nothing_to_undo")


def read_correction(ws: Workspace, message: str) -> str | None:
    """Give the day or time of "yes but on Monday" or "plutôt à 15h"."""
    found = first_match(g.CORRECTION, one_line(message))
    said = found["when"] if found else ""
    return said if when_in(ws, said) and only_when(ws, said) else None


def correct(
    request: Request, last: Mapping[str, Any], specialist: Callable[[Request], Parts]
) -> Parts:
    """Take back what the last reply did or proposed, and do it for the corrected day or time.

    `request` is the last one, with the correction.
    """
    ws = request.ws
    adding = last["route"].endswith(".add") and read_verdict(request.text) is None
    cards = [card for card in load_cards(ws, last["proposals"]) if card.status == "open"]
    done = _standing(ws, last["receipts"])
    change = read_change(ws, bare(request.text))
    moving = change is not None and change.verb == "move"
    if moving and last["route"] == "day_plan":
        yield from specialist(request)  # The next proposal replaces the last.
        return
    if len(cards) + len(done) != 1 or not (adding or moving):
        yield Message("chat.how_to_change")
        return
    if cards:
        decide(ws, cards[0].id, approve=False)
    elif adding:
        yield from act(replace(request, origin="chat"), Undo(done[0].id))
    elif done[0].task_id:
        request = request.with_answer("target", done[0].task_id)
    yield from specialist(request)


def _standing(ws: Workspace, ids: Sequence[str]) -> list[Receipt]:
    receipts = (read_receipt(ws, id) for id in ids)
    return [r for r in receipts if r.undoable and r.action not in ("log.undo", "card.reject")]
