"""Today, plans, the look-ahead and reviews."""

from dataclasses import dataclass
from datetime import time
from typing import Any

from fastapi import APIRouter, Request

from tenu.actions.closing import ClosePlan
from tenu.actions.days import adjust_day, bring_up_day, settle_day, tick_block, unsaid
from tenu.actions.negotiating import AdjustPlan, DiscardProposal
from tenu.actions.plans import ProposePlan
from tenu.actions.profile import SetDaysOff
from tenu.actions.reviews import WriteWeekReview
from tenu.actions.shapes import body_of, check_values
from tenu.actions.validating import ValidatePlan
from tenu.api.requests import Day, Strict, Ws, expose, watcher_problems
from tenu.core.errors import Invalid, NotFound
from tenu.planning.plan import Block, Plan
from tenu.views.plans import ProposalView, current_plan, list_leftovers, view_proposal
from tenu.views.receipts import Receipt
from tenu.views.review import Period, Review, review_period
from tenu.views.today import Today, gather_today
from tenu.views.week import Week, look_ahead
from tenu.when.timed import DAY_MINUTES

router = APIRouter()
Capacity: Any = body_of(ProposePlan, "date", "note")
Adjustments: Any = body_of(AdjustPlan, "date")


@dataclass(frozen=True)
class Tick(Strict):
    task_id: str
    start: time
    done: bool = True


@dataclass(frozen=True)
class Leftovers:
    """What closing the day decides on: the last block of each task that is not done."""

    closed: bool
    blocks: list[Block]


@router.get("/today")
def today(ws: Ws, request: Request) -> Today:
    return gather_today(ws, watcher_problems(request))


@router.get("/plans/{date}")
def plan(ws: Ws, date: Day) -> Plan:
    if not (found := current_plan(ws, date)):
        raise NotFound("plan.no_proposal", day=date)
    return found


@router.get("/plans/{date}/proposal")
def proposal(ws: Ws, date: Day) -> ProposalView:
    if not (found := view_proposal(ws, date)):
        raise NotFound("plan.no_proposal", day=date)
    return found


@router.get("/plans/{date}/leftovers")
def leftovers(ws: Ws, date: Day) -> Leftovers:
    found = plan(ws, date)
    return Leftovers(found.status == "closed", list_leftovers(ws, found))


@router.post("/plans/{date}/propose")
def plan_propose(ws: Ws, date: Day, body: Capacity | None = None) -> Plan:
    """A plan that was validated is given as it is: `update` proposes changes to it."""
    capacity = body.capacity_min if body else None
    if capacity is not None and not 0 <= capacity <= DAY_MINUTES:
        raise Invalid("tasks.not_a_length", text=f"{capacity} min")
    ws.index.refresh()
    bring_up_day(ws, date, unsaid, capacity)
    return plan(ws, date)


@router.post("/plans/{date}/update")
def plan_update(ws: Ws, date: Day, body: Adjustments | None = None) -> ProposalView:
    """With no adjustment, this replans the rest of the day."""
    ws.index.refresh()
    adjust_day(ws, check_values(AdjustPlan(date, body.adjustments if body else ())), unsaid)
    return proposal(ws, date)


@router.post("/plans/{date}/tick")
def plan_tick(ws: Ws, date: Day, body: Tick) -> Receipt:
    """As a tick in the plan's note: one part of a task lessens what is left of it."""
    return tick_block(ws, date, **vars(check_values(body)), tell=unsaid)


@router.get("/week")
def week(ws: Ws) -> Week:
    return look_ahead(ws)


@router.get("/reviews/{period}")
def review(ws: Ws, period: Period, date: Day | None = None) -> Review:
    return review_period(ws, period, date or ws.clock.today())


expose(router, "POST /plans/{date}/validate", ValidatePlan, around=settle_day, date="date")
expose(router, "POST /plans/{date}/discard", DiscardProposal, around=settle_day, date="date")
expose(router, "POST /plans/{date}/close", ClosePlan, around=settle_day, date="date")
expose(router, "POST /reviews/week", WriteWeekReview)
expose(router, "POST /days-off", SetDaysOff)
