"""Decide, day after day, which work of one lane gets the time. It goes in this order:

1. `needed`: the least without which a deadline that is kept would be missed;
2. `meant`: what the person means to do on that day, with habits and routines;
3. `margin`: what must be done now for each deadline to be met with time to spare;
4. `late`: what is overdue, was given up, or has rolled on, the important and the recent first;
5. `ahead`: other work for deadlines, the earliest first, then what is long overdue.

The former schedule's sittings are `kept` before 5, or before 4 on a day that is settled.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from itertools import accumulate, chain, groupby
from operator import attrgetter

from tenu.plan.ranking import Rank, make_rank
from tenu.plan.scheduler.layout import LONG_SITTING, Shares
from tenu.plan.scheduler.portions import Portions, Reach
from tenu.plan.scheduler.routines import is_its_day
from tenu.plan.scheduler.stock import Stock
from tenu.plan.scheduler.timetable import Timetable
from tenu.plan.scheduler.work import NEAR_DAYS, NEVER, WEIGHTS, Why, Work
from tenu.plan.scheduler.work_items import Workload
from tenu.plan.situation import Situation
from tenu.plan.slots import SHORTEST_PART, STEP, length
from tenu.tasks.overdue import is_long_overdue
from tenu.tasks.series import read_quota
from tenu.when.clock_times import DAY_MINUTES

MARGIN = 0.5
"""The share of the work before a near deadline that is kept free."""
FAR_MARGIN = 0.2
"""The same for later ones, as there is still time to make up for an overrun."""
WEEKEND_MARGIN = 1.0
"""A weekend or an evening is used if, without it, less than this share would be free."""
MOST_REFUSALS = 20
"""After so many pieces of work in a row that do not fit, the rest of the day is left."""


class _Due:
    """The work that must end by one moment."""

    def __init__(self, moment: int, work: list[Work], position: int) -> None:
        self.day = (moment - 1) // DAY_MINUTES
        self.work, self.position = work, position
        self.left = sum(each.left for each in work)


class Sharer:
    """The work that is still to be done in one lane."""

    def __init__(
        self,
        situation: Situation,
        lane: str,
        tables: Sequence[Timetable],
        load: Workload,
        kept: Sequence[Work],
        stock: Stock,
    ) -> None:
        """`kept` is the work of the promises that are kept, in the order in which to do it."""
        self._situation, self._lane, self._tables, self._load = situation, lane, tables, load
        self._stock, self._rank = stock, make_rank(situation)
        own = [work for work in kept if work.lane == lane and work.left]
        self._order = {work: number for number, work in enumerate(own)}
        self._dues = [
            _Due(moment, list(work), stock.until(moment))
            for moment, work in groupby(own, lambda work: work.deadline)
        ]
        self._meant: defaultdict[int, list[Work]] = defaultdict(list)
        self._arriving: defaultdict[int, list[Work]] = defaultdict(list)
        self._today = situation.first
        self._late: list[Work] = []
        self._stale: list[Work] = []
        for work in chain.from_iterable(load.work.values()):
            if work.lane == lane and work.left and not work.obstacle:
                self._file(work)
        self._stale.sort(key=self._lateness)
        self._easy_starts = [0, *accumulate(map(self._room_for_deadlines, tables))]

    def share(self, table: Timetable) -> Shares:
        """Return the minutes that each piece of work gets in a day. Days are asked in order."""
        day, portions = table.number, Portions(table, self._lane)
        self._catch_up(day)
        if portions.room("every minute") <= 0 or table.state.standing == "closed":
            return {}
        tonight = self._stock.starts[day + 1]
        needs = self._list_needs(lambda due, work: work - max(due.position - tonight, 0))
        self._serve(portions, needs, "needed", "every minute")
        if table.state.standing == "validated":
            return portions.shares
        meant = sorted(self._meant.get(day, ()), key=self._firmness)
        routines = [work for work in meant if work.is_routine and self._is_its_day(work, table)]
        # A routine has other days, and a deadline that is short today has none.
        is_short_today = bool(routines) and any(work.due == table.date for work in self._late)
        for work in meant:
            if not work.is_routine or (work in routines and not is_short_today):
                portions.give(work, "meant", "capacity")
        for work in [work for work, share in portions.shares.items() if share.needed]:
            portions.give(work, "margin", "capacity", SHORTEST_PART - portions.has(work))
        self._keep_margins(portions, day)

        is_settled = table.state.standing == "settled"
        if is_settled:
            self._keep_former(portions, "capacity", lambda work: True)
        self._serve_late(portions)
        for work in routines:
            portions.give(work, "meant", "capacity")
        near = [due for due in self._dues if due.day <= day + NEAR_DAYS]
        soon = chain.from_iterable(due.work for due in near)
        self._fill(portions, sorted(soon, key=attrgetter("turn")), "ahead")
        if not is_settled:
            self._keep_former(portions, "easy", lambda work: work in self._order)
        far = (due.work for due in self._dues[len(near) :])
        self._fill(portions, chain.from_iterable(far), "ahead")
        self._fill(portions, self._stale, "ahead")
        return portions.shares

    def note_done(self, shares: Shares) -> None:
        """Take in that some of this work has been seated."""
        moments = {work.deadline for work in shares if work in self._order}
        for due in self._dues if moments else ():
            if due.work[0].deadline in moments:
                due.work = [work for work in due.work if work.left]
                due.left = sum([work.left for work in due.work])
        self._dues = [due for due in self._dues if due.left]
        for queue in (self._late, self._stale):
            if any(not work.left and work not in self._order for work in shares):
                queue[:] = [work for work in queue if work.left]

    def _file(self, work: Work) -> None:
        if work.meant_for is not None:
            self._meant[work.meant_for].append(work)
        if work in self._order or work.last != NEVER:
            return
        if is_long_overdue(work.task, self._situation.first):
            self._stale.append(work)
        else:
            self._arriving[work.first].append(work)

    def _catch_up(self, day: int) -> None:
        """Work that has missed its deadline after all must not sink the next ones."""
        arriving = self._arriving.pop(day, [])
        while self._dues and self._dues[0].day < day:
            for work in self._dues.pop(0).work:
                del self._order[work]
                arriving.append(work)
        self._late += arriving

    def _lateness(self, work: Work) -> tuple[int, int, int, Rank]:
        """At one priority: deadlines given up, the shortest first, as one may yet be met; then
        those that have passed, the latest first; then work with no deadline."""
        if work.due is None:
            kind, order = 2, 0
        elif work.due >= self._today:
            kind, order = 0, work.left
        else:
            kind, order = 1, -work.due.toordinal()
        return -WEIGHTS[work.task.priority], kind, order, self._rank(work.task)

    def _firmness(self, work: Work) -> tuple[bool, bool, bool, int, Rank]:
        """What cannot roll on to another day comes first, and what is needed before its user."""
        weight = WEIGHTS[work.task.priority]
        return work.is_routine, bool(work.needs), work.last == NEVER, -weight, self._rank(work.task)

    def _room_for_deadlines(self, table: Timetable) -> int:
        room = table.lanes[self._lane].easy_room
        for work in self._meant.get(table.number, ()):
            if quota := work.is_routine and read_quota(work.task):
                room -= work.left * quota.times // (7 if quota.per == "week" else 30)
            elif work not in self._order:
                room -= work.left
        return max(room, 0)

    def _list_needs(self, need: Callable[[_Due, int], float]) -> list[int]:
        """Return, for each deadline, what today must give to the work due by then or later.

        `need` says that for one deadline, given all the work that is due by then.
        """
        needs, total = [], 0
        for due in self._dues:
            total += due.left
            needs.append(int(need(due, total)))
        return [*accumulate(reversed(needs), max)][::-1]

    def _serve_margins(self, portions: Portions, needs: Sequence[int], reach: Reach) -> None:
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
        for due, need in zip(self._dues, needs, strict=False):
            for work in due.work:
                if given >= need or portions.room(reach) <= 0:
                    return
                given += portions.has(work)
                if given < need:
                    given += portions.give(work, why, reach, _round_need(work, need - given, why))

    def _keep_margins(self, portions: Portions, day: int) -> None:
        starts, tonight = self._easy_starts, self._easy_starts[day + 1]

        def with_margin(due: _Due, work: int) -> float:
            """The work could overrun and still be in time, or else ends on the day before."""
            margin = MARGIN if due.day <= day + NEAR_DAYS else FAR_MARGIN
            overrun = work * (1 + margin) - (starts[due.day + 1] - tonight)
            return max(overrun, work - max(starts[due.day] - tonight, 0))

        def without_spared_time(due: _Due, work: int) -> float:
            if due.day > day + NEAR_DAYS:
                return 0
            return work * (1 + WEEKEND_MARGIN) - (starts[due.day + 1] - tonight)

        if portions.room("easy") > 0:
            self._serve_margins(portions, self._list_needs(with_margin), "easy")
        if portions.room("capacity") > max(portions.room("easy"), 0):
            self._serve_margins(portions, self._list_needs(without_spared_time), "capacity")

    def _serve_late(self, portions: Portions) -> None:
        """A deadline that is given up, but has not passed, may have the weekend too."""
        if portions.room("capacity") < STEP:
            return
        today = self._today = portions.table.date
        self._late.sort(key=self._lateness)
        self._fill(portions, self._late, "late")
        if portions.room("capacity") > max(portions.room("easy"), 0):
            ahead = (w for w in self._late if w.due and w.due >= today)
            self._fill(portions, ahead, "late", "capacity")

    def _fill(
        self, portions: Portions, queue: Iterable[Work], why: Why, reach: Reach = "easy"
    ) -> None:
        refusals, day = 0, portions.table.number
        passed_over: list[Work] = []
        for work in queue:
            if portions.room(reach) < STEP or refusals > MOST_REFUSALS:
                break
            if work.first > day:
                continue
            if portions.give(work, why, reach):
                refusals = 0
            elif work.needs:
                passed_over.append(work)
            else:
                refusals += 1
        for work in passed_over:  # What it needs may have been given time since.
            portions.give(work, why, reach)

    def _keep_former(
        self, portions: Portions, reach: Reach, wanted: Callable[[Work], bool]
    ) -> None:
        table, former = portions.table, portions.table.state.former
        own: list[Work] = []
        for id in former:
            if table.state.standing == "settled":
                work = self._load.bring_in(id, table.number, even_if_held=False)
            else:
                work = self._load.find(id, table.number)
            if work and work.lane == self._lane and wanted(work):
                own.append(work)
        own.sort(key=lambda w: (w.task.id in table.state.suggested, self._order.get(w, NEVER)))
        for work in own:
            seated = sum(each.minutes for each in table.sittings if each.work is work)
            missing = length(former[work.task.id]) - seated - portions.has(work)
            portions.give(work, "kept", reach, missing)

    def _is_its_day(self, work: Work, table: Timetable) -> bool:
        task, quota = work.task, read_quota(work.task)
        if quota is None:
            return False
        first, known = self._situation.first, self._situation.done_days
        done: set[date] = {*known.get(task.id, ()), *known.get(task.parent_id or "", ())}
        for other in self._load.work[task.id]:
            done.update(self._tables[sitting.day].date for sitting in other.sittings)
        end = (quota.period(table.date)[1] - first).days + 1
        days = [(each.date, each.lanes[self._lane]) for each in self._tables[table.number : end]]
        easy = [day for day, hours in days if hours.easy_room >= work.minutes]
        possible = [day for day, hours in days if hours.room >= work.minutes]
        unseen = [date.fromordinal(first.toordinal() + n) for n in range(len(self._tables), end)]
        return is_its_day(quota, table.date, done, easy + unseen, possible + unseen)


def _round_need(work: Work, minutes: int, why: Why) -> int:
    """Return what to give for a need: short work goes whole, and no scrap is left for later."""
    if work.left <= max(minutes + SHORTEST_PART, LONG_SITTING):
        return work.left
    return max(minutes, LONG_SITTING) if why == "margin" else minutes
