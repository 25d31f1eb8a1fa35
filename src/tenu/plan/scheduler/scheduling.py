"""Make the week plan. The same situation always gives the same schedule."""

from collections.abc import Sequence
from datetime import date
from itertools import chain
from typing import NamedTuple

from tenu.plan.eligibility import TaskGroups, group_tasks
from tenu.plan.ranking import make_rank
from tenu.plan.scheduler.choosing import choose_promises
from tenu.plan.scheduler.given import Loose, seat_given
from tenu.plan.scheduler.lanes import list_lanes
from tenu.plan.scheduler.layout import lay_out
from tenu.plan.scheduler.sharing import Sharer
from tenu.plan.scheduler.stock import Stock
from tenu.plan.scheduler.timetable import NIGHT_END, Timetable, make_timetables
from tenu.plan.scheduler.work import NEVER, WEIGHTS, Promise, Sitting, Work
from tenu.plan.scheduler.work_items import Workload
from tenu.plan.situation import Situation
from tenu.when.clock_times import DAY_MINUTES


class Schedule(NamedTuple):
    """Every day of the horizon with its sittings, and every deadline in it."""

    situation: Situation
    groups: TaskGroups
    days: Sequence[Timetable]
    load: Workload
    promises: Sequence[Promise]
    """The earliest deadline first."""
    stocks: dict[str, Stock]
    """Each lane's room before any work was seated."""
    stocks_left: dict[str, Stock]
    """The same once validated blocks, pins and fixed times were."""

    def day(self, day: date) -> Timetable:
        """Return one day of the horizon."""
        return self.days[(day - self.situation.first).days]

    def next_day_of(self, id: str, after: date) -> date | None:
        """Return the first day after this one on which the work of a task goes on."""
        number = self.day(after).number
        work = self.load.find(id, number)
        later = [each.day for each in work.sittings if each.day > number] if work else []
        return self.days[min(later)].date if later else None


def make_schedule(situation: Situation) -> Schedule:
    """Give the work its sittings: keep what deadlines can be kept, then as `sharing.py` says."""
    groups, loose = group_tasks(situation), set[tuple[str, int]]()
    while True:
        schedule = _try_schedule(situation, groups, loose)
        too_early = {
            (sitting.work.task.id, table.number)
            for table in schedule.days
            for sitting in table.sittings
            if sitting.work.needs and _is_too_early(sitting, table)
        }
        if too_early <= loose:
            return schedule
        loose |= too_early


def _try_schedule(situation: Situation, groups: TaskGroups, loose: Loose) -> Schedule:
    lanes = list_lanes(situation, chain(groups.active, *groups.held.values()))
    tables = make_timetables(situation, lanes)
    untouched = {lane: Stock(tables, lane) for lane in lanes}
    load = Workload(situation, groups, tables)
    seat_given(tables, load, situation.now, loose)
    _skip_refused_days(load, tables)

    rank = make_rank(situation)
    promises = sorted(
        load.promises,
        key=lambda each: (each.deadline, -each.weight, _size(each), rank(each.task)),
    )
    stocks = {lane: Stock(tables, lane) for lane in lanes}
    chosen = choose_promises(promises, stocks)
    kept = _give_turns(chosen, stocks)

    sharers = {lane: Sharer(situation, lane, tables, load, kept, stocks[lane]) for lane in lanes}
    for table in tables:
        for lane in _earliest_first(table):
            shares = sharers[lane].share(table)
            if not shares:
                continue
            for work, slots in lay_out(table, table.lanes[lane].free, shares).items():
                for start, end, _ in slots:
                    table.seat(
                        Sitting(table.number, start, end, work, shares[work].why, end - start)
                    )
            sharers[lane].note_done(shares)
    return Schedule(situation, groups, tables, load, promises, untouched, stocks)


def _size(promise: Promise) -> int:
    """Return how large it was estimated, which says how far it may overrun."""
    return sum([max(work.task.estimate_min or 0, work.minutes) for work in promise.work])


def _give_turns(chosen: Sequence[Promise], stocks: dict[str, Stock]) -> list[Work]:
    """Return the promises' work by deadline, each after what it needs.

    A turn is the room before the deadline, plus the size, which priority shrinks. So short work
    goes before long work that is due only a little sooner, and is done before that overruns.
    """
    kept: list[Work] = []
    for promise in chosen:
        size = _size(promise) * WEIGHTS[None] // promise.weight
        for work in promise.work:
            if work.turn == NEVER:
                own = stocks[work.lane].until(work.deadline) + size
                work.turn = max([own, *(needed.turn for needed in work.needs)])
                kept.append(work)
    return sorted(kept, key=lambda work: work.deadline)


def _skip_refused_days(load: Workload, tables: Sequence[Timetable]) -> None:
    """Work that is dropped from its first day, or clashes there, cannot count on that day."""
    for table in tables:
        for id in (*table.state.terms.dropped, *table.clashes):
            work = load.find(id, table.number)
            if work and work.first == table.number:
                work.first += 1


def _earliest_first(table: Timetable) -> list[str]:
    """Work at home in the evening may depend on what was done in the working day."""
    starts = {
        lane: hours.free[0].start if hours.free else NIGHT_END
        for lane, hours in table.lanes.items()
    }
    return sorted(starts, key=starts.__getitem__)


def _is_too_early(sitting: Sitting, table: Timetable) -> bool:
    """Tell whether work is at a set time before what it needs is done, and was not asked for."""
    if sitting.work.task.id in table.state.terms.included:
        return False
    start = sitting.day * DAY_MINUTES + sitting.start
    return any(needed.finish > start for needed in sitting.work.needs)
