"""An action is described once: a frozen dataclass, registered here with its handler."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from tenu.core.messages import Message
from tenu.core.rows import RowChange
from tenu.vault.draft import Draft
from tenu.workspace import Workspace

A = TypeVar("A")
Effect = Literal["add", "change", "delete", "outside"]


class Outcome(NamedTuple):
    """What a handler has to say, beside the edits that it left in the draft."""

    summary: Message
    details: Mapping[str, Any] = {}
    rows: Sequence[RowChange] = ()
    undoes: int | None = None
    then: Callable[[Workspace], None] | None = None
    """What follows once the receipt is issued, and is no part of what an undo reverses."""
    sums_up: bool = False
    """It stands for changes that were made just before, so it is logged though it makes none."""


Handler = Callable[[A, Workspace, Draft], Outcome]
"""It reads, and writes only to the draft, so it can be run again or merely tried."""


class Kind(NamedTuple):
    name: str
    effect: Effect
    shape: type
    handler: Handler[Any]
    routine: bool
    """It only brings something generated up to date, so there is nothing to undo."""
    version: int

    @property
    def domain(self) -> str:
        return self.name.partition(".")[0]


KINDS: dict[type, Kind] = {}


def handles(
    shape: type[A], name: str, effect: Effect, *, routine: bool = False, version: int = 1
) -> Callable[[Handler[A]], Handler[A]]:
    def register(handler: Handler[A]) -> Handler[A]:
        KINDS[shape] = Kind(name, effect, shape, handler, routine, version)
        return handler

    return register
