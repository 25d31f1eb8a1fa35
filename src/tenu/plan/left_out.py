"""Account for every open task that has no block in a day: why it is out, and what overloads it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from datetime import date

from tenu.core.saying import Message, say
from tenu.index.task import Task
from tenu.plan.blocks import name_slot
from tenu.plan.eligibility import TaskGroups
from tenu.plan.plan import Deferral, LeftOut, LeftOutCount, Overload
from tenu.plan.ranking import make_rank
from tenu.plan.reasons import join_reasons, why_left_out
from tenu.plan.scheduler.scheduling import Schedule
from tenu.plan.scheduler.timetable import Timetable
from tenu.plan.scheduler.work import NEVER, WORKING_DAY, Work
from tenu.plan.situation import HORIZON_DAYS, LARGEST_NAMED_GROUP
from tenu.tasks.overdue import is_long_overdue
from tenu.when.clock_times import DAY_MINUTES, to_time

MOST_NAMED_CLAIMS = 100
_OVERLOADING = ("no_room", "clash")


def sort_left_out(
    schedule: Schedule, table: Timetable, planned: Collection[str | None]
) -> tuple[TaskGroups, list[Task]]:
    """Return the tasks that are not `planned`, by reason, and those that could fill spare time."""
    out, available, terms = TaskGroups(), list[Task](), table.state.terms
    for code, tasks in schedule.groups.held.items():
        out.held[code] = [task for task in tasks if task.id not in planned]
    unfinished: set[str] | None = None
    for task in schedule.groups.active:
        if task.id in planned:
            continue
        if task.id in terms.deferred:
            out.held["to_defer"].append(task)
        elif task.id in terms.dropped:
            out.held["dropped"].append(task)
        elif task.id in schedule.load.work and not _is_brought_in(schedule.load.work[task.id]):
            out.held[_code_of(task, schedule, table)].append(task)
        elif task.start and task.start > table.date:
            out.held["not_started"].append(task)
        elif task.depends_on:
            unfinished = unfinished or {t.ref or t.id for t in schedule.situation.tasks}
            is_free = unfinished.isdisjoint(task.depends_on)
            (available if is_free else out.held["dependent"]).append(task)
        else:
            available.append(task)
    return out, available


def measure_overload(schedule: Schedule, table: Timetable, out: TaskGroups) -> Overload:
    """Return by how much the day's claims do not fit, and the days that the week gives them."""
    unplaced = [task for code in _OVERLOADING for task in out.held.get(code, ())]
    unplaced = [task for task in unplaced if not task.habit]  # It is not owed.
    deferrals, missing = [], 0
    for task in unplaced:
        work = schedule.load.find(task.id, table.number)
        minutes = _left_after(work, table) if work else task.minutes
        missing += minutes
        day = schedule.next_day_of(task.id, table.date)
        if day and (day - table.date).days < HORIZON_DAYS:
            late = task.due is not None and table.date <= task.due < day
            deferrals.append(Deferral(task.id, day, task.title, minutes, late))
    deferrals.sort(key=lambda deferral: deferral.to)
    # With room to spare, it was a clash or the lie of the gaps that kept a task out: all of it.
    spare = table.lanes[WORKING_DAY].easy_room
    if missing > spare:
        missing -= spare
    begun = {sitting.work for sitting in table.sittings if sitting.work.due == table.date}
    missing += sum(_left_after(work, table) for work in begun)
    return Overload(missing, tuple(deferrals), len(unplaced) - len(deferrals))


def count_left_out(out: TaskGroups, schedule: Schedule) -> Iterator[LeftOutCount]:
    """Give the size of each group, the largest first."""
    for code in sorted({*out.held, *out.counted}, key=lambda code: (-out.size_of(code), code)):
        if size := out.size_of(code):
            yield LeftOutCount(code, size, say(schedule.situation.lang, f"reasons.count_{code}"))


def name_left_out(
    schedule: Schedule, table: Timetable, out: TaskGroups, named: Callable[[str], bool] | None
) -> Iterator[LeftOut]:
    """Give the tasks that are worth naming, or those whose ids `named` picks."""
    situation = schedule.situation
    rank = make_rank(situation)
    for code in sorted(out.held, key=lambda code: (code != "no_room", code)):
        tasks: Sequence[Task] = out.held[code]
        if named:
            tasks = [task for task in tasks if named(task.id)]
        elif code in _OVERLOADING:
            tasks = sorted(tasks, key=rank)[:MOST_NAMED_CLAIMS]
        elif out.size_of(code) > LARGEST_NAMED_GROUP:
            due = [task for task in tasks if task.due and task.due <= table.date]
            tasks = sorted(due, key=rank)[:LARGEST_NAMED_GROUP]
        for task in sorted(tasks, key=rank):
            if code == "clash":
                reasons = [describe_clash(task.id, table, schedule)]
            else:
                other_day = _planned_on(task, schedule, table)
                reasons = why_left_out(code, task, situation, table.date, other_day)
            yield LeftOut(task.id, task.title, join_reasons(reasons, situation), code)


def describe_clash(id: str, table: Timetable, schedule: Schedule) -> Message:
    """Say what is at the time at which a task is fixed or pinned."""
    minute, slot = table.clashes[id]
    name = name_slot(slot, table, schedule.situation)
    return Message("reasons.out_clash", at=to_time(minute % DAY_MINUTES), name=name)


def _is_brought_in(own: Sequence[Work]) -> bool:
    """Tell whether a task has work only because some day's former plan or terms name it."""
    return len(own) == 1 and own[0].last != NEVER and own[0].meant_for is None


def _code_of(task: Task, schedule: Schedule, table: Timetable) -> str:
    """Return why a task that has work in the week has none in this day."""
    work, day = schedule.load.find(task.id, table.number), table.date
    if task.id in table.clashes:
        return "clash"
    if task.start and task.start > day:
        return "not_started"
    if task.scheduled and task.scheduled > day:
        return "scheduled_later"
    if work is None or work.is_routine or table.number > work.last:
        return "for_its_day"
    if work.sittings and work.finish <= table.number * DAY_MINUTES:
        return "for_its_day" if task.repeat else "planned_earlier"
    end_of_day = (table.number + 1) * DAY_MINUTES
    if work.obstacle or any(needed.finish > end_of_day for needed in work.needs):
        return "dependent"
    if work.first > table.number:
        return "for_its_day"
    if work.due == day:
        return "no_room"
    if work.last == NEVER and is_long_overdue(task, day):
        return "long_overdue"
    if table.off or not _has_hours(table, work):
        return "no_hours"
    if work.meant_for == table.number:
        return "no_room"
    if work.due and work.due > day and work.deadline == NEVER:
        return "at_risk"
    if work.deadline != NEVER and schedule.next_day_of(task.id, day):
        return "planned_later"
    return "no_room"


def _has_hours(table: Timetable, work: Work) -> bool:
    """A weekend has none for work that is not meant for it."""
    if work.meant_for == table.number:
        return True
    return bool(table.hours[work.lane]) and table.lanes[work.lane].spared_from > 0


def _left_after(work: Work, table: Timetable) -> int:
    return work.left + sum(each.minutes for each in work.sittings if each.day > table.number)


def _planned_on(task: Task, schedule: Schedule, table: Timetable) -> date | None:
    """Return the next day that has a sitting of a task, else the last one before."""
    days = [each.day for work in schedule.load.work.get(task.id, ()) for each in work.sittings]
    later = [day for day in days if day > table.number]
    if later:
        return schedule.days[min(later)].date
    return schedule.days[max(days)].date if days else None
