"""The two kinds of work that go ahead of their turn, as a sensible person would have them."""

from tenu.plan.scheduler.placing import LONG_SITTING
from tenu.plan.scheduler.timetable import Timetable
from tenu.plan.scheduler.work import Work
from tenu.plan.slots import SHORTEST_PART, slot_of
from tenu.tasks.overdue import is_long_overdue
from tenu.when.clock_times import DAY_MINUTES

QUICK_MINUTES = 15


def goes_on_now(work: Work, table: Timetable) -> bool:
    """Tell whether some work has just overrun its block, and is better finished than put down.

    That is so if little is left of it, or if it is due today.
    """
    task = work.task
    if table.state.standing != "settled" or not (task.spent_min and task.left_min):
        return False
    if work.left > SHORTEST_PART and work.deadline > (table.number + 1) * DAY_MINUTES:
        return False
    slipped = (b for b in table.state.given if b.task_id == task.id and b.slipped)
    return any(table.now - slot_of(block, table.date).end <= SHORTEST_PART for block in slipped)


def is_quick_and_late(work: Work, table: Timetable) -> bool:
    """Tell whether some overdue work costs less to do than to put off again."""
    if work.due is None or work.due >= table.date or is_long_overdue(work.task, table.date):
        return False
    if work.task.owed_to:  # What comes from a mail has no estimate, and is mostly a short thing.
        return work.left <= LONG_SITTING or not (work.task.estimate_min or work.task.left_min)
    return work.left <= QUICK_MINUTES
