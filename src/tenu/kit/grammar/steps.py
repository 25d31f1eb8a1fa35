"""A step is what one clause asks: an operation, a selection and values.

A feature declares what says it, with `phrase` or `rules.rule`, and what carries it out, with
`operation`. Nothing is carried out until every step of the message is settled.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, TypeVar

from tenu.kit.grammar.courtesy import is_question
from tenu.kit.grammar.matching import Searcher
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.selection import Kind, Selection, read_selection
from tenu.kit.grammar.things import Thing
from tenu.kit.grammar.values import Values
from tenu.kit.grammar.words import Words, unquote
from tenu.kit.replying import Part, Request
from tenu.workspace import Workspace

Tone = Literal["order", "news", "guess", "question"]
"""An order may be done at once. News and a guess wait for a yes. A question changes nothing."""


@dataclass(frozen=True)
class Step:
    operation: str
    selection: Selection | None = None
    values: Values = field(default_factory=Values)
    texts: Mapping[str, Words] = field(default_factory=dict)
    """The person's own words that it takes, such as a title, by their name in the template."""
    tone: Tone = "order"
    weight: int = 0
    """It settles a tie between two readings."""
    may_be_new: bool = False
    """It may as well be about something new, so its words must be most of one title."""
    is_quiet: bool = False
    """If its selection names nothing, the sentence was about something else."""
    is_verbatim: bool = False
    """Its text is the rest of the message, whatever that holds."""
    is_fragment: bool = False
    """It only adds a detail to what came before."""

    def text(self, name: str) -> str:
        """Return some of the person's own words, or nothing."""
        words = self.texts.get(name)
        if not words:
            return ""
        return unquote(words.as_typed) if self.is_verbatim else words.unquoted

    def with_values(self, later: Values) -> "Step":
        """Return the step with values that were said later."""
        return replace(self, values=self.values.updated_by(later))


class Condition(NamedTuple):
    """What follows "if", less its negation."""

    holds: Callable[[Searcher], bool | None]
    """It gives `None` if the person's data cannot tell."""
    person: Words | None = None
    """Whom "him" or "her" then stands for."""
    when: Words | None = None
    """When the step is for, unless it says."""
    is_own_time: bool = False
    """It asks whether the time of the step itself is free."""
    about: Callable[[Searcher], list[Thing]] = lambda searcher: []
    """It gives what "it" then stands for."""


class Do(NamedTuple):
    """An action for the door."""

    action: object
    confirm: bool = False
    """It waits for a yes, whatever policy says."""
    about: Mapping[str, Any] = {}
    """Columns of its card."""
    by_model: bool = False
    is_alone: bool = False
    """It cannot share a card with others."""


class Work(NamedTuple):
    """What an operation is given."""

    request: Request
    step: Step
    searcher: Searcher
    things: list[Thing]
    """Those that the selection names, of the operation's own kinds."""
    is_series: bool = False
    """The one event stands for its series, of which no day was named."""
    is_alone: bool = True
    """It is the whole message, and surely understood."""

    @property
    def ws(self) -> Workspace:
        """The person's workspace."""
        return self.request.ws

    @property
    def values(self) -> Values:
        """The step's values."""
        return self.step.values


Results = Iterator[Part | Do]
Run = TypeVar("Run", bound=Callable[[Work], Results])


class Operation(NamedTuple):
    route: str
    run: Callable[[Work], Results]
    kinds: tuple[Kind, ...]
    """Of the things that it works on. With none, it reads its selection itself."""
    closed: Literal["never", "too", "first"]
    """Whether it works on tasks that are done, and before those that are open."""


OPERATIONS: dict[str, list[Operation]] = {}
TASKS: tuple[Kind, ...] = ("task", "reminder")


def operation(
    name: str,
    route: str,
    kinds: tuple[Kind, ...] = (),
    closed: Literal["never", "too", "first"] = "never",
) -> Callable[[Run], Run]:
    """Declare what carries a step out. Several features may each do their share of one."""

    def declare(run: Run) -> Run:
        OPERATIONS.setdefault(name, []).append(Operation(route, run, kinds, closed))
        return run

    return declare


def phrase(name: str, *templates: str, **options: Any) -> None:
    """Declare sentences that need no reading of their own. The options are fields of `Step`."""
    rule("sentence", *templates)(lambda said: make_step(name, said, **options))


def make_step(name: str, said: Said, **options: Any) -> Step | None:
    """Return the step with the selection in `what`, and the other stretches as its texts."""
    tone = options.get("tone")
    if tone in ("news", "guess") and is_question(said.words):
        return None
    if "what" in said and "selection" not in options:
        in_question = tone == "question"
        options["selection"] = read_selection(said.ws, said.of("what"), in_question=in_question)
    texts = {key: said.of(key) for key in ("text", "name", "place") if key in said}
    return Step(name, **{"texts": texts, **options})
