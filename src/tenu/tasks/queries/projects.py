"""Where each project and goal stands."""

import re
from dataclasses import dataclass
from datetime import date

from tenu.core.errors import NotFound
from tenu.door.catalogue import Tool, query
from tenu.index.tables import DORMANT, OPEN, name_key
from tenu.index.task import Task
from tenu.kit.calling import Page
from tenu.tasks.finding import select_tasks
from tenu.tasks.projects import Goal, Project, ProjectStatus, find_project, read_projects
from tenu.workspace import Workspace

_COUNTS = f"coalesce(sum({OPEN}), 0), coalesce(sum(status = 'done'), 0)"


@dataclass(frozen=True)
class ProjectReport:
    id: str
    name: str
    path: str | None
    status: ProjectStatus
    goals: tuple[str, ...]
    open: int
    done: int
    next_action: Task | None
    no_next_action: bool
    context: str | None


@dataclass(frozen=True)
class GoalReport:
    id: str
    name: str
    path: str
    status: ProjectStatus
    horizon: str | None
    measure: str | None
    projects: tuple[str, ...]
    open: int
    done: int
    progress: int | None
    """In percent: as the note states it, else the share of its tasks that are done."""


def report_projects(ws: Workspace) -> list[ProjectReport]:
    """Return a report on each project, the active ones first."""
    projects = read_projects(ws.index)[0]
    order = sorted(projects, key=lambda key: (projects[key].status != "active", key))
    return [_report_project(ws, projects[key], ws.clock.today()) for key in order]


@query("project.status", "GET /projects/{id}/status")
def report_project(ws: Workspace, id: str) -> ProjectReport:
    """Report on one project, by its id."""
    if not (project := find_project(read_projects(ws.index)[0], id)):
        raise NotFound("projects.unknown", name=id)
    return _report_project(ws, project, ws.clock.today())


@query("goal.review", tool=Tool("goal_review", under="goals"))
def report_goals(ws: Workspace) -> list[GoalReport]:
    """Give each goal, with its projects and its progress."""
    reports = []
    for goal in read_projects(ws.index)[1]:
        where, values = tasks_of_goal(goal)
        open, done = ws.index.rows(f"SELECT {_COUNTS} FROM tasks WHERE {where}", values)[0]
        stated = re.fullmatch(r"([0-9]{1,3})\s?%?", goal.stated_progress or "")
        counted = round(100 * done / (open + done)) if open + done else None
        progress = int(stated[1]) if stated else counted
        about = (goal.name, goal.path, goal.status, goal.horizon, goal.measure, goal.projects)
        reports.append(GoalReport(_id(goal.name), *about, open, done, progress))
    return reports


def tasks_of_goal(goal: Goal) -> tuple[str, dict[str, object]]:
    """Give the condition, with its values, that the tasks of a goal and of its projects meet."""
    keys = {f"project{n}": name_key(name) for n, name in enumerate(goal.projects)}
    projects = ", ".join(f":{key}" for key in keys)
    where = f"(project_key IN ({projects}) OR goal IS NOT NULL AND fold(goal) = fold(:goal))"
    return where, {"goal": goal.name, **keys}


def _report_project(ws: Workspace, project: Project, today: date) -> ProjectReport:
    key = name_key(project.name)
    open, done = ws.index.rows(f"SELECT {_COUNTS} FROM tasks WHERE project_key = ?", (key,))[0]
    where = f"project_key = :key AND status IN ('open', 'doing') AND NOT (someday OR {DORMANT})"
    first = f"{where} ORDER BY path IS NOT :path, path, line LIMIT 1"
    action = next(iter(select_tasks(ws.index, today, first, key=key, path=project.path)), None)
    about = (project.name, project.path, project.status, project.goals, open, done)
    no_next_action = project.status == "active" and not action
    return ProjectReport(_id(key), *about, action, no_next_action, project.context)


def _id(name: str) -> str:
    return name_key(name).replace(" ", "-")


@query("projects", "GET /projects")
def page_of_projects(ws: Workspace, page: Page) -> list[ProjectReport]:
    """List the projects, each with its counts and its next action."""
    return page.cut(report_projects(ws))


@query("goals", "GET /goals")
def page_of_goals(ws: Workspace, page: Page) -> list[GoalReport]:
    """List the goals, each with its projects."""
    return page.cut(report_goals(ws))


@query("project.report", tool=Tool("project_status", under="projects"))
def report_one_or_all(ws: Workspace, project: str | None = None) -> list[ProjectReport]:
    """Give the status, counts and next action of one project, by its name, or of all."""
    return [report_project(ws, project)] if project else report_projects(ws)
