"""Propose a day's plan: store it, and write its note."""

from dataclasses import dataclass
from datetime import date

from tenu.actions.generated import write_generated
from tenu.actions.kinds import Outcome, handles
from tenu.core.errors import Invalid
from tenu.core.messages import Message
from tenu.planning.planner import plan_day
from tenu.planning.stored import StoredPlan, read_stored, store_plan
from tenu.vault.draft import Draft
from tenu.views.plan_note import plan_path, write_plan_lines
from tenu.views.situation import gather_situation
from tenu.workspace import Workspace


@dataclass(frozen=True)
class ProposePlan:
    date: date
    capacity_min: int | None = None
    note: bool = True


@handles(ProposePlan, "plan.propose", "add", routine=True)
def propose_plan(action: ProposePlan, ws: Workspace, draft: Draft) -> Outcome:
    if action.date < ws.clock.today():
        raise Invalid("plan.past", day=action.date)
    former = read_stored(ws.state, action.date)
    plan = plan_day(gather_situation(ws, action.date, action.capacity_min))
    lines, kept = former.lines if former else (), []
    if action.note:
        title, lines = ws.say("plan.title", day=plan.date), (*write_plan_lines(plan, ws.lang),)
        kept = write_generated(
            draft, plan_path(ws, plan.date), title, lines, former.lines if former else None
        )
    row = store_plan(ws.state, StoredPlan(plan, action.capacity_min, lines))
    return Outcome(Message("plan.proposed", day=plan.date), {"kept": kept}, [row])
