"""A model's words reach the person one way only: through the guard, a sentence at a time."""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import replace

from tenu.core.errors import TenuError
from tenu.core.stems import language_of_words, split_words
from tenu.kit.replying import Parts, Prose, Request, Withheld
from tenu.llm.guard.judging import judge
from tenu.llm.prompts import Prompt
from tenu.llm.sentences import cut_sentences


def speak(
    request: Request, prompt: Prompt, keep_line: Callable[[str], bool] | None = None
) -> Parts:
    """Yield a model's answer a sentence at a time, withholding those that the guard refuses.

    With `keep_line`, the answer is not streamed, and the lines that it refuses are dropped.
    """
    ws = request.ws
    lang = language_of_words(split_words(request.text)) or ws.lang
    language = {"en": "English", "fr": "French"}[lang]
    prompt = replace(prompt, system=f"{prompt.system}\nAnswer in {language}.")
    failures: list[TenuError] = []

    def pieces() -> Generator[str, None, None]:
        """End on a failure, so that an unfinished sentence is still judged and shown."""
        try:
            yield from ws.models.stream("answer", prompt)
        except TenuError as error:
            failures.append(error)

    with closing(pieces()) as stream:
        lines = "".join(stream).splitlines(keepends=True) if keep_line else None
        for sentence in cut_sentences(stream if lines is None else filter(keep_line, lines)):
            verdict = judge(sentence, prompt.question)
            yield Withheld(verdict) if verdict else Prose(sentence)
    for failure in failures:
        yield failure.message
