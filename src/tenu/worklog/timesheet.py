"""Add sittings up by project, context, task or day."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, time
from typing import Literal

from tenu.index.tables import name_key

Grouping = Literal["project", "context", "task", "day"]


@dataclass(frozen=True)
class Sitting:
    """Time that was spent on a task in one go, as the log has it."""

    task_id: str | None
    title: str
    project: str | None
    context: str | None
    day: date
    start: time | None
    minutes: int
    path: str
    line: int


@dataclass(frozen=True)
class TimeGroup:
    name: str | None
    """A project, a context, a title or a date. It is null for the sittings that have none."""
    minutes: int


@dataclass(frozen=True)
class Timesheet:
    first: date
    last: date
    by: Grouping
    minutes: int
    groups: list[TimeGroup]
    """The largest first. Days are in their own order."""
    days: list[TimeGroup]
    """Those that have some time."""
    sittings: list[Sitting]
    problems: list[str]
    """The lines of the log that could not be read, and are not counted."""


def add_up(sittings: Sequence[Sitting], by: Grouping) -> list[TimeGroup]:
    """Return the total of each group, under its latest spelling."""
    totals, names = Counter[str](), dict[str, str | None]()
    for sitting in sittings:
        name = _name_of(sitting, by)
        key = name_key(name or "")
        if by == "task" and sitting.task_id:
            key = sitting.task_id  # A task that was reworded is still one.
        totals[key] += sitting.minutes
        names[key] = name
    order = sorted(totals.items()) if by == "day" else totals.most_common()
    return [TimeGroup(names[key], minutes) for key, minutes in order]


def keep_matching(
    sittings: Sequence[Sitting], project: str | None, context: str | None
) -> list[Sitting]:
    """Return the sittings of a project and of a context. Either may be left out."""

    def matches(name: str | None, wanted: str | None) -> bool:
        return not wanted or name_key(name or "") == name_key(wanted.lstrip("+@"))

    return [s for s in sittings if matches(s.project, project) and matches(s.context, context)]


def _name_of(sitting: Sitting, by: Grouping) -> str | None:
    names = {
        "project": sitting.project,
        "context": sitting.context,
        "task": sitting.title,
        "day": str(sitting.day),
    }
    return names[by] or None
