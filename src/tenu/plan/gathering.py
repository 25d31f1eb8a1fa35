"""Gather what the scheduler needs from a workspace."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import NamedTuple

from tenu.index.profile import Profile
from tenu.index.routine import Slot
from tenu.index.task import CLOSED, RECENT_DAYS, Task
from tenu.plan.events import read_plan_agenda
from tenu.plan.loading import load_tasks, read_done_parts
from tenu.plan.plan import Block
from tenu.plan.progress import as_things_stand, with_progress
from tenu.plan.situation import (
    HORIZON_DAYS,
    LONGEST_HORIZON_DAYS,
    DayState,
    Sittings,
    Situation,
    Standing,
    Terms,
    Unloaded,
    count_days,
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
    suggested_between,
)
from tenu.tasks.finding import closed_lately, open_tasks, tasks_by_id
from tenu.tasks.projects import read_projects
from tenu.tasks.series import done_days, read_quota
from tenu.workspace import Workspace

WORTH_FREEING = timedelta(minutes=20)
"""A block whose task is finished with less than this to go is left as it is."""
_ROUTINE_MEMORY = timedelta(45)


class Request(NamedTuple):
    """How a day is to be planned again."""

    terms: Terms
    settled: bool
    """The blocks that the person last saw are kept where they can be."""
    from_validated: bool = False
    """Those are the validated plan's, whatever proposal waits on it."""
    interrupts: bool = False
    """The block that is under way stops now."""


def gather_situation(
    ws: Workspace,
    day: date,
    requests: Mapping[date, Request] = {},
    *,
    load_all: bool = False,
    now: datetime | None = None,
    days_off: Sequence[tuple[date, date]] | None = None,
) -> Situation:
    """Read all that the week plan is made from, as far as `day` at least.

    A day that is not in `requests` is taken as it stands. Without `load_all`, the tasks that can
    only fill the spare time of `day` are counted. `now` and `days_off` replace the true ones.
    """
    profile, today, now = ws.profile(), ws.clock.today(), now or ws.clock.now()
    first = today if 0 <= (day - today).days < LONGEST_HORIZON_DAYS else day
    if days_off is not None:
        profile = profile._replace(days_off=tuple(days_off))
    days = _gather_days(ws, first, requests, now, profile)
    if load_all:
        tasks, unloaded = open_tasks(ws.index, first), dict[str, Unloaded]()
    else:
        tasks, unloaded = load_tasks(ws.index, first, day, _named(days.values()), profile.ignored)
    furthest = max([day, *requests])
    length = max(count_days(first, tasks), (furthest - first).days + 1)
    if day > first:  # Its plan says where what does not fit goes.
        length = max(length, (day - first).days + HORIZON_DAYS)
    routines = [task for task in tasks if task.repeat and read_quota(task)]
    return Situation(
        first=first,
        now=now,
        tasks=tasks,
        unloaded=unloaded,
        events=read_plan_agenda(ws, first, length).events,
        routine=profile.routine,
        context_hours=profile.context_hours,
        days_off=profile.days_off,
        days=days,
        length=length,
        done_days={t.id: done_days(ws.index, t, first - _ROUTINE_MEMORY) for t in routines},
        done_parts=read_done_parts(ws.index),
        projects=read_projects(ws.index)[0],
        ignored=profile.ignored,
        closed_lately=closed_lately(ws.index, day),
        offered=suggested_between(ws.state, day - timedelta(RECENT_DAYS), day),
        follow_up_days=ws.settings.follow_up_days,
        lang=ws.lang,
    )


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


def _gather_days(
    ws: Workspace, first: date, requests: Mapping[date, Request], now: datetime, profile: Profile
) -> dict[date, DayState]:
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
    blocks = as_things_stand(ws, agreed.plan, agreed.terms).work
    begun = [block for block in blocks if is_past(block, terms, now)]
    tasks = tasks_by_id(ws, agreed.plan.date, [block.task_id for block in begun])
    return [_as_far_as_it_goes(block, tasks, now, stops=stops) for block in begun]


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


def _named(days: Iterable[DayState]) -> set[str | None]:
    """Return the ids of the tasks that must be loaded, whatever else is."""
    named: set[str | None] = set()
    for state in days:
        terms = state.terms
        named.update(terms.dropped, terms.included, terms.deferred, terms.left, terms.pinned)
        named.update(state.former, (b.task_id for b in (*state.given, *state.overnight)))
    return named
