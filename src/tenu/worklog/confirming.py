"""The lengths that closing a day offers to record: those of blocks that no recorded time covers."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, time

from tenu.index.task import Task
from tenu.index.time_log import LogRow
from tenu.tasks.finding import tasks_by_id
from tenu.tasks.series import read_quota
from tenu.when.clock_times import to_minutes
from tenu.worklog.rows import select_rows
from tenu.workspace import Workspace


@dataclass(frozen=True)
class PlannedLength:
    """A block whose length can be confirmed or corrected."""

    task_id: str
    title: str
    start: time
    minutes: int
    done: bool
    """If not, it can be given a length only together with the decision that it was done."""


def keep_uncovered(
    ws: Workspace, day: date, blocks: Sequence[PlannedLength]
) -> list[PlannedLength]:
    """Return those of a day's blocks for which no time has been recorded."""
    by_task = defaultdict[str, list[PlannedLength]](list)
    for block in blocks:
        by_task[block.task_id].append(block)
    uncovered: list[PlannedLength] = []
    for id, task in tasks_by_id(ws, day, by_task).items():
        rows = select_rows(ws, "task_id = :id", id=id)
        of_day = [row for row in rows if row.day == day]
        if any(row.minutes is None for row in of_day):
            continue  # Its timer will tell.
        recorded = sum(row.minutes or 0 for row in of_day) + _written_by_hand(task, rows)
        uncovered += _left_uncovered(by_task[id], of_day, recorded)
    return [block for block in blocks if block in uncovered]


def _written_by_hand(task: Task, rows: Sequence[LogRow]) -> int:
    """A total that the person gave a finished task may well hold this day's work."""
    if task.status != "done" or read_quota(task):
        return 0
    return max((task.spent_min or 0) - sum(row.minutes or 0 for row in rows), 0)


def _left_uncovered(
    blocks: Sequence[PlannedLength], rows: Sequence[LogRow], recorded: int
) -> Sequence[PlannedLength]:
    """Share a task's recorded time among its blocks, those in which a timer ran first.

    Work may be quicker than planned, so each sitting covers a block however short it is. What
    goes beyond covers another only if it is half of it.
    """
    if not recorded:
        return blocks
    in_order = sorted(blocks, key=lambda block: (-_minutes_timed(block, rows), not block.done))
    # A timer may have been paused, so its rows do not tell how many sittings there were.
    sittings = max(sum(bool(row.minutes and not row.start) for row in rows), 1)
    for position, block in enumerate(in_order):
        was_timed = _minutes_timed(block, rows) * 2 >= block.minutes
        if position >= sittings and not was_timed and recorded * 2 < block.minutes:
            return in_order[position:]
        recorded -= block.minutes
    return []


def _minutes_timed(block: PlannedLength, rows: Sequence[LogRow]) -> int:
    begins, timed = to_minutes(block.start), 0
    for row in rows:
        if row.start and row.minutes:
            start = to_minutes(row.start)
            timed += max(min(start + row.minutes, begins + block.minutes) - max(start, begins), 0)
    return timed
