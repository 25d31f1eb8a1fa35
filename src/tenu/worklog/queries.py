"""The timer, the sittings of some days, and the timesheet."""

import datetime
from dataclasses import dataclass

from tenu.core.errors import Invalid
from tenu.core.saying import Message
from tenu.door.catalogue import Tool, query
from tenu.index.task import Task
from tenu.kit.problems import list_problems
from tenu.tasks.finding import tasks_by_id
from tenu.vault.time_notes import is_log_path
from tenu.when.steps import monday_of
from tenu.worklog.rows import select_rows
from tenu.worklog.timers import Timer, find_timers
from tenu.worklog.timesheet import Grouping, Sitting, Timesheet, add_up, keep_matching
from tenu.worklog.totals import list_overruns
from tenu.workspace import Workspace


@dataclass(frozen=True)
class Timers:
    now: datetime.datetime
    running: Timer | None
    forgotten: list[Timer]
    """They count for nothing until the person says how long the work took."""
    overruns: list[Task]
    """Open tasks that have passed their estimate, and do not say how much is left."""


@query("timer", "GET /timer", Tool("timer"))
def read_timers(ws: Workspace) -> Timers:
    """Give the running timer, those that were forgotten, and the tasks past their estimate."""
    now = ws.clock.now()
    timers = [found.timer for found in find_timers(ws, now)]
    running = next((timer for timer in timers if not timer.doubt), None)
    return Timers(now, running, [timer for timer in timers if timer.doubt], list_overruns(ws))


def list_sittings(ws: Workspace, first: datetime.date, last: datetime.date) -> list[Sitting]:
    """Return the sittings from one day to another, both included, in order."""
    where = "day BETWEEN :first AND :last AND minutes > 0"
    rows = select_rows(ws, where, first=str(first), last=str(last))
    # The log keeps the words that a task had then, when it may have been private.
    tasks = tasks_by_id(ws, first, {row.task_id for row in rows}) if ws.is_shared else {}
    sittings = []
    for row in rows:
        work = tasks.get(row.task_id or "", row)
        about = (row.task_id, work.title, work.project, work.context)
        sittings.append(Sitting(*about, row.day, row.start, row.minutes or 0, row.path, row.line))
    return sittings


@query("timesheet", "GET /time", Tool("timesheet"))
def read_timesheet(
    ws: Workspace,
    first: datetime.date | None = None,
    last: datetime.date | None = None,
    by: Grouping = "project",
    project: str | None = None,
    context: str | None = None,
) -> Timesheet:
    """Give the time spent from `first` to `last`, both included: by default, this week.

    With `first` alone it runs up to today. `project` and `context` keep only their own sittings.
    """
    today = ws.clock.today()
    if first is None:
        first = monday_of(last or today)
        last = last or first + datetime.timedelta(6)
    last = last or max(first, today)
    if last < first:
        raise Invalid("time.backwards", first=first, last=last)
    sittings = keep_matching(list_sittings(ws, first, last), project, context)
    return Timesheet(
        first=first,
        last=last,
        by=by,
        minutes=sum(sitting.minutes for sitting in sittings),
        groups=add_up(sittings, by),
        days=add_up(sittings, "day"),
        sittings=sittings,
        problems=[problem.text(ws.lang) for problem in _list_log_problems(ws)],
    )


def _list_log_problems(ws: Workspace) -> list[Message]:
    """A row whose day cannot be read may belong to any span, so all are given."""
    folder, problems = ws.settings.folder, list_problems(ws.index)
    return [each for each in problems if is_log_path(str(each.values["path"]), folder)]
