"""The free time of one day, and the fitting of work into it."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta

from tenu.calendar.event import wall_time
from tenu.index.routine import DayRoutine, Slot
from tenu.plan.plan import Block
from tenu.plan.situation import HORIZON_DAYS, Situation

SHORTEST_PART = 30
_STEP = 5


class Timetable:
    """What is free and what is taken in one day, while its plan is being made."""

    def __init__(self, situation: Situation, day: date) -> None:
        self.day_routine: DayRoutine = situation.routine[day.weekday()]
        off = any(first <= day <= last for first, last in situation.days_off)
        own = situation.terms.capacity if day == situation.day else None
        self.capacity = own if own is not None else 0 if off else self.day_routine.capacity
        self.events = [
            (event, Slot(*bounds, event.title))
            for event in situation.events
            if event.busy and (bounds := event.minutes_on(day))
        ]
        protected = [*self.day_routine.lunch, *self.day_routine.protected]
        self.taken = protected + [slot for _, slot in self.events]
        working = without(self.day_routine.hours, protected)
        self.events_min = length(working) - length(without(working, self.taken))
        self.budget = max(self.capacity - self.events_min, 0)
        """The minutes of work that the day can still take."""

        now = situation.now
        minute = -(-(now.hour * 60 + now.minute) // _STEP) * _STEP if day == now.date() else 0
        gaps = [self._with_gap(slot) for _, slot in self.events]
        self.free = without(working, [Slot(0, minute), *gaps])
        for block in situation.past if day == situation.day else ():
            self.take(slot_of(block, day)._replace(label=block.title))

    @property
    def room(self) -> int:
        """The minutes of work that still fit, by both the capacity and the free time."""
        return min(self.budget, length(self.free))

    def clash(self, slot: Slot) -> Slot | None:
        """Return a taken slot that overlaps this one, if any."""
        return next((other for other in self.taken if overlap(slot, other)), None)

    def take(self, slot: Slot) -> None:
        """Mark a slot as taken, and count it against the day's capacity."""
        self.taken = [*self.taken, slot]
        self.free = without(self.free, [self._with_gap(slot)])
        self.budget = max(self.budget - (slot.end - slot.start), 0)

    def fit(self, minutes: int, *avoided: Sequence[Slot]) -> list[Slot]:
        """Find room for the whole of a task, in one piece if any gap holds it.

        Each of `avoided` is a set of hours to stay out of, given up from the last if need be.
        """
        for kept in range(len(avoided), -1, -1):
            for gap in without(self.free, [slot for slots in avoided[:kept] for slot in slots]):
                if gap.end - gap.start >= minutes:
                    return [Slot(gap.start, gap.start + minutes)]
        return self._split(minutes)

    def _split(self, minutes: int) -> list[Slot]:
        """Take the fewest gaps that hold it, and leave each part its minimum."""
        gaps: list[Slot] = []
        for gap in sorted(self.free, key=lambda gap: gap.start - gap.end):
            if length(gaps) < minutes and gap.end - gap.start >= SHORTEST_PART:
                gaps.append(gap)
        if not SHORTEST_PART * len(gaps) <= minutes <= length(gaps):
            return []
        parts: list[Slot] = []
        for gap in sorted(gaps):
            later = SHORTEST_PART * (len(gaps) - len(parts) - 1)
            parts.append(Slot(gap.start, min(gap.end, gap.start + minutes - length(parts) - later)))
        return parts

    def _with_gap(self, slot: Slot) -> Slot:
        gap = self.day_routine.gap if slot.end > slot.start else 0
        return Slot(slot.start - gap, slot.end + gap)


def list_rooms(situation: Situation) -> dict[date, int]:
    """Give the minutes of work that each day of the horizon can still take."""
    days = (situation.day + timedelta(ahead) for ahead in range(HORIZON_DAYS))
    return {day: Timetable(situation, day).room for day in days}


def slot_of(block: Block, day: date) -> Slot:
    """Return a block's time as minutes from the day's midnight."""
    start = (wall_time(block.start) - wall_time(day)) // timedelta(minutes=1)
    return Slot(start, start + block.minutes)


def overlap(one: Slot, other: Slot) -> bool:
    """Tell whether two slots share a minute."""
    return max(one.start, other.start) < min(one.end, other.end)


def length(slots: Iterable[Slot]) -> int:
    """Return the minutes that these slots add up to."""
    return sum(slot.end - slot.start for slot in slots)


def without(slots: Iterable[Slot], holes: Iterable[Slot]) -> list[Slot]:
    """Give the time in the slots that no hole covers, in order and each minute once."""
    rest: list[Slot] = []
    for slot in sorted(slots):
        if rest and slot.start <= rest[-1].end:
            rest[-1] = Slot(rest[-1].start, max(slot.end, rest[-1].end))
        else:
            rest.append(slot)
    for hole in holes:
        if hole.end > hole.start:
            sides = (
                side
                for start, end, _ in rest
                for side in (Slot(start, min(end, hole.start)), Slot(max(start, hole.end), end))
            )
            rest = [side for side in sides if side.end > side.start]
    return rest
