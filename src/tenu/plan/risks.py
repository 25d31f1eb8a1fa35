"""The deadlines that the blocks of a schedule do not meet."""

from tenu.plan.plan import Risk
from tenu.plan.scheduler.scheduling import Schedule
from tenu.plan.scheduler.work import Promise
from tenu.plan.situation import HORIZON_DAYS


def list_risks(schedule: Schedule) -> list[Risk]:
    """Return the deadlines that fail, by date. One that is only held up counts once it is near."""
    risks = []
    for promise in schedule.promises:
        short, task = promise.short_min, promise.task
        if short and (not promise.stuck or is_near(promise, schedule)):
            risks.append(Risk(task.id, task.title, promise.due, short, bool(promise.stuck)))
    return risks


def is_near(promise: Promise, schedule: Schedule) -> bool:
    """Tell whether a deadline falls in the days that the week shows."""
    return (promise.due - schedule.situation.first).days < HORIZON_DAYS
