"""Say why a task is in a day's plan, or why it is not."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tenu.core.saying import Message
from tenu.door.catalogue import query
from tenu.index.task import CLOSED, Task
from tenu.plan.day_view import plan_day
from tenu.plan.deadlines import Deadline, describe_promise
from tenu.plan.gathering import gather_situation, request_as_it_stands
from tenu.plan.plan import Block, Deferral, Plan
from tenu.plan.redaction import read_shared, redact_block, redact_deadline, redact_names
from tenu.plan.scheduler.scheduling import make_schedule
from tenu.plan.stored import read_agreed
from tenu.tasks.finding import find_task
from tenu.workspace import Workspace

MOST_OTHER_DAYS = 7


@dataclass(frozen=True)
class Explanation:
    task_id: str
    title: str
    source: str
    date: datetime.date
    planned: bool
    code: str
    reason: str
    blocks: tuple[Block, ...] = ()
    deferral: Deferral | None = None
    other_days: tuple[datetime.date, ...] = ()
    """The first other days on which the week plan has a sitting of it."""
    deadline: Deadline | None = None


def describe_explanation(explanation: Explanation) -> Iterator[Message]:
    """Return the sentences that put an explanation in words."""
    times = [f"{block.start:%H:%M}-{block.end:%H:%M}" for block in explanation.blocks]
    key = "plan.why_in" if explanation.planned else "plan.why_out"
    yield Message(key, day=explanation.date, times=times, reason=explanation.reason)
    if deferral := explanation.deferral:
        key = "plan.why_deferred_late" if deferral.misses_deadline else "plan.why_deferred"
        yield Message(key, day=deferral.to)
    elif explanation.other_days and explanation.code not in ("planned_later", "planned_earlier"):
        yield Message("plan.why_other_days", days=explanation.other_days)
    if deadline := explanation.deadline:
        yield Message("plan.why_deadline", due=deadline.due, outlook=deadline.outlook)


def explain_task(ws: Workspace, name: str, day: datetime.date) -> Explanation:
    """Say why a task is in a day's plan, or why it is not, and what the week does with it.

    Ask the scheduler itself, so that the reason cannot differ from the decision.
    """
    task = find_task(ws.index, ws.vault, day, name)
    if task.status in CLOSED:
        reason = ws.say(f"reasons.out_{task.status}")
        return Explanation(task.id, task.title, task.source, day, False, task.status, reason)
    return read_shared(ws, lambda ws: _explain(ws, task, day), _redact)


def _explain(ws: Workspace, task: Task, day: datetime.date) -> Explanation:
    requests = {day: request_as_it_stands(ws, day)}
    schedule = make_schedule(gather_situation(ws, day, requests, load_all=True))
    promises = (promise for promise in schedule.promises if promise.task.id == task.id)
    promise = next(promises, None)
    sittings = (each for work in schedule.load.work.get(task.id, ()) for each in work.sittings)
    days = sorted({schedule.days[sitting.day].date for sitting in sittings} - {day})
    return replace(
        _explain_day(ws, task, plan_day(schedule, day, task.id.__eq__)),
        other_days=tuple(days[:MOST_OTHER_DAYS]),
        deadline=promise and describe_promise(promise, schedule),
    )


def _explain_day(ws: Workspace, task: Task, plan: Plan) -> Explanation:
    about = (task.id, task.title, task.source, plan.date)
    agreed = read_agreed(ws.state, plan.date)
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


def _redact(ws: Workspace, told: Explanation) -> Explanation:
    deadline = told.deadline
    return replace(
        told,
        reason=redact_names(ws, told.reason),
        blocks=tuple(redact_block(ws, block) for block in told.blocks),
        deadline=deadline and redact_deadline(ws, deadline),
    )


@query("task.why", "GET /tasks/{id}/why")
def explain_for_today(ws: Workspace, id: str) -> Explanation:
    """Say why a task is in today's plan, or why it is not."""
    return explain_task(ws, id, ws.clock.today())
