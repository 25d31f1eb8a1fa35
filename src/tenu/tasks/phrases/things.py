"""Give tasks and reminders to the chat's selections, and list them in a reply."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from itertools import takewhile

from tenu.core.errors import TenuError
from tenu.core.saying import Message
from tenu.index.tables import DORMANT, OPEN, REMINDER
from tenu.index.task import CLOSED, Task
from tenu.kit.grammar.selection import Kind, State
from tenu.kit.grammar.things import FINDERS, Scope, Thing
from tenu.kit.replying import Parts
from tenu.kit.sources import Source
from tenu.tasks.finding import AMONG_IDS, PRESSING_FIRST, follow_task, select_bare_tasks
from tenu.tasks.series import current_day
from tenu.tasks.wording import describe_progress, describe_window
from tenu.vault.note import note_name
from tenu.when.occurrences import list_days
from tenu.workspace import Workspace

MOST_COMPARED = 2_000
"""With more tasks than this, only those that have the start of a word are compared with it."""
CLOSED_DAYS = 30
MOST_LISTED = 15


def find_tasks(kind: Kind, ws: Workspace, scope: Scope) -> Iterator[Thing]:
    """Yield the tasks or the reminders that a selection may be about, the most pressing first."""
    today = ws.clock.today()
    clauses = [REMINDER if kind == "reminder" else f"NOT coalesce({REMINDER}, FALSE)"]
    lately = f"NOT {OPEN} AND coalesce(closed_on, :today) >= date(:today, '-{CLOSED_DAYS} days')"
    clauses.append(lately if scope.closed else OPEN)
    values: dict[str, object] = {}
    if scope.keys:
        clauses.append(AMONG_IDS)
        values["ids"] = json.dumps([*scope.keys])
    elif not scope.words:
        clauses.append(f"NOT {DORMANT}")
    elif ws.index.rows(f"SELECT 1 FROM tasks WHERE {OPEN} LIMIT 1 OFFSET {MOST_COMPARED}"):
        names = "fold(printf('%s %s %s %s', title, project, waiting, owed_to))"
        starts = {f"word{n}": word[:4] for n, word in enumerate(scope.words[:8])}
        clauses.append(f"({' OR '.join(f'instr({names}, :{name})' for name in starts)})")
        values |= starts
    if scope.is_dated and not scope.words:
        clauses.append("(due <= :last OR scheduled <= :last OR note_date <= :last)")
        values["last"] = str(scope.last)
    limit = MOST_COMPARED if scope.words else -1
    where = f"{' AND '.join(clauses)} ORDER BY {PRESSING_FIRST} LIMIT {limit}"
    for task in select_bare_tasks(ws.index, today, where, **values):
        yield as_thing(ws, task, scope.first, scope.last if scope.is_dated else today)


FINDERS["task"] = partial(find_tasks, "task")
FINDERS["reminder"] = partial(find_tasks, "reminder")


def present_id(ws: Workspace, id: str) -> str:
    """Return the id that a task has now, which an edit of its line may have changed."""
    with suppress(TenuError):
        return follow_task(ws.index, ws.vault, ws.clock.today(), id, reworded=False).id
    return id


def as_thing(ws: Workspace, task: Task, first: date, last: date) -> Thing:
    """Return a task as a selection sees it, with the days on which it repeats in a period."""
    today = ws.clock.today()
    days = [day for day in (task.scheduled, task.due) if day]
    if task.status in CLOSED:
        days = [task.closed_on] if task.closed_on else []
    elif task.repeat and days:
        # "The Monday one" may be of any week, so the past year is always listed.
        since = min(first, today - timedelta(366))
        days += takewhile(lambda day: day <= last, list_days(days[0], task.repeat, since=since))
    elif task.scheduled and task.scheduled < today:
        days.append(today)  # What was meant for an earlier day stands on this one.
    names = (task.project, task.context, task.goal, note_name(task.path), *task.tags)
    return Thing(
        task.id,
        "reminder" if task.is_reminder else "task",
        task.title,
        task,
        partial(name_task, ws, task),
        days=tuple(days),
        at=task.due_time or task.end_by,
        part=task.window,
        deadline=task.due,
        people=tuple(filter(None, (task.waiting, task.owed_to))),
        other_names=tuple(filter(None, names)),
        states=_states(task, today),
    )


def name_task(ws: Workspace, task: Task, day: date | None = None) -> str:
    """Return a task's title with its date, project and other details, for a list."""
    day = day or current_day(task, ws.clock.today())
    about: list[object] = [*filter(None, (day, task.due_time))]
    about += [ws.say("tasks.has_end_by", value=task.end_by)] if task.end_by else []
    about += [describe_window(task.window)] if task.window else []
    about += filter(None, (task.project, task.repeat))
    about += [describe_progress(task.progress)] if task.progress else []
    about += [ws.say("tasks.has_waiting", value=task.waiting)] if task.waiting else []
    about += [ws.say("tasks.has_owed_to", value=task.owed_to)] if task.owed_to else []
    return ws.say("chat.detailed", title=task.title, about=about) if about else task.title


def show_tasks(ws: Workspace, things: Sequence[Thing], kind: Kind, since: date | None) -> Parts:
    """Yield the count of these tasks, and the first of them, each on its first day from `since`."""
    yield Message(f"chat.{kind}_count", n=len(things))
    for thing in things[:MOST_LISTED]:
        day = min((day for day in thing.days if since and day >= since), default=None)
        yield Message("chat.item", text=name_task(ws, thing.item, day))
        yield Source("note", thing.item.path, thing.item.line, thing.title)
    if more := len(things[MOST_LISTED:]):
        yield Message("tasks.and_more", n=more)


def _states(task: Task, today: date) -> frozenset[State]:
    states: dict[State, object] = {
        "overdue": task.due and task.due < today and not (task.habit or task.someday),
        "waiting": task.waiting,
        "pressing": task.priority in ("highest", "high"),
        "minor": task.priority in ("low", "lowest"),
        "undated": not (task.due or task.scheduled),
        "due": task.due,
        "doing": task.status == "doing",
        "someday": task.someday,
    }
    return frozenset(state for state, holds in states.items() if holds)
