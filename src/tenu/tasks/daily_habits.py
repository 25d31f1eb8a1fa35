"""Tell the boxes that a template puts in every daily note from the tasks of the day."""

from datetime import date

from tenu.core.text import fold
from tenu.index.database import Index
from tenu.index.task import Task

NOTES_LOOKED_AT = 30
FEWEST_NOTES = 4
FEWEST_TICKS = 2
"""A task that is copied from day to day comes back too, but it is ticked only once."""
_RECURRING = f"""WITH days AS (
    SELECT DISTINCT note_date FROM tasks WHERE place = 'daily' AND note_date <= :today
    ORDER BY note_date DESC LIMIT {NOTES_LOOKED_AT}
)
SELECT title FROM tasks WHERE place = 'daily' AND note_date IN days GROUP BY title
HAVING count(DISTINCT note_date) >= max({FEWEST_NOTES}, (SELECT count(*) / 3 FROM days))
    AND sum(status = 'done') >= {FEWEST_TICKS}"""


def read_daily_habits(index: Index, today: date) -> frozenset[str]:
    """Return the folded titles that a third of the latest daily notes have, and that get ticked."""
    return frozenset(fold(title) for (title,) in index.rows(_RECURRING, {"today": str(today)}))


def has_no_timing(task: Task) -> bool:
    """Tell whether a task's own line gives no day, time or rule. A daily note's day is not its."""
    is_notes_day = task.place == "daily" and task.scheduled == task.note_date
    has_a_day = task.due or task.start or (task.scheduled and not is_notes_day)
    return not (has_a_day or task.repeat or task.due_time or task.window)
