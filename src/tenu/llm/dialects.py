"""The two APIs that model servers speak."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from tenu.llm.prompts import Prompt

Json = dict[str, Any]


class Piece(NamedTuple):
    text: str = ""
    last: bool = False
    tokens: int | None = None


class Ollama:
    """Ollama's own API, used because its `/v1` cannot be told the size of the context."""

    models, chat, embed = "/api/tags", "/api/chat", "/api/embed"

    def read_models(self, answer: Json) -> list[str]:
        """Return the names in the server's list of models."""
        return [each["name"] for each in answer["models"] or ()]

    def ask(self, model: str, prompt: Prompt, context: int) -> Json:
        """Return the body of a streamed chat request."""
        options = {"num_ctx": context, "num_predict": prompt.most_tokens}
        body = {"model": model, "messages": prompt.messages(), "stream": True, "think": False}
        if prompt.schema:
            return body | {"options": options | {"temperature": 0}, "format": prompt.schema}
        return body | {"options": options}

    def read_piece(self, line: str) -> Piece:
        """Read one line of a streamed answer."""
        part = _load(line)
        tokens = part.get("prompt_eval_count", 0) + part.get("eval_count", 0)
        return Piece(part["message"]["content"], bool(part.get("done")), tokens or None)

    def read_vectors(self, answer: Json) -> tuple[Sequence[Sequence[float]], int | None]:
        """Return the vectors of an answer, and the tokens used if it says so."""
        return answer["embeddings"], answer.get("prompt_eval_count")


class OpenAI:
    models, chat, embed = "/models", "/chat/completions", "/embeddings"

    def read_models(self, answer: Json) -> list[str]:
        """Return the names in the server's list of models."""
        return [each["id"] for each in answer["data"] or ()]

    def ask(self, model: str, prompt: Prompt, context: int) -> Json:
        """Return the body of a streamed chat request. This API has no place for `context`."""
        body = {"model": model, "messages": prompt.messages(), "max_tokens": prompt.most_tokens}
        body |= {"stream": True, "stream_options": {"include_usage": True}}
        if prompt.schema:
            schema = {"name": "answer", "schema": prompt.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
            body["temperature"] = 0
        return body

    def read_piece(self, line: str) -> Piece:
        """Read one line of server-sent events, or a whole answer that was not streamed."""
        name, _, data = line.partition(":")
        if name in ("", "event", "id", "retry") or data.strip() == "[DONE]":
            return Piece(last=name == "data")
        part = _load(data if name == "data" else line)
        choice = (part["choices"] or [{}])[0]
        text = (choice.get("delta") or choice.get("message") or {}).get("content") or ""
        last = bool(choice.get("finish_reason") or name != "data")
        return Piece(text, last, (part.get("usage") or {}).get("total_tokens"))

    def read_vectors(self, answer: Json) -> tuple[Sequence[Sequence[float]], int | None]:
        """Return the vectors in the order of the texts, and the tokens used if it says so."""
        rows = sorted(answer["data"], key=lambda row: row.get("index", 0))
        return [row["embedding"] for row in rows], (answer.get("usage") or {}).get("total_tokens")


def _load(line: str) -> Json:
    part: Json = json.loads(line)
    if error := part.get("error"):
        raise ValueError(error)
    return part
