"""Tools for the person's tasks, projects and goals."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from tenu.actions.shapes import body_of
from tenu.actions.task_status import CompleteTasks
from tenu.actions.task_writing import AddTask, EditTasks
from tenu.mcp.tool import Nothing, Page
from tenu.mcp.vault import ask, tool
from tenu.tasks.queries import TaskFilter, count_tasks, find_task, list_tasks
from tenu.views.projects import report_goals, report_project, report_projects
from tenu.workspace import Workspace


@dataclass(frozen=True)
class _Listing(Page, TaskFilter):
    pass


@dataclass(frozen=True)
class _Task:
    id: str


@dataclass(frozen=True)
class _Edit(body_of(EditTasks, "ids", "keep_id"), _Task):  # type: ignore[misc]
    pass


@dataclass(frozen=True)
class _Completion(_Task):
    on: date | None = None


@dataclass(frozen=True)
class _Project:
    project: str | None = None


@tool("read")
def task_list(ws: Workspace, asked: _Listing) -> object:
    """List the open tasks in the person's notes, the most pressing first. `all` adds closed
    ones, and `words` looks in titles."""
    day = ws.clock.today()
    tasks = list_tasks(ws.index, day, asked, asked.limit, asked.offset)
    return {"total": count_tasks(ws.index, day, asked), "tasks": tasks}


@tool("add")
def task_create(ws: Workspace, task: AddTask) -> object:
    """Add a task for the person to their notes. Your own work goes in the backlog. The title is
    taken as it is: give dates in their fields."""
    return ask(ws, task)


@tool("change")
def task_update(ws: Workspace, edit: _Edit) -> object:
    """Ask to change a task; `clear` removes fields. If `done` is false, nothing has changed."""
    changes: dict[str, Any] = {name: value for name, value in vars(edit).items() if name != "id"}
    return ask(ws, EditTasks(_whole_id(ws, edit), **changes))


@tool("change")
def task_complete(ws: Workspace, task: _Completion) -> object:
    """Ask to tick a task. If `done` is false, it is still open."""
    return ask(ws, CompleteTasks(_whole_id(ws, task), task.on))


@tool("read")
def project_status(ws: Workspace, asked: _Project) -> object:
    """Give the status, counts and next action of one project, by its name, or of all."""
    one = [report_project(ws, asked.project)] if asked.project else None
    return {"projects": one or report_projects(ws)}


@tool("read")
def goal_review(ws: Workspace, _: Nothing) -> object:
    """Give each goal, with its projects and its progress."""
    return {"goals": report_goals(ws)}


def _whole_id(ws: Workspace, task: _Task) -> tuple[str]:
    """By the time that a card is approved, `NOTE.md:LINE` may be another task."""
    return (find_task(ws.index, ws.vault, ws.clock.today(), task.id).id,)


TOOLS = [task_list, task_create, task_update, task_complete, project_status, goal_review]
