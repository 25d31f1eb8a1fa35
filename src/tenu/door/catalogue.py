"""Every operation is declared once, and its route, its tool and its card follow from that.

An *action* is one change: a frozen dataclass, and a handler that works out what it would do.
A *query* is a function that reads. A *procedure* is a function that hands actions to the door.
A *change in words* only builds actions, from arguments such as "Friday at 3".
"""

import sqlite3
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar

from tenu.core.errors import TenuError
from tenu.core.packages import PACKAGES, Part, load_part, package_of
from tenu.core.rows import RowChange
from tenu.core.saying import Message, Tell
from tenu.vault.draft import Draft
from tenu.workspace import Workspace

if TYPE_CHECKING:
    from tenu.door.cards import Card
    from tenu.door.receipts import Receipt

A = TypeVar("A")
F = TypeVar("F", bound=Callable[..., object])
Effect = Literal["add", "change", "delete", "outside"]
Origin = Literal["person", "chat", "agent", "classifier", "triage", "model", "scheduler"]
ToolUser = Literal["agent", "model"]

TO_BOTH: tuple[ToolUser, ...] = ("agent", "model")
PERSON: tuple[Origin, ...] = ("person",)
ASSISTANT: tuple[Origin, ...] = (*PERSON, "chat", "classifier", "triage", "model")
"""The person, and the parts of Tenu that read their words."""
AGENTS: tuple[Origin, ...] = (*ASSISTANT, "agent")
SCHEDULER: tuple[Origin, ...] = (*PERSON, "scheduler")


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
    remarks: Callable[[], Sequence[Message]] | None = None
    """Sentences for the receipt that are costly to work out. Cards approved in bulk go without."""


Handler = Callable[[A, Workspace, Draft], Outcome]
"""It reads, and writes only to the draft, so it can be run again or merely tried."""


class Route(NamedTuple):
    """Where an operation is served. A plain string stands for a route with nothing more."""

    address: str
    """The method and the path under `/api`, such as `POST /tasks/{id}/complete`."""
    fixed: Mapping[str, object] = {}
    """Fields of the action that a request cannot choose."""
    most_bytes: int | None = None


class Tool(NamedTuple):
    """How an operation is offered as a tool. Its docstring is the tool's description."""

    name: str
    effect: Literal["read", "add", "change"] = "read"
    under: str | None = None
    """The key under which the result is given, as a tool's result must be an object."""
    offered_to: tuple[ToolUser, ...] = ("agent",)
    """Agents have it over MCP. The person's own model has it in `kit.tools.loop`."""


class Action(NamedTuple):
    """The declaration of one kind of change."""

    name: str
    effect: Effect
    shape: type
    handler: Handler[Any]
    callers: Collection[Origin] = PERSON
    http: Sequence[Route | str] = ()
    tool: Tool | None = None
    version: int = 1
    routine: bool = False
    """It only brings something generated up to date, so there is nothing to undo."""
    despite_damage: bool = False
    """It adds rows alone, and is taken while the state is damaged."""
    independent: bool = False
    """It reads what others of its kind have done only through the draft, so that many of its
    cards can be approved with one write. See `door.together`."""
    terminal_only: bool = False
    """Its card can be approved only at a terminal."""
    on_reject: "Callable[[Card, Workspace, Draft], Outcome] | None" = None
    """What rejecting its card does, beyond closing the card."""
    after_approval: "Callable[[Workspace, Card, Receipt, Tell], Receipt] | None" = None
    """What follows the approval of its card. It gives the receipt as it then stands."""
    undo: Callable[[sqlite3.Row, Workspace, Draft], Outcome] | None = None
    """How its receipt is undone, if not by reversing the edits and rows that it holds."""
    correct: Callable[[Any, Any, Collection[str]], Any] | None = None
    """What follows from a correction to its card. It takes the action before and after, and the
    names of the fields that were corrected."""
    members: "Callable[[Any], Sequence[tuple[Action, object]]] | None" = None
    """The actions that it holds. An origin may ask for it only if it may ask for each of them."""

    @property
    def domain(self) -> str:
        """The start of its name, such as `task`, by which the person delegates."""
        return self.name.partition(".")[0]


class Function(NamedTuple):
    """The declaration of a query, a procedure or a change in words."""

    name: str
    run: Callable[..., Any]
    is_query: bool
    http: Route | str | None
    tool: Tool | None
    """With none, no agent can call it."""
    builds_actions: bool = False
    """It returns a list of actions, and leaves it to its caller to ask for them."""


ACTIONS: dict[type, Action] = {}
FUNCTIONS: list[Function] = []


def handles(
    shape: type[A], name: str, effect: Effect, **options: Any
) -> Callable[[Handler[A]], Handler[A]]:
    """Declare an action. The options are the other fields of `Action`."""

    def declare(handler: Handler[A]) -> Handler[A]:
        ACTIONS[shape] = Action(name, effect, shape, handler, **options)
        return handler

    return declare


def query(name: str, http: Route | str | None = None, tool: Tool | None = None) -> Callable[[F], F]:
    """Declare a function of the workspace that only reads."""
    return lambda run: _declare(Function(name, run, True, http, tool), run)


def procedure(
    name: str, http: Route | str | None = None, tool: Tool | None = None
) -> Callable[[F], F]:
    """Declare a function of the workspace that changes something, through the door."""
    return lambda run: _declare(Function(name, run, False, http, tool), run)


def change_in_words(name: str, tool: Tool) -> Callable[[F], F]:
    """Declare a function of the workspace that returns the actions which its arguments describe."""
    return lambda run: _declare(Function(name, run, False, None, tool, builds_actions=True), run)


def find_action(name: str) -> Action | None:
    """Find the declaration of a stored action, importing only its own package."""
    if package := package_of(name):
        load_part(package, "actions")
    return next((action for action in [*ACTIONS.values()] if action.name == name), None)


def action_named(name: str, version: int = 1) -> Action:
    """Find the declaration of an action to run, and refuse one that a newer Tenu stored."""
    action = find_action(name)
    if action is None or action.version < version:
        raise TenuError("cards.too_new", name=name)
    return action


def load_operations(
    packages: Collection[str] = PACKAGES,
    parts: tuple[Part, ...] = ("actions", "queries", "procedures", "tools"),
) -> list[Action | Function]:
    """Import these parts of these packages, and return the packages' operations."""
    for package in packages:
        for part in parts:
            load_part(package, part)
    declared: list[Action | Function] = [*ACTIONS.values(), *FUNCTIONS]
    return [each for each in declared if home_of(each) in packages]


def home_of(operation: Action | Function) -> str:
    """Return the package in which an operation is declared."""
    function = operation.handler if isinstance(operation, Action) else operation.run
    return function.__module__.split(".")[1]


def _declare(function: Function, run: F) -> F:
    FUNCTIONS.append(function)
    return run
