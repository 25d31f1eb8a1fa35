"""Ask a model for prose, for tool calls, for a value of a given shape, or for vectors."""

import math
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cached_property
from typing import Literal, NamedTuple, TypeVar

from tenu.core.settings import Settings
from tenu.core.tokens import estimate_tokens
from tenu.llm.calls import Fragment, join_calls
from tenu.llm.prompts import Prompt, ToolCall, fit
from tenu.llm.server import ModelError, Server
from tenu.llm.usage import TokenCounter

T = TypeVar("T")
Job = Literal["route", "extract", "answer", "write", "tools"]
JSON_ATTEMPTS = 2


class Answer(NamedTuple):
    """All that a model said. `is_cut` means that it was stopped by the token limit."""

    text: str
    calls: list[ToolCall]
    is_cut: bool
    tokens: int


class Models:
    def __init__(self, settings: Settings, meter: TokenCounter) -> None:
        self._settings, self.meter = settings, meter

    @cached_property
    def server(self) -> Server:
        """Return the model server. Raise `ModelError` if none is set, or it is not allowed."""
        return Server(self._settings)

    def name_for(self, job: Job) -> str:
        """Return the name of the model that is set for a job."""
        return self._settings.llm_jobs.get(job, self._settings.llm_model)

    def spent(self) -> int:
        """Return the tokens that count against today's budget.

        Vectors made on this machine are left out: those of a vault would take a day's budget.
        """
        counted = self.meter.by_job().items()
        return sum(used for job, used in counted if job != "embed" or self._settings.llm_remote)

    def ask(
        self, job: Job, prompt: Prompt, seconds: float | None = None
    ) -> Generator[str, None, Answer]:
        """Yield the text of an answer as it comes, count the tokens used, and return the answer.

        A chunk with no text yields "", so that the caller can stop at any time by closing the
        generator. `seconds` shortens `llm_timeout`.
        """
        server, settings = self.server, self._settings
        prompt = fit(prompt, settings.llm_context)
        self._check_budget()
        body = server.dialect.ask(self.name_for(job), prompt, settings.llm_context)
        said, tokens, ended, is_cut = "", None, False, False
        fragments: list[Fragment] = []
        if seconds is None or seconds > settings.llm_timeout:
            seconds = settings.llm_timeout
        if seconds <= 0:
            raise ModelError("llm.too_slow", seconds=0)
        deadline = time.monotonic() + seconds
        with server.send(server.dialect.chat, body, seconds) as response:
            try:
                for line in _lines(response.iter_text()):
                    piece = server.dialect.read_piece(line)
                    text = piece.text.encode(errors="replace").decode()
                    said += text
                    fragments += piece.fragments
                    tokens, ended = piece.tokens or tokens, ended or piece.last
                    is_cut = is_cut or piece.is_cut
                    yield text
                    if time.monotonic() > deadline and not ended:
                        raise ModelError("llm.too_slow", seconds=round(seconds))
            finally:
                tokens = int(tokens or prompt.tokens + len(said) // 3)
                self.meter.add(job, tokens)
            if not ended:
                raise ModelError("llm.cut_short")
        return Answer(said, join_calls(fragments, is_cut), is_cut, tokens)

    def stream(self, job: Job, prompt: Prompt) -> Generator[str, None, None]:
        """Yield the answer to a prompt piece by piece."""
        with closing(self.ask(job, prompt)) as pieces:
            yield from filter(None, pieces)

    def chat(self, job: Job, prompt: Prompt) -> str:
        """Return the whole answer to a prompt."""
        return "".join(self.stream(job, prompt)).strip()

    def ask_json(self, job: Job, prompt: Prompt, shape: type[T]) -> T:
        """Ask for JSON, and return it as a value of the type `shape`.

        The server is asked to hold to the shape, and is not trusted to.
        """
        from pydantic import TypeAdapter, ValidationError

        adapter = TypeAdapter(shape)
        prompt = replace(prompt, schema=adapter.json_schema())
        for _ in range(JSON_ATTEMPTS):
            try:
                return adapter.validate_json(self.chat(job, prompt))
            except ValidationError as error:
                cause = error.errors()[0]["msg"]
                prompt = replace(prompt, system=f"{prompt.system}\nAnswer in JSON only. {cause}.")
        raise ModelError("llm.garbled", cause=cause)

    def embed(self, texts: Sequence[str], seconds: float = math.inf) -> list[list[float]]:
        """Return one vector for each text, all finite and of one length."""
        server, settings = self.server, self._settings
        if settings.llm_remote:
            self._check_budget()
        body = {"model": settings.embed_model, "input": texts}
        seconds = min(seconds, settings.llm_timeout)
        with server.send(server.dialect.embed, body, seconds) as response:
            response.read()
            given, tokens = server.dialect.read_vectors(response.json())
            vectors = [[*map(float, vector)] for vector in given]
            self.meter.add("embed", int(tokens or sum(map(estimate_tokens, texts))))
        sound = all(vector and math.isfinite(math.hypot(*vector)) for vector in vectors)
        if not (sound and len(vectors) == len(texts) and len({*map(len, vectors)}) == 1):
            raise ModelError("llm.bad_vectors", model=settings.embed_model)
        return vectors

    def _check_budget(self) -> None:
        if self.spent() >= self._settings.llm_budget:
            raise ModelError("llm.over_budget", budget=self._settings.llm_budget)


def _lines(chunks: Iterator[str]) -> Iterator[str]:
    """httpx's own would also cut at U+2028, which JSON may hold as it is."""
    rest = ""
    for chunk in chunks:
        *lines, rest = (rest + chunk).split("\n")
        yield from filter(str.strip, lines)
    yield from filter(str.strip, [rest])
