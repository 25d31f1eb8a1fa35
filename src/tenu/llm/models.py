"""Ask a model for prose, for tool calls, for a value of a given shape, or for vectors."""

import math
import time
from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, TypeVar

from tenu.core.settings import Settings
from tenu.core.tokens import estimate_tokens
from tenu.llm.calls import join_calls
from tenu.llm.dialects import Json, Piece, find_unsupported, leave_out
from tenu.llm.prompts import Prompt, ToolCall, fit
from tenu.llm.reading import Reading, split_lines
from tenu.llm.reasoning import CLOSING, ReasoningFilter
from tenu.llm.server import AnswerCut, ModelError, Refused, Server
from tenu.llm.usage import TokenCounter

T = TypeVar("T")
Job = Literal["route", "extract", "answer", "write", "tools"]
JSON_ATTEMPTS = 2
REASONING_TOKENS = 4096
LEAST_EXTRA_TOKENS = 512
# OpenAI may answer with this error, and not with an empty text, when reasoning reaches the limit.
_LIMIT_REACHED = "output limit was reached"


class Answer(NamedTuple):
    """All that a model said. `is_cut` means that it was stopped by the token limit."""

    text: str
    calls: list[ToolCall]
    is_cut: bool
    tokens: int


@dataclass
class _Habits:
    """What a model's answers and refusals have shown, so that later requests allow for it."""

    reasons: bool = False
    writes_lone_tag: bool = False
    unsupported: set[str] = field(default_factory=set)


class Models:
    def __init__(self, settings: Settings, meter: TokenCounter) -> None:
        self._settings, self.meter = settings, meter
        self._habits: dict[str, _Habits] = defaultdict(_Habits)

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
        generator. `seconds` shortens `llm_timeout`. If the token limit comes before any text or
        call, the model is asked again with room to reason. The answer may be cut, or empty.
        """
        if seconds is None or seconds > self._settings.llm_timeout:
            seconds = self._settings.llm_timeout
        deadline = time.monotonic() + seconds
        prompt = fit(prompt, self._settings.llm_context)
        first = prompt
        if self._habits[self.name_for(job)].reasons:
            first = self._widen(prompt, REASONING_TOKENS)
        answer = yield from self._request(job, first, deadline)
        if answer.text or answer.calls or not answer.is_cut:
            return answer

        second = self._make_room(prompt, REASONING_TOKENS)
        if second.most_tokens > first.most_tokens:
            wasted = answer.tokens
            answer = yield from self._request(job, second, deadline)
            if answer.text or answer.calls or not answer.is_cut:
                return answer._replace(tokens=answer.tokens + wasted)
        given = max(first.most_tokens, second.most_tokens)
        raise ModelError("llm.only_reasoning", model=self.name_for(job), tokens=given)

    def stream(self, job: Job, prompt: Prompt) -> Generator[str, None, None]:
        """Yield the answer to a prompt piece by piece.

        After the last piece, raise `AnswerCut` if it was cut, or `ModelError` if it was empty.
        """
        with closing(self.ask(job, prompt)) as asking:
            try:
                while True:
                    piece = next(asking)
                    if piece:
                        yield piece
            except StopIteration as stop:
                answer = stop.value
        _require_whole(answer)

    def chat(self, job: Job, prompt: Prompt) -> str:
        """Return the whole answer to a prompt, never a cut or an empty one.

        A cut answer is asked for once more, with more room. Raise `AnswerCut` if that is no use.
        """
        answer = run_to_end(self.ask(job, prompt))
        if answer.is_cut:
            wider = self._make_room(prompt, max(3 * prompt.most_tokens, LEAST_EXTRA_TOKENS))
            if wider.most_tokens > prompt.most_tokens:
                answer = run_to_end(self.ask(job, wider))
        _require_whole(answer)
        return answer.text.strip()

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

    def _request(self, job: Job, prompt: Prompt, deadline: float) -> Generator[str, None, Answer]:
        """Get one answer, and note what it shows of the model's habits."""
        habits = self._habits[self.name_for(job)]
        text = ReasoningFilter(
            expects_lone_tag=habits.writes_lone_tag, may_quote_tag=prompt.mentions(CLOSING)
        )
        reading = Reading(text)
        yield from self._receive(job, prompt, deadline, reading)
        rest = text.finish(is_cut=reading.is_cut)
        if rest:
            yield rest
        habits.reasons |= reading.has_reasoned
        habits.writes_lone_tag |= text.saw_lone_tag
        calls = join_calls(reading.fragments, is_cut=reading.is_cut)
        return Answer(text.answer, calls, reading.is_cut, reading.count_tokens(prompt.tokens))

    def _receive(
        self, job: Job, prompt: Prompt, deadline: float, reading: Reading
    ) -> Iterator[str]:
        """Send a request, and again without each parameter that the model refuses."""
        model = self.name_for(job)
        unsupported = self._habits[model].unsupported
        request = self.server.dialect.ask(model, prompt, self._settings.llm_context)
        self._check_budget()
        while True:
            body = leave_out(request, unsupported)
            try:
                yield from self._read(job, prompt, body, deadline, reading)
                return
            except Refused as refusal:
                if _LIMIT_REACHED in refusal.said:
                    reading.add(Piece(is_cut=True, tokens=prompt.tokens + prompt.most_tokens))
                    self.meter.add(job, reading.count_tokens(prompt.tokens))
                    return
                parameter = find_unsupported(refusal.said)
                if parameter is None or parameter not in body:
                    raise
                unsupported.add(parameter)

    def _read(
        self, job: Job, prompt: Prompt, body: Json, deadline: float, reading: Reading
    ) -> Iterator[str]:
        server, seconds = self.server, deadline - time.monotonic()
        too_slow = ModelError("llm.too_slow", seconds=max(round(seconds), 0))
        if seconds <= 0:
            raise too_slow
        with server.send(server.dialect.chat, body, seconds) as response:
            try:
                for line in split_lines(response.iter_text()):
                    yield reading.add(server.dialect.read_piece(line))
                    if time.monotonic() > deadline and not reading.has_ended:
                        raise too_slow
            finally:
                self.meter.add(job, reading.count_tokens(prompt.tokens))
        if not reading.has_ended:
            raise ModelError("llm.cut_short")

    def _widen(self, prompt: Prompt, extra: int) -> Prompt:
        """Allow the answer up to `extra` more tokens, of those that context and budget leave."""
        limit = min(self._settings.llm_context, self._settings.llm_budget - self.spent())
        spare = max(limit - prompt.tokens - prompt.most_tokens, 0)
        return replace(prompt, most_tokens=prompt.most_tokens + min(extra, spare))

    def _make_room(self, prompt: Prompt, extra: int) -> Prompt:
        """Widen a prompt, even if its oldest turns must give way."""
        widened = self._widen(replace(prompt, history=()), extra)
        return fit(replace(widened, history=prompt.history), self._settings.llm_context)

    def _check_budget(self) -> None:
        if self.spent() >= self._settings.llm_budget:
            raise ModelError("llm.over_budget", budget=self._settings.llm_budget)


def run_to_end(asking: Generator[object, None, T]) -> T:
    """Return what `Models.ask` or a loop ends in, for a caller that shows nothing on the way."""
    while True:
        try:
            next(asking)
        except StopIteration as stop:
            ending: T = stop.value
            return ending


def _require_whole(answer: Answer) -> None:
    if answer.is_cut:
        raise AnswerCut
    if not answer.text:
        raise ModelError("llm.empty")
