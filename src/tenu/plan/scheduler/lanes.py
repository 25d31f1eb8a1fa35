"""Which hours a task is done in."""

from collections.abc import Iterable
from datetime import date, timedelta

from tenu.core.text import fold
from tenu.index.tables import name_key
from tenu.index.task import Task
from tenu.plan.scheduler.layout import LONGEST_UNBROKEN
from tenu.plan.scheduler.timetable import FREE_DAYS, WINDOW_LANE
from tenu.plan.scheduler.work import WORKING_DAY
from tenu.plan.situation import Situation
from tenu.plan.slots import length, within
from tenu.tasks.series import coming_days, current_day
from tenu.when.windows import window_bounds


def list_lanes(situation: Situation, tasks: Iterable[Task]) -> list[str]:
    """Return the names of all the lanes that these tasks may be in."""
    windows = {WINDOW_LANE + task.window for task in tasks if task.window}
    free_days = {FREE_DAYS for day in situation.routine if not day.capacity}
    return sorted({WORKING_DAY, *situation.context_hours, *windows, *free_days})


def lane_of(task: Task, situation: Situation, day: date | None = None) -> str:
    """Return the lane of a task's context, or of its project's, else the working day.

    A task that is meant for a time outside those hours, such as the evening, belongs there.
    `day` is that of one occurrence.
    """
    lane = WORKING_DAY
    if situation.context_hours:
        project = situation.projects.get(name_key(task.project or ""))
        names = (task.context, project.context if project else None)
        own = (fold(name) for name in names if name)
        lane = next((name for name in own if name in situation.context_hours), WORKING_DAY)
    if task.window is None:
        return FREE_DAYS if lane == WORKING_DAY and _is_for_free_days(task, situation) else lane
    weekday = max(day or task.scheduled or task.due or situation.first, situation.first).weekday()
    if lane == WORKING_DAY:
        routine = situation.routine[weekday]
        hours = routine.hours if routine.capacity else ()
    else:
        hours = tuple(situation.context_hours[lane][weekday])
    start, end = window_bounds(task.window)
    needed = min(task.minutes, LONGEST_UNBROKEN, end - start)
    if length(within(hours, start, end)) >= needed:
        return lane
    return WINDOW_LANE + task.window


def _is_for_free_days(task: Task, situation: Situation) -> bool:
    """Tell whether a task is meant only for days such as a Saturday with no capacity."""
    if task.scheduled is None or all(day.capacity for day in situation.routine):
        return False
    days = [task.scheduled]
    if task.habit and (current := current_day(task, situation.first)):
        days = [current, *coming_days(task, situation.first, current + timedelta(7))]
    is_ahead = days[0] >= situation.first
    return is_ahead and not any(situation.routine[day.weekday()].capacity for day in days)
