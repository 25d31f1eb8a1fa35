"""The week plan: the next 14 days in blocks, and every deadline with its finish."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import Literal

from tenu.door.catalogue import Tool, query
from tenu.plan.blocks import given_blocks
from tenu.plan.day_view import MOST_RISKS_NAMED, in_order, list_work_blocks, plan_day
from tenu.plan.deadlines import Deadline, list_deadlines, list_risks
from tenu.plan.gathering import gather_situation
from tenu.plan.left_out import describe_clash
from tenu.plan.plan import Block, LeftOut, Risk, count_planned
from tenu.plan.queries.repair import find_repair
from tenu.plan.redaction import (
    is_public_task,
    read_shared,
    redact_block,
    redact_deadline,
    redact_names,
)
from tenu.plan.scheduler.scheduling import Schedule, make_schedule
from tenu.plan.scheduler.timetable import Timetable
from tenu.plan.scheduler.work import WORKING_DAY
from tenu.plan.situation import HORIZON_DAYS
from tenu.tasks.series import read_quota
from tenu.workspace import Workspace


@dataclass(frozen=True)
class Load:
    task_id: str
    title: str
    minutes: int


@dataclass(frozen=True)
class DayLoad:
    date: date
    capacity_min: int
    events_min: int
    room_min: int
    """What the working day has for tasks, from now on."""
    load_min: int
    """What its blocks take of that."""
    off: bool
    tasks: list[Load]
    blocks: list[Block]
    validated: bool
    """Then its blocks stay as they are. Any that is not itself validated is one that a deadline
    needs, and that a repair would add."""
    clashes: list[LeftOut]
    """The tasks that cannot be at their own time on this day."""


@dataclass(frozen=True)
class RoutineCount:
    """How far a routine has got in this week or month."""

    task_id: str
    title: str
    times: int
    per: Literal["week", "month"]
    done: int
    planned: int


@dataclass(frozen=True)
class Week:
    days: list[DayLoad]
    risks: list[Risk]
    deadlines: list[Deadline]
    """Those at risk first."""
    routines: list[RoutineCount]


@query("week", "GET /week", Tool("plan_week"))
def look_ahead(ws: Workspace) -> Week:
    """Give the week plan: 14 days of blocks, and each deadline with its finish or its shortfall."""

    def read(ws: Workspace) -> Week:
        week = view_week(make_schedule(gather_situation(ws, ws.clock.today())))
        return (
            _note_what_a_repair_saves(ws, week) if week.risks and week.days[0].validated else week
        )

    return read_shared(ws, read, _redact)


def view_week(schedule: Schedule) -> Week:
    """Return the days and the deadlines of a schedule."""
    days = [_view_day(schedule, table) for table in schedule.days[:HORIZON_DAYS]]
    return Week(days, list_risks(schedule), list_deadlines(schedule), _count_routines(schedule))


def _note_what_a_repair_saves(ws: Workspace, week: Week) -> Week:
    if not (repair := find_repair(ws, week.days[0].date)):
        return week
    lost = {risk.task_id for risk in repair.plan.risks}
    if len(lost) >= MOST_RISKS_NAMED:
        return week

    def note(deadline: Deadline) -> Deadline:
        is_near = (deadline.due - repair.plan.date).days < HORIZON_DAYS
        if not (deadline.short_min and is_near) or deadline.task_id in lost:
            return deadline
        return replace(deadline, outlook=ws.say("plan.outlook_repair", minutes=deadline.short_min))

    return replace(week, deadlines=[*map(note, week.deadlines)])


def _view_day(schedule: Schedule, table: Timetable) -> DayLoad:
    situation, lang = schedule.situation, schedule.situation.lang
    if table.number == 0:  # Only today has suggestions.
        blocks = plan_day(schedule, table.date).blocks
    else:
        blocks = in_order([*given_blocks(table, situation), *list_work_blocks(schedule, table)])
    coming = [b for b in blocks if b.task_id and b.end > situation.now and not b.done]
    minutes, titles = Counter[str](), dict[str, str]()
    for block in coming:
        id = block.task_id or ""
        minutes[id] += block.minutes
        titles[id] = _title_of(id, schedule) or block.title
    clashes = [
        LeftOut(
            id, _title_of(id, schedule), describe_clash(id, table, schedule).text(lang), "clash"
        )
        for id in table.clashes
    ]
    starts = schedule.stocks[WORKING_DAY].starts
    room = starts[table.number + 1] - starts[table.number]
    if table.state.given:
        spent = count_planned(b for b in table.state.given if b.end <= situation.now)
        room = max(min(room, table.capacity - table.events_min - spent), 0)
        room = max(room, min(count_planned(coming), table.capacity - table.events_min - spent))
    return DayLoad(
        date=table.date,
        capacity_min=table.capacity,
        events_min=table.events_min,
        room_min=room,
        load_min=count_planned(coming),
        off=table.off,
        tasks=[Load(id, titles[id], own) for id, own in minutes.items()],
        blocks=list(blocks),
        validated=table.state.standing in ("validated", "closed"),
        clashes=clashes,
    )


def _title_of(id: str, schedule: Schedule) -> str:
    own = schedule.load.work.get(id)
    return own[0].task.title if own else ""


def _count_routines(schedule: Schedule) -> list[RoutineCount]:
    counts, today = [], schedule.situation.first
    for id, own in schedule.load.work.items():
        if quota := own and own[0].is_routine and read_quota(own[0].task):
            first, last = quota.period(today)
            done = sum(first <= day <= last for day in schedule.situation.done_days.get(id, ()))
            days = {sitting.day for work in own for sitting in work.sittings}
            planned = sum(schedule.days[day].date <= last for day in days)
            counts.append(RoutineCount(id, own[0].task.title, *quota, done, planned))
    return counts


def _redact(ws: Workspace, week: Week) -> Week:
    is_public = partial(is_public_task, ws)
    days = [
        replace(
            day,
            tasks=[task for task in day.tasks if is_public(task.task_id)],
            blocks=[redact_block(ws, block) for block in day.blocks],
            clashes=[
                replace(out, reason=redact_names(ws, out.reason))
                for out in day.clashes
                if is_public(out.task_id)
            ],
        )
        for day in week.days
    ]
    deadlines = [
        redact_deadline(ws, deadline) for deadline in week.deadlines if is_public(deadline.task_id)
    ]
    risks = [risk for risk in week.risks if is_public(risk.task_id)]
    return Week(days, risks, deadlines, [r for r in week.routines if is_public(r.task_id)])
