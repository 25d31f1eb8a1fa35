"""A model's words reach the person one way only: through the guard, a sentence at a time."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace

from tenu.core.errors import TenuError
from tenu.core.stems import language_of_words, split_words
from tenu.kit.replying import STILL_WORKING, Parts, Prose, Request, Withheld
from tenu.llm.guard.judging import judge
from tenu.llm.prompts import Prompt
from tenu.llm.sentences import cut_sentences


class Speaker:
    """Takes a model's words as they come, and gives each whole sentence once it is judged."""

    def __init__(self, known: Callable[[], str]) -> None:
        """`known` gives what the model has been told so far, which it may quote."""
        self.said = ""
        """All that has passed."""
        self._known, self._held = known, ""

    def hear(self, piece: str) -> Parts:
        """Yield the sentences that this piece completes."""
        self._held += piece
        *whole, rest = [*cut_sentences([self._held])] or [self._held]
        self._held = rest
        yield from map(self._judge, whole) if whole else [STILL_WORKING]

    def finish(self) -> Parts:
        """Yield the last sentence, complete or not."""
        last, self._held = self._held, ""
        if last.strip():
            yield self._judge(last)

    def _judge(self, sentence: str) -> Prose | Withheld:
        if verdict := judge(sentence, self._known()):
            return Withheld(verdict)
        if self.said and not self.said[-1].isspace():
            sentence = f" {sentence}"
        self.said += sentence
        return Prose(sentence)


def speak(
    request: Request, prompt: Prompt, keep_line: Callable[[str], bool] | None = None
) -> Parts:
    """Yield a model's answer a sentence at a time, withholding those that the guard refuses.

    With `keep_line`, the answer is not streamed, and the lines that it refuses are dropped.
    """
    speaker = Speaker(lambda: prompt.question)
    try:
        with closing(
            request.ws.models.stream("answer", in_their_language(request, prompt))
        ) as stream:
            lines = "".join(stream).splitlines(keepends=True) if keep_line else None
            for piece in stream if lines is None else filter(keep_line, lines):
                yield from speaker.hear(piece)
    except TenuError as error:
        yield from speaker.finish()
        yield error.message
    yield from speaker.finish()


def in_their_language(request: Request, prompt: Prompt) -> Prompt:
    """Return a prompt that asks for an answer in the language of the person's message."""
    lang = language_of_words(split_words(request.text)) or request.ws.lang
    language = {"en": "English", "fr": "French"}[lang]
    return replace(prompt, system=f"{prompt.system}\nAnswer in {language}.")
