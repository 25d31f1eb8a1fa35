"""Propose a day's plan."""

from dataclasses import dataclass
from datetime import date

from tenu.core.clock import YEARS
from tenu.core.errors import Invalid, TenuError
from tenu.core.saying import Message
from tenu.door.catalogue import Outcome, handles
from tenu.plan.actions.note import draft_plan_note
from tenu.plan.cards import proposal_rows
from tenu.plan.progress import as_things_stand
from tenu.plan.queries.day import make_proposal
from tenu.plan.stored import Agreed, read_agreed, read_proposal, read_wishes
from tenu.vault.draft import Draft
from tenu.workspace import Workspace


@dataclass(frozen=True)
class ProposePlan:
    """Bring the proposal up to date, unless a plan is agreed, and then the plan's note."""

    date: date
    capacity_min: int | None = None
    note: bool = True


@handles(ProposePlan, "plan.propose", "add", routine=True)
def propose_plan(action: ProposePlan, ws: Workspace, draft: Draft) -> Outcome:
    """Make the day's proposal afresh, unless a plan is agreed, and draft its note."""
    day, rows = action.date, []
    if agreed := read_agreed(ws.state, day):
        plan = as_things_stand(ws, agreed.plan, agreed.terms)
        summary = Message("plan.note_written", day=day)
    else:
        require_open(ws, day)
        last = read_proposal(ws.state, day)
        adjusted = bool(last and last.adjusted)
        terms = last.terms if last and adjusted else read_wishes(ws.state, day)
        if action.capacity_min is not None:
            terms = terms._replace(capacity=action.capacity_min)
        proposal = make_proposal(ws, day, terms, adjusted=adjusted)
        plan, summary = proposal.plan, Message("plan.proposed", day=day)
        rows += proposal_rows(ws, day, proposal)
    details, remembered = draft_plan_note(ws, draft, plan) if action.note else ({"kept": []}, [])
    return Outcome(summary, details, rows + remembered)


def require_open(ws: Workspace, day: date) -> Agreed | None:
    """Refuse a day that is closed or past. Return its agreed plan, if any."""
    agreed = read_agreed(ws.state, day)
    if agreed and agreed.plan.status == "closed":
        raise TenuError("plan.is_closed", day=day)
    if day < ws.clock.today() or day.year not in YEARS:
        raise Invalid("plan.past", day=day)
    return agreed
