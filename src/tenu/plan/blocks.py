"""Turn slots into blocks that say why they are there."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from tenu.calendar.event import at_minute
from tenu.core.saying import Message, say
from tenu.index.routine import Slot
from tenu.plan.layout import WorkItem
from tenu.plan.plan import Block
from tenu.plan.reasons import join_reasons, why_claimed, why_ranked
from tenu.plan.situation import Situation
from tenu.plan.timetable import Timetable, length, overlap
from tenu.plan.work_items import own_time


def work_blocks(work: WorkItem, slots: Sequence[Slot], situation: Situation) -> Iterator[Block]:
    """Return one block for each slot that a piece of work was given."""
    task = work.task
    pinned = bool(work.fixed) and task.id in situation.terms.pinned
    assumed = not (task.estimate_min or task.left_min)
    reasons = []
    if pinned:
        reasons.append(Message("reasons.pinned"))
    elif own_time(task, situation.day) is not None:
        key = "reasons.fixed" if work.fixed else "reasons.was_fixed"
        reasons.append(Message(key, at=task.due_time))
    reasons += [work.why] if work.why else why_claimed(task, situation)
    reasons += why_ranked(task, situation)
    if assumed:
        reasons.append(Message("reasons.assumed", minutes=task.minutes))
    if work.later:
        reasons.append(Message("reasons.rest_later", minutes=work.later))
    reason, parts = join_reasons(reasons, situation), len(slots) + bool(work.later)
    # A suggestion that is only being kept has nothing newer to say than when it was made.
    seen = (block for block in situation.former or () if block.task_id == task.id)
    if work.suggested and not pinned and (block := next(seen, None)):
        reason = block.reason if block.task_min == task.minutes else reason
    for part, slot in enumerate(slots, start=1):
        start, end = _times(slot, situation)
        yield Block(
            kind="task",
            title=task.title + (f" ({part}/{parts})" if parts > 1 else ""),
            start=start,
            end=end,
            task_id=task.id,
            reason=reason,
            source=task.source,
            task_min=task.minutes,
            later_min=length(slots[part:]) + work.later,
            assumed=assumed,
            suggested=work.suggested,
            follow_up=bool(task.waiting),
            pinned=pinned,
        )


def given_blocks(table: Timetable, situation: Situation) -> Iterator[Block]:
    """Give the blocks that the plan has to work around."""
    lang, day_routine = situation.lang, table.day_routine
    for event, slot in table.events:
        reason = say(lang, "reasons.event", source=event.source)
        yield Block("event", event.title, *_times(slot, situation), None, reason, event.source)
    for slot in (*day_routine.lunch, *day_routine.protected):
        if slot in day_routine.protected or any(
            overlap(slot, hours) for hours in day_routine.hours
        ):
            title, reason = name_slot(slot, table, situation), say(lang, "reasons.protected")
            yield Block("protected", title, *_times(slot, situation), None, reason, "routine")


def name_slot(slot: Slot, table: Timetable, situation: Situation) -> str:
    """Return a slot's label, else the word for lunch or for protected time."""
    key = "plan.lunch" if slot in table.day_routine.lunch else "plan.protected"
    return slot.label or say(situation.lang, key)


def _times(slot: Slot, situation: Situation) -> tuple[datetime, datetime]:
    day, zone = situation.day, situation.now.tzinfo
    return at_minute(day, slot.start, zone), at_minute(day, slot.end, zone)
