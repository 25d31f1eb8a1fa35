"""Close a day, with a decision for each task that is left."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date, timedelta

from tenu.core.errors import Invalid, NotFound
from tenu.core.saying import Message, joined
from tenu.door.catalogue import ASSISTANT, Outcome, handles
from tenu.plan.actions.note import write_note_after
from tenu.plan.cards import proposal_rows
from tenu.plan.plan import Block, Plan
from tenu.plan.progress import with_progress
from tenu.plan.queries.day import list_leftovers
from tenu.plan.queries.stored import list_lengths
from tenu.plan.rescheduling import describe_postponements, find_holds, reschedule
from tenu.plan.stored import Agreed, read_agreed, read_proposal, store_agreed
from tenu.tasks.actions.status import mark_cancelled, mark_done
from tenu.tasks.finding import find_task
from tenu.tasks.targets import Target, announce, change_tasks, list_remarks, name_tasks
from tenu.vault.draft import Draft
from tenu.when.clock_times import DAY_MINUTES
from tenu.worklog.recording import record_time
from tenu.workspace import Workspace


@dataclass(frozen=True)
class Length:
    """How long a ticked block really took."""

    task_id: str
    minutes: int


@dataclass(frozen=True)
class ClosePlan:
    """A leftover that is named nowhere stays as it is, and counts as not done."""

    date: date
    done: tuple[str, ...] = ()
    tomorrow: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()
    lengths: tuple[Length, ...] = ()
    """Only these are recorded as time spent. A task may have one for each of its blocks."""


@dataclass(frozen=True)
class CloseForgottenDay:
    date: date


@handles(ClosePlan, "plan.close", "change", callers=ASSISTANT, after_approval=write_note_after)
def close_plan(action: ClosePlan, ws: Workspace, draft: Draft) -> Outcome:
    """Apply the decision on each leftover, and mark the day's plan as closed."""
    day, today = action.date, ws.clock.today()
    agreed = read_agreed(ws.state, day)
    deciding = action.done or action.tomorrow or action.drop or action.lengths
    if agreed and agreed.plan.status == "closed" and not deciding:
        return Outcome(Message("plan.is_closed", day=day))
    if not (last := agreed or read_proposal(ws.state, day)) or day > today:
        raise NotFound("plan.nothing_to_close", day=day)
    plan = with_progress(ws, last.plan)
    leftovers = {block.task_id or "": block for block in list_leftovers(ws, plan, put_off=True)}
    decisions = _read_decisions(ws, action, leftovers)
    undecided = sum(block.task_id not in decisions for block in list_leftovers(ws, plan))
    recorded = _record_lengths(ws, draft, action, plan, decisions)

    next_day, profile = max(day + timedelta(1), today), ws.profile()
    idle = {
        weekday for weekday, day_routine in enumerate(profile.routine) if not day_routine.capacity
    }
    while profile.is_off(next_day) or (next_day.weekday() in idle and len(idle) < 7):
        next_day += timedelta(1)

    def decide(target: Target) -> int:
        id = target.task.id
        if decisions[id] == "tomorrow":
            return reschedule(target, next_day)
        if decisions[id] == "drop":
            return mark_cancelled(ws, target, series_goes_on=True)
        if leftovers[id].follow_up:
            return target.write(target.pen.anchor(id).day("since", day))
        if leftovers[id].later_min:
            target = announce("time left stated", ws, target)
            return target.write(target.pen.anchor(id).length("left", leftovers[id].later_min))
        return mark_done(ws, target, day)[0]

    changes = change_tasks(ws, draft, [*decisions], decide) if decisions else []
    blocks = [
        replace(block, done=True) if decisions.get(block.task_id or "") == "done" else block
        for block in plan.blocks
    ]
    plan = replace(plan, status="closed", blocks=tuple(blocks))
    closed = Agreed(plan, last.terms, agreed.fate if agreed else "ignored", last.ahead)
    rows = [store_agreed(ws.state, day, closed), *proposal_rows(ws, day, None)]
    counts = {name: [*decisions.values()].count(name) for name in ("done", "tomorrow", "drop")}
    key = "plan.closed" if decisions or undecided else "plan.closed_with_none"
    summary = Message(key, day=day, undecided=undecided, **counts)
    if dropped := [each.after for each in changes if each.after.status == "cancelled"]:
        summary = joined(summary, Message("tasks.cancelled", titles=name_tasks(dropped)))
    if remarks := [*recorded, *list_remarks(changes)]:
        summary = joined(summary, *remarks)
    put_off = [each.after for each in changes if decisions[each.before.id] == "tomorrow"]
    if holds := find_holds(ws, draft, put_off):
        summary = joined(summary, *(hold.remark() for hold in holds))
    return Outcome(summary, {"plan": day} | describe_postponements(ws, changes), rows)


@handles(CloseForgottenDay, "plan.close_forgotten", "change", routine=True)
def close_forgotten_day(action: CloseForgottenDay, ws: Workspace, draft: Draft) -> Outcome:
    """Close a past day that was left open, and decide nothing."""
    return close_plan(ClosePlan(action.date), ws, draft)


def _read_decisions(
    ws: Workspace, action: ClosePlan, leftovers: dict[str, Block]
) -> dict[str, str]:
    decisions: dict[str, str] = {}
    for decision in ("done", "tomorrow", "drop"):
        for name in getattr(action, decision):
            task = find_task(ws.index, ws.vault, action.date, name)
            if task.id not in leftovers:
                raise Invalid("plan.not_a_leftover", title=task.title)
            if decisions.setdefault(task.id, decision) != decision:
                raise Invalid("plan.decided_twice", title=task.title)
    return decisions


def _record_lengths(
    ws: Workspace, draft: Draft, action: ClosePlan, plan: Plan, decisions: dict[str, str]
) -> list[Message]:
    """Ticking a block has already said what is left of its task, so `left` is not lowered."""
    if not action.lengths:
        return []
    offered = Counter(
        block.task_id
        for block in list_lengths(ws, plan)
        if block.done or decisions.get(block.task_id) == "done"
    )
    said = []
    for length in action.lengths:
        task = find_task(ws.index, ws.vault, action.date, length.task_id)
        if not offered[task.id]:
            raise Invalid("time.not_offered", title=task.title, id=task.id)
        if not 0 <= length.minutes <= DAY_MINUTES:
            raise Invalid("time.not_a_sitting")
        offered[task.id] -= 1
        if length.minutes:
            said += record_time(ws, draft, task, action.date, length.minutes, lowers_left=False)
    total = sum(length.minutes for length in action.lengths)
    return [Message("time.confirmed", minutes=total), *said] if total else []
