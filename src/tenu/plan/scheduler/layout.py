"""Put one lane's share of a day on the clock, moving as little as can be of the former schedule."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from tenu.index.routine import Slot
from tenu.plan.scheduler.going_first import goes_on_now, is_quick_and_late
from tenu.plan.scheduler.placing import find_place, in_parts, suits_energy
from tenu.plan.scheduler.timetable import NIGHT_END, Timetable
from tenu.plan.scheduler.work import NEAR_DAYS, NEVER, Why, Work
from tenu.plan.slots import SHORTEST_PART, cut, length, within, without
from tenu.when.clock_times import DAY_MINUTES


class Share(NamedTuple):
    """The minutes that some work is to have in a day."""

    why: Why
    minutes: int = 0
    needed: int = 0
    """Of those, the ones without which a deadline is missed."""
    wanted: int = 0
    """Of those, the ones that are worth moving another block for."""


Shares = Mapping[Work, Share]
"""The most pressing first."""
Layout = dict[Work, list[Slot]]


def lay_out(table: Timetable, free: list[Slot], shares: Shares) -> Layout:
    """Return the slots of each piece of work. Some may get less than their share, or nothing."""
    first = Layout()
    for work, share in shares.items():
        if goes_on_now(work, table) and (slots := _from_now(table, free, work, share.minutes)):
            first[work] = slots
            free = without(free, slots, table.routine.gap)
    others = _in_order(table, {work: shares[work] for work in shares if work not in first})
    former = _keepable(table, others)
    for slots in first.values():
        former = _starting_later(former, slots, table.routine.gap)
    if first:
        others = {work: _content_with(former.get(work, ()), s) for work, s in others.items()}
    return first | _lay_out_around(table, free, others, former)


def _starting_later(former: Layout, taken: Sequence[Slot], gap: int) -> Layout:
    """Work whose time is partly taken keeps the rest of it, and so leaves no hole."""
    shorter = {}
    for work, slots in former.items():
        parts = without(slots, taken, gap)
        if parts == slots or not work.is_whole:
            shorter[work] = [p for p in parts if p in slots or p.end - p.start >= SHORTEST_PART]
    return shorter


def _content_with(slots: Sequence[Slot], share: Share) -> Share:
    """The few minutes that a gap has taken are not worth moving a block for."""
    if 0 < share.wanted - length(slots) < SHORTEST_PART:
        return share._replace(wanted=max(length(slots), share.needed))
    return share


def _lay_out_around(table: Timetable, free: list[Slot], shares: Shares, former: Layout) -> Layout:
    layout = _place(table, free, shares, former)
    if former and not _has_all(layout, shares, "wanted"):
        layout = _keep_what_can_be(table, free, shares, former)
    if (
        former
        and table.state.standing == "open"
        and (table.routine.focus or table.routine.low_energy)
    ):
        fresh = _place(table, free, shares, {})
        if suits_energy(table, fresh) > suits_energy(table, layout):
            layout = fresh
    if not _has_all(layout, shares, "needed"):
        return _squeeze(table, free, shares)
    return layout


def _from_now(table: Timetable, free: list[Slot], work: Work, minutes: int) -> list[Slot]:
    """Return the earliest slots that hold all these minutes, or none."""
    usable = _usable(table, free, work, {})
    slots = in_parts(usable, minutes, min(minutes, SHORTEST_PART))
    return slots if length(slots) == minutes else []


def _in_order(table: Timetable, shares: Shares) -> Shares:
    """Return the shares in the order in which they choose their time.

    First comes what must end by some hour, what has a window, and what cannot be split. Work for a
    near deadline comes before late work, so that it is late work that a bad day loses. But someone
    who already waits for a short thing is not kept waiting until the evening.
    """
    end_of_day = (table.number + 1) * DAY_MINUTES

    def urgency(work: Work) -> tuple[int, bool, int]:
        is_particular = bool(work.window or work.is_whole) and not work.needs
        turn = work.turn if _is_near(work, table) else NEVER
        if work.deadline <= end_of_day:
            turn = 0  # The shares are by priority.
        elif _is_awaited(work, table):
            turn = -1
        return min(work.deadline, end_of_day + 1), not is_particular, turn

    return {work: shares[work] for work in sorted(shares, key=urgency)}


def _is_awaited(work: Work, table: Timetable) -> bool:
    return bool(work.task.owed_to) and is_quick_and_late(work, table)


def _is_near(work: Work, table: Timetable) -> bool:
    return work.deadline <= (table.number + 1 + NEAR_DAYS) * DAY_MINUTES


def _keepable(table: Timetable, shares: Shares) -> Layout:
    """Return the former slots of the work, unless an open day is better laid out afresh."""
    former = table.state.former
    if not former:
        return {}
    kept = {work: list(former[work.task.id]) for work in shares if work.task.id in former}
    if table.state.standing != "open":
        return kept
    if any(slot.start < table.now for slots in kept.values() for slot in slots):
        return {}
    keepable = {}
    for work, share in shares.items():
        if length(kept.get(work, ())) >= share.minutes:
            keepable[work] = kept[work]
        elif share.why in ("needed", "margin") or _is_near(work, table) or _is_awaited(work, table):
            break  # It should come before all that is less pressing.
    return keepable


def _place(table: Timetable, free: list[Slot], shares: Shares, former: Layout) -> Layout:
    gap, layout = table.routine.gap, Layout()
    rest, keepable = free, free
    if former and table.state.standing == "settled":  # No block moves for the sake of a gap.
        widened = (Slot(max(slot.start - gap, table.now), slot.end + gap) for slot in free)
        keepable = without(widened, table.taken)
    for work, slots in former.items():
        usable = _usable(table, keepable, work, layout)
        layout[work] = _still_good(usable, slots, shares[work].minutes)
        for slot in layout[work]:
            rest = cut(rest, slot.start - gap, slot.end + gap)
    for work, share in shares.items():
        kept = layout.get(work, [])
        missing = share.minutes - length(kept)
        if missing and (not kept or share.needed > length(kept) or missing >= SHORTEST_PART):
            slots = find_place(table, _usable(table, rest, work, layout), work, missing)
            layout[work] = sorted(kept + slots)
            for slot in slots:
                rest = cut(rest, slot.start - gap, slot.end + gap)
    return layout


def _still_good(free: Sequence[Slot], former: Sequence[Slot], minutes: int) -> list[Slot]:
    """Return the former slots that are free, shortened to so many minutes in all."""
    kept = []
    for slot in former:
        end = min(slot.end, slot.start + minutes)
        is_free = any(gap.start <= slot.start and end <= gap.end for gap in free)
        if is_free and end > slot.start:
            kept.append(Slot(slot.start, end))
            minutes -= end - slot.start
    return kept


def _usable(table: Timetable, free: list[Slot], work: Work, layout: Layout) -> list[Slot]:
    """Return the free time that is within some work's hours, and after all that it needs."""
    start, end = table.span_for(work)
    for needed in work.needs:
        slots = layout.get(needed, ())
        if length(slots) < needed.left:
            return []
        seated = (sitting.finish - table.number * DAY_MINUTES for sitting in needed.sittings)
        start = max([start, *seated, *(slot.end for slot in slots)])
    if (start, end) == (0, NIGHT_END):
        return free
    return within(free, start, end)


def _has_all(layout: Layout, shares: Shares, kind: str) -> bool:
    return all(length(layout.get(work, ())) >= getattr(shares[work], kind) for work in shares)


def _keep_what_can_be(table: Timetable, free: list[Slot], shares: Shares, former: Layout) -> Layout:
    """Keep each former place that costs no more pressing work its time."""

    def place(kept: Collection[Work]) -> Layout:
        return _place(table, free, shares, {work: former[work] for work in former if work in kept})

    def score(layout: Layout) -> list[int]:
        return [min(length(layout.get(work, ())), shares[work].wanted) for work in shares]

    best = place(())
    target, kept = score(best), list[Work]()
    if score(everything := place(former)) >= target:
        return everything
    for work in former:
        trial = place([*kept, work])
        if score(trial) >= target:
            best, kept = trial, [*kept, work]
    return best


def _squeeze(table: Timetable, free: list[Slot], shares: Shares) -> Layout:
    """Where a deadline leaves no choice, work takes every free minute, with no gap between."""
    layout, rest = Layout(), free
    for work in sorted(shares, key=lambda work: work.deadline):
        if shares[work].needed:
            layout[work] = in_parts(_usable(table, rest, work, layout), shares[work].needed, 1)
            rest = without(rest, layout[work])
    rest = without(rest, [slot for slots in layout.values() for slot in slots], table.routine.gap)
    for work, share in shares.items():
        missing = share.minutes - length(layout.get(work, ()))
        if missing >= min(SHORTEST_PART, share.minutes):
            slots = find_place(table, _usable(table, rest, work, layout), work, missing)
            layout[work] = sorted(layout.get(work, []) + slots)
            rest = without(rest, slots, table.routine.gap)
    return layout
