"""The work to place in a day: what is due, early work on later deadlines, and earlier blocks."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date

from tenu.core.saying import Message
from tenu.index.routine import Slot
from tenu.index.task import Task
from tenu.plan.eligibility import TaskGroups
from tenu.plan.layout import WorkItem
from tenu.plan.lookahead import Demand, find_head_starts
from tenu.plan.plan import Block
from tenu.plan.ranking import make_rank
from tenu.plan.situation import Situation
from tenu.plan.timetable import SHORTEST_PART, length, slot_of
from tenu.when.clock_times import to_minutes


def list_work_items(
    situation: Situation, groups: TaskGroups, demands: Sequence[Demand], rooms: Mapping[date, int]
) -> list[WorkItem]:
    """Return the day's work in order of rank, and take it out of `groups.available`."""
    seen: defaultdict[str | None, list[Block]] = defaultdict(list)
    for block in situation.former or ():
        if block.start >= situation.now:
            seen[block.task_id].append(block)

    items = [WorkItem(task, task.minutes, required=True) for task in groups.claims]
    head_starts = {
        id(demand.task): (demand, least) for demand, least in find_head_starts(demands, rooms)
    }
    others, longest = [], max(rooms.values())
    for task in groups.available:
        if head_starts and id(task) in head_starts:
            demand, least = head_starts[id(task)]
            part = max(least, SHORTEST_PART)
            # Only a task that no day could hold is spread over several.
            later = task.minutes - part if task.minutes > max(longest, part + SHORTEST_PART) else 0
            why = Message("reasons.head_start", due=demand.last)
            items.append(WorkItem(task, task.minutes - later, False, why, later=later))
        elif seen and task.id in seen:
            block = seen[task.id][-1]
            later = block.later_min if block.task_min == task.minutes else 0
            why = Message("reasons.kept")
            items.append(WorkItem(task, task.minutes - later, False, why, block.suggested, later))
        else:
            others.append(task)
    groups.available = others

    rank, included = make_rank(situation), situation.terms.included
    items.sort(key=lambda work: (work.suggested, work.task.id not in included, rank(work.task)))
    if situation.former is None and not situation.terms.pinned:
        return [_with_time(work, situation) if work.task.due_time else work for work in items]
    return [_with_places(work, situation, seen.get(work.task.id, [])) for work in items]


def _with_places(work: WorkItem, situation: Situation, ahead: Sequence[Block]) -> WorkItem:
    """Count what its blocks have already given the task, and recall where the rest was."""
    task, day = work.task, situation.day
    begun = [block for block in situation.past if block.task_id == task.id]
    under_way = [block for block in begun if block.end > situation.now]
    former = [slot_of(block, day) for block in ahead]
    live = [*under_way, *ahead]
    if live and live[-1].task_min == task.minutes:
        work = work._replace(minutes=length(former), later=live[-1].later_min)
    elif under_way:
        rest = slot_of(under_way[-1], day).end - to_minutes(situation.now.time())
        work = work._replace(minutes=max(work.minutes - rest, 0))
    work = work._replace(former=former if length(former) == work.minutes else ())

    now = to_minutes(situation.now.time()) if situation.now.date() == day else 0
    gone = {slot_of(block, day) for block in begun}
    pins = [s for s in situation.terms.pinned.get(task.id, ()) if s.end > now and s not in gone]
    if pins and length(pins) != work.minutes:
        pins = [Slot(pins[0].start, pins[0].start + work.minutes)]
    if pins or begun:
        return work._replace(fixed=pins if work.minutes else ())
    return _with_time(work, situation)


def _with_time(work: WorkItem, situation: Situation) -> WorkItem:
    """Fix a task at its own time, unless that has passed."""
    if (start := own_time(work.task, situation.day)) is None:
        return work
    slot, now = Slot(start, start + work.minutes), situation.now
    passed = now.date() == situation.day and slot.end <= to_minutes(now.time())
    return work if passed else work._replace(fixed=[slot])


def own_time(task: Task, day: date) -> int | None:
    """Return the minute at which a task is set to begin on this day, if it has one."""
    if task.due_time is None or (task.scheduled or task.due) != day:
        return None
    return to_minutes(task.due_time)
