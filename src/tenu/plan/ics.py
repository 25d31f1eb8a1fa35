"""A plan's blocks of work as a calendar file."""

from datetime import UTC, datetime

from tenu.calendar.writing import FOOT, HEAD, new_event, put, to_lines
from tenu.plan.plan import Plan


def export_plan(plan: Plan, now: datetime) -> str:
    """Return a plan's tasks as iCalendar text.

    A block keeps its UID when it moves, so importing the plan again makes no second copy.
    """
    events, ids = [], [block.task_id for block in plan.work]
    for position, block in enumerate(plan.work):
        uid = f"{plan.date}-{block.task_id}-{ids[:position].count(block.task_id) + 1}@tenu"
        start, end = block.start.astimezone(UTC), block.end.astimezone(UTC)
        event = new_event(uid, block.title, start, end, now)
        put(event, DESCRIPTION=f"{block.reason}\n{block.source}", LAST_MODIFIED=now.astimezone(UTC))
        events.append(event)
    return "".join(f"{line}\r\n" for line in (*HEAD, *to_lines(events), FOOT))
