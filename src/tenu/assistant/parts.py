"""What a specialist is given, and the parts that it may answer with.

There is no part that says "done": receipts are gathered at the door.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Literal, NamedTuple

from tenu.conversations.store import Source
from tenu.core.saying import Message
from tenu.door.cards import Card
from tenu.door.catalogue import Origin
from tenu.llm.prompts import Turn
from tenu.workspace import Workspace

MOST_OFFERED = 8
Need = Literal["target", "when", "title", "card"]


@dataclass(frozen=True)
class Request:
    ws: Workspace
    conversation: str
    text: str
    origin: Origin = "chat"
    """`chat` if a rule read it. Anything less sure can only propose."""
    answers: Mapping[str, str] = field(default_factory=dict)
    """What the person has since replied to questions about it."""
    history: Sequence[Turn] = ()
    note: str | None = None
    """The note that the conversation was opened from."""
    last_task: str | None = None
    """What "it" stands for."""
    terminal: bool = False

    @property
    def whens(self) -> list[str]:
        """Each answer on when, in order: the day and the time may come one at a time."""
        return self.answers.get("when", "").splitlines()

    def with_answer(self, need: str, answer: str) -> "Request":
        """Return the request with the person's answer to one more question."""
        said = "\n".join([*self.whens, answer]) if need == "when" else answer
        return replace(self, answers={**self.answers, need: said})


class Progress(NamedTuple):
    """What is under way. It is shown, and not kept."""

    message: Message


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


Part = Message | Progress | Prose | Withheld | Ask | Card | Source
Parts = Iterator[Part]


def ask_which(need: Need, options: Mapping[str, str]) -> Ask:
    """Return a question that offers the first of these options, numbered."""
    shown = dict(islice(options.items(), MOST_OFFERED))
    return Ask(need, Message("chat.which", shown=len(shown), n=len(options)), shown)
