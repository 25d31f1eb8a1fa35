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
        """Return the instructions, the history and the question as chat messages."""
        turns = [("system", self.system), *self.history, ("user", self.question)]
        return [{"role": role, "content": content} for role, content in turns]

    @property
    def tokens(self) -> int:
        """Return a high estimate of the tokens that the prompt takes."""
        return sum(estimate_tokens(m["content"]) + TOKENS_AROUND_A_TURN for m in self.messages())


def fit(prompt: Prompt, context: int) -> Prompt:
    """Drop the oldest turns until a prompt and its answer fit in `context` tokens.

    The instructions and the question are never cut: if they do not fit, raise `TooLarge`.
    """
    room, kept = context - prompt.most_tokens - replace(prompt, history=()).tokens, list[Turn]()
    if room < 0:
        raise TooLarge("llm.too_long", context=context)
    for turn in reversed(prompt.history):
        room -= estimate_tokens(turn.content) + TOKENS_AROUND_A_TURN
        if room < 0:
            break
        kept.insert(0, turn)
    return replace(prompt, history=kept)
