"""Create the note of a project or of a goal."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from tenu.core.errors import Invalid, TenuError
from tenu.core.saying import Message
from tenu.core.text import one_line
from tenu.door.catalogue import Outcome, handles
from tenu.index.context_hours import read_context_name
from tenu.index.places import is_projects_folder
from tenu.index.tables import name_key
from tenu.tasks.projects import find_project, read_projects
from tenu.vault.draft import Draft
from tenu.vault.escape import escape, escape_property
from tenu.vault.names import is_fit_name
from tenu.workspace import Workspace


@dataclass(frozen=True)
class AddProject:
    name: str
    goal: str | None = None
    context: str | None = None
    """That of its tasks which name none."""


@dataclass(frozen=True)
class AddGoal:
    name: str
    horizon: str | None = None
    measure: str | None = None
    projects: tuple[str, ...] = ()


@handles(AddProject, "project.add", "add", http=["POST /projects"])
def add_project(action: AddProject, ws: Workspace, draft: Draft) -> Outcome:
    """Create a project's note."""
    name = _file_name(action.name)
    if known := read_projects(ws.index)[0].get(name_key(name)):
        raise TenuError("projects.exists", name=known.name)
    existing = (p.name for p in sorted(ws.vault.root.iterdir()) if is_projects_folder(p.name))
    folder = ws.settings.projects_folder or next(existing, ws.say("notes.projects_folder"))
    goal = action.goal and f"[[{_file_name(action.goal)}]]"
    context = read_context_name(action.context) if action.context else None
    properties = {"type": "project", "status": "active", "goal": goal, "context": context}
    path = f"{folder}/{name}.md"
    _create(ws, draft, path, name, properties)
    return Outcome(Message("projects.added", name=name, path=path), {"path": path})


@handles(AddGoal, "goal.add", "add", http=["POST /goals"])
def add_goal(action: AddGoal, ws: Workspace, draft: Draft) -> Outcome:
    """Create a goal's note, linked to its projects."""
    name = _file_name(action.name)
    projects, goals = read_projects(ws.index)
    if any(name_key(goal.name) == name_key(name) for goal in goals):
        raise TenuError("projects.exists", name=name)
    links = []
    for wanted in action.projects:
        if not (project := find_project(projects, wanted)):
            raise Invalid("projects.unknown", name=wanted)
        links.append(f"[[{project.name}]]")
    described = {"horizon": action.horizon, "measure": action.measure}
    properties = {"type": "goal", **{k: one_line(v or "") for k, v in described.items()}}
    path = f"{ws.own_path('notes.goals_folder')}/{name}.md"
    _create(ws, draft, path, name, {**properties, "projects": links})
    return Outcome(Message("projects.goal_added", name=name, path=path), {"path": path})


def _file_name(name: str) -> str:
    if not is_fit_name(name := one_line(name)):
        raise Invalid("projects.unfit_name", name=name)
    return name


def _create(
    ws: Workspace, draft: Draft, path: str, name: str, properties: Mapping[str, object]
) -> None:
    if draft.note(path):
        raise TenuError("projects.note_exists", path=path)
    front = [
        f"{key}: {value if key in ('type', 'status') else _quote(value)}"
        for key, value in properties.items()
        if value
    ]
    body = [f"# {escape(name)}", "", f"## {ws.say('notes.tasks_title')}"]
    draft.open(path, ["---", *front, "---", "", *body])


def _quote(value: object) -> str:
    """JSON is YAML, and quotes whatever the text holds."""
    return escape_property(json.dumps(value, ensure_ascii=False))
