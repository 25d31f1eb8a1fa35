"""A lane's room over all the days, laid end to end, so that a moment becomes a position in it."""

from collections.abc import Sequence
from itertools import accumulate

from tenu.plan.scheduler.timetable import NIGHT_END, Timetable
from tenu.plan.slots import length, within
from tenu.when.clock_times import DAY_MINUTES


class Stock:
    """The room that one lane has at the time when this is made."""

    def __init__(self, tables: Sequence[Timetable], lane: str) -> None:
        self._free = [table.lanes[lane].free for table in tables]
        self._rooms = [table.lanes[lane].room for table in tables]
        self.starts = [0, *accumulate(self._rooms)]
        """The position at which each day begins, and at which the last one ends."""
        self._known: dict[int, int] = {}

    def until(self, moment: int) -> int:
        """Return the most work that can be done before a moment."""
        if moment not in self._known:
            self._known[moment] = self._measure_until(moment)
        return self._known[moment]

    def since(self, moment: int) -> int:
        """Return the position of the earliest work that can begin at a moment or later."""
        day, minute = divmod(max(moment, 0), DAY_MINUTES)
        if day >= len(self._rooms):
            return self.starts[-1]
        if not minute:
            return self.starts[day]
        later = length(within(self._free[day], minute, NIGHT_END))
        return self.starts[day + 1] - min(self._rooms[day], later)

    def latest_start(self, minutes: int, deadline: int) -> int:
        """Return the last moment at which so much work can begin and still end by a deadline."""
        for day in reversed(range(min(deadline // DAY_MINUTES + 1, len(self._rooms)))):
            room = self._rooms[day]
            for slot in reversed(within(self._free[day], 0, deadline - day * DAY_MINUTES)):
                used = min(slot.end - slot.start, room, minutes)
                room, minutes = room - used, minutes - used
                if not minutes:
                    return day * DAY_MINUTES + slot.end - used
        return 0

    def _measure_until(self, moment: int) -> int:
        if moment <= 0:
            return 0
        day = (moment - 1) // DAY_MINUTES
        if day >= len(self._rooms):
            return self.starts[-1]
        earlier = length(within(self._free[day], 0, moment - day * DAY_MINUTES))
        return self.starts[day] + min(self._rooms[day], earlier)
