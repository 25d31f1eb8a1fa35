"""What a step sets: a day, a length, a title, and so on."""

from dataclasses import dataclass, fields, replace
from datetime import date
from typing import Any, Literal, NamedTuple

from tenu.index.task import Priority
from tenu.kit.grammar.amounts import Amount
from tenu.kit.grammar.periods import Moment, Period
from tenu.kit.grammar.selection import Kind, Selection

Aspect = Literal["time", "length"]


class Offset(NamedTuple):
    """An amount, before the verb has told whether it moves a thing or sets its length."""

    amount: Amount
    lead: Literal["", "by", "to", "for"] = ""
    aspect: Aspect | None = None


class FreeSlot(NamedTuple):
    period: Period
    is_last: bool = False


class Beside(NamedTuple):
    """A time that another event gives: "right after the standup"."""

    event: Selection
    side: Literal["before", "after", "with"]
    gap: int = 0


@dataclass(frozen=True)
class Values:
    """What is `None` or empty was not said."""

    when: Moment | None = None
    deadline: Moment | None = None
    start: Moment | None = None
    end: Moment | None = None
    slot: FreeSlot | None = None
    beside: Beside | None = None
    shift: Amount | None = None
    deadline_shift: Amount | None = None
    minutes: int | None = None
    more_minutes: int | None = None
    left_min: int | None = None
    share_done: float | None = None
    title: str | None = None
    priority: Priority | None = None
    priority_step: int | None = None
    project: str | None = None
    context: str | None = None
    repeat: str | None = None
    place: str | None = None
    people: tuple[str, ...] = ()
    without_people: tuple[str, ...] = ()
    cleared: tuple[str, ...] = ()
    """The fields to empty."""
    offset: Offset | None = None
    former: Period | None = None
    """Where the thing stands until it moves: "instead of Tuesday"."""
    direction: int | None = None
    """1 for later or longer, -1 for earlier or shorter, and 0 for a word that may mean either."""
    done_on: date | None = None
    if_free: bool = False
    is_of_task: bool = False
    """The sentence could only be said of a task."""
    is_of_event: bool = False
    is_for: bool = False
    """`when` is a deadline if the thing is a task, as in "le devis est pour jeudi"."""
    timing: tuple[str, ...] = ()
    """The words that said when, in order. An addition reads them as it reads its own phrase."""
    free_words: int = 0
    """How many words were taken as they are. Of two readings, the one with fewer is likelier."""

    @property
    def said(self) -> set[str]:
        """The names of the values that were said."""
        names = {each.name for each in fields(self)} - _NO_VALUES
        return {name for name in names if getattr(self, name) not in (None, ())}

    @property
    def kinds(self) -> set[Kind]:
        """The kinds of thing that have all these fields."""
        named = self.said | {*self.cleared}
        kinds: set[Kind] = {"task", "reminder", "event"}
        if named & _OF_TASKS or self.is_of_task:
            kinds -= {"event"}
        return kinds & {"event"} if named & _OF_EVENTS or self.is_of_event else kinds

    def for_a_task(self) -> "Values":
        """Return the values as a task takes them."""
        if not (self.is_for and self.when):
            return self
        return replace(self, when=None, deadline=self.when, timing=(), is_for=False)

    def updated_by(self, later: "Values") -> "Values":
        """Return these values with later ones, which prevail."""
        changes: dict[str, Any] = {name: getattr(later, name) for name in later.said}
        own = self
        if later.is_for and later.when:
            own = replace(own, is_for=not self.when)
        if later.when and self.deadline and not self.when:
            changes["deadline"] = self.deadline.corrected_by(changes.pop("when"))
        elif later.when and self.when:
            changes["when"] = self.when.corrected_by(later.when)
        if later.when and later.when.hour:
            own = replace(own, slot=None, beside=None)
        if later.shift:
            own = replace(own, when=None)
        for name in ("people", "cleared", "timing"):
            changes[name] = getattr(self, name) + getattr(later, name)
        return replace(
            own,
            **changes,
            direction=self.direction if later.direction is None else later.direction,
            former=later.former or self.former,
            if_free=self.if_free or later.if_free,
            free_words=self.free_words + later.free_words,
        )


_NO_VALUES = {
    "former",
    "direction",
    "if_free",
    "is_for",
    "is_of_task",
    "is_of_event",
    "timing",
    "free_words",
}
_OF_TASKS = {"deadline", "deadline_shift", "left_min", "share_done", "project", "context"}
_OF_TASKS |= {"priority", "priority_step"}
_OF_EVENTS = {"place", "people", "without_people", "end"}
