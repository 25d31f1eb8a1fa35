"""Say why a task is in a day's plan, or why it is not."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from tenu.core.saying import Message
from tenu.door.catalogue import query
from tenu.index.task import CLOSED
from tenu.plan.gathering import situation_as_it_stands
from tenu.plan.plan import Block, Deferral
from tenu.plan.planner import plan_day
from tenu.plan.stored import read_agreed
from tenu.tasks.finding import find_task
from tenu.workspace import Workspace


@dataclass(frozen=True)
class Explanation:
    task_id: str
    title: str
    source: str
    date: date
    planned: bool
    code: str
    reason: str
    blocks: tuple[Block, ...] = ()
    deferral: Deferral | None = None


def describe_explanation(explanation: Explanation) -> Iterator[Message]:
    """Return the sentences that put an explanation in words."""
    times = [f"{block.start:%H:%M}-{block.end:%H:%M}" for block in explanation.blocks]
    key = "plan.why_in" if explanation.planned else "plan.why_out"
    yield Message(key, day=explanation.date, times=times, reason=explanation.reason)
    if deferral := explanation.deferral:
        key = "plan.why_deferred_late" if deferral.misses_deadline else "plan.why_deferred"
        yield Message(key, day=deferral.to)


def explain_task(ws: Workspace, name: str, day: date) -> Explanation:
    """Say why a task is in a day's plan, or why it is not.

    Ask the planner itself, so that the reason cannot differ from the decision.
    """
    task = find_task(ws.index, ws.vault, day, name)
    about = (task.id, task.title, task.source, day)
    agreed = read_agreed(ws.state, day)
    if task.status in CLOSED:
        return Explanation(*about, False, task.status, ws.say(f"reasons.out_{task.status}"))
    plan = plan_day(situation_as_it_stands(ws, day), task.id.__eq__)
    blocks = tuple(block for block in plan.work if block.task_id == task.id)
    own = tuple(b for b in agreed.plan.work if b.task_id == task.id) if agreed else ()
    if own and blocks and not plan.left_out:
        return Explanation(*about, True, "planned", blocks[-1].reason, own)
    if own and plan.left_out:
        reason = ws.say("reasons.no_longer", reason=plan.left_out[0].reason)
        return Explanation(*about, True, plan.left_out[0].code, reason, own)
    if blocks:
        if agreed:
            reason = ws.say("reasons.out_not_validated", reason=blocks[0].reason)
            return Explanation(*about, False, "not_validated", reason)
        return Explanation(*about, True, "planned", blocks[0].reason, blocks)
    deferral = next((d for d in plan.overload.deferrals if d.task_id == task.id), None)
    return Explanation(*about, False, plan.left_out[0].code, plan.left_out[0].reason, (), deferral)


@query("task.why", "GET /tasks/{id}/why")
def explain_for_today(ws: Workspace, id: str) -> Explanation:
    """Say why a task is in today's plan, or why it is not."""
    return explain_task(ws, id, ws.clock.today())
