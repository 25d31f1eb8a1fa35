"""Tell whether a validated plan still holds, and work out the smallest repair if it does not."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Literal, NamedTuple

from tenu.core.saying import Message
from tenu.door.catalogue import query
from tenu.index.tables import OPEN
from tenu.index.task import CLOSED, Task
from tenu.plan.changes import Change
from tenu.plan.day_states import repair_request
from tenu.plan.gathering import gather_situation
from tenu.plan.plan import Block, Plan, Risk
from tenu.plan.progress import as_things_stand
from tenu.plan.queries.day import proposal_from, proposal_id
from tenu.plan.redaction import is_public_task, read_shared, redact_names, redact_plan
from tenu.plan.scheduler.scheduling import Schedule, make_schedule
from tenu.plan.scheduler.work import WEIGHTS
from tenu.plan.stored import Agreed, Proposal, read_agreed, read_proposal
from tenu.tasks.finding import tasks_by_id
from tenu.workspace import Workspace

MOST_DEADLINES_CHECKED_QUICKLY = 1_000
"""A check plans the week again, which takes about 50 ms for each thousand."""

CauseCode = Literal["off", "clash", "slipped", "finished", "gone", "new", "changed"]


@dataclass(frozen=True)
class RepairCause:
    """One thing that has made a plan wrong."""

    code: CauseCode
    text: str
    task_id: str | None = None


@dataclass(frozen=True)
class Repair:
    """The plan as it would be once repaired. Nothing moves until it is accepted."""

    id: str
    """Give it back to accept exactly this repair."""
    causes: tuple[RepairCause, ...]
    changes: tuple[Change, ...]
    plan: Plan


class Check(NamedTuple):
    """What planning a day again shows of its stored plan."""

    risks: tuple[Risk, ...] = ()
    repair: Repair | None = None
    """For a validated plan."""
    is_stale: bool = False
    """It is a mere proposal, and would now be made otherwise."""


@query("repair", "GET /plans/{date}/repair")
def find_repair(ws: Workspace, date: date) -> Repair | None:
    """Give what makes a day's validated plan wrong, with the smallest repair. Null if it holds."""
    return check_day(ws, date).repair


def check_day(ws: Workspace, day: date) -> Check:
    """Set a day's stored plan against the tasks, the calendar and the clock."""
    return read_shared(ws, lambda ws: _check(ws, day), _redact)


def is_quick_to_check(ws: Workspace) -> bool:
    """Tell whether there are few enough open deadlines for a screen to wait for `check_day`."""
    one_too_many = f"SELECT 1 FROM tasks WHERE due IS NOT NULL AND {OPEN} LIMIT 1 OFFSET ?"
    return not ws.index.rows(one_too_many, (MOST_DEADLINES_CHECKED_QUICKLY,))


def work_out_repair(
    ws: Workspace, agreed: Agreed, now: datetime
) -> tuple[Proposal, tuple[RepairCause, ...]]:
    """Plan a validated day again as of `now`. Return that, and what calls for it."""
    day = agreed.plan.date
    request = repair_request(agreed)
    schedule = make_schedule(gather_situation(ws, day, {day: request}, now=now))
    if _loss(schedule, day) and any(b.start < now < b.end for b in schedule.day(day).state.given):
        requests = {day: request._replace(interrupts=True)}
        interrupted = make_schedule(gather_situation(ws, day, requests, now=now))
        schedule = min(schedule, interrupted, key=lambda each: _loss(each, day))
    proposal = proposal_from(ws, schedule, day, agreed.plan)
    # What no longer fits rolls on by itself, so a repair writes no date on any task.
    changes = tuple(change for change in proposal.changes if not change.to or change.before)
    changes = tuple(replace(change, to=None, needs_yes=False) for change in changes)
    live = as_things_stand(ws, agreed.plan, agreed.terms)
    proposal = proposal._replace(changes=(*changes, *_list_carried(ws, live, changes, schedule)))
    return proposal, tuple(_list_causes(ws, live, proposal, schedule))


def repair_id(proposal: Proposal, now: datetime) -> str:
    """Return the id of a repair. It holds the minute at which the repair was worked out."""
    return f"{now:%H%M}-{proposal_id(proposal)}"


def _loss(schedule: Schedule, day: date) -> int:
    """Return the weight of the deadlines that fail, and of the day's appointments left out."""
    lost = sum(promise.weight for promise in schedule.promises if promise.short_min)
    return lost + len(schedule.day(day).clashes) * WEIGHTS[None]


def _list_carried(
    ws: Workspace, live: Plan, changes: Sequence[Change], schedule: Schedule
) -> Iterator[Change]:
    """Say where the work of a block that slipped goes, if no other change does."""
    said = {change.task_id for change in changes}
    for block in live.work:
        id = block.task_id or ""
        if block.end <= schedule.situation.now and not (block.done or block.slipped or id in said):
            said.add(id)
            work = schedule.load.find(id, schedule.day(live.date).number)
            if work and (day := schedule.next_day_of(id, live.date)):
                yield Change("moved", ws.say("changes.carried", title=work.task.title, day=day), id)


def _check(ws: Workspace, day: date) -> Check:
    agreed, now = read_agreed(ws.state, day), ws.clock.now().replace(second=0, microsecond=0)
    if day < ws.clock.today() or (agreed and agreed.plan.status == "closed"):
        return Check()
    if agreed:
        proposal, causes = work_out_repair(ws, agreed, now)
        repair = Repair(repair_id(proposal, now), causes, proposal.changes, proposal.plan)
        return Check(proposal.plan.risks, repair if causes else None)
    if not (waiting := read_proposal(ws.state, day)):
        return Check()
    schedule = make_schedule(gather_situation(ws, day))
    fresh = proposal_from(ws, schedule, day, None)
    return Check(fresh.plan.risks, None, _differs(waiting, fresh, now))


def _differs(waiting: Proposal, fresh: Proposal, now: datetime) -> bool:
    """The mere passing of minutes does not count, until a block has gone by."""

    def outline(plan: Plan) -> set[tuple[object, ...]]:
        events = {(b.title, b.start, b.end) for b in plan.blocks if b.kind != "task"}
        return events | {(block.task_id, block.task_min) for block in plan.work}

    if any(block.end <= now for block in waiting.plan.work):
        return True
    return outline(waiting.plan) != outline(fresh.plan)


def _list_causes(
    ws: Workspace, live: Plan, proposal: Proposal, schedule: Schedule
) -> Iterator[RepairCause]:
    table, now = schedule.day(live.date), schedule.situation.now
    changed = {change.task_id: change for change in proposal.changes}
    if table.off and any(change.before for change in proposal.changes):
        yield RepairCause("off", ws.say("plan.is_off", day=live.date))
        return
    tasks = tasks_by_id(ws, live.date, [block.task_id for block in live.work])
    named: dict[str | None, RepairCause] = {}
    for block in live.work:
        task = tasks.get(block.task_id or "")
        is_open = task is not None and task.status not in CLOSED
        code = _what_is_wrong(block, now, is_open=is_open, moves=block.task_id in changed)
        if code and block.task_id not in named:
            title = task.title if task and not block.follow_up else block.title
            said = Message(f"plan.cause_{code}", title=title, event=block.clash, at=block.end)
            if code == "slipped" and task and _has_overrun(task):
                said = Message("plan.cause_longer", title=title)
            named[block.task_id] = RepairCause(code, said.text(ws.lang), block.task_id)
    is_day_done = all(block.done or block.end <= now for block in proposal.plan.work)
    yield from (cause for cause in named.values() if not (is_day_done and cause.code == "finished"))

    pressing = {each.work.task.id: each.work for each in table.sittings if each.why != "ahead"}
    had = {block.task_id for block in live.work}
    new = [id for id in changed if id in pressing and id not in had]
    for id in new:
        yield RepairCause("new", ws.say("plan.cause_new", title=pressing[id].task.title), id)
    firm = {
        each.work.task.id for each in table.sittings if each.why in ("needed", "meant", "fixed")
    }
    if not (named or new) and _matter(proposal.changes, firm):
        yield RepairCause("changed", ws.say("plan.cause_changed"))


def _has_overrun(task: Task) -> bool:
    return bool(task.left_min and task.spent_min and task.spent_min >= (task.estimate_min or 0))


def _what_is_wrong(block: Block, now: datetime, *, is_open: bool, moves: bool) -> CauseCode | None:
    if block.end <= now:
        return "slipped" if is_open and not (block.done or block.slipped) else None
    if not moves:
        return None
    if block.done:
        return "finished"
    if not is_open:
        return "gone"
    return "clash" if block.clash else None


def _matter(changes: Sequence[Change], firm: Collection[str]) -> bool:
    """That some work could have more time, or a better margin, does not make a plan wrong."""
    if any(change.task_id in firm for change in changes):
        return True
    only_adds = [set(change.before) <= set(change.after) for change in changes]
    return bool(changes) and not any(only_adds)


def _redact(ws: Workspace, check: Check) -> Check:
    def is_shown(id: str | None) -> bool:
        return id is None or is_public_task(ws, id)

    risks, repair = tuple(r for r in check.risks if is_shown(r.task_id)), check.repair
    if repair:
        causes = (c for c in repair.causes if is_shown(c.task_id))
        repair = Repair(
            repair.id,
            tuple(replace(cause, text=redact_names(ws, cause.text)) for cause in causes),
            tuple(change for change in repair.changes if is_shown(change.task_id)),
            redact_plan(ws, repair.plan),
        )
    return Check(risks, repair, check.is_stale)
