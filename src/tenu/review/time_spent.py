"""Set the time that was planned, or estimated, against the time that was spent."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from tenu.plan.plan import Plan
from tenu.plan.stored import read_agreed
from tenu.review.facts import ReviewedEstimate, ReviewedTime
from tenu.worklog.queries import list_sittings
from tenu.workspace import Workspace

_TIMED = "status = 'done' AND spent_min IS NOT NULL AND closed_on BETWEEN :first AND :last"


def was_validated(ws: Workspace, plan: Plan) -> bool:
    """Tell whether the person agreed to a day's plan."""
    agreed = read_agreed(ws.state, plan.date)
    return agreed is not None and agreed.fate != "ignored"


def list_time(ws: Workspace, plans: Sequence[Plan], first: date, last: date) -> list[ReviewedTime]:
    """Return each task's planned and spent time on these days, the longest first."""
    planned, spent = Counter[str](), Counter[str]()
    names: dict[str, tuple[str | None, str]] = {}
    for plan in plans:
        for block in plan.work if was_validated(ws, plan) else ():
            # The work of a block that slipped has another block.
            if block.task_id and not block.slipped:
                planned[block.task_id] += block.minutes
                names[block.task_id] = (block.task_id, block.title)
    for sitting in list_sittings(ws, first, last):
        key = sitting.task_id or sitting.title
        spent[key] += sitting.minutes
        names[key] = (sitting.task_id, sitting.title)
    # A total that was written by hand has no sittings, and counts on the day that its task ended.
    logged = "SELECT coalesce(sum(minutes), 0) FROM sittings WHERE task_id = tasks.id"
    sql = f"SELECT id, title, spent_min - ({logged}) FROM tasks WHERE {_TIMED}"
    for id, title, unlogged in ws.index.rows(sql, {"first": str(first), "last": str(last)}):
        if unlogged > 0:
            spent[id] += unlogged
            names[id] = (id, title)
    for key in planned:  # A block's title may be that of one part.
        for (title,) in ws.index.rows("SELECT title FROM tasks WHERE id = ?", (key,)):
            names[key] = (key, title)
    times = [ReviewedTime(*name, planned[key], spent[key]) for key, name in names.items()]
    return sorted(times, key=lambda each: -max(each.planned_min, each.spent_min))


def list_estimates(ws: Workspace, first: date, last: date) -> list[ReviewedEstimate]:
    """Return the tasks finished on these days with an estimate and a time, the furthest off first.

    One whose subtasks were timed is left out: its own time is only a part of the work.
    """
    sql = f"""
        SELECT id, title, estimate_min, spent_min FROM tasks
        WHERE {_TIMED} AND estimate_min IS NOT NULL AND id NOT IN (
            SELECT parent_id FROM tasks WHERE spent_min IS NOT NULL AND parent_id IS NOT NULL
        )
        ORDER BY abs(spent_min - estimate_min) DESC, path, line
    """
    rows = ws.index.rows(sql, {"first": str(first), "last": str(last)})
    return [ReviewedEstimate(*row) for row in rows]
