"""Read the finished tasks that teach, and write each task's forecast on it."""

from collections.abc import Iterable
from weakref import WeakKeyDictionary

from tenu.index.database import Index
from tenu.index.task import Task
from tenu.tasks.durations.learning import Durations, Finished

MOST_REMEMBERED = 400
# A parent's own time is only a part of what its estimate was for.
_HISTORY = f"""
    SELECT title, project, estimate_min, spent_min FROM tasks
    WHERE spent_min IS NOT NULL AND status = 'done'
        AND id NOT IN (
            SELECT parent_id FROM tasks
            WHERE spent_min IS NOT NULL AND status = 'done' AND parent_id IS NOT NULL
        )
    ORDER BY coalesce(closed_on, since) DESC, path DESC, line DESC LIMIT {MOST_REMEMBERED}
"""
_known: WeakKeyDictionary[Index, tuple[int, Durations]] = WeakKeyDictionary()


def read_durations(index: Index) -> Durations:
    """Return what the vault's finished tasks teach. It is learned again when a note changes."""
    revision, known = index.revision(), _known.get(index)
    if known is None or known[0] != revision:
        known = _known[index] = (
            revision,
            Durations([Finished(*row) for row in index.rows(_HISTORY)]),
        )
    return known[1]


def add_forecasts(index: Index, tasks: Iterable[Task]) -> None:
    """Fill in `likely_min`, `safe_min` and `basis` on tasks that were just read."""
    durations = read_durations(index)
    for task in tasks:
        forecast = durations.forecast(task)
        task.likely_min, task.safe_min = forecast.likely_min, forecast.safe_min
        task.basis, task.basis_count = forecast.basis, forecast.samples
