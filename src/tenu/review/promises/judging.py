"""Tell what became of each deadline, and keep the records up to date."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime

from tenu.core.database import transaction
from tenu.core.errors import TenuError
from tenu.core.rows import Row, put_row
from tenu.index.task import Task
from tenu.review.facts import ReviewedPromise
from tenu.review.promises.watching import PROMISED, followed_days, has_passed
from tenu.tasks.finding import follow_task, select_bare_tasks
from tenu.tasks.ignoring import make_is_ignored
from tenu.workspace import Workspace

_NO_PROMISE = "withdrawn"
"""The outcome of one that was cancelled, or that was moved or deleted in time."""


def list_promises(ws: Workspace, first: date, last: date) -> list[ReviewedPromise]:
    """Return the deadlines of these days, in order, each with its outcome."""
    days = {"first": str(first), "last": str(last)}
    stored = ws.state.execute("SELECT * FROM promises WHERE due BETWEEN :first AND :last", days)
    is_ignored = make_is_ignored(ws.profile().ignored)
    promises = []
    for row in _judge_all(ws, map(dict, stored.fetchall()), days):
        if row["outcome"] != _NO_PROMISE and not is_ignored(row["path"]):
            due = date.fromisoformat(row["due"])
            about = (row["task_id"], row["title"], due)
            promises.append(ReviewedPromise(*about, row["outcome"], row["odds"]))
    return sorted(promises, key=lambda promise: (promise.due, promise.title))


def update_records(ws: Workspace) -> None:
    """Record the deadlines of this week and of the next days as they now stand."""
    days = followed_days(ws.clock.today())
    sql = "SELECT * FROM promises WHERE due >= :first OR outcome = 'to_come'"
    with transaction(ws.state):
        stored = {row["id"]: dict(row) for row in ws.state.execute(sql, days)}
        for row in _judge_all(ws, stored.values(), days):
            if row != stored.pop(row["id"], None):
                put_row(ws.state, "promises", row)
        ws.state.executemany("DELETE FROM promises WHERE id = ?", [(id,) for id in stored])


def _judge_all(ws: Workspace, records: Iterable[Row], days: dict[str, str]) -> list[Row]:
    """Return one record for each deadline that is recorded, or that is in the notes."""
    tasks = {
        task.id: task for task in select_bare_tasks(ws.index, ws.clock.today(), PROMISED, **days)
    }
    judged: dict[tuple[str, str], Row] = {}
    # Of two records that turn out to be of one deadline, that with odds is kept.
    for record in sorted(records, key=lambda record: record["odds"] is None):
        task = tasks.get(record["task_id"]) or _find_again(ws, record)
        row = _judge(ws, record, task)
        judged.setdefault((row["task_id"], row["due"]), row)
    taken = {row["id"] for row in judged.values()}
    for task in tasks.values():
        due = str(task.due)
        if (task.id, due) not in judged:
            id = f"{task.id} {due}"
            while id in taken:
                id += "+"
            new = {"id": id, "due": due, "odds": None, "outcome": "to_come"}
            judged[task.id, due] = _judge(ws, new, task)
    return [*judged.values()]


def _find_again(ws: Workspace, record: Row) -> Task | None:
    """An edit of its line changes a task's id, and a move to another note does too."""
    today = ws.clock.today()
    if same := select_bare_tasks(ws.index, today, "id = :task_id", **record):
        return same[0]
    if record["outcome"] == _NO_PROMISE:
        alike = "title = :title AND due = :due AND path = :path"
        return next(iter(select_bare_tasks(ws.index, today, alike, **record)), None)
    with suppress(TenuError):
        return follow_task(ws.index, ws.vault, today, record["task_id"], reworded=True)
    for alike in ("path = :path AND due = :due", "due = :due", "path = :path AND repeat IS NULL"):
        found = select_bare_tasks(ws.index, today, f"title = :title AND {alike}", **record)
        if len(found) == 1:
            return found[0]
    return None


def _judge(ws: Workspace, record: Row, task: Task | None) -> Row:
    """Return a record as its task now leaves it."""
    if task is None:
        outcome = _NO_PROMISE if record["outcome"] == "to_come" else record["outcome"]
        return record | {"outcome": outcome}
    row = record | {"task_id": task.id, "title": task.title, "path": task.path}
    now = ws.clock.now()
    stands = str(task.due) == row["due"] and not (task.someday or task.habit or task.is_reminder)
    was_missed = row["outcome"] == "missed" and has_passed(row["due"], row["end_by"], now)
    if stands and not was_missed:
        row["end_by"] = task.end_by.isoformat() if task.end_by else None

    if task.status == "cancelled" or not (stands or was_missed or _was_moved_late(ws, row)):
        outcome = _NO_PROMISE
    elif task.status == "done" and task.closed_on:
        is_late = str(task.closed_on) > row["due"]
        outcome = "missed" if is_late else "kept"
    elif task.status == "done":
        # Ticked with no date, it is late only if it was seen open after its deadline.
        outcome = "missed" if was_missed else "kept"
    else:
        outcome = "missed" if has_passed(row["due"], row["end_by"], now) else "to_come"
    return row | {"outcome": outcome}


def _was_moved_late(ws: Workspace, row: Row) -> bool:
    """Tell whether a deadline that was last seen ahead had passed when its note was saved."""
    if row["outcome"] != "to_come":
        return False
    saved = ws.clock.now()
    with suppress(OSError):
        seconds = (ws.vault.root / row["path"]).stat().st_mtime
        saved = min(saved, datetime.fromtimestamp(seconds, saved.tzinfo))
    return has_passed(row["due"], row["end_by"], saved)
