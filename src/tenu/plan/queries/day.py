"""A day's plan as it stands, and the next proposal for it."""

import json
import zlib
from dataclasses import dataclass, replace
from datetime import date
from typing import TYPE_CHECKING

from tenu.core.plain import to_json
from tenu.index.task import CLOSED, Task
from tenu.plan.changes import Change, list_changes
from tenu.plan.gathering import gather_situation
from tenu.plan.plan import Block, Plan
from tenu.plan.planner import plan_day
from tenu.plan.situation import Terms
from tenu.plan.stored import Proposal, read_agreed, read_proposal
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
    """Give the plan that was agreed, else the proposal, with its blocks ticked as the tasks are."""
    stored = read_agreed(ws.state, day) or read_proposal(ws.state, day)
    return with_progress(ws, stored.plan) if stored else None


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


def with_progress(ws: Workspace, plan: Plan) -> Plan:
    """Return the plan with its finished blocks ticked, and its status brought up to date."""
    tasks = tasks_by_id(ws, plan.date, [block.task_id for block in plan.work])

    def tick(block: Block) -> Block:
        task = tasks.get(block.task_id or "")
        return replace(block, done=True) if task and _is_done(block, task, plan) else block

    plan = replace(plan, blocks=tuple(map(tick, plan.blocks)))
    begun = any(block.done or block.start <= ws.clock.now() for block in plan.work)
    return replace(plan, status="in_progress") if plan.status == "validated" and begun else plan


def make_proposal(
    ws: Workspace, day: date, terms: Terms, *, adjusted: bool, against: Plan | None = None
) -> Proposal:
    """Plan a day under these terms, and list how that differs from the plan `against`."""
    # Against a mere proposal any task may be newly suggested, and its change must then name it.
    load_all = against is not None and against.status == "proposed"
    situation = gather_situation(ws, day, terms, stable=adjusted, load_all=load_all)
    plan = plan_day(situation)
    changes = list_changes(against, plan, situation)
    ids = [
        block.task_id for block in plan.work if block.start >= situation.now or not situation.past
    ]
    ids += [change.task_id for change in changes if change.kind in ("deferred", "left")]
    lines = ws.index.rows(f"SELECT id, text FROM tasks WHERE {AMONG_IDS}", {"ids": json.dumps(ids)})
    seen = {id: checksum(text) for id, text in sorted(lines)}
    return Proposal(plan, terms, tuple(changes), seen, adjusted)


def checksum(line: str) -> int:
    """Return the number by which a later change to a task's line is noticed."""
    return zlib.crc32(line.strip().encode())


def _is_done(block: Block, task: Task, plan: Plan) -> bool:
    closed = plan.status == "closed"
    if task.status == "done":
        return task.closed_on <= plan.date if task.closed_on else not closed
    if closed:
        return False
    if block.follow_up:
        return not task.waiting or (task.waiting_since or date.min) >= plan.date
    return bool(
        task.left_min and task.left_min <= block.later_min and task.minutes != block.task_min
    )
