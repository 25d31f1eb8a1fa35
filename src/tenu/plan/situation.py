"""All that the week plan is made from."""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date, datetime
from typing import Literal, NamedTuple

from tenu.calendar.event import Event
from tenu.core.saying import Lang
from tenu.index.routine import DEFAULT_ROUTINE, Routine, Slot
from tenu.index.sources import Role
from tenu.index.task import Task
from tenu.plan.plan import Block
from tenu.tasks.durations.learning import Durations
from tenu.tasks.projects import Project

HORIZON_DAYS = 14
"""The days that are always planned, and that the week shows."""
LONGEST_HORIZON_DAYS = 90
LARGEST_NAMED_GROUP = 25
"""Of more tasks left out for one reason, a plan names only those that are due."""
DEFAULT_HOURS_WORKED = (0.5,) * 3 + (1.0,) * 17
"""Three days in twenty lose half their hours."""

Standing = Literal["open", "settled", "validated", "closed"]
"""An open day is planned afresh. A settled one, which the person is adjusting or repairing, keeps
its blocks where it can. A validated one keeps them all, and gains only what a deadline needs. A
closed one gains nothing."""
Sittings = Mapping[str, Sequence[Slot]]
"""The times of one day's work, by the id of each task."""


class Terms(NamedTuple):
    """What the person has asked of one day. Tasks are named by their ids."""

    capacity: int | None = None
    pinned: Mapping[str, Sequence[Slot]] = {}
    dropped: Sequence[str] = ()
    """They get no time on this day, but where they are pinned."""
    included: Sequence[str] = ()
    released: Sequence[str] = ()
    """Their block is under way, and the person has asked that it be somewhere else."""
    deferred: Mapping[str, date] = {}
    left: Mapping[str, int] = {}
    """Validating spends these last three, and they are then no longer terms."""


class DayState(NamedTuple):
    """What was asked of one day, and what the person has seen of it."""

    terms: Terms = Terms()
    standing: Standing = "open"
    given: Sequence[Block] = ()
    """The validated blocks that stay as they are, ticked as their tasks now are."""
    former: Mapping[str, Sequence[Slot]] = {}
    """The sittings of the former schedule, which move only for a gain."""
    suggested: Mapping[str, Block] = {}
    """The former blocks that only filled spare time, by the id of their task."""
    overnight: Sequence[Block] = ()
    """The validated blocks of the day before that are not over yet."""


class Unloaded(NamedTuple):
    """Tasks that can only fill spare time, and are too many to be named if they are left out."""

    size: int = 0
    load: Callable[[], list[Task]] = list


class Situation(NamedTuple):
    """The input of the scheduler: tasks, events, hours, wishes and the former schedule."""

    first: date
    """The first day to plan: today, unless a day is asked for that is past the longest horizon."""
    now: datetime
    tasks: Sequence[Task]
    """Every open task that is not in `unloaded`."""
    events: Sequence[Event] = ()
    routine: Routine = DEFAULT_ROUTINE
    context_hours: Mapping[str, Sequence[Sequence[Slot]]] = {}
    days_off: Sequence[tuple[date, date]] = ()
    days: Mapping[date, DayState] = {}
    length: int = HORIZON_DAYS
    """How many days to plan."""
    done_days: Mapping[str, Sequence[date]] = {}
    """The days on which each routine was lately done, by its id."""
    durations: Durations = Durations()
    hours_worked: Sequence[float] = DEFAULT_HOURS_WORKED
    """The spread of the share of a day's room that is really worked. Only the odds use it."""
    insisted: str | None = None
    """The id of a task whose deadline is kept at any cost."""
    done_parts: Mapping[str, tuple[int, int]] = {}
    """For each task, its finished subtasks: their estimates in all, and how many have none."""
    projects: Mapping[str, Project] = {}
    ignored: Sequence[str] = ()
    sources: Mapping[str, Role] = {}
    daily_habits: Collection[str] = ()
    """The folded titles of the boxes that come back in each daily note."""
    closed_lately: Sequence[Task] = ()
    offered: Mapping[str, date] = {}
    """The first day on which a recent plan suggested each task, by its id."""
    follow_up_days: int = 7
    lang: Lang = "en"
    unloaded: Mapping[str, Unloaded] = {}
    """By their source of suggestions."""


def is_past(block: Block, terms: Terms, now: datetime) -> bool:
    """Tell whether a block can no longer move: it is over, or under way and not released."""
    return block.end <= now or (block.start < now and block.task_id not in terms.released)


def count_days(first: date, tasks: Sequence[Task]) -> int:
    """Return how many days to plan: a fortnight, or as far as the furthest deadline needs."""
    ahead = ((task.due - first).days + 1 for task in tasks if task.due)
    return max([HORIZON_DAYS, *(days for days in ahead if days <= LONGEST_HORIZON_DAYS)])
