"""Add, list and change tasks."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from math import ceil

from tenu.assistant import grammar as g
from tenu.assistant.acting import act
from tenu.assistant.additions import read_addition
from tenu.assistant.changes import Change, find_destination, read_change
from tenu.assistant.choosing import choose_target
from tenu.assistant.parts import Ask, Parts, Request
from tenu.assistant.phrases import bare, fits, has, match, unquote
from tenu.assistant.targets import Domain, name_task, own_day, when_in
from tenu.conversations.store import Source
from tenu.core.saying import Message
from tenu.index.tables import OPEN
from tenu.index.task import REMINDER_TIME, Task
from tenu.index.values import read_priority
from tenu.plan.actions.postponing import PostponeTasks
from tenu.reminders.actions import Snooze
from tenu.reminders.due import last_due
from tenu.tasks.actions.status import CancelTasks, CompleteTasks
from tenu.tasks.actions.writing import AddTask, EditTasks
from tenu.tasks.finding import TaskFilter, list_tasks, select_tasks
from tenu.tasks.projects import find_project, read_projects
from tenu.when.clock_times import DAY_MINUTES
from tenu.when.schedule_words import usual_time

MOST_LISTED = 15
JUST_RUNG = timedelta(hours=1)


def add(request: Request) -> Parts:
    """Add a task, or ask for its title."""
    if (task := read_addition(request)).title:
        yield from act(request, AddTask(**vars(task)))
    else:
        yield Ask("title", Message("chat.what_task"))


def list_open(request: Request) -> Parts:
    """List the open tasks, narrowed by the list, project or day that the message names."""
    ws, text, today = request.ws, bare(request.text), request.ws.clock.today()
    wanted, when = TaskFilter(), when_in(ws, text)
    named = match(r"(?:/\w+|.*\b(?:for|in|project|pour|dans|projet)) (?P<name>.+)", text)
    if listed := match(
        rf".*?\b{g.MY} (?:(?P<en>[\w-]+) list|liste (?:de |des |d')(?P<fr>\w+)).*", text
    ):
        name = listed.get("en") or listed["fr"]
        wanted = wanted if has(g.TASK + "|choses", name) else TaskFilter(context=name)
    elif named and (project := find_project(read_projects(ws.index)[0], named["name"])):
        wanted = TaskFilter(project=project.name)
    if fits(g.ASK_WAITING, text):
        wanted = replace(wanted, waiting=True)
    elif has("overdue|late|en retard", text):
        wanted = replace(wanted, when=("overdue",))
    elif has("this week|cette semaine|upcoming|a venir", text):
        wanted = replace(wanted, when=("today", "upcoming"))
    elif when and when.date == today:
        wanted = replace(wanted, when=("today", "overdue"))
    elif when:
        that_day = f"{OPEN} AND :day IN (due, scheduled) ORDER BY due_time, path, line"
        found = select_tasks(ws.index, today, that_day, day=str(when.date))
        yield from show(request, found, "task")
        return
    yield from show(request, list_tasks(ws.index, today, wanted), "task")


def show(request: Request, tasks: Sequence[Task], domain: Domain) -> Parts:
    """Yield the count of these tasks, and the first of them with their sources."""
    yield Message(f"chat.{domain}_count", n=len(tasks))
    for task in tasks[:MOST_LISTED]:
        yield Message("chat.item", text=name_task(request.ws, task))
        yield Source("note", task.path, task.line, task.title)
    if more := len(tasks[MOST_LISTED:]):
        yield Message("tasks.and_more", n=more)


def change(request: Request, domain: Domain = "task") -> Parts:
    """Complete, cancel, move or edit the task that the message names."""
    if not (asked := read_change(request.ws, bare(request.text))):
        yield Message("chat.how_to_change")
        return
    if not (chosen := (yield from choose_target(request, asked.target, domain))):
        return
    request, task = chosen[0], chosen[1].thing
    assert isinstance(task, Task)
    if asked.verb == "move":
        yield from _move(request, asked, task)
    else:
        confirm = bool(asked.deleting or asked.reported)
        yield from act(request, _action_for(asked, task), confirm=confirm)


def _action_for(asked: Change, task: Task) -> object:
    ids = (task.id,)
    if asked.verb == "done":
        return CompleteTasks(ids)
    if asked.verb == "drop":
        return CancelTasks(ids)
    priority = read_priority(asked.priority) if asked.priority else None
    title = asked.title and unquote(asked.title)
    return EditTasks(ids, title, priority=priority, estimate_min=asked.minutes)


def _move(request: Request, asked: Change, task: Task) -> Parts:
    ws, own = request.ws, own_day(request.ws, task)
    snoozing = task.is_reminder and has("snooze", request.text)
    usual = REMINDER_TIME if task.is_reminder else None
    to = find_destination(request, asked, own, task.due_time or usual)
    if task.is_reminder and (minutes := _snooze_minutes(request, asked, task, snoozing)):
        if last_due(ws, task):
            yield from act(request, Snooze(task.id, minutes))
        else:
            yield Message("chat.not_rung", title=task.title)
    elif not to:
        yield Ask("when", Message("chat.to_when", title=task.title))
    else:
        part = usual_time(" ".join([asked.to, *request.whens])) if task.is_reminder else None
        day = to.date if to.dated else max(own, to.date)
        window = None if task.is_reminder else to.part
        action = PostponeTasks((task.id,), day, to.time or part, task.is_reminder, window)
        # The line of a reminder that repeats sets every time to come, which may not be meant.
        for_good = task.is_reminder and bool(task.repeat) and (snoozing or bool(asked.by))
        yield from act(request, action, confirm=for_good)


def _snooze_minutes(request: Request, asked: Change, task: Task, snoozing: bool) -> int | None:
    """To put off, by some minutes, a reminder that has just rung is to snooze it too."""
    ws, now = request.ws, request.ws.clock.wall()
    just_rung = (last_due(ws, task) or "") >= ws.clock.stamp(-JUST_RUNG)
    if not (snoozing or (just_rung and asked.by and not asked.earlier)):
        return None
    if not (until := find_destination(request, asked, now.date(), now.time())):
        return Snooze.minutes
    if until.time is None:
        return None
    minutes = ceil((datetime.combine(until.date, until.time) - now) / timedelta(minutes=1))
    return minutes if minutes <= DAY_MINUTES else None
