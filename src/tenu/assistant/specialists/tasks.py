"""Add, list and change tasks."""

from collections.abc import Sequence
from dataclasses import replace

from tenu.actions.task_dates import PostponeTasks
from tenu.actions.task_status import CancelTasks, CompleteTasks
from tenu.actions.task_writing import AddTask, EditTasks
from tenu.assistant import grammar as g
from tenu.assistant.acting import act, read_addition
from tenu.assistant.choosing import choose_target
from tenu.assistant.parts import Ask, Parts, Request
from tenu.assistant.phrases import bare, has, match, unquote
from tenu.assistant.targets import Change, Domain, name_task, read_change, when_in
from tenu.core.messages import Message
from tenu.tasks.projects import find_project, read_projects
from tenu.tasks.queries import TaskFilter, list_tasks, select_tasks
from tenu.tasks.tables import OPEN
from tenu.tasks.task import Task
from tenu.tasks.values import read_priority
from tenu.views.context import Source

MOST_LISTED = 15


def add(request: Request) -> Parts:
    if (task := read_addition(request)).title:
        yield from act(request, AddTask(**vars(task)))
    else:
        yield Ask("title", Message("chat.what_task"))


def list_open(request: Request) -> Parts:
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
    if has("overdue|late|en retard", text):
        wanted = replace(wanted, when=("overdue",))
    elif has("this week|cette semaine|upcoming|a venir", text):
        wanted = replace(wanted, when=("today", "upcoming"))
    elif when and when.date == today:
        wanted = replace(wanted, when=("today", "overdue"))
    elif when:
        that_day = f"{OPEN} AND :day IN (due, scheduled) ORDER BY due_time, path, line"
        yield from show(
            request, select_tasks(ws.index, today, that_day, day=str(when.date)), "task"
        )
        return
    yield from show(request, list_tasks(ws.index, today, wanted), "task")


def show(request: Request, tasks: Sequence[Task], domain: Domain) -> Parts:
    yield Message(f"chat.{domain}_count", n=len(tasks))
    for task in tasks[:MOST_LISTED]:
        yield Message("chat.item", text=name_task(request.ws, task))
        yield Source("note", task.path, task.line, task.title)
    if more := len(tasks[MOST_LISTED:]):
        yield Message("tasks.and_more", n=more)


def change(request: Request, domain: Domain = "task") -> Parts:
    if not (asked := read_change(request.ws, bare(request.text))):
        yield Message("chat.how_to_change")
        return
    if not (chosen := (yield from choose_target(request, asked.target, domain))):
        return
    request, task = chosen[0], chosen[1].thing
    assert isinstance(task, Task)
    asked = replace(asked, to=asked.to or when_in(request.ws, request.answers.get("when", "")))
    if action := _action_for(asked, task):
        yield from act(request, action, confirm=bool(asked.deleting))
    else:
        yield Ask("when", Message("chat.to_when", title=task.title))


def _action_for(asked: Change, task: Task) -> object:
    ids = (task.id,)
    if asked.verb == "done":
        return CompleteTasks(ids)
    if asked.verb == "drop":
        return CancelTasks(ids)
    if asked.verb != "move":
        priority = read_priority(asked.priority) if asked.priority else None
        return EditTasks(ids, asked.title and unquote(asked.title), priority=priority)
    if not (to := asked.to):
        return None
    own = task.scheduled or task.due
    day = max(own, to.date) if own and not to.dated else to.date
    return PostponeTasks(ids, day, to.time, deadline=task.is_reminder)
