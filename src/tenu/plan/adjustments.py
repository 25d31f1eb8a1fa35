"""Turn what a person asks of a plan into the terms of the next one."""

from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Literal

from tenu.core.errors import Conflict, Invalid
from tenu.index.routine import Slot
from tenu.index.task import Task
from tenu.plan.plan import Plan
from tenu.plan.situation import Terms
from tenu.plan.slots import slot_of
from tenu.when.clock_times import DAY_MINUTES, to_minutes

_NEEDS = {"move": "at", "defer": "to", "left": "minutes", "only": "minutes", "capacity": "minutes"}
LONGEST_MOVED_IN = 6 * 60
"""Of a longer task with no block in the day, only this much is put at the time asked for."""


@dataclass(frozen=True)
class Adjustment:
    """`only` gives the minutes of work that remain today, and `capacity` those of the whole day."""

    kind: Literal["move", "pin", "unpin", "drop", "defer", "add", "left", "only", "capacity"]
    task_id: str | None = None
    at: time | None = None
    to: date | None = None
    minutes: int | None = None
    block: time | None = None
    """For a task in several parts, the start of the one to move. By default they are joined."""


def adjust_day(terms: Terms, asked: Adjustment, plan: Plan, now: datetime) -> Terms:
    """Return the terms with the day's capacity changed as asked."""
    _check(asked, least=0, most=DAY_MINUTES)
    begun = [block for block in plan.work if block.start < now and plan.status != "proposed"]
    spent = plan.events_min + sum(block.minutes for block in begun) if asked.kind == "only" else 0
    return terms._replace(capacity=spent + (asked.minutes or 0))


def adjust_task(terms: Terms, asked: Adjustment, task: Task, plan: Plan, now: datetime) -> Terms:
    """Return the terms with one task moved, pinned, dropped, deferred, added or resized."""
    _check(asked, least=1, most=40 * DAY_MINUTES)
    id = task.id
    ahead = [slot_of(b, plan.date) for b in plan.work if b.task_id == id and b.start >= now]
    if asked.kind in ("drop", "defer") or (asked.kind == "move" and not ahead):
        terms = terms._replace(released=(*terms.released, id))
    if asked.kind in ("drop", "defer"):
        terms = _forget(terms, id)
        if asked.kind == "drop" or asked.to is None:
            return terms._replace(dropped=(*terms.dropped, id))
        if asked.to <= plan.date:
            raise Invalid("plan.defer_not_later", day=asked.to)
        return terms._replace(deferred={**terms.deferred, id: asked.to})
    if asked.kind == "unpin":
        return terms._replace(pinned={k: own for k, own in terms.pinned.items() if k != id})
    if asked.kind == "pin" and not ahead:
        raise Invalid("plan.no_block", title=task.title)
    if not ahead or asked.kind == "add":
        terms = _forget(terms, id)
        terms = terms._replace(included=(*terms.included, id))
    if asked.minutes and asked.kind == "left":
        return terms._replace(left={**terms.left, id: asked.minutes})
    if asked.at and asked.kind == "move":
        starts = [block.start.time() for block in plan.work if block.task_id == id]
        if asked.block and asked.block not in starts and len(ahead) > 1:
            raise Conflict("plan.block_moved")  # Else all its parts would move.
        if datetime.combine(plan.date, asked.at, now.tzinfo) < now.replace(second=0):
            raise Invalid("plan.time_passed", at=asked.at)
        planned = next((block.task_min for block in plan.work if block.task_id == id), 0)
        return _move(terms, asked, task, ahead, to_minutes(asked.at), planned)
    return terms._replace(pinned={**terms.pinned, id: ahead}) if asked.kind == "pin" else terms


def _move(
    terms: Terms, asked: Adjustment, task: Task, ahead: list[Slot], start: int, planned: int
) -> Terms:
    """With `minutes`, the block changes length too, and so does what is left of the task.

    `planned` is how long the plan took the whole task to be.
    """
    named = [slot for slot in ahead if asked.block and slot.start == to_minutes(asked.block)]
    moved = named or ahead
    whole = terms.left.get(task.id, task.left_min or planned or task.minutes)
    minutes = sum(slot.end - slot.start for slot in moved) or min(whole, LONGEST_MOVED_IN)
    if asked.minutes and asked.minutes != minutes:
        terms = terms._replace(left={**terms.left, task.id: whole + asked.minutes - minutes})
    slot, others = Slot(start, start + (asked.minutes or minutes)), {*ahead} - {*moved}
    if any(other.start < slot.end and slot.start < other.end for other in others):
        raise Invalid("plan.parts_overlap", title=task.title)
    return terms._replace(pinned={**terms.pinned, task.id: sorted([slot, *others])})


def _forget(terms: Terms, id: str) -> Terms:
    return terms._replace(
        pinned={key: slots for key, slots in terms.pinned.items() if key != id},
        dropped=[key for key in terms.dropped if key != id],
        included=[key for key in terms.included if key != id],
        deferred={key: day for key, day in terms.deferred.items() if key != id},
    )


def _check(asked: Adjustment, least: int, most: int) -> None:
    if asked.kind in _NEEDS and getattr(asked, _NEEDS[asked.kind]) is None:
        raise Invalid("plan.adjustment_lacks", kind=asked.kind, name=_NEEDS[asked.kind])
    if asked.minutes is not None and not least <= asked.minutes <= most:
        raise Invalid("tasks.not_a_length", text=f"{asked.minutes} min")
