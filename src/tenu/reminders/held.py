"""Which reminders are paused.

A task's id changes with any edit of its line, and a tick gives a repeating one a successor. So a
pause is stored with what its reminder last read as, and is matched to the lines as they now read.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from tenu.core.errors import TenuError
from tenu.core.rows import Row
from tenu.index.task import Task
from tenu.reminders.holds import Hold
from tenu.tasks.finding import follow_task
from tenu.workspace import Workspace

TABLE = "reminder_pauses"


class Held(NamedTuple):
    id: str
    """The id that its task had when it was first paused."""
    task: Task
    hold: Hold

    def to_row(self) -> Row:
        """Return the pause as it should now be stored."""
        own = {"id": self.id, "task_id": self.task.id, "title": self.task.title}
        return own | {"rings": _when_it_rings(self.task)} | self.hold.to_row()


def find_held(ws: Workspace, reminders: Sequence[Task]) -> dict[str, Held]:
    """Return the present or last pause of each open reminder that has one, by its task's id."""
    rows = [dict(row) for row in ws.state.execute(f"SELECT * FROM {TABLE}")]
    free = {task.id: task for task in reminders}
    found = {}
    # Those whose line is unchanged go first, so that no other pause takes their reminder.
    for row in sorted(rows, key=lambda row: row["task_id"] not in free):
        if task := _find_reminder(ws, row, free):
            found[task.id] = Held(row["id"], free.pop(task.id), Hold.from_row(row))
    return found


def _find_reminder(ws: Workspace, row: Row, free: dict[str, Task]) -> Task | None:
    with suppress(TenuError):
        edited = follow_task(ws.index, ws.vault, ws.clock.today(), row["task_id"], reworded=True)
        # A line that was replaced by quite another reminder must not silence that one.
        is_the_same = edited.title == row["title"] or _when_it_rings(edited) == row["rings"]
        if edited.id in free and is_the_same:
            return free[edited.id]
    for task in free.values():
        if (task.title, _when_it_rings(task)) == (row["title"], row["rings"]):
            return task
    return None


def _when_it_rings(task: Task) -> str:
    """The day of one that repeats moves with each tick, so it is left out."""
    day = "" if task.repeat else task.scheduled or task.due
    at = task.rings_at.time() if task.rings_at else task.due_time or task.end_by
    return f"{day} {at}"
