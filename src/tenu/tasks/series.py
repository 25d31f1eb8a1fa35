"""The days on which a repeating task comes up, and how far a routine has got.

Every plan imports this, so the reader of repeat rules is imported only for a task that has one.
"""

from collections.abc import Collection
from datetime import date
from typing import TYPE_CHECKING

from tenu.index.database import Index
from tenu.index.task import Progress, Task
from tenu.when.quotas import Quota, parse_quota

if TYPE_CHECKING:
    from tenu.when.repeat.rule import Repeat

__all__ = [
    "Quota",
    "coming_days",
    "count_progress",
    "current_day",
    "done_days",
    "is_habit",
    "read_quota",
]


def read_quota(task: Task) -> Quota | None:
    """Return how often a routine is to be done, or `None` for any other task."""
    return parse_quota(task.repeat) if task.repeat else None


def is_habit(task: Task) -> bool:
    """Tell whether a missed occurrence is let go: it is not owed, and it is never late."""
    if read_quota(task):
        return True
    rule = _read_rule(task)
    return rule is not None and rule.is_habit(has_deadline=task.due is not None)


def current_day(task: Task, today: date) -> date | None:
    """Return the day of the open occurrence.

    A missed habit moves to its first occurrence from today on, or to today if its rule names no
    day. There is no day for a task with no date, nor for a missed habit whose rule has ended.
    """
    reference, rule = task.due or task.scheduled, _read_rule(task)
    if reference is None or rule is None or not is_habit(task):
        return reference
    # A habit that was postponed stands on its new day.
    day = max(reference, task.scheduled or reference)
    if day >= today:
        return day
    found = rule.first(today) if rule.names_days else today
    return found if found and found <= rule.last_day(reference) else None


def coming_days(task: Task, today: date, last: date) -> list[date]:
    """Return the days of the occurrences after the open one, from tomorrow up to `last`."""
    rule, reference = _read_rule(task), task.due or task.scheduled
    day = current_day(task, today)
    if rule is None or reference is None or day is None:
        return []
    if rule.when_done:
        day = max(day, today)
    elif is_habit(task) and not rule.weekdays:
        day = rule.latest(reference, day)
    last = min(last, rule.last_day(reference))
    days: list[date] = []
    count = 1
    while count != rule.count:
        if rule.when_done and count == 1:
            following = rule.after_done(reference, day)
        else:
            following = rule.after(day)
        if following is None or following > last:
            break
        day, count = following, count + 1
        # Occurrences that are owed only come up one by one, as each is completed.
        if day > today:
            days.append(day)
    return days


def done_days(index: Index, task: Task, since: date) -> list[date]:
    """Return the days on which a routine was ticked, in order, from `since` on.

    Its sittings are the done lines of its note that have its title.
    """
    sql = """
        SELECT DISTINCT closed_on FROM tasks
        WHERE path = ? AND title = ? AND status = 'done' AND closed_on >= ? ORDER BY closed_on
    """
    rows = index.rows(sql, (task.path, task.title, str(since)))
    return [date.fromisoformat(day) for (day,) in rows]


def count_progress(quota: Quota, days: Collection[date], today: date) -> Progress:
    """Return how far the sittings of these days take a routine in today's week or month."""
    first, last = quota.period(today)
    done = sum(first <= day <= last for day in days)
    return Progress(done, quota.times, quota.per, done_today=today in days)


def _read_rule(task: Task) -> "Repeat | None":
    if not task.repeat or read_quota(task):
        return None
    from tenu.when.repeat.finding import read_repeat

    return read_repeat(task.repeat)
