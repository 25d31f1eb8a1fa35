"""Turn tasks into work and promises: with their days, their occurrences and what they need."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from functools import cached_property

from tenu.index.task import Task
from tenu.plan.eligibility import TaskGroups, as_follow_up, follow_up_day
from tenu.plan.scheduler.lanes import lane_of
from tenu.plan.scheduler.layout import LONG_SITTING
from tenu.plan.scheduler.timetable import Timetable
from tenu.plan.scheduler.work import NEVER, Promise, Work
from tenu.plan.situation import Situation
from tenu.tasks.series import coming_days, current_day, read_quota
from tenu.when.clock_times import DAY_MINUTES, to_minutes

LONGEST_IN_ONE_GO = 120
"""A habit up to this long is never split, and an occurrence up to this long keeps to its day."""


class Workload:
    """All the work of the horizon, and the promises that rest on it."""

    def __init__(
        self, situation: Situation, groups: TaskGroups, tables: Sequence[Timetable]
    ) -> None:
        self._situation, self._groups, self._tables = situation, groups, tables
        self._last = tables[-1].date
        self.work: dict[str, list[Work]] = {}
        """By the id of its task, in the order of its days."""
        self.promises: list[Promise] = []

        for task in groups.active:
            if task.due or task.scheduled or task.repeat or task.status == "doing":
                self._add_task(task)
        for task in groups.held.get("waiting", ()):
            self._add_follow_up(task)
        self._link()
        for task in situation.tasks:
            if task.due and situation.first <= task.due <= self._last:
                self._add_promise(task, task.due)

    def find(self, id: str, day: int) -> Work | None:
        """Return the work of a task that a sitting on this day would belong to."""
        own = self.work.get(id)
        if not own:
            return None
        begun = [work for work in own if (work.meant_for or work.first) <= day]
        return begun[-1] if begun else own[0]

    def bring_in(self, id: str, day: int, *, even_if_held: bool) -> Work | None:
        """Like `find`, but a task that has no work is given some, for that day alone."""
        if work := self.find(id, day):
            return work
        task = self._active.get(id)
        if task is None and even_if_held and id in self._held:
            task = self._held[id][1]
            if task.waiting:
                task = as_follow_up(task, self._situation)
        if task is None:
            return None
        work = self._new_work(task)
        work.last = day
        self.work[id] = [work]
        self._link_all([work])
        return work

    @cached_property
    def _active(self) -> dict[str, Task]:
        return {task.id: task for task in self._groups.active}

    @cached_property
    def _held(self) -> dict[str, tuple[str, Task]]:
        held = self._groups.held
        return {task.id: (code, task) for code in held for task in held[code]}

    @cached_property
    def _by_ref(self) -> dict[str, Task]:
        return {task.ref or task.id: task for task in self._situation.tasks}

    def _number(self, day: date) -> int:
        return (day - self._situation.first).days

    def _new_work(self, task: Task) -> Work:
        first = max(filter(None, (self._situation.first, task.start, task.scheduled)))
        return Work(task, task.minutes, lane_of(task, self._situation), self._number(first))

    def _add_task(self, task: Task) -> None:
        if not task.repeat:
            is_far = task.due and task.due > self._last
            if not is_far or task.scheduled or task.status == "doing":
                self.work[task.id] = [self._dated_work(task)]
        elif read_quota(task):
            self.work[task.id] = list(self._routine_days(task))
        elif task.habit:
            self.work[task.id] = list(self._habit_days(task))
        elif task.due or task.scheduled:
            self.work[task.id] = [self._dated_work(task), *self._occurrences(task)]

    def _dated_work(self, task: Task) -> Work:
        work = self._new_work(task)
        work.due = task.due
        own_day = task.scheduled or (task.due if task.due_time else None)
        # Overdue work takes no time from a deadline's margin, whatever day it was given.
        is_late = task.due and task.due < self._situation.first and not task.due_time
        if own_day and self._number(own_day) >= 0 and not is_late:
            work.first = work.meant_for = max(self._number(own_day), work.first)
            if task.due_time and work.meant_for == self._number(own_day):
                work.at = to_minutes(task.due_time)
        elif task.repeat and task.due and not (task.start or task.scheduled):
            work.first = max(self._number(task.due) - self._days_ahead(work, task.due), 0)
        return work

    def _days_ahead(self, work: Work, due: date) -> int:
        """An occurrence is done on its day, unless it is long or that day has no room for it.

        One that comes less often than weekly is long from an hour on, and then gets a day's margin.
        """
        day = self._number(due)
        if not 0 <= day < len(self._tables):
            return 0
        rooms = [table.lanes[work.lane].room for table in self._tables[max(day - 6, 0) : day + 1]]
        wanted = 2 * work.minutes
        if work.minutes >= LONG_SITTING and not coming_days(work.task, due, due + timedelta(7)):
            wanted += rooms[-1]
        elif work.minutes <= min(LONGEST_IN_ONE_GO, rooms[-1]):
            return 0
        ahead = 0
        while ahead < len(rooms) - 1 and sum(rooms[-1 - ahead :]) < wanted:
            ahead += 1
        return ahead

    def _occurrences(self, task: Task) -> Iterator[Work]:
        reference = task.due or task.scheduled or self._situation.first
        for day in coming_days(task, self._situation.first, self._last):
            shift = day - reference
            # One that was postponed past its deadline says nothing of the next.
            scheduled = task.scheduled if (task.scheduled or day) <= reference else None
            coming = replace(
                task,
                due=task.due and day,
                scheduled=scheduled and scheduled + shift,
                start=task.start and task.start + shift,
                left_min=None,
                status="open",
            )
            work = self._dated_work(coming)
            work.is_coming = True
            if coming.due:
                self._promise(coming, day, [work])
            yield work

    def _habit_days(self, task: Task) -> Iterator[Work]:
        first = self._situation.first
        if task.due or task.scheduled:
            current = current_day(task, first)
        else:
            current = max(first, task.start or first)
            task = replace(task, scheduled=current)
        if current is None:
            return
        for day in (current, *coming_days(task, first, self._last)):
            work = self._work_of_one_day(task, day, is_coming=day != current)
            if task.end_by and day <= self._last:
                self._promise(task, day, [work])
                work.due = day
            yield work

    def _routine_days(self, task: Task) -> Iterator[Work]:
        first = max(filter(None, (self._situation.first, task.start, task.scheduled)))
        for ahead in range((self._last - first).days + 1):
            work = self._work_of_one_day(task, first + timedelta(ahead), is_coming=ahead > 0)
            work.is_routine = True
            yield work

    def _work_of_one_day(self, task: Task, day: date, *, is_coming: bool) -> Work:
        work = self._new_work(replace(task, left_min=None) if task.left_min and is_coming else task)
        work.first = work.last = work.meant_for = self._number(day)
        if task.window:
            work.lane = lane_of(task, self._situation, day)
        work.is_whole, work.is_coming = work.minutes <= LONGEST_IN_ONE_GO, is_coming
        if task.due_time:
            work.at = to_minutes(task.due_time)
        return work

    def _add_follow_up(self, task: Task) -> None:
        day = follow_up_day(task, self._situation)
        if day and day <= self._last:
            work = self._new_work(as_follow_up(task, self._situation))
            work.first = max(self._number(day), 0)
            while work.first < len(self._tables) and not self._is_easy(work):
                work.first += 1
            work.meant_for = work.first
            self.work[task.id] = [work]

    def _is_easy(self, work: Work) -> bool:
        return self._tables[work.first].lanes[work.lane].easy_room > 0

    def _link(self) -> None:
        self._link_all([own[0] for own in self.work.values() if own and own[0].task.depends_on])

    def _link_all(self, dependents: list[Work]) -> None:
        """Give work what it needs. A task that is needed becomes work, though it has no date."""
        for work in dependents:
            needs = []
            for ref in work.task.depends_on:
                other = self._by_ref.get(ref)
                for id in self._groups.leaves_of(other.id) if other else ():
                    if id not in self._active:
                        work.obstacle = other
                    elif self.work.get(id):
                        needs.append(self.work[id][0])
                    else:
                        self.work[id] = [self._new_work(self._active[id])]
                        needs.append(self.work[id][0])
                        dependents.append(self.work[id][0])
            work.needs = needs
        _spread_obstacles(dependents)

    def _add_promise(self, task: Task, due: date) -> None:
        work, stuck = [], []
        for id in self._groups.leaves_of(task.id):
            own = self.work.get(id)
            if own and own[0].due and not own[0].task.waiting and own[0].last == NEVER:
                work.append(own[0])
            elif not own and self._held.get(id, ("",))[0] == "blocked":
                stuck.append((self._held[id][1], self._held[id][1].minutes))
        stuck += [(each.obstacle, each.minutes) for each in work if each.obstacle]
        if work or stuck:
            self._promise(task, due, [each for each in work if not each.obstacle], stuck)

    def _promise(
        self, task: Task, due: date, work: list[Work], stuck: Sequence[tuple[Task, int]] = ()
    ) -> None:
        minute = to_minutes(task.end_by) if task.end_by else 0
        deadline = self._number(due) * DAY_MINUTES + (minute or DAY_MINUTES)
        self.promises.append(Promise(task, due, deadline, with_needs(work), stuck))


def with_needs(work: Sequence[Work]) -> list[Work]:
    """Return the work with all that it needs, each once, and each after what it needs."""
    if len(work) == 1 and not work[0].needs:
        return [work[0]]
    ordered: dict[Work, None] = {}
    opened: set[Work] = set()
    to_visit = list(reversed(work))
    while to_visit:
        current = to_visit[-1]
        if current in opened:
            ordered[to_visit.pop()] = None
        else:
            opened.add(current)
            to_visit += [needed for needed in reversed(current.needs) if needed not in opened]
    return list(ordered)


def _spread_obstacles(dependents: Sequence[Work]) -> None:
    """What needs work that cannot be done, or needs itself through a circle, cannot be done."""
    before: set[Work] = set()
    for work in with_needs(dependents):
        for needed in work.needs:
            if needed.obstacle or needed not in before:
                work.obstacle = work.obstacle or needed.obstacle or needed.task
        before.add(work)
