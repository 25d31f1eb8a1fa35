"""Read a change that is asked for, and find the task or event that it is about."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from tenu.agenda.event import Event, wall_time
from tenu.assistant import grammar as g
from tenu.assistant.phrases import first_match, flatten, unquote
from tenu.core.errors import TenuError
from tenu.core.stems import key_words, split_words, stems
from tenu.tasks.phrase import read_when
from tenu.tasks.queries import TaskFilter, list_tasks
from tenu.tasks.task import Task
from tenu.views.agenda import read_agenda
from tenu.views.notices import list_reminders
from tenu.views.plans import current_plan
from tenu.when import When, find_when
from tenu.workspace import Workspace

Domain = Literal["task", "reminder", "calendar"]
DAYS_AHEAD = 90
MOST_READ = 500
_VERBS = {
    "priority": g.PRIORITISE,
    "done": g.DONE,
    "drop": g.DROP,
    "move": g.MOVE,
    "rename": g.RENAME,
}
_NOUNS = re.compile(
    rf"{g.TASK}|{g.LIST}|{g.REMINDER}|{g.EVENT}|{g.CALENDAR}|rendez|do|item|called|named|next|set"
    r"|prochaine?|prevue?s?|every|everything|off"
)


@dataclass(frozen=True)
class Change:
    verb: str
    target: str
    to: When | None = None
    title: str | None = None
    priority: str | None = None
    deleting: str | None = None
    """The verb, if it asks to delete, which always waits for a yes."""


class Target(NamedTuple):
    key: str
    label: str
    thing: Task | Event


def read_change(ws: Workspace, text: str) -> Change | None:
    for verb, patterns in _VERBS.items():
        if found := first_match(patterns, text):
            target, to = (
                _cut_day(ws, found.pop("target")) if verb == "move" else (found.pop("target"), None)
            )
            return Change(verb, unquote(re.sub(r" (?:as|comme)$", "", target)), to, **found)
    return None


def when_in(ws: Workspace, text: str) -> When | None:
    return find_when(text, ws.clock.wall(), ws.lang, day_first=ws.conventions.day_first)


def find_targets(
    ws: Workspace, named: str, domain: Domain, *, or_all: bool = False
) -> list[Target]:
    """Every key word must be in the title. A date may be part of it, or say when it is.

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
    """`words` only narrow what is read."""
    today = ws.clock.today()
    if domain == "calendar":
        events = read_agenda(ws, today, today + timedelta(DAYS_AHEAD), fetch=False).events
        return [Target(f"{e.id or e.source}@{e.start}", name_event(ws, e), e) for e in events]
    wanted = TaskFilter(words=" ".join(word[:3] for word in words or ()) or None)
    tasks = (
        list_reminders(ws)
        if domain == "reminder"
        else list_tasks(ws.index, today, wanted, MOST_READ)
    )
    return [Target(task.id, name_task(ws, task), task) for task in tasks]


def is_planned(ws: Workspace, task: Task) -> bool:
    plan = current_plan(ws, ws.clock.today())
    return bool(plan and plan.status != "closed" and any(b.task_id == task.id for b in plan.work))


def name_task(ws: Workspace, task: Task) -> str:
    about = [*filter(None, (task.due or task.scheduled, task.due_time, task.project))]
    return ws.say("chat.detailed", title=task.title, about=about) if about else task.title


def name_event(ws: Workspace, event: Event) -> str:
    start = wall_time(event.start)
    about = [start.date()] if event.all_day else [start.date(), start]
    return ws.say("chat.detailed", title=event.title, about=about)


def _holds(title: str, words: list[str]) -> bool:
    own = {stem for word in split_words(title) for stem in stems(word)}
    return all(stems(word) & own for word in words)


def _is_at(thing: Task | Event, when: When) -> bool:
    if isinstance(thing, Task):
        days, at = {thing.due, thing.scheduled}, thing.due_time
    else:
        days = {wall_time(thing.start).date()}
        at = thing.start.time() if isinstance(thing.start, datetime) else None
    return (when.date in days or not when.dated) and when.time in (None, at)


def _cut_day(ws: Workspace, text: str) -> tuple[str, When | None]:
    """Give what is to move, and the longest ending that is a date, after "to" if there is one."""
    for lead in (r" (?:to|until|till|a|au|pour|jusqu'a) ", " "):
        for place in [*re.finditer(f"(?=({lead}))", flatten(text))][-10:]:
            for rest in (text[place.start() :], text[place.end(1) :]):
                with suppress(TenuError):
                    return text[: place.start()], read_when(rest, ws.clock.wall(), ws.conventions)
    return text, None
