"""Set the work of the coming days against their capacity, and find the deadlines that cannot hold.

A task may be spread over days. It can begin on its start or scheduled date, and must end by its due
date. Serving the earliest deadline first then fails exactly when some span of days holds more work,
that can be done neither before it nor after it, than it has room for.
"""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from tenu.index.task import Task
from tenu.plan.eligibility import TaskGroups
from tenu.plan.ranking import make_rank
from tenu.plan.situation import HORIZON_DAYS, Situation

_STILL_TO_DO = ("scheduled_later", "to_defer", "not_started", "dependent", "blocked", "dropped")


class Demand(NamedTuple):
    task: Task
    minutes: int
    day: date
    """Where it stands now: on its scheduled date, else on its due date."""
    first: date
    last: date | None


def list_demands(situation: Situation, groups: TaskGroups) -> list[Demand]:
    """Give the dated work within the horizon, future occurrences included, in order of rank."""
    today, end = situation.day, situation.day + timedelta(HORIZON_DAYS - 1)
    held = [task for code in _STILL_TO_DO for task in groups.held.get(code, ())]
    needed_by = _needed_by(held)
    tasks = [
        task
        for task in (*groups.available, *held)
        if (task.due and task.due <= end)
        or (task.scheduled and task.scheduled <= end)
        or (needed_by and (task.ref or task.id) in needed_by)
    ]
    demands = []
    for task in sorted((*groups.claims, *tasks), key=make_rank(situation)):
        due = min(filter(None, (task.due, needed_by.get(task.ref or task.id))), default=None)
        first = max(filter(None, (today, task.start, task.scheduled)))
        if task.due and (task.repeat or task.due_time) and not (task.start or task.scheduled):
            first = max(first, task.due)
        day = max(first, task.scheduled or (today if task.status == "doing" else due) or today)
        demands.append(Demand(task, task.minutes, day, first, due and max(due, today)))
        if task.repeat:
            demands += _occurrences(task, today, end)
    return demands


def find_shortfalls(
    demands: Sequence[Demand], rooms: Mapping[date, int]
) -> list[tuple[Demand, int]]:
    """Give each demand that would miss its deadline, with the minutes that it lacks."""
    end = max(rooms)
    due = [demand for demand in demands if demand.last and demand.last <= end]
    due.sort(key=lambda demand: demand.last or date.max)
    rest = _serve(due, sorted(rooms.items()))
    return [(demand, minutes) for demand, minutes in zip(due, rest, strict=True) if minutes]


def find_head_starts(
    demands: Sequence[Demand], rooms: Mapping[date, int]
) -> list[tuple[Demand, int]]:
    """Give the demands that must begin on the first day, with the least minutes that it must give.

    The later days are filled backwards, first with what could not have begun earlier.
    """
    today, end = min(rooms), max(rooms)
    later = [
        demand
        for demand in demands
        if demand.last and today < demand.last <= end and demand.day > today
    ]
    later.sort(key=lambda demand: (demand.first, bool(demand.task.depends_on), demand.last))
    rest = _serve(later[::-1], sorted(rooms.items(), reverse=True)[:-1])[::-1]
    return [
        (each, least)
        for each, least in zip(later, rest, strict=True)
        if least and each.first == today
    ]


def spread_demands(
    demands: Sequence[Demand], rooms: Mapping[date, int]
) -> dict[date, list[Demand]]:
    """Give each day's work. What overflows a day goes to the nearest earlier ones with room."""
    days: dict[date, list[Demand]] = {day: [] for day in rooms}
    spare = dict(rooms)
    within = (demand for demand in demands if demand.day in rooms)
    for demand in sorted(within, key=lambda demand: demand.first, reverse=True):
        rest, usable = demand.minutes, (day for day in rooms if demand.first <= day <= demand.day)
        for day in sorted(usable, reverse=True):
            if (share := min(rest, spare[day])) > 0:
                days[day].append(demand._replace(minutes=share))
                spare[day], rest = spare[day] - share, rest - share
        if rest:
            # What fits nowhere overloads its own day, with the share that it has there.
            own = days[demand.day]
            rest += own.pop().minutes if own and own[-1].task is demand.task else 0
            own.append(demand._replace(minutes=rest))
    return days


def _serve(demands: Sequence[Demand], rooms: Sequence[tuple[date, int]]) -> list[int]:
    """Give each day's room to the demands that may use it, in order. Give what is left of each."""
    rest = [demand.minutes for demand in demands]
    for day, room in rooms:
        for n, demand in enumerate(demands):
            if not room:
                break
            if demand.last and demand.first <= day <= demand.last:
                served = min(room, rest[n])
                rest[n], room = rest[n] - served, room - served
    return rest


def _needed_by(held: Sequence[Task]) -> dict[str, date]:
    """Give what a dated task depends on that task's deadline too, down the whole chain."""
    dependent = {task.ref or task.id: task for task in held if task.depends_on}
    deadlines: dict[str, date] = {}
    for due, key in sorted((task.due, key) for key, task in dependent.items() if task.due):
        chain = list(dependent[key].depends_on)
        while chain:
            if (ref := chain.pop()) not in deadlines:
                deadlines[ref] = due
                chain += dependent[ref].depends_on if ref in dependent else ()
    return deadlines


def _occurrences(task: Task, today: date, end: date) -> Iterator[Demand]:
    from tenu.when.repeat.finding import read_repeat

    rule, reference = read_repeat(task.repeat or ""), task.due or task.scheduled
    if rule is None or reference is None:
        return
    day, last = max(reference, today) if rule.when_done else reference, rule.last_day(reference)
    minutes, count = task.estimate_min or task.minutes, 1
    while count != rule.count and (following := rule.after(day)) and following <= min(end, last):
        day, count = following, count + 1
        # Occurrences that were missed only come up one by one, as each is completed.
        if day > today:
            yield Demand(task, minutes, day, day, day if task.due else None)
