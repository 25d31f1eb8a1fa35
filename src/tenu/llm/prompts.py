"""What a model is asked, and making it fit: a server would cut it without a word."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from tenu.core.errors import TooLarge
from tenu.core.tokens import estimate_tokens

TOKENS_AROUND_A_TURN = 8


class Turn(NamedTuple):
    role: Literal["user", "assistant"]
    content: str


@dataclass(frozen=True)
class Prompt:
    system: str
    question: str
    history: Sequence[Turn] = ()
    most_tokens: int = 600
    """Of the answer."""
    schema: dict[str, Any] | None = None

    def messages(self) -> list[dict[str, str]]:
        turns = [("system", self.system), *self.history, ("user", self.question)]
        return [{"role": role, "content": content} for role, content in turns]

    @property
    def tokens(self) -> int:
        return sum(estimate_tokens(m["content"]) + TOKENS_AROUND_A_TURN for m in self.messages())


def fit(prompt: Prompt, context: int) -> Prompt:
    """The oldest turns give way. The instructions and the question are never cut."""
    room, kept = context - prompt.most_tokens - replace(prompt, history=()).tokens, list[Turn]()
    if room < 0:
        raise TooLarge("llm.too_long", context=context)
    for turn in reversed(prompt.history):
        if (room := room - estimate_tokens(turn.content) - TOKENS_AROUND_A_TURN) < 0:
            break
        kept.insert(0, turn)
    return replace(prompt, history=kept)
