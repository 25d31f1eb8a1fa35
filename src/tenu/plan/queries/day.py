"""A day's plan as it stands, and the next proposal for it."""

import json
import zlib
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING

from tenu.core.plain import to_json
from tenu.index.routine import Slot
from tenu.index.task import CLOSED
from tenu.plan.changes import Change, list_changes
from tenu.plan.day_states import Request
from tenu.plan.day_view import plan_day
from tenu.plan.gathering import gather_situation
from tenu.plan.plan import Block, Plan
from tenu.plan.progress import as_things_stand, with_progress
from tenu.plan.redaction import read_shared, redact_plan
from tenu.plan.scheduler.scheduling import Schedule, make_schedule
from tenu.plan.situation import HORIZON_DAYS, Terms
from tenu.plan.stored import Ahead, Proposal, read_agreed, read_proposal
from tenu.tasks.finding import AMONG_IDS, tasks_by_id
from tenu.workspace import Workspace

if TYPE_CHECKING:
    from tenu.door.cards import Card


@dataclass(frozen=True)
class ProposalView:
    """A plan that waits to be validated, and what validating it would change."""

    id: str
    plan: Plan
    changes: tuple[Change, ...]


def current_plan(ws: Workspace, day: date) -> Plan | None:
    """Give the plan that was agreed, else the proposal, with tasks and events as they are now."""

    def read(ws: Workspace) -> Plan | None:
        stored = read_agreed(ws.state, day) or read_proposal(ws.state, day)
        return as_things_stand(ws, stored.plan, stored.terms) if stored else None

    def redact(ws: Workspace, plan: Plan | None) -> Plan | None:
        return plan and redact_plan(ws, plan)

    return read_shared(ws, read, redact)


def view_proposal(ws: Workspace, day: date) -> ProposalView | None:
    """Return the proposal that waits for a day, with its blocks ticked as the tasks are."""
    if not (proposal := read_proposal(ws.state, day)):
        return None
    return ProposalView(proposal_id(proposal), with_progress(ws, proposal.plan), proposal.changes)


def list_needing_yes(ws: Workspace, card: "Card") -> list[Change]:
    """Give the deferrals on a plan's card that the person must confirm."""
    if card.type != "plan":
        return []
    proposal = view_proposal(ws, date.fromisoformat(card.payload["date"]))
    return [change for change in proposal.changes if change.needs_yes] if proposal else []


def proposal_id(proposal: Proposal) -> str:
    """Return the id by which a person names the proposal that they saw.

    Two proposals share an id if validating either would do the same.
    """
    blocks = [(b.task_id, b.title, b.start, b.end) for b in proposal.plan.blocks]
    deferrals = [(c.task_id, c.to, c.needs_yes) for c in proposal.changes if c.to]
    return f"{zlib.crc32(to_json([blocks, deferrals, proposal.terms.left]).encode()):08x}"


def list_leftovers(ws: Workspace, plan: Plan, *, put_off: bool = False) -> list[Block]:
    """Give the last block of each task that is still to be done, in a plan with its progress.

    One that is already scheduled for later needs no decision, and comes only with `put_off`.
    """
    last = {block.task_id: block for block in plan.work}
    tasks = tasks_by_id(ws, plan.date, last)
    unfinished = {
        id
        for id, task in tasks.items()
        if task.status not in CLOSED and (put_off or (task.scheduled or plan.date) <= plan.date)
    }
    return [block for id, block in last.items() if id in unfinished and not block.done]


def make_proposal(
    ws: Workspace, day: date, terms: Terms, *, adjusted: bool, against: Plan | None = None
) -> Proposal:
    """Plan a day under these terms, and list how that differs from the plan `against`."""
    # Against a mere proposal any task may be newly suggested, and its change must then name it.
    load_all = against is not None and against.status == "proposed"
    situation = gather_situation(ws, day, {day: Request(terms, adjusted)}, load_all=load_all)
    return proposal_from(ws, make_schedule(situation), day, against)


def proposal_from(ws: Workspace, schedule: Schedule, day: date, against: Plan | None) -> Proposal:
    """Return one day of a schedule as a proposal."""
    plan, state, now = plan_day(schedule, day), schedule.day(day).state, schedule.situation.now
    changes = list_changes(against, plan, schedule)
    ids = [block.task_id for block in plan.work if block.start >= now or not state.given]
    ids += [change.task_id for change in changes if change.kind in ("deferred", "left")]
    lines = ws.index.rows(f"SELECT id, text FROM tasks WHERE {AMONG_IDS}", {"ids": json.dumps(ids)})
    seen = {id: checksum(text) for id, text in sorted(lines)}
    adjusted = state.standing == "settled"
    return Proposal(plan, state.terms, tuple(changes), seen, adjusted, _ahead(schedule, day))


def checksum(line: str) -> int:
    """Return the number by which a later change to a task's line is noticed."""
    return zlib.crc32(line.strip().encode())


def _ahead(schedule: Schedule, day: date) -> Ahead:
    ahead: dict[str, dict[str, list[Slot]]] = {}
    number = schedule.day(day).number
    for table in schedule.days[number + 1 : number + HORIZON_DAYS]:
        for sitting in sorted(table.sittings, key=lambda sitting: sitting.start):
            own = ahead.setdefault(str(table.date), {}).setdefault(sitting.work.task.id, [])
            own.append(sitting.slot)
    return ahead
