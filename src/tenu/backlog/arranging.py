"""Where and when tasks stand: areas and schedule."""

from __future__ import annotations

from collections.abc import Sequence

from .lifecycle import find_for_change
from .lines import report
from .links import descendants
from .replies import Misuse, Refusal, Reply, Unknown
from .selections import OPEN
from .store import Backlog
from .task import DEFAULT_AREA, Task
from .values import add_minutes, one_line, quote, read_minutes, read_time

LONGEST_AREA = 60


def adopt_area(backlog: Backlog, name: str) -> str:
    """Return an area's name as the backlog spells it.

    An area that is new is added: refusing it could lose a capture.
    """
    name = one_line(name)
    if not 0 < len(name) <= LONGEST_AREA:
        raise Refusal(f"An area's name has from 1 to {LONGEST_AREA} characters.")
    if known := _same((*backlog.settings["areas"], DEFAULT_AREA), name):
        return known
    backlog.configure("areas", [*backlog.settings["areas"], name])
    return name


def move_to_area(backlog: Backlog, task: Task, area: str) -> Task:
    """Return a task in another area, unsaved. Sub-tasks that shared its area are saved there."""
    for below in descendants(backlog, task):
        if below.area == task.area:
            backlog.save(below._replace(area=area))
    return task._replace(area=area)


def areas(backlog: Backlog, add: Sequence[str] = (), rename: Sequence[str] = ()) -> Reply:
    """Add or rename areas, then list them with their counts of open tasks."""
    for name in add:
        adopt_area(backlog, name)
    if rename:
        _rename_area(backlog, *rename)
    counted = dict(backlog.query(f"SELECT area, count(*) FROM tasks WHERE {OPEN} GROUP BY area"))
    counts = {**dict.fromkeys(backlog.settings["areas"], 0), **counted}
    lines = [f"{one_line(area)} ({count} open)" for area, count in counts.items()]
    return Reply("\n".join(lines) or "There is no area yet.", list(counts))


def schedule(
    backlog: Backlog,
    id: str,
    at: str | None = None,
    after: str | None = None,
    clear: bool = False,
    reason: str | None = None,
    force: bool = False,
) -> Reply:
    """Hide a task and its sub-tasks until a time, or bring them back."""
    if [bool(at), bool(after), clear].count(True) != 1:
        raise Misuse("Give one of --at, --in and --clear.")
    task = find_for_change(backlog, id, force)
    if task.closed:
        raise Refusal(f"{task.id} is {task.status}, so it cannot be scheduled.")
    until = read_time(at) if at else None
    if after:
        until = add_minutes(backlog.now, read_minutes(after))
    if until and until <= backlog.now:
        raise Refusal(f"{until} has passed. Give a later time, or --clear.")
    said = f"Scheduled for {until}" if until else "Schedule cleared"
    backlog.log(task, f"{said}: {reason}" if reason else said)
    if not (until or task.scheduled_for):
        return report(backlog, "Not scheduled", backlog.save(task))

    # Nobody is late with what is hidden: ETAs count from when it comes back.
    by, why = (backlog.session, reason) if until else (None, None)
    task = task._replace(scheduled_for=until, scheduled_by=by, schedule_reason=why)
    for each in (task, *(below for below in descendants(backlog, task) if not below.closed)):
        start = max(until or backlog.now, each.scheduled_for or backlog.now)
        backlog.save(each._replace(due_at=add_minutes(start, each.eta_minutes)))
    return report(backlog, "Scheduled" if until else "Unscheduled", backlog.find(task.id))


def _rename_area(backlog: Backlog, old: str, new: str) -> None:
    listed = list(backlog.settings["areas"])
    used = [area for (area,) in backlog.query("SELECT DISTINCT area FROM tasks")]
    if not (known := _same((*listed, *used), old)):
        raise Unknown(f"There is no area {quote(old)}. `bl areas` lists them.")
    backlog.configure("areas", [area for area in listed if area != known])
    new = adopt_area(backlog, new)
    renamed = (new if area == known else area for area in (*listed, known))
    backlog.configure("areas", list(dict.fromkeys(renamed)))
    backlog.db.execute("UPDATE tasks SET area = ? WHERE area = ?", (new, known))


def _same(names: Sequence[str], wanted: str) -> str | None:
    return next((name for name in names if name.casefold() == wanted.casefold()), None)
