"""Make a day's plan. The same situation always gives the same plan."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from operator import attrgetter

from tenu.core.saying import Message, say
from tenu.index.task import Task
from tenu.plan.blocks import given_blocks, name_slot, work_blocks
from tenu.plan.eligibility import TaskGroups, group_tasks
from tenu.plan.layout import WorkItem, fit, lay_out, place_a_part
from tenu.plan.lookahead import find_shortfalls, list_demands
from tenu.plan.overload import measure_overload
from tenu.plan.plan import Block, LeftOut, LeftOutCount, Plan
from tenu.plan.ranking import make_rank
from tenu.plan.reasons import join_reasons, why_left_out, why_suggested
from tenu.plan.situation import LARGEST_NAMED_GROUP, Situation, Unloaded
from tenu.plan.suggestions import MOST_FROM_ONE_NOTE, MOST_SUGGESTIONS, find_suggestions
from tenu.plan.timetable import Timetable, list_rooms
from tenu.plan.work_items import list_work_items
from tenu.when.clock_times import to_time

MOST_NAMED_CLAIMS = 100
_UNPLACED = ("no_room", "clash", "at_risk")


def plan_day(situation: Situation, named: Callable[[str], bool] | None = None) -> Plan:
    """Return the plan for a situation.

    `named` picks, by id, the left-out tasks to name, in place of the usual choice.
    """
    day, groups, rooms = situation.day, group_tasks(situation), list_rooms(situation)
    demands = list_demands(situation, groups)
    items = [work for work in list_work_items(situation, groups, demands, rooms) if work.minutes]
    table, places = lay_out(Timetable(situation, day), items)

    blocks = _past_blocks(situation, groups)
    unplaced, clashes = [], {}
    for work, slots in zip(items, places, strict=True):
        if not (slots or work.required or work.suggested or work.fixed):
            work, slots = place_a_part(table, work)
        if slots:
            blocks += work_blocks(work, slots, situation)
            continue
        if clash := next(filter(None, map(table.clash, work.fixed)), None):
            at, name = to_time(work.fixed[0].start), name_slot(clash, table, situation)
            clashes[work.task.id] = Message("reasons.out_clash", at=at, name=name)
        optional = "no_spare_time" if work.suggested else "at_risk"
        code = "no_room" if work.required else optional
        groups.held["clash" if clash else code].append(work.task)
        if work.required:
            unplaced.append(work.task)
    later = {other: room for other, room in rooms.items() if other > day}
    overload = measure_overload(unplaced, table.room, later, demands)
    blocks += _suggest(situation, groups, table, overloaded=bool(unplaced))

    codes = sorted({*groups.held, *groups.counted}, key=lambda code: (-groups.size_of(code), code))
    return Plan(
        date=day,
        status="proposed",
        capacity_min=table.capacity,
        events_min=table.events_min,
        planned_min=sum(block.minutes for block in blocks),
        blocks=tuple(
            sorted([*given_blocks(table, situation), *blocks], key=attrgetter("start", "end"))
        ),
        left_out=tuple(_name_left_out(situation, groups, clashes, named)),
        left_out_counts=tuple(
            LeftOutCount(code, groups.size_of(code), say(situation.lang, f"reasons.count_{code}"))
            for code in codes
            if groups.size_of(code)
        ),
        overload=overload,
        deadlines_at_risk=sum(demand.last != day for demand, _ in find_shortfalls(demands, rooms)),
    )


def _past_blocks(situation: Situation, groups: TaskGroups) -> list[Block]:
    """A block under way takes note of its task's length, so that a change is counted once."""
    running = {block.task_id for block in situation.past if block.end > situation.now}
    tasks = (*groups.claims, *groups.available) if running else ()
    minutes = {task.id: task.minutes for task in tasks if task.id in running}
    if minutes:
        groups.available = [task for task in groups.available if task.id not in minutes]
    return [
        replace(block, task_min=minutes.get(block.task_id or "", block.task_min))
        if block.end > situation.now
        else block
        for block in situation.past
    ]


def _suggest(
    situation: Situation, groups: TaskGroups, table: Timetable, *, overloaded: bool
) -> Iterator[Block]:
    held, from_note = groups.held, Counter[str]()
    closed = None if situation.former is None else "settled"
    if overloaded:
        closed = "no_spare_time"
    for source, tasks in find_suggestions(situation, groups).items():
        unloaded = situation.unloaded.get(source, Unloaded())
        if closed:
            held[closed] += tasks
            groups.counted[closed] += unloaded.size
            continue
        for task in sorted(tasks + unloaded.load(), key=make_rank(situation)):
            if closed:
                held[closed].append(task)
            elif from_note.get(task.path) == MOST_FROM_ONE_NOTE:
                held["enough_from_note"].append(task)
            elif slots := fit(table, task, task.minutes):
                for slot in slots:
                    table.take(slot)
                why = why_suggested(source, task)
                work = WorkItem(task, task.minutes, required=False, why=why, suggested=True)
                yield from work_blocks(work, slots, situation)
                from_note[task.path] += 1
                closed = "enough_suggested" if from_note.total() == MOST_SUGGESTIONS else None
            else:
                held["no_spare_time"].append(task)


def _name_left_out(
    situation: Situation,
    groups: TaskGroups,
    clashes: dict[str, Message],
    named: Callable[[str], bool] | None,
) -> Iterator[LeftOut]:
    rank = make_rank(situation)
    for code in sorted(groups.held, key=lambda code: (code != "no_room", code)):
        tasks: Sequence[Task] = groups.held[code]
        if named:
            tasks = [task for task in tasks if named(task.id)]
        elif code in _UNPLACED:
            tasks = tasks[: LARGEST_NAMED_GROUP if code == "at_risk" else MOST_NAMED_CLAIMS]
        elif groups.size_of(code) > LARGEST_NAMED_GROUP:
            due = [task for task in tasks if task.due and task.due <= situation.day]
            tasks = sorted(due, key=rank)[:LARGEST_NAMED_GROUP]
        for task in sorted(tasks, key=rank):
            clash = clashes.get(task.id)
            reasons = [clash] if clash else why_left_out(code, task, situation)
            yield LeftOut(task.id, task.title, join_reasons(reasons, situation), code)
