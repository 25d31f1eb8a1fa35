"""Tasks, projects and goals."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query

from tenu.actions.door import rehearse, submit
from tenu.actions.projects import AddGoal, AddProject
from tenu.actions.shapes import body_of, check_values
from tenu.actions.task_dates import PostponeTasks, ShelveTasks, WaitTasks
from tenu.actions.task_status import BlockTasks, CancelTasks, CompleteTasks, ReopenTasks, StartTasks
from tenu.actions.task_writing import AddTask, EditTasks, describe_task
from tenu.api.requests import Page, Strict, Ws, expose
from tenu.tasks.queries import TaskFilter, When, count_tasks, find_task, follow_task, list_tasks
from tenu.tasks.task import Task
from tenu.views.projects import (
    GoalReport,
    ProjectReport,
    report_goals,
    report_project,
    report_projects,
)
from tenu.views.receipts import Receipt
from tenu.views.why import Explanation, explain_task

router = APIRouter()
Fields: Any = body_of(AddTask)
Filter = Literal["today", "due", "overdue", "upcoming", "waiting", "someday", "dormant", "all"]


@dataclass(frozen=True)
class Phrase(Strict):
    """A task in words, read as `tenu add` reads them."""

    text: str


@dataclass(frozen=True)
class Preview:
    task: Task
    understood: list[str]


@router.get("/tasks")
def tasks(
    ws: Ws,
    page: Page,
    filter: Annotated[tuple[Filter, ...], Query()] = (),
    today: bool = False,
    due: bool = False,
    overdue: bool = False,
    upcoming: bool = False,
    waiting: bool = False,
    someday: bool = False,
    dormant: bool = False,
    all: bool = False,
    project: str | None = None,
    context: str | None = None,
    tag: str | None = None,
    words: str | None = None,
) -> list[Task]:
    """`filter=today` is the same as `today=true`, and may be repeated."""
    spans: dict[When, bool] = {"today": today, "due": due, "overdue": overdue, "upcoming": upcoming}
    wanted = TaskFilter(
        all=all or "all" in filter,
        dormant=dormant or "dormant" in filter,
        when=tuple(name for name, asked in spans.items() if asked or name in filter),
        waiting=waiting or "waiting" in filter,
        someday=someday or "someday" in filter,
        project=project,
        context=context,
        tag=tag,
        words=words,
    )
    day = ws.clock.today()
    found = list_tasks(ws.index, day, wanted, page.limit, page.offset)
    return page.of(found, count_tasks(ws.index, day, wanted))


@router.post("/tasks")
def task_add(ws: Ws, body: Phrase | Fields) -> Receipt:
    if isinstance(check_values(body), Phrase):
        return submit(ws, AddTask.from_phrase(ws, body.text))
    return submit(ws, AddTask(**vars(body)))


@router.get("/tasks/preview")
def task_preview(ws: Ws, text: str) -> Preview:
    """What adding this phrase would write. Nothing is written."""
    (task,) = rehearse(ws, AddTask.from_phrase(ws, text)).outcome.details["tasks"]
    return Preview(task, [part.text(ws.lang) for part in describe_task(task, ws)])


@router.get("/tasks/{id}")
def task(ws: Ws, id: str, follow: bool = False) -> Task:
    """With `follow`, an id whose line was edited gives the task that it seems to have become."""
    if follow:
        return follow_task(ws.index, ws.vault, ws.clock.today(), id, reworded=True)
    return find_task(ws.index, ws.vault, ws.clock.today(), id)


@router.get("/tasks/{id}/why")
def task_why(ws: Ws, id: str) -> Explanation:
    return explain_task(ws, id, ws.clock.today())


@router.get("/projects")
def projects(ws: Ws, page: Page) -> list[ProjectReport]:
    return page.cut(report_projects(ws))


@router.get("/projects/{id}/status")
def project_status(ws: Ws, id: str) -> ProjectReport:
    return report_project(ws, id)


@router.get("/goals")
def goals(ws: Ws, page: Page) -> list[GoalReport]:
    return page.cut(report_goals(ws))


expose(router, "PATCH /tasks", EditTasks)
expose(router, "PATCH /tasks/{id}", EditTasks, id="ids")
expose(router, "POST /tasks/{id}/complete", CompleteTasks, id="ids")
expose(router, "POST /tasks/{id}/start", StartTasks, id="ids")
expose(router, "POST /tasks/{id}/cancel", CancelTasks, id="ids")
expose(router, "POST /tasks/{id}/reopen", ReopenTasks, id="ids")
expose(router, "POST /tasks/{id}/block", BlockTasks, id="ids")
expose(router, "POST /tasks/{id}/postpone", PostponeTasks, id="ids")
expose(router, "POST /tasks/{id}/wait", WaitTasks, id="ids")
expose(router, "POST /tasks/{id}/someday", ShelveTasks, id="ids")
expose(router, "POST /projects", AddProject)
expose(router, "POST /goals", AddGoal)
