"""Tell the boxes that a template puts in every daily note from the tasks of the day."""

import re
from contextlib import suppress
from datetime import date

from tenu.core.errors import TenuError
from tenu.core.text import fold
from tenu.index.task import Task
from tenu.workspace import Workspace

NOTES_LOOKED_AT = 30
FEWEST_NOTES = 4
FEWEST_TICKS = 2
"""A task that is copied from day to day comes back too, but it is ticked only once."""
_DAYS = f"""(
    SELECT DISTINCT note_date FROM tasks WHERE place = 'daily' AND note_date <= :today
    ORDER BY note_date DESC LIMIT {NOTES_LOOKED_AT}
)"""
_RECURRING = f"""SELECT title FROM tasks WHERE place = 'daily' AND note_date IN {_DAYS}
GROUP BY title HAVING sum(status = 'done') >= {FEWEST_TICKS}
    AND count(DISTINCT note_date) >= max({FEWEST_NOTES}, (SELECT count(*) / 3 FROM {_DAYS}))"""
_BOX = re.compile(r"\s*[-*+] \[.\] (.+)")


def read_daily_habits(ws: Workspace, today: date) -> frozenset[str]:
    """Return the folded titles of the template's boxes, and of others that come back as those do.

    That is in a third of the latest daily notes, ticked more than once.
    """
    titles = [title for (title,) in ws.index.rows(_RECURRING, {"today": str(today)})]
    for path in ws.conventions.obsidian.templates:
        with suppress(TenuError):
            template = ws.vault.read(path) if path.endswith(".md") else None
            boxes = map(_BOX.fullmatch, template.lines if template else ())
            titles += [box[1].strip() for box in boxes if box]
    return frozenset(map(fold, titles))


def has_no_timing(task: Task) -> bool:
    """Tell whether a task's own line gives no day, time or rule. A daily note's day is not its."""
    is_notes_day = task.place == "daily" and task.scheduled == task.note_date
    has_a_day = task.due or task.start or (task.scheduled and not is_notes_day)
    return not (has_a_day or task.repeat or task.due_time or task.window)
