"""Measure what does not fit in a day, and propose later days that have room for it."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta

from tenu.planning.plan import HORIZON_DAYS, Deferral, Overload, Situation
from tenu.planning.standing import Standings
from tenu.planning.timetable import Timetable
from tenu.tasks.task import Task


def measure_overload(
    situation: Situation, standings: Standings, unplaced: Sequence[Task], spare: int
) -> Overload:
    """`spare` is the room that the tasks which did fit have left."""
    if not unplaced:
        return Overload()
    missing = sum(task.minutes for task in unplaced)
    rooms = _rooms(situation, _committed(standings))
    deferrals, most = [], max(rooms.values())
    for task in unplaced:
        if (minutes := task.minutes) <= most:
            day = next(day for day, room in rooms.items() if room >= minutes)
            late = task.due is not None and day > task.due
            deferrals.append(Deferral(task.id, day, task.title, minutes, late))
            rooms[day] -= minutes
            most = max(rooms.values())
    # With room to spare, it was a clash or the lie of the gaps that kept a task out: all of it.
    over = missing - spare if missing > spare else missing
    return Overload(over, tuple(deferrals), len(unplaced) - len(deferrals))


def _committed(standings: Standings) -> Iterable[Task]:
    yield from standings.available
    for code in ("scheduled_later", "not_started", "dependent"):
        yield from standings.held.get(code, ())


def _rooms(situation: Situation, committed: Iterable[Task]) -> dict[date, int]:
    days = (situation.day + timedelta(ahead) for ahead in range(1, HORIZON_DAYS + 1))
    rooms = {day: Timetable(situation, day).room for day in days}
    for task in committed:
        if (day := task.scheduled or task.due) and day in rooms:
            rooms[day] -= task.minutes
    return rooms
