"""One day's plan, as a view of the schedule, with suggestions for its spare time."""

from collections import Counter
from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import replace
from datetime import date
from operator import attrgetter

from tenu.index.task import Task
from tenu.plan.blocks import blocks_of, given_blocks, work_blocks
from tenu.plan.deadlines import list_risks
from tenu.plan.eligibility import TaskGroups
from tenu.plan.left_out import count_left_out, measure_overload, name_left_out, sort_left_out
from tenu.plan.plan import Block, Plan, count_planned
from tenu.plan.ranking import make_rank
from tenu.plan.reasons import why_suggested
from tenu.plan.scheduler.lanes import lane_of
from tenu.plan.scheduler.layout import find_place
from tenu.plan.scheduler.scheduling import Schedule
from tenu.plan.scheduler.timetable import Timetable
from tenu.plan.scheduler.work import WORKING_DAY, Sitting, Work
from tenu.plan.situation import Situation, Unloaded
from tenu.plan.slots import SHORTEST_PART, length, slot_of, within
from tenu.plan.suggestions import MOST_FROM_ONE_NOTE, MOST_SUGGESTIONS, find_suggestions

MOST_RISKS_NAMED = 10
LONGEST_SUGGESTION = 180
"""Of a task that no day could hold, this much is suggested."""


def plan_day(schedule: Schedule, day: date, named: Callable[[str], bool] | None = None) -> Plan:
    """Return the plan of one day of a schedule.

    `named` picks, by id, the left-out tasks to name, in place of the usual choice.
    """
    table, situation = schedule.day(day), schedule.situation
    work = list_work_blocks(schedule, table)
    out, available = sort_left_out(schedule, table, {block.task_id for block in work})
    overload = measure_overload(schedule, table, out)
    work += _suggest(schedule, table, available, out, overloaded=bool(overload.minutes))
    risks = [risk for risk in list_risks(schedule) if risk.due >= day]
    return Plan(
        date=day,
        status="proposed",
        capacity_min=table.capacity,
        events_min=table.events_min,
        planned_min=count_planned(work),
        blocks=in_order([*given_blocks(table, situation), *work]),
        left_out=tuple(name_left_out(schedule, table, out, named)),
        left_out_counts=tuple(count_left_out(out, schedule)),
        overload=overload,
        deadlines_at_risk=sum(risk.due != day for risk in risks),
        risks=tuple(risks[:MOST_RISKS_NAMED]),
    )


def list_work_blocks(schedule: Schedule, table: Timetable) -> list[Block]:
    """Return a day's blocks of work: the validated ones that stay, and the scheduler's."""
    given = [_restate(block, table, schedule) for block in table.state.given]
    return given + work_blocks(table, schedule.situation)


def in_order(blocks: list[Block]) -> tuple[Block, ...]:
    """Return blocks by their times."""
    return tuple(sorted(blocks, key=attrgetter("start", "end")))


def _restate(block: Block, table: Timetable, schedule: Schedule) -> Block:
    """A block under way takes note of its task's length, so that a change is counted once."""
    work = schedule.load.find(block.task_id or "", table.number)
    if work is None or table.state.standing != "settled" or work.minutes == block.task_min:
        return block
    start = slot_of(block, table.date).start
    for sitting in work.sittings:
        if (sitting.day, sitting.start, sitting.why) == (table.number, start, "validated"):
            return replace(block, task_min=work.minutes, later_min=work.minutes - sitting.minutes)
    return block


def _suggest(
    schedule: Schedule,
    table: Timetable,
    available: list[Task],
    out: TaskGroups,
    *,
    overloaded: bool,
) -> Iterator[Block]:
    situation, from_note = schedule.situation, Counter[str]()
    planned = [sitting.work.task for sitting in table.sittings]
    closed = _why_no_suggestions(table, situation, overloaded=overloaded)
    table = _scratch_copy(table)
    for source, tasks in find_suggestions(situation, table.date, available, planned, out).items():
        unloaded = situation.unloaded.get(source, Unloaded())
        if closed:
            out.held[closed] += tasks
            out.counted[closed] += unloaded.size
            continue
        for task in sorted(tasks + unloaded.load(), key=make_rank(situation)):
            if closed:
                out.held[closed].append(task)
            elif from_note.get(task.path) == MOST_FROM_ONE_NOTE:
                out.held["enough_from_note"].append(task)
            elif sittings := _seat_in_spare_time(task, table, schedule):
                yield from blocks_of(sittings, table, situation, why_suggested(source, task))
                from_note[task.path] += 1
                if from_note.total() == MOST_SUGGESTIONS:
                    closed = "enough_suggested"
                else:
                    closed = _why_no_suggestions(table, situation, overloaded=False)
            else:
                out.held["no_spare_time"].append(task)


def _why_no_suggestions(table: Timetable, situation: Situation, *, overloaded: bool) -> str | None:
    if overloaded:
        return "no_spare_time"
    if table.state.standing != "open":
        return "settled"
    lanes = (WORKING_DAY, *situation.context_hours)
    if all(table.lanes[lane].easy_room < SHORTEST_PART for lane in lanes):
        return "no_spare_time"
    return None


def _scratch_copy(table: Timetable) -> Timetable:
    """Suggestions are no part of the schedule, so they are tried in a copy of the day."""
    scratch = copy(table)
    scratch.lanes = {lane: copy(hours) for lane, hours in table.lanes.items()}
    scratch.taken, scratch.sittings, scratch.next = [*table.taken], [], None
    scratch.eve = None
    return scratch


def _seat_in_spare_time(task: Task, table: Timetable, schedule: Schedule) -> list[Sitting]:
    lane = lane_of(task, schedule.situation)
    hours, minutes = table.lanes[lane], task.minutes
    if minutes > max(day.capacity for day in schedule.situation.routine):
        minutes = min(minutes, LONGEST_SUGGESTION)
    if minutes > hours.easy_room:
        return []
    work = Work(task, task.minutes, lane, table.number)
    start, end = table.span_for(work)
    slots = find_place(table, within(hours.free, start, min(end, hours.spared_from)), work, minutes)
    if length(slots) == minutes:
        for start, end, _ in slots:
            table.seat(Sitting(table.number, start, end, work, "ahead", end - start))
    return work.sittings
