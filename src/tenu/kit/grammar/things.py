"""Tasks, reminders and events in the one shape that a selection needs. Features supply them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date, datetime, time
from functools import cached_property
from typing import Any, NamedTuple

from tenu.core.stems import split_words
from tenu.kit.grammar.selection import Kind, State
from tenu.workspace import Workspace


@dataclass(frozen=True)
class Thing:
    key: str
    kind: Kind
    title: str
    item: Any
    """The task or the event itself."""
    label: Callable[[], str]
    """It gives the title, with what tells it from others."""
    days: tuple[date, ...] = ()
    at: time | None = None
    part: str | None = None
    """The part of the day of a task that has no time."""
    deadline: date | None = None
    people: tuple[str, ...] = ()
    other_names: tuple[str, ...] = ()
    """Its project, context, tags, note or place."""
    states: frozenset[State] = field(default_factory=frozenset)
    series: str | None = None
    ends: datetime | None = None
    """By the wall clock. Only an event has it."""

    @cached_property
    def title_words(self) -> list[str]:
        """The words of its title, folded."""
        return split_words(self.title)

    @cached_property
    def people_words(self) -> list[str]:
        """The words of its people's names, folded."""
        return split_words(" ".join(self.people))

    @cached_property
    def other_words(self) -> list[str]:
        """The words of its other names, folded."""
        return split_words(" ".join(self.other_names))

    @property
    def starts(self) -> datetime:
        """When it comes, for putting things in order. What has no day comes last."""
        return datetime.combine(min(self.days, default=date.max), self.at or time.max)


class Scope(NamedTuple):
    """Which things are worth loading. It only narrows: a finder may give more."""

    first: date
    last: date
    is_dated: bool = False
    """The days were said, and are not merely the usual ones."""
    words: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()
    closed: bool = False
    """Tasks that were done or cancelled lately, in place of the open ones."""


Finder = Callable[[Workspace, Scope], Iterable[Thing]]
FINDERS: dict[Kind, Finder] = {}
