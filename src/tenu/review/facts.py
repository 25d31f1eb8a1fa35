"""The facts of a day or a week. A frozen week stores them, so a new field needs a default."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

Period = Literal["day", "week"]


@dataclass(frozen=True)
class Reviewed:
    task_id: str
    title: str
    days: list[date]
    """When it was done; or when it was planned or due, and not done."""


@dataclass(frozen=True)
class Postponement:
    on: date
    origin: date
    to: date


@dataclass(frozen=True)
class Postponed:
    task_id: str
    title: str
    times: list[Postponement]


@dataclass(frozen=True)
class GoalProgress:
    name: str
    progress: int | None
    done: list[Reviewed]


@dataclass(frozen=True)
class ReviewedPromise:
    """A deadline of the week, and what became of it."""

    task_id: str
    title: str
    due: date
    outcome: Literal["kept", "missed", "to_come"]
    odds: float | None
    """The first odds seen in its last seven days, if any were."""


@dataclass(frozen=True)
class ReviewedTime:
    """The time that validated plans gave to a task, and the time recorded on it."""

    task_id: str | None
    title: str
    planned_min: int
    spent_min: int


@dataclass(frozen=True)
class ReviewedEstimate:
    """A task that was finished with both an estimate and a time spent."""

    task_id: str
    title: str
    estimate_min: int
    spent_min: int


@dataclass(frozen=True)
class Facts:
    """What happened. `promises`, `time` and `estimates` are empty for a day."""

    period: Period
    first: date
    last: date
    done: list[Reviewed]
    not_done: list[Reviewed]
    done_late: list[Reviewed]
    """Those of `done` that had slipped first, with the days on which they did."""
    postponed: list[Postponed]
    projects_without_action: list[str]
    goals: list[GoalProgress]
    plans: dict[str, list[date]]
    """The days whose plan was validated as proposed, changed, or ignored."""
    promises: list[ReviewedPromise]
    time: list[ReviewedTime]
    estimates: list[ReviewedEstimate]
