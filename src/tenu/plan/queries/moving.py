"""Work out what moving one sitting of the week plan would do, before it is accepted."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from tenu.core.errors import Conflict, Invalid, TenuError
from tenu.core.saying import Message
from tenu.door.catalogue import query
from tenu.index.routine import Slot
from tenu.index.task import Task
from tenu.plan.deadlines import list_deadlines
from tenu.plan.gathering import Request, gather_situation, repair_request, request_as_it_stands
from tenu.plan.left_out import describe_clash
from tenu.plan.plan import Block
from tenu.plan.queries.week import Week, view_week
from tenu.plan.scheduler.scheduling import Schedule, make_schedule
from tenu.plan.scheduler.work import NEVER, WORKING_DAY, Work
from tenu.plan.situation import HORIZON_DAYS, Terms
from tenu.plan.slots import slot_of
from tenu.plan.stored import read_agreed
from tenu.tasks.finding import find_task
from tenu.when.clock_times import to_minutes
from tenu.workspace import Workspace

MOST_MOVES_NAMED = 4


@dataclass(frozen=True)
class MoveSitting:
    """Move the sitting of a task that begins at `start` on `date`, and pin it there."""

    task_id: str
    date: datetime.date
    start: datetime.time
    to: datetime.date
    at: datetime.time


@dataclass(frozen=True)
class Consequence:
    kind: Literal["risk", "saved", "finish", "capacity", "moved", "rescheduled"]
    """`risk`: a deadline is missed, or by more. `saved`: one is met again. `finish`: one is still
    met, and ends on another day. `rescheduled`: the task's own line changes."""
    text: str


@dataclass(frozen=True)
class MovePreview:
    summary: str
    consequences: list[Consequence]
    """The gravest first."""
    week: Week


class Move(NamedTuple):
    """A move that was worked out, and not yet made."""

    task: Task
    rescheduled: Task | None
    """The task as its line must be, if that has to change."""
    requests: dict[datetime.date, Request]
    schedule: Schedule
    preview: MovePreview


@query("week.preview", "GET /week/preview")
def preview_move(
    ws: Workspace,
    task_id: str,
    date: datetime.date,
    start: datetime.time,
    to: datetime.date,
    at: datetime.time,
) -> MovePreview:
    """Give the week as it would be with one sitting moved, and what that would cost."""
    return work_out_move(ws, MoveSitting(task_id, date, start, to, at)).preview


def work_out_move(ws: Workspace, asked: MoveSitting) -> Move:
    """Plan the week with the sitting at its new time, or refuse the move with its cause."""
    today = ws.clock.today()
    task = find_task(ws.index, ws.vault, today, asked.task_id)
    _check_target(ws, asked)
    before = make_schedule(gather_situation(ws, today))
    week = view_week(before)
    own = [b for day in week.days if day.date == asked.date for b in day.blocks]
    own = [block for block in own if block.task_id == task.id]
    block = next((b for b in own if b.start.time() == asked.start), None)
    if block is None:
        raise Conflict("plan.block_moved")
    if block.done or block.end <= ws.clock.now():
        raise Invalid("plan.block_over", title=task.title)

    work = before.load.find(task.id, before.day(asked.date).number)
    rescheduled = _reschedule(task, work, block, asked)
    requests = _make_requests(ws, asked, block, own)
    situation = gather_situation(ws, today, requests)
    if rescheduled:
        tasks = [rescheduled if other.id == task.id else other for other in situation.tasks]
        situation = situation._replace(tasks=tasks)
    after = make_schedule(situation)
    _check_seated(task, asked, after)

    moved = view_week(after)
    consequences = [*_compare_deadlines(ws, before, after), *_compare_days(ws, asked, week, moved)]
    consequences += _check_capacity(ws, asked, after)
    if rescheduled:
        said = ws.say("plan.effect_rescheduled", title=task.title, day=asked.to)
        consequences.append(Consequence("rescheduled", said))
    order = ("risk", "capacity", "saved", "finish", "rescheduled", "moved")
    consequences.sort(key=lambda each: order.index(each.kind))
    summary = ws.say("plan.sitting_moved.asked", title=task.title, day=asked.to, at=asked.at)
    return Move(task, rescheduled, requests, after, MovePreview(summary, consequences, moved))


def _check_target(ws: Workspace, asked: MoveSitting) -> None:
    now = ws.clock.now().replace(second=0, microsecond=0)
    if datetime.datetime.combine(asked.to, asked.at.replace(tzinfo=None), now.tzinfo) < now:
        when = Message("plan.day_and_time", day=asked.to, at=asked.at)
        raise Invalid("plan.time_passed", at=when)
    if (asked.to - now.date()).days >= HORIZON_DAYS:
        raise Invalid("plan.beyond_week", day=asked.to)
    if ws.profile().is_off(asked.to):
        raise Invalid("plan.is_off", day=asked.to)
    for day in (asked.date, asked.to):
        agreed = read_agreed(ws.state, day)
        if agreed and agreed.plan.status == "closed":
            raise TenuError("plan.is_closed", day=day)


def _reschedule(task: Task, work: Work | None, block: Block, asked: MoveSitting) -> Task | None:
    """The line follows when it would else name a day or a time that no longer holds."""
    other_day = asked.to != asked.date
    if task.start and asked.to < task.start:
        reason = Message("reasons.out_not_started", day=task.start)
        raise TenuError("plan.not_placed", title=task.title, reason=reason)
    if work is None or work.is_routine:
        return None
    if work.task.repeat and (work.is_coming or work.last != NEVER):
        if other_day:
            raise TenuError("plan.occurrence_stays", title=task.title)
        return None
    if work.at is not None and task.due_time and not task.repeat:
        return replace(task, scheduled=asked.to, due_time=asked.at)
    is_all_of_it = block.minutes >= work.minutes
    if task.scheduled and other_day and (is_all_of_it or asked.to < task.scheduled):
        return replace(task, scheduled=asked.to)
    return None


def _make_requests(
    ws: Workspace, asked: MoveSitting, block: Block, own: list[Block]
) -> dict[datetime.date, Request]:
    id, old = block.task_id or "", slot_of(block, asked.date)
    requests = {day: _request_for(ws, day) for day in (asked.date, asked.to)}

    terms = requests[asked.date].terms
    staying = [slot for slot in terms.pinned.get(id, ()) if slot.start != old.start]
    if asked.to != asked.date:  # Else the time that it leaves would go to the same task.
        ahead = (b for b in own if b is not block and b.start >= ws.clock.now())
        staying = [slot_of(each, asked.date) for each in ahead]
        included = [other for other in terms.included if other != id or staying]
        terms = terms._replace(dropped=[*terms.dropped, id], included=included)
    if block.start < ws.clock.now():
        terms = terms._replace(released=[*terms.released, id])
    requests[asked.date] = requests[asked.date]._replace(terms=_pin(terms, id, staying))

    terms, start = requests[asked.to].terms, to_minutes(asked.at)
    slots = [*terms.pinned.get(id, ()), Slot(start, start + block.minutes)]
    requests[asked.to] = requests[asked.to]._replace(terms=_pin(terms, id, slots))
    return requests


def _request_for(ws: Workspace, day: datetime.date) -> Request:
    """Adjustments that wait on a validated plan are not validated by the way."""
    agreed = read_agreed(ws.state, day)
    return repair_request(agreed) if agreed else request_as_it_stands(ws, day)


def _pin(terms: Terms, id: str, slots: list[Slot]) -> Terms:
    pinned = {other: own for other, own in terms.pinned.items() if other != id}
    return terms._replace(pinned=pinned | ({id: sorted(slots)} if slots else {}))


def _check_seated(task: Task, asked: MoveSitting, after: Schedule) -> None:
    table, start = after.day(asked.to), to_minutes(asked.at)
    if task.id in table.clashes:
        reason = describe_clash(task.id, table, after)
        raise TenuError("plan.would_clash", title=task.title, reason=reason)
    if not any((s.work.task.id, s.start) == (task.id, start) for s in table.sittings):
        key = "reasons.out_too_early" if task.depends_on else "reasons.out_all_pinned"
        raise TenuError("plan.not_placed", title=task.title, reason=Message(key))


def _compare_deadlines(ws: Workspace, before: Schedule, after: Schedule) -> Iterator[Consequence]:
    former = {(each.task_id, each.due): each for each in list_deadlines(before)}
    for now in list_deadlines(after):
        was = former.get((now.task_id, now.due), now)
        said = ws.say("plan.deadline", title=now.title, due=now.due, outlook=now.outlook)
        if now.short_min > was.short_min:
            yield Consequence("risk", said)
        elif was.short_min and not now.short_min:
            yield Consequence("saved", said)
        elif was.finish and now.finish and was.finish.date() != now.finish.date():
            is_shown = (now.due - before.situation.first).days < HORIZON_DAYS
            if is_shown and not now.short_min:
                yield Consequence("finish", said)


def _compare_days(
    ws: Workspace, asked: MoveSitting, before: Week, after: Week
) -> Iterator[Consequence]:
    def places(week: Week) -> dict[tuple[str | None, datetime.datetime], Block]:
        blocks = (block for day in week.days for block in day.blocks)
        return {(b.task_id, b.start): b for b in blocks if b.task_id and not b.suggested}

    old, new = places(before), places(after)
    left = {id for id, start in old if (id, start) not in new}
    target = (asked.to, asked.at)
    come = [
        block
        for (id, start), block in new.items()
        if (id, start) not in old and id in left and (start.date(), start.time()) != target
    ]
    for block in come[:MOST_MOVES_NAMED]:
        said = ws.say(
            "plan.effect_moved", title=block.title, day=block.start.date(), at=block.start
        )
        yield Consequence("moved", said)
    if more := len(come[MOST_MOVES_NAMED:]):
        yield Consequence("moved", ws.say("plan.effect_more", n=more))


def _check_capacity(ws: Workspace, asked: MoveSitting, after: Schedule) -> list[Consequence]:
    hours = after.day(asked.to).lanes[WORKING_DAY]
    over = -(hours.budget + hours.slipped)
    if over <= 0:
        return []
    return [Consequence("capacity", ws.say("plan.effect_capacity", day=asked.to, minutes=over))]
