"""What a model is asked, and making it fit: a server would cut it without a word."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from tenu.core.errors import TooLarge
from tenu.core.tokens import estimate_tokens

TOKENS_AROUND_A_TURN = 8
TOKENS_AROUND_A_TOOL = 20
TOKENS_TO_EXPLAIN_TOOLS = 100
"""A model's template adds its own instructions on how to write a call."""


class Turn(NamedTuple):
    role: Literal["user", "assistant"]
    content: str


class ToolSpec(NamedTuple):
    """A tool that the model may call. `parameters` is a JSON schema."""

    name: str
    description: str
    parameters: dict[str, Any]


class ToolCall(NamedTuple):
    """A call that the model asks for. `arguments` is None if it did not give a JSON object."""

    id: str
    name: str
    arguments: dict[str, Any] | None


class Exchange(NamedTuple):
    """The calls of one answer, and one result for each."""

    calls: Sequence[ToolCall]
    results: Sequence[str]


@dataclass(frozen=True)
class Prompt:
    system: str
    question: str
    history: Sequence[Turn] = ()
    most_tokens: int = 600
    """Of the answer."""
    schema: dict[str, Any] | None = None
    tools: Sequence[ToolSpec] = ()
    exchanges: Sequence[Exchange] = ()
    """They come after the question, and each dialect writes them in its own form."""

    def messages(self) -> list[dict[str, str]]:
        """Return the instructions, the history and the question as chat messages."""
        turns = [("system", self.system), *self.history, ("user", self.question)]
        return [{"role": role, "content": content} for role, content in turns]

    def mentions(self, text: str) -> bool:
        """Tell whether a text is in a message or in a tool's result."""
        given = [message["content"] for message in self.messages()]
        given += [result for exchange in self.exchanges for result in exchange.results]
        return any(text in each for each in given)

    @property
    def tokens(self) -> int:
        """Return a high estimate of the tokens that the prompt takes."""
        texts = [message["content"] for message in self.messages()]
        described: list[ToolSpec | ToolCall] = [*self.tools]
        for exchange in self.exchanges:
            texts += exchange.results
            described += exchange.calls
        total = sum(estimate_tokens(text) + TOKENS_AROUND_A_TURN for text in texts)
        for each in described:
            total += estimate_tokens(json.dumps(each, ensure_ascii=False)) + TOKENS_AROUND_A_TOOL
        if self.tools:
            total += TOKENS_TO_EXPLAIN_TOOLS
        return total


def fit(prompt: Prompt, context: int) -> Prompt:
    """Drop the oldest turns until a prompt and its answer fit in `context` tokens.

    Nothing else is ever cut: if the rest does not fit, raise `TooLarge`.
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
