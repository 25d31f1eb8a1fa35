"""Decide cards, and cancel or resume runs."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from annotated_types import Interval, Len

from tenu.door.cards import list_cards
from tenu.door.catalogue import procedure
from tenu.door.queue import Decision, decide, decide_each
from tenu.door.running import cancel_run, carry_on
from tenu.door.runs import Run, find_run
from tenu.kit.calling import Strict
from tenu.workspace import Workspace

Seconds = Annotated[float, Interval(ge=0, le=86_400)] | None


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
    ids: Annotated[tuple[str, ...], Len(max_length=1000)] = ()
    run: str | None = None
    seconds: Seconds = None


@procedure("approvals.decide", "POST /approvals/decide-batch")
def decide_several(ws: Workspace, body: BatchChoice) -> list[Decision]:
    """Approve or reject several cards. One that fails stops no other."""
    of_run = [card.id for card in list_cards(ws, find_run(ws, body.run).id)] if body.run else []
    ids, approve = [*body.ids, *of_run], body.decision == "approve"
    return decide_each(ws, ids, approve=approve, seconds=body.seconds)


@procedure("approval.decide", "POST /approvals/{id}/decide")
def decide_one(ws: Workspace, id: str, body: Choice) -> Decision:
    """Approve a card, perhaps with corrections, or reject it."""
    approve = body.decision == "approve"
    receipt = decide(ws, id, approve=approve, corrections=body.corrections, seconds=body.seconds)
    return Decision(id, "approved" if approve else "rejected", receipt)


@procedure("run.resume", "POST /runs/{id}/resume")
def resume_run(ws: Workspace, id: str) -> Run:
    """Do the steps of a run that remain."""
    return carry_on(ws, find_run(ws, id).id)


procedure("run.cancel", "POST /runs/{id}/cancel")(cancel_run)
