"""The two APIs that model servers speak."""

import json
import re
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from tenu.llm.calls import Fragment
from tenu.llm.prompts import Exchange, Prompt

Json = dict[str, Any]
_UNSUPPORTED = re.compile(r"(?i)unsupported (?:parameter|value): \W?(max_tokens|temperature)\b")


class Piece(NamedTuple):
    """What one line of an answer holds."""

    text: str = ""
    last: bool = False
    tokens: int | None = None
    is_cut: bool = False
    fragments: Sequence[Fragment] = ()
    reasoning: str = ""
    reasoning_tokens: int = 0
    """OpenAI never shows reasoning, and only counts it."""


class Ollama:
    """Ollama's own API, used because its `/v1` cannot be told the size of the context."""

    models, chat, embed = "/api/tags", "/api/chat", "/api/embed"

    def read_models(self, answer: Json) -> list[str]:
        """Return the names in the server's list of models."""
        return [each["name"] for each in answer["models"] or ()]

    def ask(self, model: str, prompt: Prompt, context: int) -> Json:
        """Return the body of a streamed chat request."""
        options = {"num_ctx": context, "num_predict": prompt.most_tokens}
        body = _begin_request(self, model, prompt) | {"think": False, "options": options}
        if prompt.schema:
            body["format"] = prompt.schema
            options["temperature"] = 0
        return body

    def write_exchange(self, exchange: Exchange) -> list[Json]:
        """Return the model's calls and their results as chat messages."""
        calls: list[Json] = []
        results: list[Json] = []
        for call, result in zip(exchange.calls, exchange.results, strict=True):
            calls.append({"function": {"name": call.name, "arguments": call.arguments or {}}})
            results.append({"role": "tool", "tool_name": call.name, "content": result})
        return [{"role": "assistant", "content": "", "tool_calls": calls}, *results]

    def read_piece(self, line: str) -> Piece:
        """Read one line of a streamed answer."""
        part = _load(line)
        message = part["message"]
        tokens = part.get("prompt_eval_count", 0) + part.get("eval_count", 0)
        return Piece(
            text=message.get("content") or "",
            last=bool(part.get("done")),
            tokens=tokens or None,
            is_cut=part.get("done_reason") == "length",
            fragments=_read_fragments(message),
            reasoning=message.get("thinking") or "",
        )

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
        body = _begin_request(self, model, prompt)
        body |= {"max_tokens": prompt.most_tokens, "stream_options": {"include_usage": True}}
        if prompt.schema:
            schema = {"name": "answer", "schema": prompt.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
            body["temperature"] = 0
        return body

    def write_exchange(self, exchange: Exchange) -> list[Json]:
        """Return the model's calls and their results as chat messages."""
        calls: list[Json] = []
        results: list[Json] = []
        for call, result in zip(exchange.calls, exchange.results, strict=True):
            arguments = json.dumps(call.arguments or {}, ensure_ascii=False)
            function = {"name": call.name, "arguments": arguments}
            calls.append({"id": call.id, "type": "function", "function": function})
            results.append({"role": "tool", "tool_call_id": call.id, "content": result})
        return [{"role": "assistant", "content": "", "tool_calls": calls}, *results]

    def read_piece(self, line: str) -> Piece:
        """Read one line of server-sent events, or a whole answer that was not streamed."""
        name, _, data = line.partition(":")
        if name in ("", "event", "id", "retry") or data.strip() == "[DONE]":
            return Piece(last=name == "data")
        part = _load(data if name == "data" else line)
        choice = (part["choices"] or [{}])[0]
        message = choice.get("delta") or choice.get("message") or {}
        if choice.get("finish_reason") == "content_filter":
            raise ValueError("content_filter")
        usage = part.get("usage") or {}
        details = usage.get("completion_tokens_details") or {}
        return Piece(
            text=message.get("content") or "",
            last=bool(choice.get("finish_reason") or name != "data"),
            tokens=usage.get("total_tokens"),
            is_cut=choice.get("finish_reason") == "length",
            fragments=_read_fragments(message),
            reasoning=message.get("reasoning") or message.get("reasoning_content") or "",
            reasoning_tokens=details.get("reasoning_tokens") or 0,
        )

    def read_vectors(self, answer: Json) -> tuple[Sequence[Sequence[float]], int | None]:
        """Return the vectors in the order of the texts, and the tokens used if it says so."""
        rows = sorted(answer["data"], key=lambda row: row.get("index", 0))
        return [row["embedding"] for row in rows], (answer.get("usage") or {}).get("total_tokens")


def find_unsupported(refusal: str) -> str | None:
    """Return the parameter that a refusal names, if a request can do without it."""
    found = _UNSUPPORTED.search(refusal)
    return found[1].lower() if found else None


def leave_out(body: Json, unsupported: Collection[str]) -> Json:
    """Return a request without the parameters that its model refuses.

    OpenAI's reasoning models want `max_completion_tokens`. It is not sent first, because a server
    that knows only `max_tokens` ignores it, and then writes without limit.
    """
    kept = {name: value for name, value in body.items() if name not in unsupported}
    if "max_tokens" in body and "max_tokens" in unsupported:
        kept["max_completion_tokens"] = body["max_tokens"]
    return kept


def read_error(text: str) -> str:
    """Return the message in a server's JSON error, or the text as it is if there is none."""
    try:
        error = json.loads(text)
    except (ValueError, RecursionError):
        return text
    if isinstance(error, list) and error:
        error = error[0]
    for key in ("error", "message", "detail"):
        if isinstance(error, dict) and error.get(key):
            error = error[key]
    return error if isinstance(error, str) else text


def _begin_request(dialect: Ollama | OpenAI, model: str, prompt: Prompt) -> Json:
    messages: list[Json] = [*prompt.messages()]
    for exchange in prompt.exchanges:
        messages += dialect.write_exchange(exchange)
    body: Json = {"model": model, "messages": messages, "stream": True}
    if prompt.tools:
        body["tools"] = [{"type": "function", "function": tool._asdict()} for tool in prompt.tools]
    return body


def _read_fragments(message: Json) -> list[Fragment]:
    fragments = []
    for call in message.get("tool_calls") or ():
        function = call.get("function") or {}
        arguments = function.get("arguments")
        if arguments is not None and not isinstance(arguments, str):
            arguments = json.dumps(arguments)
        id, name = str(call.get("id") or ""), str(function.get("name") or "")
        fragments.append(Fragment(call.get("index"), id, name, arguments or ""))
    return fragments


def _load(line: str) -> Json:
    part: Json = json.loads(line)
    if part.get("error"):
        raise ValueError(read_error(line))
    return part
