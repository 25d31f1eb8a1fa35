"""A day's plan."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any, Literal

PlanStatus = Literal["proposed", "validated", "in_progress", "closed"]


@dataclass(frozen=True)
class Block:
    """A stretch of the day, and why it is there."""

    kind: Literal["task", "event", "protected"]
    title: str
    start: datetime
    end: datetime
    task_id: str | None
    reason: str
    source: str
    task_min: int = 0
    """How much of the task was thought to be left at the start of the block's day."""
    later_min: int = 0
    """How much of the task is left once this block is done."""
    assumed: bool = False
    """The task has no estimate."""
    suggested: bool = False
    """Nothing requires it today."""
    follow_up: bool = False
    """It is for asking the person that the task waits on."""
    pinned: bool = False
    done: bool = False
    before_min: int = 0
    """How much of the task it counts on earlier days to do."""
    own_hours: bool = False
    """It is outside the working day, and takes none of its capacity."""
    validated: bool = False
    slipped: bool = False
    """It ended with no tick, and its work has been planned again."""
    clash: str | None = None
    """The title of an event that now lies over it."""

    @property
    def minutes(self) -> int:
        """The block's length, by the clock on the wall."""
        start, end = (bound.replace(tzinfo=None) for bound in (self.start, self.end))
        return (end - start) // timedelta(minutes=1)


@dataclass(frozen=True)
class LeftOut:
    """A task that is not in the plan, and why."""

    task_id: str
    title: str
    reason: str
    code: str


@dataclass(frozen=True)
class LeftOutCount:
    """How many tasks are left out for one reason."""

    code: str
    count: int
    reason: str


@dataclass(frozen=True)
class Deferral:
    """A later day that has room for a task."""

    task_id: str
    to: date
    title: str
    minutes: int
    misses_deadline: bool


@dataclass(frozen=True)
class Overload:
    """By how much the day's claims do not fit, and what could be done about it."""

    minutes: int = 0
    deferrals: tuple[Deferral, ...] = ()
    without_room: int = 0
    """How many tasks have no deferral, as they fit on no day of the horizon."""


@dataclass(frozen=True)
class Risk:
    """A deadline that the week plan does not meet."""

    task_id: str
    title: str
    due: date
    minutes: int
    """How much of it would still be undone at its deadline."""
    held_up: bool = False
    """It is blocked, or depends on a task that cannot be planned."""


@dataclass(frozen=True)
class Plan:
    """A day in blocks, with what was left out of it."""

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
    deadlines_at_risk: int = 0
    """How many later deadlines cannot be met."""
    risks: tuple[Risk, ...] = ()
    """The first deadlines that cannot be met, the day's own included."""

    @property
    def free_min(self) -> int:
        """The capacity that neither events nor tasks take."""
        return max(self.capacity_min - self.events_min - self.planned_min, 0)

    @property
    def work(self) -> list[Block]:
        """The blocks that are tasks."""
        return [block for block in self.blocks if block.kind == "task"]


def count_planned(blocks: Iterable[Block]) -> int:
    """Return the minutes that blocks of work take from the day's capacity."""
    return sum(block.minutes for block in blocks if block.kind == "task" and not block.own_hours)


def load_plan(data: Mapping[str, Any]) -> Plan:
    """Read a stored plan back. Pydantic could, but importing it takes as long as planning."""

    def block(stored: Mapping[str, Any]) -> Block:
        times = {key: datetime.fromisoformat(stored[key]) for key in ("start", "end")}
        return Block(**{**stored, **times})

    overload = data["overload"]
    deferrals = (Deferral(**d | {"to": date.fromisoformat(d["to"])}) for d in overload["deferrals"])
    risks = (Risk(**r | {"due": date.fromisoformat(r["due"])}) for r in data.get("risks", ()))
    parts = {
        "risks": tuple(risks),
        "date": date.fromisoformat(data["date"]),
        "blocks": tuple(map(block, data["blocks"])),
        "left_out": tuple(LeftOut(**stored) for stored in data["left_out"]),
        "left_out_counts": tuple(LeftOutCount(**stored) for stored in data["left_out_counts"]),
        "overload": Overload(**overload | {"deferrals": tuple(deferrals)}),
    }
    return Plan(**{**data, **parts})
