"""The stretches of a day that no event takes."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta

from tenu.calendar.agenda import read_agenda
from tenu.calendar.event import Event
from tenu.index.routine import Slot
from tenu.when.clock_times import DAY_MINUTES, to_minutes
from tenu.workspace import Workspace

STEP = 5
WAKING_HOURS = Slot(8 * 60, 22 * 60)


def list_free(
    ws: Workspace,
    days: Iterable[date],
    within: Slot,
    *,
    for_work: bool,
    ignored: Event | None = None,
) -> Iterator[tuple[date, list[Slot]]]:
    """Yield each day with its free time: its working hours, less events and protected times.

    Only the time `within` counts, and it stands for the working hours if it lies outside them.
    With `for_work`, lunch and days off are not free either.
    """
    days = sorted(days)
    if not days:
        return
    events = read_agenda(ws, days[0], days[-1] + timedelta(1), fetch=False).events
    profile, now = ws.profile(), ws.clock.wall()
    for day in days:
        routine = profile.routine[day.weekday()]
        free = _keep(routine.hours, within)
        if within.end - within.start < DAY_MINUTES and sum(s.end - s.start for s in free) <= 60:
            free = _keep([WAKING_HOURS], within)
        taken = [*routine.protected, *(routine.lunch if for_work else ())]
        taken += [slot for _, slot in list_busy(events, day, ignored)]
        if day == now.date():
            taken.append(Slot(0, -(-to_minutes(now.time()) // STEP) * STEP))
        if day < now.date() or (for_work and profile.is_off(day)):
            free = []
        for hole in taken:
            around = (Slot(0, hole.start), Slot(hole.end, DAY_MINUTES))
            free = sorted(slot for side in around for slot in _keep(free, side))
        yield day, free


def list_busy(
    events: Iterable[Event], day: date, ignored: Event | None = None
) -> list[tuple[Event, Slot]]:
    """Return the events that take some of a day, each with the time that it takes."""
    bounds = ((each, each.minutes_on(day)) for each in events if each.busy and each != ignored)
    return [(event, Slot(*minutes)) for event, minutes in bounds if minutes]


def list_clashes(ws: Workspace, day: date, slot: Slot, ignored: Event | None = None) -> list[Event]:
    """Return the events that take some of a stretch of a day."""
    events = read_agenda(ws, day, day + timedelta(1), fetch=False).events
    return [event for event, taken in list_busy(events, day, ignored) if _keep([taken], slot)]


def _keep(slots: Iterable[Slot], within: Slot) -> list[Slot]:
    kept = (Slot(max(slot.start, within.start), min(slot.end, within.end)) for slot in slots)
    return [slot for slot in kept if slot.start < slot.end]
