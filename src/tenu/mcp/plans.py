"""Tools for Today, the day's plan and reviews. None of them validates a plan."""

import datetime
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from tenu.actions.days import adjust_day, bring_up_day, unsaid
from tenu.actions.negotiating import AdjustPlan
from tenu.core.errors import NotFound, TenuError
from tenu.mcp.tool import Nothing
from tenu.mcp.vault import tool, veil_error, without_edits
from tenu.planning.adjustments import Adjustment
from tenu.tasks.queries import find_task
from tenu.views.plans import current_plan, view_proposal
from tenu.views.receipts import Receipt
from tenu.views.review import Period, review_period
from tenu.views.today import gather_today
from tenu.when.timed import DAY_MINUTES
from tenu.workspace import Workspace


@dataclass(frozen=True)
class _Day:
    date: datetime.date | None = None


@dataclass(frozen=True)
class _Capacity(_Day):
    capacity_min: Annotated[int, Field(ge=0, le=DAY_MINUTES)] | None = None


@dataclass(frozen=True)
class _Adjustments(_Day):
    adjustments: tuple[Adjustment, ...] = ()


@dataclass(frozen=True)
class _Period(_Day):
    period: Period = "day"


@tool("read")
def today(ws: Workspace, _: Nothing) -> object:
    """Give the person's day: the date, the plan, priorities, what is due, and what waits."""
    whole = gather_today(ws)
    return replace(whole, activity=whole.activity and [*map(without_edits, whole.activity)])


@tool("read")
def plan_today(ws: Workspace, asked: _Day) -> object:
    """Give the plan of today, or of another date. It is null until one is proposed."""
    return {"plan": current_plan(ws, asked.date or ws.clock.today())}


@tool("add")
def plan_propose(ws: Workspace, asked: _Capacity) -> object:
    """Propose a plan for a day, by default today. Only the person can validate it."""
    day = asked.date or ws.clock.today()
    receipt = bring_up_day(ws.whole, day, unsaid, asked.capacity_min, origin="agent")
    if not (plan := current_plan(ws, day)):
        raise NotFound("plan.no_proposal", day=day)
    said = ws.say("mcp.proposal" if plan.status == "proposed" else "mcp.validated")
    return {"message": said, "receipt": _bare(receipt), "plan": plan}


@tool("add")
def plan_update(ws: Workspace, asked: _Adjustments) -> object:
    """Propose changes to a day's plan; with none, replan the rest of the day. `move` takes `at`,
    `defer` takes `to`, and `left`, `only` and `capacity` take `minutes`."""
    day = asked.date or ws.clock.today()
    for id in filter(None, (each.task_id for each in asked.adjustments)):
        find_task(ws.index, ws.vault, day, id)
    action = AdjustPlan(day, asked.adjustments)
    try:
        receipt = adjust_day(ws.whole, action, unsaid, origin="agent")
    except TenuError as error:
        raise veil_error(ws, error) from None
    proposal = view_proposal(ws, day)
    return {"message": ws.say("mcp.proposal"), "receipt": _bare(receipt), "proposal": proposal}


@tool("read")
def plan_review(ws: Workspace, asked: _Period) -> object:
    """Review a day or a week: what was done, not done and postponed."""
    return review_period(ws, asked.period, asked.date or ws.clock.today())


def _bare(receipt: Receipt | None) -> Receipt | None:
    """Its details are lines of the plan's note."""
    return receipt and replace(without_edits(receipt), details={})


TOOLS = [today, plan_today, plan_propose, plan_update, plan_review]
