"""What the chat gives an operation, and the parts that it may answer with.

There is no part that says "done": receipts are gathered at the door.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Literal, NamedTuple

from tenu.core.saying import Message, joined
from tenu.door.cards import Card
from tenu.door.catalogue import Origin
from tenu.door.receipts import Receipt
from tenu.kit.sources import Source
from tenu.llm.prompts import Turn
from tenu.workspace import Workspace

MOST_OFFERED = 8
EVERY_ONE = "*"
"""The answer "both" or "all of them"."""
Need = Literal["target", "when", "title", "amount", "value", "card"]


@dataclass(frozen=True)
class Request:
    ws: Workspace
    conversation: str
    text: str
    origin: Origin = "chat"
    """`chat` if the grammar read it. Anything less sure can only propose."""
    answers: Mapping[str, str] = field(default_factory=dict)
    """What the person has since replied to questions about it, by what was needed."""
    history: Sequence[Turn] = ()
    note: str | None = None
    """The note that the conversation was opened from."""
    focus: Sequence[str] = ()
    """The keys of the things that "it" and "those" stand for."""
    follows_an_addition: bool = False
    """The last reply added a task, so bare words such as "also buy stamps" are likely another."""
    terminal: bool = False
    may_ask_model: bool = True
    """False once the model has had its turn at the message, or has failed."""

    @property
    def has_model(self) -> bool:
        """Whether there is a model to ask."""
        return self.may_ask_model and bool(self.ws.settings.llm_url)

    def with_answer(self, need: str, answer: str) -> "Request":
        """Return the request with one more answer. A day and a time may come one at a time."""
        if need.endswith("when") and need in self.answers:
            answer = f"{self.answers[need]}\n{answer}"
        return replace(self, answers={**self.answers, need: answer})


class Progress(NamedTuple):
    """What is under way. It is shown, and not kept."""

    message: Message | None


STILL_WORKING = Progress(None)
"""It shows nothing, and gives the caller a chance to stop the reply."""


class Quote(NamedTuple):
    """A message that gives the words of a note."""

    message: Message


class Routed(NamedTuple):
    """What the message turned out to be about, and what told."""

    route: str
    by: str
    confidence: float | None = None


class Prose(NamedTuple):
    """A model's words, which have passed the guard."""

    text: str


class Withheld(NamedTuple):
    kind: Literal["claim", "offer"]


class Ask(NamedTuple):
    need: Need
    question: Message
    options: Mapping[str, str] = {}
    """Labels, by what choosing each would answer."""
    step: int = 0
    """Which step of the message it is about."""


class Focus(NamedTuple):
    """The things that the reply is about, for an "it" in the next message."""

    keys: Sequence[str]


Part = Message | Progress | Quote | Routed | Prose | Withheld | Ask | Focus | Card | Source
Parts = Iterator[Part]


def ask_which(need: Need, options: Mapping[str, str]) -> Ask:
    """Return a question that offers the first of these options, numbered."""
    shown = dict(islice(options.items(), MOST_OFFERED))
    return Ask(need, Message("chat.which", shown=len(shown), n=len(options)), shown)


def tell_result(result: Receipt | Card) -> Parts:
    """Yield a card, or the summary of a receipt that changed nothing.

    A receipt that changed something is told by the reply itself.
    """
    if isinstance(result, Card):
        yield result
    elif not result.changed:
        yield joined(result.summary)
