"""What someone who has been away must see, on one screen."""

from dataclasses import dataclass
from datetime import date, timedelta

from tenu.core.rows import read_row
from tenu.door.absences import find_last_visit
from tenu.door.cards import WAITING, Card, find_card
from tenu.index.tables import OPEN
from tenu.index.task import Task
from tenu.plan.progress import minutes_left
from tenu.plan.situation import HORIZON_DAYS
from tenu.plan.stored import read_agreed
from tenu.tasks.finding import select_tasks
from tenu.tasks.overdue import keep_active
from tenu.workspace import Workspace

MOST_SHOWN = 8
MOST_ASKED_ABOUT = 3
LONG_WORK_MINUTES = 120

_OWN_DEADLINE = f"{OPEN} AND NOT habit AND waiting IS NULL"
_DUE_BETWEEN = f"due BETWEEN :first AND :last AND {_OWN_DEADLINE} ORDER BY due, path, line"
# Requests come by their deadlines, so that the few that are shown are those that cannot wait.
_REQUESTS = f"""SELECT id FROM cards WHERE {WAITING} AND type NOT IN ('plan', 'overdue', 'review')
    ORDER BY coalesce(json_extract(payload, '$.due'), '9999'), created_at, rowid"""


@dataclass(frozen=True)
class LongWork:
    """Work that may have gone on without Tenu, and what Tenu takes to be left of it."""

    task: Task
    left_min: int


@dataclass(frozen=True)
class ComingBack:
    """Each list has the first few, and its count says how many there are."""

    since: date
    """The last day on which the person was here."""
    missed: list[Task]
    """Still open, and due since then."""
    missed_count: int
    cards: list[Card]
    cards_count: int
    long_work: list[LongWork]


def gather_coming_back(ws: Workspace) -> ComingBack | None:
    """Return what needs the person's eye after an absence, until they are through with it.

    They are once they say so, or validate the day's plan.
    """
    if ws.is_shared or not (since := find_last_visit(ws)):
        return None
    today = ws.clock.today()
    seen = read_row(ws.state, "returns", str(today))
    if (seen and seen["closed"]) or read_agreed(ws.state, today):
        return None
    missed = _list_due(ws, since, today - timedelta(1))
    requests = [id for (id,) in ws.state.execute(_REQUESTS, {"now": ws.clock.stamp()})]
    long_work = _list_long_work(ws, today)
    if not (missed or requests or long_work):
        return None
    cards = [find_card(ws, id) for id in requests[:MOST_SHOWN]]
    return ComingBack(since, missed[:MOST_SHOWN], len(missed), cards, len(requests), long_work)


def _list_due(ws: Workspace, first: date, last: date) -> list[Task]:
    today = ws.clock.today()
    found = select_tasks(ws.index, today, _DUE_BETWEEN, first=str(first), last=str(last))
    return keep_active(ws, found)


def _list_long_work(ws: Workspace, today: date) -> list[LongWork]:
    """The plan and its warnings rest on what is left of these, which may have changed unseen."""
    coming = _list_due(ws, today, today + timedelta(HORIZON_DAYS))
    begun = [task for task in coming if (task.start or date.min) < today]
    work = [LongWork(task, minutes_left(task)) for task in begun if not _was_told(ws, task)]
    return [each for each in work if each.left_min >= LONG_WORK_MINUTES][:MOST_ASKED_ABOUT]


def _was_told(ws: Workspace, task: Task) -> bool:
    """Tell whether a receipt of today is about the task: it was just added, or answered for."""
    sql = "SELECT 1 FROM receipts WHERE at >= ? AND NOT routine AND NOT coalesce(undone_by, 0)"
    sql += " AND undoes IS NULL AND json_extract(details, '$.tasks[0].id') = ?"
    start_of_day = ws.clock.stamps_of(ws.clock.today())[0]
    return bool(ws.state.execute(sql, (start_of_day, task.id)).fetchone())
