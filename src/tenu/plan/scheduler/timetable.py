"""The time that each day has, in each lane, as it is being given out."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import date, timedelta
from itertools import pairwise

from tenu.calendar.event import Event, wall_time
from tenu.index.routine import WEEKDAYS, Slot
from tenu.plan.scheduler.work import WORKING_DAY, Sitting, Work
from tenu.plan.situation import DayState, Situation
from tenu.plan.slots import cut, length, overlap, round_up, shifted, within, without
from tenu.when.clock_times import DAY_MINUTES, to_minutes
from tenu.when.windows import window_bounds

MORNING = 8 * 60
"""When work that is meant for a morning outside its hours may begin."""
NOON = 12 * 60
EVENING = 19 * 60
NIGHT_END = 2 * DAY_MINUTES
"""No slot of a day ends later."""
WINDOW_LANE = "window "
"""Begins the name of the lane of work that is meant for a time outside its hours."""
FREE_DAYS = "free days "
"""The lane of work that is meant for a day of the week that has no capacity."""


class Hours:
    """What one lane still has in one day."""

    def __init__(self, free: list[Slot], budget: int) -> None:
        self.free = free
        self.budget = budget
        """The minutes of work that the capacity still allows. It may be overdrawn."""
        self.slipped = 0
        """What blocks that were not done took from the budget. A deadline may have it back."""
        self.spared_from = NIGHT_END
        """The minute from which only a deadline or the person's own wish brings work."""

    @property
    def room(self) -> int:
        """The minutes of work that still fit, by both the capacity and the free time."""
        return max(min(self.budget + self.slipped, length(self.free)), 0)

    @property
    def easy_room(self) -> int:
        """The same without the weekend, the evening, or more than the capacity."""
        free = self.free
        if free and free[-1].end > self.spared_from:
            free = within(free, 0, self.spared_from)
        return max(min(self.budget, length(free)), 0)


class Timetable:
    """What is free and what is taken in one day."""

    def __init__(
        self, situation: Situation, number: int, events: Sequence[Event], lanes: Collection[str]
    ) -> None:
        self.number, self.date = number, situation.first + timedelta(number)
        self.state = situation.days.get(self.date) or DayState()
        self.routine = situation.routine[self.date.weekday()]
        self.next: Timetable | None = None
        self.eve: Timetable | None = None
        """The day before, if its hours run into this one."""
        self.sittings: list[Sitting] = []
        self.clashes: dict[str, tuple[int, Slot]] = {}
        """For each task that cannot be at its time: that minute, and what is there."""

        self.now = 0
        if self.date == situation.now.date():
            self.now = round_up(to_minutes(situation.now.time()))
        self.events = [
            (event, Slot(*bounds, event.title))
            for event in events
            if (bounds := event.minutes_on(self.date))
        ]
        is_day_off = any(first <= self.date <= last for first, last in situation.days_off)
        self.off = is_day_off or any(slot[:2] == (0, DAY_MINUTES) for _, slot in self.events)
        own = self.state.terms.capacity
        self.is_closed = is_day_off and own is None
        self.capacity = self.routine.capacity if own is None else own
        if self.is_closed:
            self.capacity = 0

        self.hours = {lane: self._hours_of(lane, situation) for lane in lanes}
        protected = [*self.routine.lunch, *self.routine.protected]
        meetings = [slot for _, slot in self.events]
        self.runs_late = any(s.end > DAY_MINUTES for hours in self.hours.values() for s in hours)
        if self.runs_late:
            morrow = self.date + timedelta(1)
            early = (Slot(*at, each.title) for each in events if (at := each.minutes_on(morrow)))
            meetings += shifted(early, DAY_MINUTES)
            protected += shifted(situation.routine[morrow.weekday()].protected, DAY_MINUTES)
        self.taken = protected + meetings

        self.lanes: dict[str, Hours] = {}
        for lane, hours in self.hours.items():
            usable = without(hours, protected)
            free = cut(without(usable, meetings, self.routine.gap), -1, self.now)
            budget = 0 if self.is_closed else length(usable)
            if lane == WORKING_DAY:
                self.events_min = length(usable) - length(without(usable, meetings))
                budget = max(self.capacity - self.events_min, 0)
            self.lanes[lane] = Hours(free, budget)
        self.lanes[WORKING_DAY].spared_from = self._spared_from(situation)

    def clash(self, slot: Slot) -> Slot | None:
        """Return a taken slot that overlaps this one, if any."""
        clash = next((other for other in self.taken if overlap(slot, other)), None)
        if clash is None and self.next and slot.end > DAY_MINUTES:
            return self.next.clash(Slot(0, slot.end - DAY_MINUTES))
        return clash

    def take(self, slot: Slot, lane: str | None) -> None:
        """Mark a slot as taken, and count it against a lane's capacity."""
        self._occupy(slot)
        if lane is not None:
            self.lanes[lane].budget -= slot.end - slot.start
        if self.next and slot.end > DAY_MINUTES:
            self.next._occupy(*shifted([slot], -DAY_MINUTES))
        if self.eve:
            self.eve._occupy(*shifted([slot], DAY_MINUTES))

    def seat(self, sitting: Sitting) -> None:
        """Give some work a sitting in this day."""
        sitting.work.add(sitting)
        self.sittings.append(sitting)
        lane = None if self.is_outside_hours(sitting) else sitting.work.lane
        self.take(Slot(sitting.start, sitting.end, sitting.work.task.title), lane)

    def is_outside_hours(self, sitting: Sitting) -> bool:
        """Tell whether it is an appointment at a time when its lane has no hours."""
        if sitting.why != "fixed":
            return False
        return not within(self.hours[sitting.work.lane], sitting.start, sitting.end)

    def span_for(self, work: Work) -> tuple[int, int]:
        """Return the first and the last minute of this day at which some work may be done."""
        start, end = 0, NIGHT_END
        if work.window and (work.meant_for == self.number or work.due is None):
            start = work.window.start
            if work.window.end - max(start, self.now) >= min(work.left, work.window.end - start):
                end = work.window.end  # Else it is too late for that, and later today will do.
        until = work.deadline - self.number * DAY_MINUTES
        if until > self.now:
            end = min(end, until)
        return start, end

    def _occupy(self, slot: Slot) -> None:
        self.taken.append(slot)
        gap = self.routine.gap
        for hours in self.lanes.values():
            hours.free = cut(hours.free, slot.start - gap, slot.end + gap)

    def _hours_of(self, lane: str, situation: Situation) -> list[Slot]:
        def on(weekday: int) -> Sequence[Slot]:
            if lane == WORKING_DAY:
                return situation.routine[weekday].hours
            if lane == FREE_DAYS:
                day = situation.routine[weekday]
                return () if day.capacity else day.hours
            if lane.startswith(WINDOW_LANE):
                window = lane.removeprefix(WINDOW_LANE)
                start, end = window_bounds(window)
                return [Slot(MORNING if window == "morning" else start, end)]
            return situation.context_hours[lane][weekday]

        hours = list(on(self.date.weekday()))
        if self.number == 0 and not self.state.overnight:  # Last night's hours may not be over.
            last_night = shifted(on(self.date.weekday() - 1), -DAY_MINUTES)
            hours += within(last_night, self.now, DAY_MINUTES)
        return hours

    def _spared_from(self, situation: Situation) -> int:
        """A Saturday as long as a weekday is a working day, and so is a late shift's evening."""
        longest = max(situation.routine[weekday].capacity for weekday in WEEKDAYS)
        is_weekend = self.date.weekday() not in WEEKDAYS and self.routine.capacity < longest
        if self.state.terms.capacity is not None:
            return NIGHT_END
        if is_weekend:
            return 0
        begins_early = any(slot.start < NOON for slot in self.routine.hours)
        return EVENING if begins_early else NIGHT_END


def make_timetables(situation: Situation, lanes: Collection[str]) -> list[Timetable]:
    """Return each day of the horizon, with nothing in it but its events."""
    last = situation.first + timedelta(situation.length)
    near: defaultdict[date, list[Event]] = defaultdict(list)
    for event in situation.events:
        # The eve of an event may run into it.
        day = max(wall_time(event.start).date() - timedelta(1), situation.first)
        while event.busy and day <= min(wall_time(event.end).date(), last):
            near[day].append(event)
            day += timedelta(1)
    tables = [
        Timetable(situation, number, near[situation.first + timedelta(number)], lanes)
        for number in range(situation.length)
    ]
    for table, following in pairwise(tables):
        table.next = following
        following.eve = table if table.runs_late else None
    return tables
