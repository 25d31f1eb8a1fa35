"""Read what was asked of each day, and what the person has seen of it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import NamedTuple

from tenu.index.profile import Profile
from tenu.index.routine import Slot
from tenu.index.task import CLOSED, Task
from tenu.plan.plan import Block
from tenu.plan.progress import as_things_stand, with_progress
from tenu.plan.situation import (
    LONGEST_HORIZON_DAYS,
    DayState,
    Sittings,
    Standing,
    Terms,
    is_past,
)
from tenu.plan.slots import slot_of
from tenu.plan.stored import (
    Agreed,
    days_with_something,
    read_agreed,
    read_ahead,
    read_proposal,
    read_wishes,
)
from tenu.tasks.finding import tasks_by_id
from tenu.workspace import Workspace

WORTH_FREEING = timedelta(minutes=20)
"""A block whose task is finished with less than this to go is left as it is."""


class Request(NamedTuple):
    """How a day is to be planned again."""

    terms: Terms
    settled: bool
    """The blocks that the person last saw are kept where they can be."""
    from_validated: bool = False
    """Those are the validated plan's, whatever proposal waits on it."""
    interrupts: bool = False
    """The block that is under way stops now."""


def request_as_it_stands(ws: Workspace, day: date) -> Request:
    """Return the request that plans a day again under the terms of its latest plan."""
    agreed, proposal = read_agreed(ws.state, day), read_proposal(ws.state, day)
    last = proposal or agreed
    terms = last.terms if last else read_wishes(ws.state, day)
    return Request(terms, settled=bool(agreed or (proposal and proposal.adjusted)))


def repair_request(agreed: Agreed) -> Request:
    """Return the request that plans a validated day again, with none of its waiting adjustments."""
    return Request(agreed.terms, settled=True, from_validated=True)


def sittings_of(blocks: Iterable[Block], day: date) -> Sittings:
    """Return the times of some blocks of work, by task."""
    sittings: defaultdict[str, list[Slot]] = defaultdict(list)
    for block in blocks:
        sittings[block.task_id or ""].append(slot_of(block, day))
    return dict(sittings)


def gather_days(
    ws: Workspace, first: date, requests: Mapping[date, Request], now: datetime, profile: Profile
) -> dict[date, DayState]:
    """Return the state of each day from `first` on that has one."""
    ahead = read_ahead(ws.state, first)
    days = {date.fromisoformat(day): DayState(former=own) for day, own in ahead.items()}
    stored = days_with_something(ws.state, first, first + timedelta(LONGEST_HORIZON_DAYS))
    for day in {*stored, *requests}:
        agreed = read_agreed(ws.state, day)
        if agreed and day not in requests:
            days[day] = _validated_day(ws, agreed, now)
        else:
            request = requests.get(day) or request_as_it_stands(ws, day)
            state = _day_to_plan(ws, day, request, agreed, ahead.get(str(day), {}), now)
            if agreed:
                is_off = profile.is_off(day) and request.terms.capacity is None
                stops = is_off or request.interrupts
                state = state._replace(given=_begun(ws, agreed, request.terms, now, stops=stops))
            days[day] = state
    if overnight := list_overnight_blocks(ws, first - timedelta(1), now):
        days[first] = days.get(first, DayState())._replace(overnight=overnight)
    return {day: state for day, state in days.items() if day >= first}


def list_overnight_blocks(ws: Workspace, eve: date, now: datetime) -> list[Block]:
    """Return the blocks of an earlier day's validated plan that are not over yet."""
    agreed = read_agreed(ws.state, eve) if eve < now.date() else None
    if agreed is None or agreed.plan.status == "closed":
        return []
    if all(block.end <= now for block in agreed.plan.work):
        return []
    return [block for block in with_progress(ws, agreed.plan).work if block.end > now]


def _validated_day(ws: Workspace, agreed: Agreed, now: datetime) -> DayState:
    blocks = as_things_stand(ws, agreed.plan, agreed.terms).work
    if agreed.plan.status == "closed":
        return DayState(agreed.terms, "closed", [b for b in blocks if b.done or b.end <= now])
    return DayState(agreed.terms, "validated", blocks)


def _day_to_plan(
    ws: Workspace,
    day: date,
    request: Request,
    agreed: Agreed | None,
    former: Sittings,
    now: datetime,
) -> DayState:
    standing: Standing = "settled" if request.settled else "open"
    last = agreed if request.from_validated else read_proposal(ws.state, day) or agreed
    if last is None:
        return DayState(request.terms, standing, former=former)
    seen: Sequence[Block] = last.plan.work
    given: Sequence[Block] = ()
    if not agreed and any(block.start < now for block in seen):
        # What was done of a mere proposal has used its hours all the same.
        done = [b for b in with_progress(ws, last.plan).work if b.done and b.start < now]
        given = [_as_far_as_it_goes(block, {}, now, stops=False) for block in done]
        seen = [block for block in seen if not any(block.start == b.start for b in done)]
    if request.settled:
        seen = [block for block in seen if block.start >= now]
    suggested = {block.task_id or "": block for block in seen if block.suggested}
    return DayState(request.terms, standing, given, sittings_of(seen, day), suggested)


def _begun(
    ws: Workspace, agreed: Agreed, terms: Terms, now: datetime, *, stops: bool
) -> list[Block]:
    """Return the validated blocks that can no longer move."""
    plan = as_things_stand(ws, agreed.plan, agreed.terms)
    events = [block for block in plan.blocks if block.kind == "event"]
    begun = [_until_event(b, events, now) for b in plan.work if is_past(b, terms, now)]
    tasks = tasks_by_id(ws, agreed.plan.date, [block.task_id for block in begun])
    return [_as_far_as_it_goes(block, tasks, now, stops=stops) for block in begun]


def _until_event(block: Block, events: Sequence[Block], now: datetime) -> Block:
    """A block under way goes on until a meeting that has not begun yet."""
    starts = [event.start for event in events if event.end > now and event.start < block.end]
    if not block.clash or not starts or min(starts) <= now:
        return block
    shorter = replace(block, end=min(starts), clash=None)
    return replace(shorter, later_min=block.later_min + block.minutes - shorter.minutes)


def _as_far_as_it_goes(
    block: Block, tasks: Mapping[str, Task], now: datetime, *, stops: bool
) -> Block:
    """A block under way stops now if its task is finished, or if a meeting or `stops` cuts it."""
    if block.end <= now:
        return replace(block, slipped=not block.done)
    task = tasks.get(block.task_id or "")
    is_finished = block.done or task is None or task.status in CLOSED
    if not (block.clash or stops or (is_finished and block.end - now >= WORTH_FREEING)):
        return block
    shorter = replace(block, end=now.replace(second=0, microsecond=0), clash=None)
    if is_finished:
        return shorter
    later = block.later_min + block.minutes - shorter.minutes
    return replace(shorter, later_min=later, slipped=True)
