"""Turn sittings into blocks that say why they are there."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime

from tenu.calendar.event import at_minute
from tenu.core.saying import Message, say
from tenu.index.routine import Slot
from tenu.plan.plan import Block
from tenu.plan.reasons import join_reasons, why_claimed, why_ranked
from tenu.plan.scheduler.timetable import Timetable
from tenu.plan.scheduler.work import NEVER, WORKING_DAY, Sitting, Work
from tenu.plan.situation import Situation
from tenu.plan.slots import overlap
from tenu.tasks.series import read_quota
from tenu.when.clock_times import DAY_MINUTES
from tenu.when.windows import NAMED_WINDOWS


def work_blocks(table: Timetable, situation: Situation) -> list[Block]:
    """Return a block for each sitting that the scheduler gave in a day."""
    by_work: defaultdict[Work, list[Sitting]] = defaultdict(list)
    for sitting in table.sittings:
        by_work[sitting.work].append(sitting)
    return [block for own in by_work.values() for block in blocks_of(own, table, situation)]


def blocks_of(
    sittings: Sequence[Sitting],
    table: Timetable,
    situation: Situation,
    suggestion: Message | None = None,
) -> Iterator[Block]:
    """Return the blocks of one piece of work in one day. `suggestion` is why it was suggested."""
    sittings = sorted(sittings, key=lambda sitting: sitting.start)
    work, task = sittings[0].work, sittings[0].work.task
    task_min = work.minutes - sum(s.minutes for s in work.sittings if s.day < table.number)
    later_days = work.left + sum(s.minutes for s in work.sittings if s.day > table.number)
    assumed = not (task.estimate_min or task.left_min)

    reasons = [suggestion] if suggestion else _why_today(sittings, table)
    reasons += why_ranked(task, situation)
    if assumed:
        reasons.append(Message("reasons.assumed", minutes=work.minutes))
    if later_days:
        reasons.append(Message("reasons.rest_later", minutes=later_days))
    reason = join_reasons(reasons, situation)
    # A suggestion that is only being kept has nothing newer to say than when it was made.
    was = table.state.suggested.get(task.id) if sittings[0].why == "kept" else None
    if was and was.task_min == task_min:
        reason = was.reason

    # Parts are numbered only if the day holds them all.
    parts = 0 if later_days or task_min < work.minutes else len(sittings)
    for part, sitting in enumerate(sittings, start=1):
        start, end = _times(sitting.slot, table, situation)
        later_today = sum(each.minutes for each in sittings[part:])
        validated = (s for s in work.sittings if s.why == "validated" and s.day == table.number)
        later_today += sum(each.minutes for each in validated if each.start > sitting.start)
        yield Block(
            kind="task",
            title=task.title + (f" ({part}/{parts})" if parts > 1 else ""),
            start=start,
            end=end,
            task_id=task.id,
            reason=reason,
            source=task.source,
            task_min=task_min,
            later_min=later_today + later_days,
            before_min=work.minutes - task_min,
            assumed=assumed,
            suggested=bool(suggestion or was),
            follow_up=bool(task.waiting),
            pinned=sitting.why == "pinned",
            own_hours=work.lane != WORKING_DAY or table.is_outside_hours(sitting),
        )


def given_blocks(table: Timetable, situation: Situation) -> Iterator[Block]:
    """Give the blocks that the plan has to work around."""
    lang, routine = situation.lang, table.routine
    for event, slot in table.events:
        reason = say(lang, "reasons.event", source=event.source)
        start, end = _times(slot, table, situation)
        yield Block("event", event.title, start, end, None, reason, event.source)
    lunches = [slot for slot in routine.lunch if any(overlap(slot, own) for own in routine.hours)]
    for slot in (*lunches, *routine.protected):
        title, reason = name_slot(slot, table, situation), say(lang, "reasons.protected")
        yield Block("protected", title, *_times(slot, table, situation), None, reason, "routine")


def name_slot(slot: Slot, table: Timetable, situation: Situation) -> str:
    """Return a slot's label, else the word for lunch or for protected time."""
    key = "plan.lunch" if slot in table.routine.lunch else "plan.protected"
    return slot.label or say(situation.lang, key)


def _why_today(sittings: Sequence[Sitting], table: Timetable) -> list[Message]:
    work, task, day = sittings[0].work, sittings[0].work.task, table.date
    whys = {sitting.why for sitting in sittings}
    reasons = []
    if "pinned" in whys:
        reasons.append(Message("reasons.pinned"))
    elif "fixed" in whys:
        reasons.append(Message("reasons.fixed", at=task.due_time))
    elif work.at is not None and work.meant_for == table.number:
        reasons.append(Message("reasons.was_fixed", at=task.due_time))
    if task.id in table.state.terms.included:
        reasons.append(Message("reasons.included"))

    is_ahead = work.deadline != NEVER and work.deadline > (table.number + 1) * DAY_MINUTES
    if quota := work.is_routine and read_quota(task):
        reasons.append(Message(f"reasons.routine_{quota.per}", n=quota.times))
    elif work.meant_for is not None and work.last != NEVER:
        reasons.append(Message("reasons.habit"))
    elif is_ahead and task.due and "needed" in whys:
        reasons.append(Message("reasons.head_start", due=task.due))
    elif is_ahead and task.due and whys <= {"margin", "kept", "ahead"} and task.due > day:
        reasons.append(Message("reasons.ahead", due=task.due))
    else:
        reasons += why_claimed(task, day)
    if task.window and work.window and overlap(work.window, sittings[0].slot):
        name = task.window if task.window in NAMED_WINDOWS else "other"
        reasons.append(Message(f"reasons.window_{name}", window=task.window))
    if not reasons:
        is_kept = work.last != NEVER
        reasons.append(Message("reasons.kept" if is_kept else "reasons.needed_first"))
    return reasons


def _times(slot: Slot, table: Timetable, situation: Situation) -> tuple[datetime, datetime]:
    zone = situation.now.tzinfo
    return at_minute(table.date, slot.start, zone), at_minute(table.date, slot.end, zone)
