"""Find the best place in a day for some minutes of one piece of work."""

from collections.abc import Mapping, Sequence

from tenu.index.routine import Slot
from tenu.plan.scheduler.timetable import NIGHT_END, Timetable
from tenu.plan.scheduler.work import Work
from tenu.plan.slots import SHORTEST_PART, length, within, without

LONG_SITTING = 60
LONGEST_UNBROKEN = 120
"""Longer work takes the earliest time, across lunch if need be, and does not wait for one gap."""


def find_place(table: Timetable, free: Sequence[Slot], work: Work, minutes: int) -> list[Slot]:
    """Return the slots for so many minutes of some work, or for the part of them that fits.

    Hard work goes to focus hours and out of tired ones, and light work leaves the focus hours.
    """
    routine = table.routine
    if work.task.energy == "high" and routine.low_energy:
        slots = _place_by_focus(routine.focus, without(free, routine.low_energy), work, minutes)
        if length(slots) == minutes:
            return slots
    return _place_by_focus(routine.focus, free, work, minutes)


def _place_by_focus(
    focus: Sequence[Slot], free: Sequence[Slot], work: Work, minutes: int
) -> list[Slot]:
    if focus:
        outside = without(free, focus)
        inside = without(free, outside)
        if not _is_hard(work, minutes):
            choices = [outside]
        elif inside:
            choices = [inside, within(free, inside[0].start, NIGHT_END)]
        else:
            choices = []
        for choice in choices:
            if slots := _in_long_sittings(choice, work, minutes):
                return slots
    slots = _in_long_sittings(free, work, minutes)
    if slots or work.is_whole:
        return slots
    if length(free) < minutes <= LONG_SITTING:
        return []
    widest: list[Slot] = []
    for gap in sorted(free, key=lambda gap: gap.start - gap.end):
        if length(widest) < minutes:
            widest.append(gap)
    return in_parts(sorted(widest), minutes, SHORTEST_PART)


def _is_hard(work: Work, minutes: int) -> bool:
    task = work.task
    return task.priority in ("highest", "high") or task.energy == "high" or minutes >= LONG_SITTING


def suits_energy(table: Timetable, layout: Mapping[Work, Sequence[Slot]]) -> int:
    """Return the minutes of hard work in focus hours, less those of tiring work in tired ones."""
    score = 0
    for work, slots in layout.items():
        minutes = length(slots)
        if _is_hard(work, minutes):
            score += minutes - length(without(slots, table.routine.focus))
        if work.task.energy == "high":
            score -= minutes - length(without(slots, table.routine.low_energy))
    return score


def _in_long_sittings(free: Sequence[Slot], work: Work, minutes: int) -> list[Slot]:
    if minutes > LONGEST_UNBROKEN and not work.is_whole:
        parts = in_parts(free, minutes, LONG_SITTING)
        if length(parts) == minutes:
            return parts
    for gap in free:
        if gap.end - gap.start >= minutes:
            return [Slot(gap.start, gap.start + minutes)]
    return []


def in_parts(free: Sequence[Slot], minutes: int, shortest: int) -> list[Slot]:
    """Fill the gaps in order, with parts of at least `shortest`. The last may be half an hour."""
    gaps = [gap for gap in free if gap.end - gap.start >= shortest]
    parts = []
    for gap in gaps:
        size = min(gap.end - gap.start, minutes)
        tail = min(shortest, SHORTEST_PART)
        if gap is not gaps[-1] and 0 < minutes - size < tail:
            size = minutes - tail
        if size >= shortest or size == minutes > 0:
            parts.append(Slot(gap.start, gap.start + size))
            minutes -= size
    return parts
