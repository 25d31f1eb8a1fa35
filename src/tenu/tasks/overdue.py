"""Tell which tasks are so long overdue that they call for a decision, and offer the card."""

from datetime import date, timedelta

from tenu.index.task import Task

LONG_OVERDUE_DAYS = 30


def is_long_overdue(task: Task, today: date) -> bool:
    """Tell whether a task was due over 30 days ago, and is not scheduled since then or ahead."""
    limit = today - timedelta(days=LONG_OVERDUE_DAYS)
    if task.due is None or task.due >= limit:
        return False
    return task.scheduled is None or task.scheduled < limit
