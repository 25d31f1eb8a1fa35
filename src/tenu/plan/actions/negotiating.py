"""Negotiate a proposal. Nothing here changes a task, or a plan that was agreed."""

from dataclasses import dataclass, replace
from datetime import date

from tenu.core.errors import Invalid, TenuError
from tenu.core.saying import Message
from tenu.door.catalogue import Outcome, handles
from tenu.index.task import CLOSED
from tenu.plan.actions.proposing import require_open
from tenu.plan.adjustments import Adjustment, adjust_day, adjust_task
from tenu.plan.cards import proposal_rows
from tenu.plan.queries.day import make_proposal
from tenu.plan.stored import Agreed, Proposal, read_agreed, read_proposal, read_wishes
from tenu.tasks.finding import find_task
from tenu.vault.draft import Draft
from tenu.workspace import Workspace


@dataclass(frozen=True)
class AdjustPlan:
    """With no adjustment, this replans the rest of the day."""

    date: date
    adjustments: tuple[Adjustment, ...] = ()


@dataclass(frozen=True)
class DiscardProposal:
    """Go back to the plan that was agreed, or to none."""

    date: date


@handles(AdjustPlan, "plan.adjust", "add", routine=True)
def adjust_plan(action: AdjustPlan, ws: Workspace, draft: Draft) -> Outcome:
    """Store the proposal that follows from these adjustments."""
    agreed = require_open(ws, action.date)
    last = read_proposal(ws.state, action.date) or agreed
    proposal = negotiate(
        ws,
        action,
        last or make_proposal(ws, action.date, read_wishes(ws.state, action.date), adjusted=False),
    )
    summary = Message("plan.adjusted", day=action.date, n=len(proposal.changes))
    return Outcome(summary, rows=proposal_rows(ws, action.date, proposal))


@handles(DiscardProposal, "plan.discard", "change", routine=True)
def discard_proposal(action: DiscardProposal, ws: Workspace, draft: Draft) -> Outcome:
    """Remove a day's proposal, with its card."""
    rows = proposal_rows(ws, action.date, None)
    key = "plan.discarded" if rows[0].old else "plan.no_proposal"
    return Outcome(Message(key, day=action.date), rows=rows)


def negotiate(ws: Workspace, action: AdjustPlan, last: Agreed | Proposal) -> Proposal:
    """Give the proposal that follows from the last plan, or refuse what it could not honour."""
    day, now, terms = action.date, ws.clock.now(), last.terms
    agreed = read_agreed(ws.state, day)
    plan = replace(last.plan, status="validated") if agreed else last.plan
    wanted = []
    for asked in action.adjustments:
        if asked.kind in ("only", "capacity"):
            terms = adjust_day(terms, asked, plan, now)
            continue
        task = find_task(ws.index, ws.vault, day, asked.task_id or "")
        if task.status in CLOSED:
            raise TenuError("tasks.closed", title=task.title, id=task.id)
        if asked.to and ws.profile().is_off(asked.to):
            raise Invalid("plan.is_off", day=asked.to)
        terms = adjust_task(terms, asked, task, plan, now)
        if asked.kind in ("move", "pin", "add"):
            wanted.append(task)
    proposal = make_proposal(ws, day, terms, adjusted=True, against=(agreed or last).plan)
    clashing = {out.task_id for out in last.plan.left_out if out.code == "clash"}
    for out in proposal.plan.left_out if any(a.kind == "move" for a in action.adjustments) else ():
        if out.code == "clash" and out.task_id not in clashing:
            raise TenuError("plan.would_clash", title=out.title, reason=out.reason)
    placed = {b.task_id for b in proposal.plan.work if b.start >= now.replace(second=0)}
    for task in wanted:
        if task.id not in placed:
            reasons = (out.reason for out in proposal.plan.left_out if out.task_id == task.id)
            reason = next(reasons, ws.say("reasons.out_under_way"))
            raise TenuError("plan.not_placed", title=task.title, reason=reason)
    return proposal
