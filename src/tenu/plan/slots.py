"""Sums on stretches of one day."""

from collections.abc import Iterable
from datetime import date, timedelta

from tenu.calendar.event import wall_time
from tenu.index.routine import Slot
from tenu.plan.plan import Block

SHORTEST_PART = 30
STEP = 5


def slot_of(block: Block, day: date) -> Slot:
    """Return a block's time as minutes from the day's midnight."""
    start = (wall_time(block.start) - wall_time(day)) // timedelta(minutes=1)
    return Slot(start, start + block.minutes)


def overlap(one: Slot, other: Slot) -> bool:
    """Tell whether two slots share a minute."""
    return max(one.start, other.start) < min(one.end, other.end)


def length(slots: Iterable[Slot]) -> int:
    """Return the minutes that these slots add up to."""
    return sum([slot.end - slot.start for slot in slots])


def within(slots: Iterable[Slot], start: int, end: int) -> list[Slot]:
    """Return the parts of the slots that lie between two minutes."""
    return [
        Slot(max(slot.start, start), min(slot.end, end))
        for slot in slots
        if slot.end > start and slot.start < end and start < end
    ]


def shifted(slots: Iterable[Slot], minutes: int) -> list[Slot]:
    """Return the slots as they are on the clock of another day."""
    return [Slot(slot.start + minutes, slot.end + minutes, slot.label) for slot in slots]


def cut(slots: Iterable[Slot], start: int, end: int) -> list[Slot]:
    """Return the parts of the slots that do not lie between two minutes."""
    rest = []
    for slot in slots:
        if slot.end <= start or slot.start >= end:
            rest.append(slot)
            continue
        if slot.start < start:
            rest.append(Slot(slot.start, start))
        if slot.end > end:
            rest.append(Slot(end, slot.end))
    return rest


def without(slots: Iterable[Slot], holes: Iterable[Slot], gap: int = 0) -> list[Slot]:
    """Return the time in the slots that is `gap` away from every hole, in order and only once."""
    rest: list[Slot] = []
    for slot in sorted(slots):
        if rest and slot.start <= rest[-1].end:
            rest[-1] = Slot(rest[-1].start, max(slot.end, rest[-1].end))
        else:
            rest.append(slot)
    for hole in holes:
        if hole.end > hole.start:
            rest = cut(rest, hole.start - gap, hole.end + gap)
    return rest


def round_up(minutes: int) -> int:
    """Return the next multiple of five minutes."""
    return -(-minutes // STEP) * STEP
