"""A day's plan, and the situation that it is made from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Any, Literal

from tenu.agenda.event import Event
from tenu.core.messages import Lang
from tenu.planning.routine import DEFAULT_ROUTINE, Routine
from tenu.tasks.projects import Project
from tenu.tasks.task import Task

HORIZON_DAYS = 14
PlanStatus = Literal["proposed", "validated", "in_progress", "closed"]


@dataclass(frozen=True)
class Situation:
    day: date
    now: datetime
    tasks: Sequence[Task]
    """Every open task."""
    events: Sequence[Event] = ()
    """From the day to the end of the horizon."""
    routine: Routine = DEFAULT_ROUTINE
    capacity: int | None = None
    """For this day only, in place of the routine's."""
    projects: Mapping[str, Project] = field(default_factory=dict)
    ignored: Sequence[str] = ()
    closed_lately: Sequence[Task] = ()
    offered: frozenset[str] = frozenset()
    """The ids of the tasks that an earlier day's plan suggested."""
    lang: Lang = "en"


@dataclass(frozen=True)
class Block:
    kind: Literal["task", "event", "protected"]
    title: str
    start: datetime
    end: datetime
    task_id: str | None
    reason: str
    source: str
    assumed: bool = False
    """The task has no estimate."""
    suggested: bool = False
    """Nothing requires it today."""
    part: int = 1
    parts: int = 1

    @property
    def minutes(self) -> int:
        return (self.end.replace(tzinfo=None) - self.start.replace(tzinfo=None)) // timedelta(
            minutes=1
        )


@dataclass(frozen=True)
class LeftOut:
    task_id: str
    title: str
    reason: str
    code: str


@dataclass(frozen=True)
class LeftOutCount:
    code: str
    count: int
    reason: str


@dataclass(frozen=True)
class Deferral:
    task_id: str
    to: date
    title: str
    minutes: int
    misses_deadline: bool


@dataclass(frozen=True)
class Overload:
    minutes: int = 0
    deferrals: tuple[Deferral, ...] = ()
    without_room: int = 0
    """How many tasks fit on no day of the horizon."""


@dataclass(frozen=True)
class Plan:
    date: date
    status: PlanStatus
    capacity_min: int
    events_min: int
    """The share of the capacity that events take."""
    planned_min: int
    blocks: tuple[Block, ...]
    left_out: tuple[LeftOut, ...]
    left_out_counts: tuple[LeftOutCount, ...]
    """Every task that is left out is counted here, whether or not it is named."""
    overload: Overload


def load_plan(data: Mapping[str, Any]) -> Plan:
    """Read a stored plan back. Pydantic could, but importing it takes as long as planning."""

    def block(stored: Mapping[str, Any]) -> Block:
        times = {key: datetime.fromisoformat(stored[key]) for key in ("start", "end")}
        return Block(**{**stored, **times})

    overload = data["overload"]
    deferrals = (Deferral(**d | {"to": date.fromisoformat(d["to"])}) for d in overload["deferrals"])
    parts = {
        "date": date.fromisoformat(data["date"]),
        "blocks": tuple(map(block, data["blocks"])),
        "left_out": tuple(LeftOut(**stored) for stored in data["left_out"]),
        "left_out_counts": tuple(LeftOutCount(**stored) for stored in data["left_out_counts"]),
        "overload": Overload(**overload | {"deferrals": tuple(deferrals)}),
    }
    return Plan(**{**data, **parts})
