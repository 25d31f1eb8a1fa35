"""The work of the deadlines that are kept in one lane, and what each day must give to it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import accumulate, chain, groupby
from operator import attrgetter

from tenu.plan.scheduler.placing import LONG_SITTING
from tenu.plan.scheduler.portions import Portions, Reach
from tenu.plan.scheduler.stock import Stock
from tenu.plan.scheduler.work import NEAR_DAYS, Why, Work
from tenu.plan.slots import SHORTEST_PART, STEP
from tenu.when.clock_times import DAY_MINUTES

FAR_MARGIN = 0.4
"""The share of its margin that a deadline keeps until it is near. There is time to make up."""
WEEKEND_MARGIN = 2.2
"""A weekend or an evening is used if, without it, less than so many margins would be free."""


class _Due:
    """The work that must end by one moment."""

    def __init__(self, moment: int, work: list[Work], position: int) -> None:
        self.moment, self.day = moment, (moment - 1) // DAY_MINUTES
        self.work, self.position = work, position
        self.recount()

    def recount(self) -> None:
        """Work out what is left, and by how much that may overrun."""
        self.work = [work for work in self.work if work.left]
        self.left = sum([work.left for work in self.work])
        self.margin = sum([work.margin for work in self.work])


class DeadlineQueue:
    """Work by its deadline, the earliest first."""

    def __init__(self, work: Sequence[Work], stock: Stock, easy_rooms: Sequence[int]) -> None:
        """`easy_rooms` is what each day has for this work, with no weekend and no evening."""
        self._stock = stock
        self._easy_starts = [0, *accumulate(easy_rooms)]
        self._dues = [
            _Due(moment, list(own), stock.until(moment))
            for moment, own in groupby(work, attrgetter("deadline"))
        ]

    def near(self, day: int) -> list[Work]:
        """Return the work for the deadlines that are near a day, by its turn."""
        dues = (due.work for due in self._dues if due.day <= day + NEAR_DAYS)
        return sorted(chain.from_iterable(dues), key=attrgetter("turn"))

    def far(self, day: int) -> Iterator[Work]:
        """Return the work for the later ones."""
        return chain.from_iterable(due.work for due in self._dues if due.day > day + NEAR_DAYS)

    def take_missed(self, day: int) -> list[Work]:
        """Remove the work that has missed its deadline after all, so that it sinks no other."""
        missed = []
        while self._dues and self._dues[0].day < day:
            missed += self._dues.pop(0).work
        return missed

    def note_done(self, seated: Collection[Work]) -> None:
        """Take in that some of this work has been seated."""
        moments = {work.deadline for work in seated}
        for due in self._dues:
            if due.moment in moments:
                due.recount()
        self._dues = [due for due in self._dues if due.left]

    def serve_needs(self, portions: Portions) -> None:
        """Give the least without which a deadline would be missed."""
        tonight = self._stock.starts[portions.table.number + 1]

        def need(due: _Due, work: int, margin: float) -> float:
            return work - max(due.position - tonight, 0)

        self._serve(portions, self._list_needs(need), "needed", "every minute")

    def serve_margins(self, portions: Portions) -> None:
        """Give what must be done now for each deadline to be met with time to spare."""
        day, starts = portions.table.number, self._easy_starts
        tonight = starts[day + 1]

        def with_margin(due: _Due, work: int, margin: float) -> float:
            """The work could overrun and still be in time, and else ends on the day before."""
            if due.day > day + NEAR_DAYS:
                margin *= FAR_MARGIN
            overrun = work + margin - (starts[due.day + 1] - tonight)
            return max(overrun, work - max(starts[due.day] - tonight, 0))

        def without_spared_time(due: _Due, work: int, margin: float) -> float:
            if due.day > day + NEAR_DAYS:
                return 0
            return work + margin * WEEKEND_MARGIN - (starts[due.day + 1] - tonight)

        if portions.room("easy") > 0:
            self._serve_by_turn(portions, self._list_needs(with_margin), "easy")
        if portions.has_spared_time:
            self._serve_by_turn(portions, self._list_needs(without_spared_time), "capacity")

    def _list_needs(self, need: Callable[[_Due, int, float], float]) -> list[int]:
        """Return, for each deadline, what today must give to the work due by then or later.

        `need` says that for one deadline, given all the work that is due by then and its margin.
        """
        needs, total, margin = [], 0, 0.0
        for due in self._dues:
            total, margin = total + due.left, margin + due.margin
            needs.append(int(need(due, total, margin)))
        return [*accumulate(reversed(needs), max)][::-1]

    def _serve_by_turn(self, portions: Portions, needs: Sequence[int], reach: Reach) -> None:
        """Give the minutes by turn, then see that each deadline has had its own."""
        pressed = [due.work for due, need in zip(self._dues, needs, strict=True) if need > 0]
        queue = sorted(chain.from_iterable(pressed), key=attrgetter("turn"))
        given = sum(share.minutes for work, share in portions.shares.items() if work in queue)
        for work in queue:
            if given >= needs[0] or portions.room(reach) < STEP:
                break
            given += portions.give(work, "margin", reach, max(needs[0] - given, LONG_SITTING))
        self._serve(portions, needs, "margin", reach)

    def _serve(self, portions: Portions, needs: Sequence[int], why: Why, reach: Reach) -> None:
        given = 0
        for due, need in zip(self._dues, needs, strict=True):
            for work in due.work:
                if given >= need or portions.room(reach) <= 0:
                    return
                given += portions.has(work)
                if given < need:
                    given += portions.give(work, why, reach, _round_need(work, need - given, why))


def _round_need(work: Work, minutes: int, why: Why) -> int:
    """Return what to give for a need: short work goes whole, and no scrap is left for later."""
    if work.left <= max(minutes + SHORTEST_PART, LONG_SITTING):
        return work.left
    return max(minutes, LONG_SITTING) if why == "margin" else minutes
