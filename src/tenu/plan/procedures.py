"""Propose, adjust and settle a day's plan, for the app and for agents."""

import datetime
from dataclasses import dataclass, replace
from typing import Annotated, Any

from annotated_types import Interval

from tenu.core.errors import Invalid, TenuError
from tenu.core.saying import joined, tell_nobody
from tenu.door.catalogue import Tool, procedure
from tenu.door.payloads import body_of
from tenu.door.receipts import Receipt
from tenu.kit.calling import Strict
from tenu.kit.for_agents import without_edits
from tenu.plan.actions.closing import ClosePlan
from tenu.plan.actions.days_off import SetDaysOff
from tenu.plan.actions.negotiating import AdjustPlan, DiscardProposal
from tenu.plan.actions.proposing import ProposePlan
from tenu.plan.actions.repairing import RepairPlan
from tenu.plan.actions.validating import ValidatePlan
from tenu.plan.adjustments import Adjustment
from tenu.plan.days import adjust_day, bring_up_day, change_week, settle_day, tick_block
from tenu.plan.plan import Plan
from tenu.plan.queries.day import ProposalView, view_proposal
from tenu.plan.queries.moving import MoveSitting
from tenu.plan.queries.stored import read_plan, read_waiting_proposal
from tenu.plan.redaction import redact_names
from tenu.tasks.finding import find_task
from tenu.when.clock_times import DAY_MINUTES
from tenu.workspace import Workspace

Capacity: Any = body_of(ProposePlan, "date", "note")


Adjustments: Any = body_of(AdjustPlan, "date")


@dataclass(frozen=True)
class Tick(Strict):
    task_id: str
    start: datetime.time
    done: bool = True


@procedure("plan.propose", "POST /plans/{date}/propose")
def propose_day(ws: Workspace, date: datetime.date, body: Capacity | None = None) -> Plan:
    """Propose a plan. One that was validated is given as it is: `update` proposes changes to it."""
    capacity = body.capacity_min if body else None
    if capacity is not None and not 0 <= capacity <= DAY_MINUTES:
        raise Invalid("tasks.not_a_length", text=f"{capacity} min")
    ws.index.refresh()
    bring_up_day(ws, date, tell_nobody, capacity)
    return read_plan(ws, date)


@procedure("plan.update", "POST /plans/{date}/update")
def adjust(ws: Workspace, date: datetime.date, body: Adjustments | None = None) -> ProposalView:
    """Propose changes to a plan. With no adjustment, this replans the rest of the day."""
    ws.index.refresh()
    adjust_day(ws, AdjustPlan(date, body.adjustments if body else ()), tell_nobody)
    return read_waiting_proposal(ws, date)


@procedure("plan.tick", "POST /plans/{date}/tick")
def tick(ws: Workspace, date: datetime.date, body: Tick) -> Receipt:
    """Tick a block, as in the plan's note: one part of a task lessens what is left of it."""
    return tick_block(ws, date, **vars(body), tell=tell_nobody)


@procedure("plan.validate", "POST /plans/{date}/validate")
def validate(ws: Workspace, action: ValidatePlan) -> Receipt:
    """Validate a day's proposal, and write its note."""
    return settle_day(ws, action)


@procedure("plan.repair", "POST /plans/{date}/repair")
def repair(ws: Workspace, action: RepairPlan) -> Receipt:
    """Apply the repair of a day's validated plan, and write its note."""
    return settle_day(ws, action)


@procedure("plan.move_sitting", "POST /week/move")
def move_sitting(ws: Workspace, action: MoveSitting) -> Receipt:
    """Move a sitting of the week plan, as `GET /week/preview` shows it, and pin it there."""
    return change_week(ws, action)


@procedure("profile.days_off", "POST /days-off")
def take_days_off(ws: Workspace, action: SetDaysOff) -> Receipt:
    """Take days off, and plan the week again. The receipt names the deadlines that then fail."""
    return change_week(ws, action)


@procedure("plan.discard", "POST /plans/{date}/discard")
def discard(ws: Workspace, action: DiscardProposal) -> Receipt:
    """Discard a day's proposal, and write its note."""
    return settle_day(ws, action)


@procedure("plan.close", "POST /plans/{date}/close")
def close(ws: Workspace, action: ClosePlan) -> Receipt:
    """Close a day, and write its note."""
    return settle_day(ws, action)


@procedure("plan.suggest", tool=Tool("plan_propose", "add"))
def propose_for_agent(
    ws: Workspace,
    date: datetime.date | None = None,
    capacity_min: Annotated[int, Interval(ge=0, le=DAY_MINUTES)] | None = None,
) -> object:
    """Propose a plan for a day, by default today. Only the person can validate it."""
    day = date or ws.clock.today()
    receipt = bring_up_day(ws.whole, day, tell_nobody, capacity_min, origin="agent")
    plan = read_plan(ws, day)
    said = ws.say("mcp.proposal" if plan.status == "proposed" else "mcp.validated")
    return {"message": said, "receipt": _bare(receipt), "plan": plan}


@procedure("plan.suggest_changes", tool=Tool("plan_update", "add"))
def adjust_for_agent(
    ws: Workspace, date: datetime.date | None = None, adjustments: tuple[Adjustment, ...] = ()
) -> object:
    """Propose changes to a day's plan; with none, replan the rest of the day. `move` takes `at`,
    `defer` takes `to`, and `left`, `only` and `capacity` take `minutes`."""
    day = date or ws.clock.today()
    for id in filter(None, (each.task_id for each in adjustments)):
        find_task(ws.index, ws.vault, day, id)
    try:
        receipt = adjust_day(ws.whole, AdjustPlan(day, adjustments), tell_nobody, origin="agent")
    except TenuError as error:
        raise type(error)(joined(redact_names(ws, error.message.text(ws.lang)))) from None
    proposal = view_proposal(ws, day)
    return {"message": ws.say("mcp.proposal"), "receipt": _bare(receipt), "proposal": proposal}


def _bare(receipt: Receipt | None) -> Receipt | None:
    """Its details are lines of the plan's note."""
    return receipt and replace(without_edits(receipt), details={})
