"""Projects and goals, as their notes describe them."""

import json
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from tenu.core.text import fold
from tenu.index.context_hours import MOST_NAME_WORDS
from tenu.index.database import Index
from tenu.index.tables import name_key
from tenu.vault.escape import link_target

ProjectStatus = Literal["active", "paused", "done", "archived"]

_STATUS_WORDS: dict[ProjectStatus, tuple[str, ...]] = {
    "paused": ("paused", "pause", "en pause", "on hold", "on-hold", "suspendu", "someday"),
    "done": ("done", "completed", "complete", "finished", "termine", "fini", "fait", "atteint"),
    "archived": ("archived", "archive", "cancelled", "canceled", "dropped", "annule", "abandonne"),
}


class Project(NamedTuple):
    name: str
    path: str | None
    """A project that is only a folder has no note of its own."""
    status: ProjectStatus = "active"
    goals: tuple[str, ...] = ()
    context: str | None = None
    """That of its tasks which name none, as the note spells it, without "@"."""


class Goal(NamedTuple):
    name: str
    path: str
    status: ProjectStatus
    horizon: str | None
    measure: str | None
    stated_progress: str | None
    projects: tuple[str, ...]


def read_projects(index: Index) -> tuple[dict[str, Project], list[Goal]]:
    """Give projects by `name_key`, and goals. A link between the two may be stated by either."""
    rows = index.rows(
        "SELECT kind, name, path, project, archived, properties FROM notes"
        " WHERE coalesce(kind, project) IS NOT NULL ORDER BY archived, kind IS NULL, path"
    )
    described = [(*row[:5], json.loads(row[5])) for row in rows]
    goal_notes = [
        (name, path, about) for kind, name, path, *_, about in described if kind == "goal"
    ]
    linked = {name: {*map(name_key, _links(about, "projects"))} for name, _, about in goal_notes}

    projects: dict[str, Project] = {}
    for kind, _, path, name, archived, about in described:
        if kind == "goal" or (key := name_key(name)) in projects:
            continue
        own = about if kind == "project" else {}
        goals = [*_links(own, "goal"), *(goal for goal in linked if key in linked[goal])]
        status = "archived" if archived else _status(own)
        own_path = path if kind else None
        projects[key] = Project(name, own_path, status, (*dict.fromkeys(goals),), _context(own))

    def goal(name: str, path: str, about: Mapping[str, list[str]]) -> Goal:
        horizon, measure, progress = (
            ", ".join(about.get(key, ())) or None for key in ("horizon", "measure", "progress")
        )
        own = (p.name for p in projects.values() if name_key(name) in map(name_key, p.goals))
        return Goal(name, path, _status(about), horizon, measure, progress, tuple(own))

    return projects, [goal(*note) for note in goal_notes]


def find_project(projects: Mapping[str, Project], name: str) -> Project | None:
    """Find by name, or by first words that only one active project has."""
    key = name_key(name)
    begun = [p for k, p in projects.items() if k.startswith(key + " ") and p.status == "active"]
    return projects.get(key) or (begun[0] if len(begun) == 1 else None)


def _status(about: Mapping[str, Sequence[str]]) -> ProjectStatus:
    stated = fold(" ".join(about.get("status", ())))
    spellings = {stated, stated.removesuffix("e")}
    return next((s for s, words in _STATUS_WORDS.items() if spellings & {*words}), "active")


def _context(about: Mapping[str, Sequence[str]]) -> str | None:
    """Give the first context named. A sentence of background under the same key is none."""
    stated = "".join(about.get("context", ())[:1])
    # `[@home, @errands]` is not YAML, so it comes as it was written.
    name = stated.partition(",")[0].partition(" #")[0].strip("[]\"'@ ")
    if len(stated.split()) > MOST_NAME_WORDS and not stated.startswith(("@", "[")):
        return None
    return name or None


def _links(about: Mapping[str, Sequence[str]], key: str) -> list[str]:
    return [link_target(value).rpartition("/")[2] for value in about.get(key, ())]
