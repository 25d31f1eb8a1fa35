"""The queries that list tasks, and that find one."""

from dataclasses import dataclass
from typing import Literal

from tenu.door.catalogue import Tool, query
from tenu.door.submitting import rehearse
from tenu.index.task import Task
from tenu.kit.calling import Page
from tenu.tasks.actions.writing import AddTask, describe_task
from tenu.tasks.finding import TaskFilter, When, count_tasks, find_task, follow_task, list_tasks
from tenu.workspace import Workspace

Filter = Literal["today", "due", "overdue", "upcoming", "waiting", "someday", "dormant", "all"]


@dataclass(frozen=True)
class Preview:
    task: Task
    understood: list[str]


@query("tasks", "GET /tasks")
def filter_tasks(
    ws: Workspace,
    page: Page,
    filter: tuple[Filter, ...] = (),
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
    """List tasks. `filter=today` is the same as `today=true`, and may be repeated."""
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
    return page_of_tasks(ws, page, wanted)


@query("task.list", tool=Tool("task_list", under="tasks"))
def page_of_tasks(ws: Workspace, page: Page, wanted: TaskFilter) -> list[Task]:
    """List the open tasks in the person's notes, the most pressing first. `all` adds closed
    ones, and `words` looks in titles. Each task is long, so narrow the list."""
    day, ignored = ws.clock.today(), ws.profile().ignored
    found = list_tasks(ws.index, day, wanted, page.limit, page.offset, ignored=ignored)
    return page.of(found, count_tasks(ws.index, day, wanted, ignored=ignored))


@query("task.preview", "GET /tasks/preview")
def preview_task(ws: Workspace, text: str) -> Preview:
    """Say what adding this phrase would write. Nothing is written."""
    (task,) = rehearse(ws, AddTask.from_phrase(ws, text)).outcome.details["tasks"]
    return Preview(task, [part.text(ws.lang) for part in describe_task(task, ws)])


@query("task", "GET /tasks/{id}")
def read_task(ws: Workspace, id: str, follow: bool = False) -> Task:
    """Find a task. With `follow`, an id whose line was edited gives what it has likely become."""
    if follow:
        return follow_task(ws.index, ws.vault, ws.clock.today(), id, reworded=True)
    return find_task(ws.index, ws.vault, ws.clock.today(), id)
