"""Take out of a frozen week what has become private since."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import TypeVar

from tenu.review.facts import (
    Facts,
    Postponed,
    Reviewed,
    ReviewedEstimate,
    ReviewedPromise,
    ReviewedTime,
)
from tenu.tasks.projects import read_projects
from tenu.workspace import Workspace

T = TypeVar("T", Reviewed, Postponed, ReviewedPromise, ReviewedTime, ReviewedEstimate)


def keep_public(
    shared: Workspace, whole: Workspace, facts: Facts, private_then: Collection[str]
) -> Facts:
    """Return, of facts that were public when they were frozen, those that still are.

    What is no longer in the notes stays, unless the private list has grown: it might cover it.
    """
    public = _list_names(shared)
    private = _list_names(whole) - public
    has_grown = not set(shared.privacy.names) <= set(private_then)

    def is_public(id: str | None, title: str) -> bool:
        if id in private or title in private:
            return False
        return id in public or not has_grown

    def keep(entries: Iterable[T]) -> list[T]:
        return [entry for entry in entries if is_public(entry.task_id, entry.title)]

    goals = [goal for goal in facts.goals if is_public(goal.name, goal.name)]
    return replace(
        facts,
        done=keep(facts.done),
        not_done=keep(facts.not_done),
        done_late=keep(facts.done_late),
        postponed=keep(facts.postponed),
        projects_without_action=[p for p in facts.projects_without_action if is_public(p, p)],
        goals=[replace(goal, done=keep(goal.done)) for goal in goals],
        promises=keep(facts.promises),
        time=keep(facts.time),
        estimates=keep(facts.estimates),
    )


def _list_names(ws: Workspace) -> set[str]:
    """Return the ids and titles of a workspace's tasks, and the names of its projects and goals."""
    projects, goals = read_projects(ws.index)
    names = {name for row in ws.index.rows("SELECT id, title FROM tasks") for name in row}
    return names | {project.name for project in projects.values()} | {goal.name for goal in goals}
