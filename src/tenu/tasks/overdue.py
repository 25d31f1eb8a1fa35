"""Tell which tasks are so long overdue that they call for a decision, and offer the card.

Every plan imports this, so what only some tasks need is imported when one of them is met.
"""

import json
from datetime import date, timedelta

from tenu.door.submitting import submit
from tenu.index.tables import OPEN, name_key
from tenu.index.task import CLOSED, Task
from tenu.tasks.finding import AMONG_IDS, select_tasks
from tenu.tasks.ignoring import make_is_ignored
from tenu.tasks.overdue_card import (
    RefreshOverdueCard,
    describe_tasks,
    is_quiet,
    recent_cards,
    refresh_rows,
)
from tenu.tasks.projects import read_projects
from tenu.workspace import Workspace

LONG_OVERDUE_DAYS = 30
_CANDIDATES = f"due < :limit AND {OPEN} AND coalesce(scheduled, '') < :limit AND NOT someday"


def is_long_overdue(task: Task, today: date) -> bool:
    """Tell whether a task was due over 30 days ago, and is not scheduled since then or ahead."""
    limit = today - timedelta(days=LONG_OVERDUE_DAYS)
    if task.due is None or task.due >= limit:
        return False
    return task.scheduled is None or task.scheduled < limit


def list_long_overdue(ws: Workspace) -> list[Task]:
    """Return the tasks that belong on the card, the oldest first."""
    today = ws.clock.today()
    limit = str(today - timedelta(days=LONG_OVERDUE_DAYS))
    found = select_tasks(ws.index, today, f"{_CANDIDATES} ORDER BY due, path, line", limit=limit)
    tasks = [task for task in found if is_long_overdue(task, today)]
    return keep_active(ws, [task for task in tasks if not (task.is_reminder or task.habit)])


def keep_active(ws: Workspace, tasks: list[Task]) -> list[Task]:
    """Leave out what is set aside: in someday, in an ignored note, or in a project at rest."""
    tasks = [task for task in tasks if not task.someday]
    if not tasks:
        return []
    is_ignored = make_is_ignored(ws.profile().ignored)
    tasks = [task for task in tasks if not is_ignored(task.path)]
    if any(task.project for task in tasks):
        projects = read_projects(ws.index)[0]
        at_rest = {key for key, project in projects.items() if project.status != "active"}
        tasks = [task for task in tasks if name_key(task.project or "") not in at_rest]
    put_away = _find_parents_put_away(ws, {task.parent_id for task in tasks if task.parent_id})
    return [task for task in tasks if task.parent_id not in put_away]


def offer_overdue_card(ws: Workspace, origin: str) -> None:
    """Make, refresh or withdraw the one card of long-overdue tasks. If it stands, do nothing."""
    if ws.is_shared or ws.state_is_damaged:
        return  # With private tasks hidden, the card would lose them.
    cards = recent_cards(ws)
    if is_quiet(ws, cards):
        return
    ids, titles = describe_tasks(list_long_overdue(ws))
    if refresh_rows(ws, cards, ids, titles):
        submit(ws, RefreshOverdueCard(ids, titles), origin)


def _find_parents_put_away(ws: Workspace, ids: set[str]) -> set[str]:
    """Return those of these tasks that are closed or in someday, or under one that is."""
    ancestors: list[Task] = []
    wanted, seen = ids, set(ids)
    while wanted:
        found = select_tasks(ws.index, ws.clock.today(), AMONG_IDS, ids=json.dumps([*wanted]))
        ancestors += found
        wanted = {task.parent_id for task in found if task.parent_id} - seen
        seen |= wanted
    put_away: set[str] = set()
    # A parent's line comes before its children's.
    for task in sorted(ancestors, key=lambda task: task.line):
        if task.status in CLOSED or task.someday or task.parent_id in put_away:
            put_away.add(task.id)
    return put_away
