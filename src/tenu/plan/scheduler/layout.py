"""Give each piece of work its place in the day, moving as little as can be of an earlier layout."""

from collections.abc import Collection, Iterator, Sequence
from copy import copy
from itertools import combinations, islice
from typing import NamedTuple

from tenu.core.saying import Message
from tenu.index.routine import Slot
from tenu.index.task import Task
from tenu.plan.timetable import SHORTEST_PART, Timetable, length, without
from tenu.when.clock_times import DAY_MINUTES

MOST_TRIALS = 300


class WorkItem(NamedTuple):
    """Some minutes of one task, to be placed in the day."""

    task: Task
    minutes: int
    """To place from now on."""
    required: bool
    """If it does not fit, the day is overloaded."""
    why: Message | None = None
    """For work that does not claim the day by its own dates."""
    suggested: bool = False
    later: int = 0
    """What is left of the task for other days."""
    fixed: Sequence[Slot] = ()
    former: Sequence[Slot] = ()


class Layout(NamedTuple):
    table: Timetable
    slots: list[Sequence[Slot]]
    """For each piece of work in turn; none if it did not fit."""


def lay_out(table: Timetable, items: Sequence[WorkItem]) -> Layout:
    """Keep all former places if that costs no work its place. Else free as few as will do.

    `items` are in order of rank, and an earlier one's place is worth more than all later ones'.
    """

    def placed(layout: Layout) -> list[bool]:
        return [bool(s) for work, s in zip(items, layout.slots, strict=True) if not work.suggested]

    fresh = _lay_out(copy(table), items, kept=())
    former = [n for n, work in enumerate(items) if work.former and not work.fixed]
    for freed in _fewest_first(former[::-1]) if former else ():
        layout = _lay_out(copy(table), items, kept=[n for n in former if n not in freed])
        if placed(layout) >= placed(fresh):
            return layout
    return fresh


def fit(table: Timetable, task: Task, minutes: int) -> list[Slot]:
    """Return the slots where a task would go, or none if it does not fit.

    Keep demanding work to focus hours and out of tired ones, where the day allows.
    """
    if minutes > table.budget:  # Most tasks of an overloaded day stop here.
        return []
    day_routine = table.day_routine
    demanding = task.priority in ("highest", "high") or minutes >= 60
    unfocused = without([Slot(0, DAY_MINUTES)], day_routine.focus) if day_routine.focus else []
    tired = day_routine.low_energy if task.energy == "high" else ()
    return table.fit(minutes, tired, unfocused if demanding else day_routine.focus)


def place_a_part(table: Timetable, work: WorkItem) -> tuple[WorkItem, Sequence[Slot]]:
    """Place as much of a head start as fits, and return the shortened work with its slots."""
    for minutes in range(min(table.room, work.minutes - SHORTEST_PART), SHORTEST_PART - 1, -5):
        if slots := fit(table, work.task, minutes):
            for slot in slots:
                table.take(slot._replace(label=work.task.title))
            return work._replace(minutes=minutes, later=work.later + work.minutes - minutes), slots
    return work, ()


def _lay_out(table: Timetable, items: Sequence[WorkItem], kept: Collection[int]) -> Layout:
    slots: list[Sequence[Slot]] = [()] * len(items)

    def take(n: int, wanted: Sequence[Slot]) -> None:
        if wanted and length(wanted) <= table.budget and not any(map(table.clash, wanted)):
            slots[n] = wanted
            for slot in wanted:
                table.take(slot._replace(label=items[n].task.title))

    for n, work in enumerate(items):
        take(n, work.fixed)
    for n in kept:
        take(n, items[n].former)
    for n, work in enumerate(items):
        if not (slots[n] or work.fixed):
            take(n, fit(table, work.task, work.minutes))
    return Layout(table, slots)


def _fewest_first(movable: Sequence[int]) -> Iterator[Collection[int]]:
    """Try every small set, then, if there are too many to try, ever more from the least needed."""
    sets = (each for size in range(len(movable)) for each in combinations(movable, size))
    yield from islice(sets, MOST_TRIALS)
    yield from (movable[:size] for size in range(2, len(movable)))
