"""All that a plan is made from."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime
from typing import NamedTuple

from tenu.calendar.event import Event
from tenu.core.saying import Lang
from tenu.index.routine import DEFAULT_ROUTINE, Routine, Slot
from tenu.index.task import Task
from tenu.plan.plan import Block
from tenu.tasks.projects import Project

HORIZON_DAYS = 14
LARGEST_NAMED_GROUP = 25
"""Of more tasks left out for one reason, a plan names only those that are due."""


class Terms(NamedTuple):
    """What the person has asked of one day. Tasks are named by their ids."""

    capacity: int | None = None
    pinned: Mapping[str, Sequence[Slot]] = {}
    dropped: Sequence[str] = ()
    included: Sequence[str] = ()
    released: Sequence[str] = ()
    """Their block is under way, and the person has asked that it be somewhere else."""
    deferred: Mapping[str, date] = {}
    left: Mapping[str, int] = {}
    """Validating spends these last three, and they are then no longer terms."""


class Unloaded(NamedTuple):
    """Tasks that can only fill spare time, and are too many to be named if they are left out."""

    size: int = 0
    load: Callable[[], list[Task]] = list


class Situation(NamedTuple):
    """The input of the planner: one day's tasks, events, routine and earlier plan."""

    day: date
    now: datetime
    tasks: Sequence[Task]
    """Every open task that is not in `unloaded`."""
    events: Sequence[Event] = ()
    """From the day to the end of the horizon."""
    routine: Routine = DEFAULT_ROUTINE
    days_off: Sequence[tuple[date, date]] = ()
    terms: Terms = Terms()
    past: Sequence[Block] = ()
    """The blocks of the validated plan that have begun. They stay as they are."""
    former: Sequence[Block] | None = None
    """The blocks that the person last saw, which move only if they must. With these, even if
    there is none, nothing new is suggested."""
    projects: Mapping[str, Project] = {}
    ignored: Sequence[str] = ()
    closed_lately: Sequence[Task] = ()
    offered: frozenset[str] = frozenset()
    """The ids of the tasks that an earlier day's plan suggested."""
    follow_up_days: int = 7
    lang: Lang = "en"
    unloaded: Mapping[str, Unloaded] = {}
    """By their source of suggestions."""


def is_past(block: Block, terms: Terms, now: datetime) -> bool:
    """Tell whether a block can no longer move: it is over, or under way and not released."""
    return block.end <= now or (block.start < now and block.task_id not in terms.released)
