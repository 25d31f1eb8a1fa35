"""Guess whether a note's open boxes are tasks, a checklist or an archive."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Literal, NamedTuple

from tenu.core.text import fold
from tenu.index.sources import Role
from tenu.index.task import Task
from tenu.vault.note import note_name

Why = Literal[
    "archive_name", "long_past", "template", "days", "to_do", "project", "dated", "list", "undated"
]

LONG_PAST = timedelta(90)
SHARE_DATED = 1 / 3
_ARCHIVE = re.compile(
    r"[\W\d_]*(?:archive[sd]?|old|anciens?|anciennes?|trash|corbeille)(?:[\W\d_]*| .*)"
)
_TEMPLATE = re.compile(r"\b(?:templates?|modeles?|gabarits?)\b")
_TO_DO = re.compile(
    r"\b(?:to[ -]?dos?|tasks|taches|a faire|next actions|inbox|backlog|devoirs|kanban|errands)\b"
)


class Guess(NamedTuple):
    role: Role
    why: Why


def guess_role(path: str, tasks: Sequence[Task], today: date) -> Guess:
    """Guess from a note's path and its open tasks. Any doubt gives a checklist."""
    parts = fold(path).removesuffix(".md").replace("_", " ").split("/")
    days = [day for task in tasks if (day := task.due or task.scheduled or task.start)]
    first = tasks[0]
    if any(map(_ARCHIVE.fullmatch, parts[:-1])) or parts[-1] in ("archive", "archives"):
        return Guess("archive", "archive_name")
    if any(map(_TEMPLATE.search, parts)):
        return Guess("checklist", "template")
    if first.place in ("daily", "weekly", "meeting"):
        return Guess("tasks", "days")
    if any(task.place == "todo" for task in tasks) or _TO_DO.search(fold(note_name(path))):
        return Guess("tasks", "to_do")
    is_past = len(days) > 1 and max(days) < today - LONG_PAST
    if is_past and not any(task.repeat for task in tasks):
        return Guess("archive", "long_past")
    if len(days) >= SHARE_DATED * len(tasks):
        return Guess("tasks", "dated")
    if all(task.place == "checklist" for task in tasks):
        return Guess("checklist", "list")
    if all(task.project for task in tasks):
        return Guess("tasks", "project")
    return Guess("checklist", "undated")
