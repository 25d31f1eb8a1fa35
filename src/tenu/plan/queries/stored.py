"""The queries that give a day's plan as it was last made."""

import datetime
from dataclasses import dataclass

from tenu.core.errors import NotFound
from tenu.door.catalogue import Tool, query
from tenu.plan.plan import Block, Plan
from tenu.plan.queries.day import ProposalView, current_plan, list_leftovers, view_proposal
from tenu.worklog.confirming import PlannedLength, keep_uncovered
from tenu.workspace import Workspace


@dataclass(frozen=True)
class Leftovers:
    """What closing the day decides on: the last block of each task that is not done."""

    closed: bool
    blocks: list[Block]
    lengths: list[PlannedLength]
    """The blocks whose time can be confirmed, as none has been recorded for them."""


@query("plan", "GET /plans/{date}")
def read_plan(ws: Workspace, date: datetime.date) -> Plan:
    """Give a day's plan: the one that was validated, else the proposal."""
    if not (found := current_plan(ws, date)):
        raise NotFound("plan.no_proposal", day=date)
    return found


@query("plan.today", tool=Tool("plan_today", under="plan"))
def read_plan_if_any(ws: Workspace, date: datetime.date | None = None) -> Plan | None:
    """Give the plan of today, or of another date. It is null until one is proposed."""
    return current_plan(ws, date or ws.clock.today())


@query("proposal", "GET /plans/{date}/proposal")
def read_waiting_proposal(ws: Workspace, date: datetime.date) -> ProposalView:
    """Give the proposal that waits to be validated, with what it would change."""
    if not (found := view_proposal(ws, date)):
        raise NotFound("plan.no_proposal", day=date)
    return found


@query("leftovers", "GET /plans/{date}/leftovers")
def read_leftovers(ws: Workspace, date: datetime.date) -> Leftovers:
    """Give the tasks of a day's plan that are not done."""
    found = read_plan(ws, date)
    return Leftovers(found.status == "closed", list_leftovers(ws, found), list_lengths(ws, found))


def list_lengths(ws: Workspace, plan: Plan) -> list[PlannedLength]:
    """Give the blocks that are ticked or may still be, and that no recorded time covers."""
    leftovers = {block.task_id for block in list_leftovers(ws, plan, put_off=True)}
    blocks = [
        PlannedLength(block.task_id, block.title, block.start.time(), block.minutes, block.done)
        for block in plan.work
        # Asking someone for news is no part of the task that waits on them.
        if block.task_id and not block.follow_up and (block.done or block.task_id in leftovers)
    ]
    return keep_uncovered(ws, plan.date, blocks)
