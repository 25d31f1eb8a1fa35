"""Store days that were planned again, as the person's own act: a validated day stays validated."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import date

from tenu.core.rows import RowChange
from tenu.plan.cards import proposal_rows
from tenu.plan.queries.day import proposal_from
from tenu.plan.scheduler.scheduling import Schedule
from tenu.plan.stored import Agreed, Proposal, read_agreed, read_proposal, store_agreed
from tenu.tasks.targets import Target, change_tasks
from tenu.vault.draft import Draft
from tenu.workspace import Workspace


def adopt_days(
    ws: Workspace, schedule: Schedule, days: Collection[date], seen: Mapping[str, int] = {}
) -> tuple[list[RowChange], list[str]]:
    """Return the rows that replace these days' stored plans, and the ids of the tasks in them.

    `seen` are the checksums of lines that the same action rewrites.
    """
    rows, ids = [], []
    for day in days:
        agreed = read_agreed(ws.state, day)
        if agreed:
            proposal = proposal_from(ws, schedule, day, agreed.plan)
            rows += rows_to_adopt(ws, proposal)
            ids += ids_to_anchor(proposal)
        elif read_proposal(ws.state, day):
            proposal = proposal_from(ws, schedule, day, None)
            lines = {id: seen.get(id, was) for id, was in proposal.seen.items()}
            rows += proposal_rows(ws, day, proposal._replace(seen=lines))
    return rows, ids


def rows_to_adopt(ws: Workspace, proposal: Proposal) -> list[RowChange]:
    """Return the rows that make a proposal the validated plan of its day. It defers nothing."""
    day, plan = proposal.plan.date, replace(proposal.plan, status="validated")
    agreed = Agreed(plan, proposal.terms._replace(released=()), "changed", proposal.ahead)
    return [store_agreed(ws.state, day, agreed), *proposal_rows(ws, day, None)]


def ids_to_anchor(proposal: Proposal) -> list[str]:
    """Return the open tasks that a proposal's blocks refer to."""
    planned = {block.task_id for block in proposal.plan.work if not block.done}
    return [id for id in proposal.seen if id in planned]


def anchor_tasks(ws: Workspace, draft: Draft, ids: Collection[str]) -> None:
    """Store these tasks' ids on their lines, so that blocks and pins outlast an edit."""

    def anchor(target: Target) -> int:
        return target.write(target.pen.anchor(target.task.id))

    if ids:
        change_tasks(ws, draft, [*dict.fromkeys(ids)], anchor)
