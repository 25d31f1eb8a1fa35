"""Decide, day after day, which work of one lane gets the time. It goes in this order:

1. `needed`: the least without which a deadline that is kept would be missed;
2. `meant`: what the person means to do on that day, with habits and routines;
3. `margin`: what must be done now for each deadline to be met with time to spare;
4. `late`: what is overdue, was given up, or has rolled on, the important and the recent first;
5. `ahead`: other work for deadlines, the earliest first, then what is long overdue.

Up to an hour of quick overdue work comes before 3. The former schedule's sittings are `kept`
within 5, after the near deadlines. On a day that is settled they are kept before 4.
"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from itertools import chain

from tenu.plan.ranking import Rank, make_rank
from tenu.plan.scheduler.deadline_queue import DeadlineQueue
from tenu.plan.scheduler.going_first import goes_on_now, is_quick_and_late
from tenu.plan.scheduler.layout import Shares
from tenu.plan.scheduler.placing import LONG_SITTING
from tenu.plan.scheduler.portions import Portions, Reach
from tenu.plan.scheduler.routines import is_its_day
from tenu.plan.scheduler.stock import Stock
from tenu.plan.scheduler.timetable import Timetable
from tenu.plan.scheduler.work import NEVER, Work, weight_of
from tenu.plan.scheduler.work_items import Workload
from tenu.plan.situation import Situation
from tenu.plan.slots import SHORTEST_PART, STEP, length
from tenu.tasks.overdue import is_long_overdue
from tenu.tasks.series import read_quota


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
        self._rank, self._today = make_rank(situation), situation.first
        own = [work for work in kept if work.lane == lane and work.left]
        self._order = {work: number for number, work in enumerate(own)}
        self._meant: defaultdict[int, list[Work]] = defaultdict(list)
        self._arriving: defaultdict[int, list[Work]] = defaultdict(list)
        """Work with no deadline to keep, by the day on which it may begin."""
        self._late: list[Work] = []
        self._stale: list[Work] = []
        for work in chain.from_iterable(load.work.values()):
            if work.lane == lane and work.left and not work.obstacle:
                self._file(work)
        self._stale.sort(key=self._lateness)
        self._deadlines = DeadlineQueue(own, stock, [*map(self._room_for_deadlines, tables)])

    def share(self, table: Timetable) -> Shares:
        """Return the minutes that each piece of work gets in a day. Days are asked in order."""
        day, standing = table.number, table.state.standing
        portions = Portions(table, self._lane)
        self._begin_day(table)
        if portions.room("every minute") <= 0 or standing == "closed":
            return {}
        self._deadlines.serve_needs(portions)
        if standing == "validated":
            return portions.shares

        if standing == "settled":
            self._finish_overrun(portions)
        waiting = self._serve_meant(portions)
        for work in [work for work, share in portions.shares.items() if share.needed]:
            portions.give(work, "margin", "capacity", SHORTEST_PART - portions.has(work))
        self._serve_quick_and_late(portions)
        self._deadlines.serve_margins(portions)
        if standing == "settled":
            self._keep_former(portions, "capacity")
        self._serve_late(portions)
        for work in waiting:
            portions.give(work, "meant", "capacity")

        portions.fill(self._deadlines.near(day), "ahead", "easy")
        if standing == "open":
            self._keep_former(portions, "easy")
        portions.fill(self._deadlines.far(day), "ahead", "easy")
        portions.fill(self._stale, "ahead", "easy")
        return portions.shares

    def note_done(self, shares: Shares) -> None:
        """Take in that some of this work has been seated."""
        self._deadlines.note_done(shares)
        if any(not work.left and work not in self._order for work in shares):
            self._late = [work for work in self._late if work.left]
            self._stale = [work for work in self._stale if work.left]

    def _file(self, work: Work) -> None:
        if work.meant_for is not None:
            self._meant[work.meant_for].append(work)
        if work in self._order or work.last != NEVER:
            return
        if is_long_overdue(work.task, self._situation.first):
            self._stale.append(work)
        else:
            self._arriving[work.first].append(work)

    def _begin_day(self, table: Timetable) -> None:
        self._today = table.date
        self._late += self._arriving.pop(table.number, ())
        for work in self._deadlines.take_missed(table.number):
            del self._order[work]
            self._late.append(work)

    def _finish_overrun(self, portions: Portions) -> None:
        for id in {block.task_id or "" for block in portions.table.state.given}:
            work = self._load.find(id, portions.table.number)
            if work and work.lane == self._lane and goes_on_now(work, portions.table):
                portions.give(work, "meant", "capacity")

    def _serve_meant(self, portions: Portions) -> list[Work]:
        """Give time to what is meant for the day. Return what must wait for the late work."""
        table, waiting = portions.table, []
        for work in sorted(self._meant.get(table.number, ()), key=self._firmness):
            if work.is_routine and not self._is_its_day(work, table):
                continue
            if self._gives_way(work):
                waiting.append(work)
            else:
                portions.give(work, "meant", "capacity")
        return waiting

    def _gives_way(self, work: Work) -> bool:
        """A routine has other days, and a deadline that is short today has none. Work whose own
        deadline is safe gives way to overdue work that matters more."""
        if work.is_routine:
            return any(late.due == self._today for late in self._late)
        weight = weight_of(work.task)
        overdue = (late for late in self._late if late.due and late.due <= self._today)
        return work in self._order and any(weight_of(w.task) > weight for w in overdue)

    def _lateness(self, work: Work) -> tuple[int, int, int, Rank]:
        """At one priority: deadlines given up, the shortest first, as one may yet be met; then
        those that have passed, the latest first; then work with no deadline."""
        if work.due is None:
            kind, order = 2, 0
        elif work.due >= self._today:
            kind, order = 0, work.left
        else:
            kind, order = 1, -work.due.toordinal()
        return -weight_of(work.task), kind, order, self._rank(work.task)

    def _firmness(self, work: Work) -> tuple[bool, bool, bool, int, Rank]:
        """What cannot roll on to another day comes first, and what is needed before its user."""
        weight = weight_of(work.task)
        return work.is_routine, bool(work.needs), work.last == NEVER, -weight, self._rank(work.task)

    def _room_for_deadlines(self, table: Timetable) -> int:
        room = table.lanes[self._lane].easy_room
        for work in self._meant.get(table.number, ()):
            if quota := work.is_routine and read_quota(work.task):
                room -= work.left * quota.times // (7 if quota.per == "week" else 30)
            elif work not in self._order:
                room -= work.left
        return max(room, 0)

    def _serve_quick_and_late(self, portions: Portions) -> None:
        """A bill of ten minutes is not put off for days for the sake of a margin.

        It does wait while there is too little time for the deadlines that are still ahead.
        """
        is_short = any(work.due and work.due >= self._today for work in self._late)
        if is_short or portions.table.state.standing != "open":
            return
        room = LONG_SITTING
        quick = [work for work in self._late if is_quick_and_late(work, portions.table)]
        for work in sorted(quick, key=self._lateness):
            if work.left <= room:
                room -= portions.give(work, "late", "easy")

    def _serve_late(self, portions: Portions) -> None:
        """A deadline that is given up, but has not passed, may have the weekend too."""
        if portions.room("capacity") < STEP:
            return
        self._late.sort(key=self._lateness)
        portions.fill(self._late, "late", "easy")
        if portions.has_spared_time:
            given_up = (work for work in self._late if work.due and work.due >= self._today)
            portions.fill(given_up, "late", "capacity")

    def _keep_former(self, portions: Portions, reach: Reach) -> None:
        """A settled day keeps all its former blocks, and an open one those of its deadlines."""
        table, former = portions.table, portions.table.state.former
        own: list[Work] = []
        for id in former:
            if table.state.standing == "settled":
                work = self._load.bring_in(id, table.number, even_if_held=False)
            else:
                work = self._load.find(id, table.number)
                work = work if work in self._order else None
            if work and work.lane == self._lane:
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
