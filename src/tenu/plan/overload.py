"""Measure what does not fit in a day, and propose later days that have room for it."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from tenu.index.task import Task
from tenu.plan.lookahead import Demand
from tenu.plan.plan import Deferral, Overload


def measure_overload(
    unplaced: Sequence[Task], spare: int, rooms: Mapping[date, int], demands: Iterable[Demand]
) -> Overload:
    """Return by how much the unplaced tasks overload the day, with later days for them.

    `spare` is the room that the day has left, and `rooms` that of later days.
    """
    if not unplaced:
        return Overload()
    free = dict(rooms)
    for demand in demands:
        if demand.day in free:
            free[demand.day] -= demand.minutes
    deferrals, most = [], max(free.values())
    for task in unplaced:
        if (minutes := task.minutes) <= most:
            day = next(day for day, room in free.items() if room >= minutes)
            late = task.due is not None and day > task.due
            deferrals.append(Deferral(task.id, day, task.title, minutes, late))
            free[day] -= minutes
            most = max(free.values())
    missing = sum(task.minutes for task in unplaced)
    # With room to spare, it was a clash or the lie of the gaps that kept a task out: all of it.
    over = missing - spare if missing > spare else missing
    return Overload(over, tuple(deferrals), len(unplaced) - len(deferrals))
