"""Keep a validated plan true: repair it, and keep count of the work that its blocks leave."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from tenu.core.errors import Conflict, NotFound
from tenu.core.saying import Message, joined
from tenu.door.catalogue import ASSISTANT, Outcome, handles
from tenu.plan.actions.note import write_note_after
from tenu.plan.actions.proposing import require_open
from tenu.plan.adopting import anchor_tasks, ids_to_anchor, rows_to_adopt
from tenu.plan.note_lines import describe_risks
from tenu.plan.progress import with_work_not_done, without_slip
from tenu.plan.queries.repair import repair_id, work_out_repair
from tenu.plan.stored import read_agreed, store_agreed
from tenu.vault.draft import Draft
from tenu.workspace import Workspace

REPAIR_LASTS = timedelta(minutes=15)


@dataclass(frozen=True)
class RepairPlan:
    date: date
    repair: str | None = None
    """The id of the repair that the person saw. If it no longer holds, that is a conflict."""


@dataclass(frozen=True)
class RecountPlan:
    date: date
    done_after_all: time | None = None
    """The start of a block that had slipped, and is now being ticked."""


@handles(RepairPlan, "plan.repair", "change", callers=ASSISTANT, after_approval=write_note_after)
def repair_plan(action: RepairPlan, ws: Workspace, draft: Draft) -> Outcome:
    """Make the smallest change that puts a validated plan right."""
    agreed = require_open(ws, action.date)
    if agreed is None:
        raise NotFound("plan.nothing_to_repair", day=action.date)
    now = _when_seen(action.repair, ws.clock.now().replace(second=0, microsecond=0))
    proposal, causes = work_out_repair(ws, agreed, now)
    if not causes:
        return Outcome(Message("plan.holds", day=action.date))
    if action.repair not in (None, repair_id(proposal, now)):
        raise Conflict("plan.repair_replaced")
    anchor_tasks(ws, draft, ids_to_anchor(proposal))
    summary = Message("plan.repaired", day=action.date, n=len(proposal.changes))
    return Outcome(
        joined(summary, *describe_risks(proposal.plan.risks)),
        {"changes": proposal.changes, "plan": action.date},
        rows_to_adopt(ws, proposal),
    )


@handles(RecountPlan, "plan.recount", "change", routine=True)
def recount_plan(action: RecountPlan, ws: Workspace, draft: Draft) -> Outcome:
    """Note on a validated plan's blocks how much of their tasks is really left."""
    agreed = read_agreed(ws.state, action.date)
    if agreed is None:
        raise NotFound("plan.nothing_to_repair", day=action.date)
    plan = with_work_not_done(ws, agreed.plan)
    if action.done_after_all:
        plan = without_slip(ws, plan, action.done_after_all)
    recounted = agreed._replace(plan=plan)
    rows = [store_agreed(ws.state, action.date, recounted)]
    return Outcome(Message("plan.recounted", day=action.date), rows=rows)


def _when_seen(id: str | None, now: datetime) -> datetime:
    """A repair that was read a few minutes ago is applied as it was read."""
    digits = (id or "")[:4]
    if digits.isdecimal() and len(digits) == 4:
        seen = now.replace(hour=0, minute=0) + timedelta(
            hours=int(digits[:2]), minutes=int(digits[2:])
        )
        if timedelta(0) <= now - seen <= REPAIR_LASTS:
            return seen
    return now
