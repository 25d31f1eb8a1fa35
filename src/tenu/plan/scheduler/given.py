"""Seat what is not the scheduler's to choose: validated blocks, pins, fixed times and requests."""

from collections.abc import Collection, Sequence
from datetime import datetime

from tenu.index.routine import Slot
from tenu.plan.plan import Block
from tenu.plan.scheduler.layout import find_place
from tenu.plan.scheduler.timetable import Timetable
from tenu.plan.scheduler.work import WORKING_DAY, Sitting, Why, Work
from tenu.plan.scheduler.work_items import Workload
from tenu.plan.slots import length, slot_of, without

Loose = Collection[tuple[str, int]]
"""The tasks that cannot be at their own time, as what they need is not done, each with the day."""


def seat_given(tables: Sequence[Timetable], load: Workload, now: datetime, loose: Loose) -> None:
    """Seat them in every day, the firmest first."""
    for table in tables:
        for block in (*table.state.overnight, *table.state.given):
            _count_block(table, block, load, now)
    undecided = [table for table in tables if table.state.standing in ("open", "settled")]
    for table in undecided:
        for id, slots in sorted(table.state.terms.pinned.items()):
            if (id, table.number) not in loose:
                _seat_pins(table, id, slots, load)
    fixed = (work for own in load.work.values() for work in own if work.at is not None)
    for work in sorted(fixed, key=lambda work: (work.first, work.at, work.task.source)):
        if work.first < len(tables) and (work.task.id, work.first) not in loose:
            _seat_fixed(tables[work.first], work)
    for table in undecided:
        for id in table.state.terms.included:
            if id not in table.clashes and (id, table.number) not in loose:
                _seat_asked(table, id, load)


def _count_block(table: Timetable, block: Block, load: Workload, now: datetime) -> None:
    """Take a validated block's time, and count on it for its task unless it can no longer serve."""
    slot = slot_of(block, table.date)._replace(label=block.title)
    is_over = block.end <= now
    work = load.bring_in(block.task_id or "", table.number, even_if_held=False)
    is_wanted = work and work.left > 0 and not (block.done or table.is_closed)
    if not (is_over or is_wanted or block.start < now):
        return
    lane = work.lane if work else WORKING_DAY
    if block in table.state.overnight or (block.own_hours and lane == WORKING_DAY):
        table.take(slot, None)
    else:
        table.take(slot, lane)
        if is_over and is_wanted:
            table.lanes[lane].slipped += block.minutes
    if is_over or not (work and is_wanted):
        return
    is_asked_for = block.task_id in table.state.terms.included
    if not (work.first <= table.number <= work.last or is_asked_for):
        return
    minutes = length(without([slot], [meeting for _, meeting in table.events]))
    if block.start < now:
        minutes = min(minutes, _left_in_running_block(block, work, slot.end - table.now))
    if minutes := min(minutes, work.left):
        work.add(Sitting(table.number, slot.start, slot.end, work, "validated", minutes))


def _left_in_running_block(block: Block, work: Work, time_left: int) -> int:
    """If the task's length was given anew since the block began, it counts from now."""
    if work.minutes == block.task_min:
        return block.task_min - block.later_min
    if work.minutes == block.later_min + block.minutes:
        return block.minutes
    return max(time_left, 0)


def _seat_pins(table: Timetable, id: str, slots: Sequence[Slot], load: Workload) -> None:
    is_included = id in table.state.terms.included
    work = load.bring_in(id, table.number, even_if_held=is_included)
    if work is None or table.is_closed:
        return
    if not is_included and (work.obstacle or table.date < (work.task.start or table.date)):
        return
    begun = {slot_of(block, table.date).start for block in table.state.given if block.task_id == id}
    for slot in slots:
        if slot.start not in begun and work.left > 0:
            end = min(slot.end, slot.start + work.left)
            _seat_at(table, work, Slot(slot.start, end), "pinned")


def _seat_fixed(table: Timetable, work: Work) -> None:
    """An appointment holds on a day off. A series at a set time does not."""
    id, terms = work.task.id, table.state.terms
    if work.at is None or work.left <= 0 or work.sittings or work.obstacle:
        return
    if id in terms.dropped or id in terms.pinned or (table.is_closed and work.task.repeat):
        return
    if not any(block.task_id == id for block in table.state.given):
        _seat_at(table, work, Slot(work.at, work.at + work.left), "fixed")


def _seat_at(table: Timetable, work: Work, slot: Slot, why: Why) -> None:
    if slot.end <= table.now:
        return
    if clash := table.clash(slot):
        table.clashes[work.task.id] = (slot.start, clash)
    else:
        table.seat(Sitting(table.number, slot.start, slot.end, work, why, slot.end - slot.start))


def _seat_asked(table: Timetable, id: str, load: Workload) -> None:
    """Give a task its former time, else time that no other block had, else any."""
    work = load.bring_in(id, table.number, even_if_held=True)
    if work is None or any(sitting.day == table.number for sitting in work.sittings):
        return
    hours, former = table.lanes[work.lane], table.state.former
    minutes = min(work.left, hours.room)
    others = [slot for other, slots in former.items() if other != id for slot in slots]
    unused = without(hours.free, others, table.routine.gap)
    slots = list(former.get(id, ()))
    if length(slots) != minutes or without(slots, hours.free):
        slots = find_place(table, unused, work, minutes)
    if length(slots) < minutes:
        slots = find_place(table, hours.free, work, minutes)
    for start, end, _ in slots:
        table.seat(Sitting(table.number, start, end, work, "asked", end - start))
