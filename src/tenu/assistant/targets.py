"""Find the task or event that some words are about."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import takewhile
from typing import Literal, NamedTuple

from tenu.assistant import grammar as g
from tenu.calendar.agenda import read_agenda
from tenu.calendar.event import Event, wall_time
from tenu.core.errors import TenuError
from tenu.core.stems import count_words_in, key_words, split_words
from tenu.index.task import Task
from tenu.kit.phrases import read_when
from tenu.plan.queries.day import current_plan
from tenu.reminders.due import list_reminders
from tenu.tasks.finding import TaskFilter, list_tasks
from tenu.tasks.series import current_day
from tenu.tasks.wording import describe_progress, describe_window
from tenu.when.dates.finding import When, find_when
from tenu.when.occurrences import list_days
from tenu.workspace import Workspace

Domain = Literal["task", "reminder", "calendar"]
DAYS_AHEAD = 90
MOST_READ = 500
_NOUNS = re.compile(
    rf"{g.TASK}|{g.LIST}|{g.REMINDER}|{g.EVENT}|{g.CALENDAR}|rendez|do|item|called|named|next|set"
    r"|prochaine?|prevue?s?|every|everything|off"
)


class Target(NamedTuple):
    key: str
    label: str
    thing: Task | Event


def when_in(ws: Workspace, text: str) -> When | None:
    """Return the date or time that a text mentions, if any."""
    return find_when(text, ws.clock.wall(), ws.lang, day_first=ws.conventions.day_first)


def only_when(ws: Workspace, text: str) -> When | None:
    """Give the date or time that the text is, if it is nothing more."""
    with suppress(TenuError):
        return read_when(text, ws.clock.wall(), ws.conventions)
    return None


def find_targets(
    ws: Workspace, named: str, domain: Domain, *, or_all: bool = False
) -> list[Target]:
    """Return the tasks, reminders or events that some words name.

    Every key word must be in the title. A date may be part of it, or say when it is.

    With `or_all`, words that name nothing in particular fit everything.
    """
    when, rest = when_in(ws, named), named
    for start, stop in reversed(when.spans) if when else ():
        rest = f"{rest[:start]} {rest[stop:]}"
    words = [word for word in key_words(rest) if not _NOUNS.fullmatch(word)]
    if not (words or when or or_all):
        return []
    found = [t for t in list_targets(ws, domain, words) if _holds(t.thing.title, words)]
    exact = [t for t in found if split_words(t.thing.title) == split_words(named)]
    if when:
        found = [
            t for t in found if _is_at(t.thing, when) or _holds(t.thing.title, key_words(named))
        ]
    return exact or found


def list_targets(ws: Workspace, domain: Domain, words: list[str] | None = None) -> list[Target]:
    """List the open tasks, the reminders or the coming events. `words` only narrow what is read."""
    today = ws.clock.today()
    if domain == "calendar":
        events = read_agenda(ws, today, today + timedelta(DAYS_AHEAD), fetch=False).events
        return [
            Target(f"{e.id or e.source}@{e.occurrence or e.start}", name_event(ws, e), e)
            for e in events
        ]
    wanted = TaskFilter(words=" ".join(word[:3] for word in words or ()) or None)
    tasks = (
        list_reminders(ws)
        if domain == "reminder"
        else list_tasks(ws.index, today, wanted, MOST_READ)
    )
    return [Target(task.id, name_task(ws, task), task) for task in tasks]


def planned_start(ws: Workspace, id: str) -> datetime | None:
    """Return when a task starts in today's plan, if it is there and the day is not closed."""
    plan = current_plan(ws, ws.clock.today())
    blocks = plan.work if plan and plan.status != "closed" else ()
    return next((block.start for block in blocks if block.task_id == id), None)


def own_day(ws: Workspace, task: Task) -> date:
    """Return the day from which a task is moved: today, if it is overdue or has no date."""
    return max(task.scheduled or task.due or date.min, ws.clock.today())


def list_within(tasks: Iterable[Task], first: date, last: date) -> list[Task]:
    """Return the tasks that fall on these days, in order, each with that day as its due date."""
    found = []
    for task in tasks:
        own = [day for day in (task.scheduled, task.due) if day]
        repeats = takewhile(lambda day: day <= last, list_days(own[0], task.repeat)) if own else ()
        if day := next((day for day in (*own, *repeats) if first <= day <= last), None):
            found.append(replace(task, due=day))
    return sorted(found, key=lambda task: (task.due, task.due_time or time.max))


def name_task(ws: Workspace, task: Task) -> str:
    """Return a task's title with its date, project and other details, for a list."""
    day = current_day(task, ws.clock.today())
    about: list[object] = [*filter(None, (day, task.due_time))]
    about += [ws.say("tasks.has_end_by", value=task.end_by)] if task.end_by else []
    about += [describe_window(task.window)] if task.window else []
    about += filter(None, (task.project, task.repeat))
    about += [describe_progress(task.progress)] if task.progress else []
    about += [ws.say("tasks.has_waiting", value=task.waiting)] if task.waiting else []
    return ws.say("chat.detailed", title=task.title, about=about) if about else task.title


def name_event(ws: Workspace, event: Event) -> str:
    """Return an event's title with its day and time, for a list."""
    start = wall_time(event.start)
    about = [start.date()] if event.all_day else [start.date(), start]
    return ws.say("chat.detailed", title=event.title, about=about)


def _holds(title: str, words: list[str]) -> bool:
    return count_words_in(words, title) == len(words)


def _is_at(thing: Task | Event, when: When) -> bool:
    if isinstance(thing, Task):
        days, at = {thing.due, thing.scheduled}, thing.due_time or thing.end_by
    else:
        days = {wall_time(thing.start).date()}
        at = thing.start.time() if isinstance(thing.start, datetime) else None
    return (when.date in days or not when.dated) and when.time in (None, at)
