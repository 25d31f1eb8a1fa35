"""The inbox, the queue of cards, and delegations."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from fastapi import APIRouter
from pydantic import Field

from tenu.actions.delegating import Delegate, EndDelegation
from tenu.actions.door import submit
from tenu.actions.inbox import Capture, DiscardItem
from tenu.actions.queue import Decision, decide, decide_each
from tenu.actions.runs import triage_inbox
from tenu.actions.shapes import body_of, check_values
from tenu.api.requests import Day, Page, Strict, Ws, expose
from tenu.views.cards import Card, count_cards, find_card, list_cards
from tenu.views.decision_time import Decided, DecisionTime, list_decided, time_decisions
from tenu.views.delegations import Delegation, list_delegations
from tenu.views.inbox import Item, count_items, find_item, list_items
from tenu.views.receipts import Receipt
from tenu.views.runs import Run, find_run
from tenu.workspace import Workspace

router = APIRouter()
Thought: Any = body_of(Capture, "channel")
Seconds = Annotated[float | None, Field(ge=0, le=86_400)]


@dataclass(frozen=True)
class Captured(Item):
    receipt: Receipt


@dataclass(frozen=True)
class Choice(Strict):
    """`seconds` is how long the person looked at the card."""

    decision: Literal["approve", "reject"]
    corrections: dict[str, Any] = field(default_factory=dict)
    seconds: Seconds = None


@dataclass(frozen=True)
class BatchChoice(Strict):
    """For the cards that are named, and those of the run."""

    decision: Literal["approve", "reject"]
    ids: Annotated[tuple[str, ...], Field(max_length=1000)] = ()
    run: str | None = None
    seconds: Seconds = None


@router.get("/inbox")
def inbox(ws: Ws, page: Page, all: bool = False) -> list[Item]:
    return page.of(
        list_items(ws, all=all, limit=page.limit, offset=page.offset), count_items(ws, all=all)
    )


@router.post("/inbox")
def inbox_capture(ws: Ws, body: Thought) -> Captured:
    receipt = submit(ws, check_values(Capture(**vars(body), channel="api")))
    return Captured(**vars(find_item(ws, receipt.details["item"])), receipt=receipt)


@router.post("/inbox/triage")
def inbox_triage_all(ws: Ws) -> list[Card]:
    return _cards_of_items(ws, triage_inbox(ws))


@router.post("/inbox/{id}/triage")
def inbox_triage(ws: Ws, id: str) -> list[Card]:
    return _cards_of_items(ws, triage_inbox(ws, [id]))


@router.get("/approvals")
def approvals(ws: Ws, page: Page, run: str | None = None) -> list[Card]:
    return page.of(list_cards(ws, run, page.limit, page.offset), count_cards(ws, run))


@router.get("/approvals/time")
def approvals_time(ws: Ws) -> list[DecisionTime]:
    """The last seven days."""
    return time_decisions(ws)


@router.get("/approvals/decided")
def approvals_decided(ws: Ws, page: Page, date: Day | None = None) -> list[Decided]:
    return page.cut(list_decided(ws, date or ws.clock.today()))


@router.get("/approvals/{id}")
def approval(ws: Ws, id: str) -> Card:
    return find_card(ws, id)


@router.post("/approvals/decide-batch")
def approvals_decide(ws: Ws, body: BatchChoice) -> list[Decision]:
    check_values(body)
    of_run = [card.id for card in list_cards(ws, find_run(ws, body.run).id)] if body.run else []
    ids, approve = [*body.ids, *of_run], body.decision == "approve"
    return decide_each(ws, ids, approve=approve, seconds=body.seconds)


@router.post("/approvals/{id}/decide")
def approval_decide(ws: Ws, id: str, body: Choice) -> Decision:
    approve = check_values(body).decision == "approve"
    receipt = decide(ws, id, approve=approve, corrections=body.corrections, seconds=body.seconds)
    return Decision(id, "approved" if approve else "rejected", receipt)


@router.get("/delegations")
def delegations(ws: Ws) -> list[Delegation]:
    return list_delegations(ws)


def _cards_of_items(ws: Workspace, run: Run | None) -> list[Card]:
    """Those that waited already count too."""
    items = {step.subject for step in run.steps} if run else ()
    return [card for card in list_cards(ws) if card.item_id in items]


expose(router, "DELETE /inbox/{id}", DiscardItem, id="id")
expose(router, "PUT /delegations/{domain}", Delegate, domain="domain")
expose(router, "DELETE /delegations/{domain}", EndDelegation, domain="domain")
