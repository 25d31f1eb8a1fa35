"""Keep a model's reasoning, which it writes between `<think>` tags, out of its answer."""

from enum import Enum, auto

OPENING, CLOSING = "<think>", "</think>"


class _Stage(Enum):
    START = auto()
    REASONING = auto()
    UNSURE = auto()
    """No tag opened the text. It is the answer, unless a closing tag comes."""
    ANSWER = auto()


class ReasoningFilter:
    """Takes a model's text in pieces, which may split a tag, and gives back the answer.

    Some templates end the prompt with the opening tag, so that the model writes only the closing
    one. With `expects_lone_tag`, text is held back until it comes. Without, what came before it has
    been given back already, and is only left out of `answer`.
    """

    def __init__(self, *, expects_lone_tag: bool, may_quote_tag: bool) -> None:
        self._expects_lone_tag, self._may_quote_tag = expects_lone_tag, may_quote_tag
        self._stage, self._held = _Stage.START, ""
        self.answer = ""
        self.saw_reasoning = False
        self.saw_lone_tag = False

    def feed(self, piece: str) -> str:
        """Take the next piece, and return the text that can now be shown."""
        self._held += piece
        if self._stage is _Stage.START:
            self._read_start()
        if self._stage in (_Stage.REASONING, _Stage.UNSURE):
            self._look_for_closing()

        if self._stage is _Stage.ANSWER:
            return self._release(len(self._held))
        if self._stage is _Stage.UNSURE and not self._expects_lone_tag:
            return self._release(_start_of_partial_tag(self._held))
        return ""

    def finish(self, *, is_cut: bool) -> str:
        """Return the text that was held back, unless it is reasoning that never ended."""
        if self._stage is _Stage.REASONING or (is_cut and self._expects_lone_tag):
            return ""
        return self._release(len(self._held))

    def _read_start(self) -> None:
        start = self._held.lstrip()
        if start.startswith(OPENING):
            self._stage, self.saw_reasoning = _Stage.REASONING, True
        elif OPENING.startswith(start):
            return
        elif self._may_quote_tag and not self._expects_lone_tag:
            self._stage = _Stage.ANSWER
        else:
            self._stage = _Stage.UNSURE

    def _look_for_closing(self) -> None:
        before, tag, after = self._held.partition(CLOSING)
        if not tag:
            return
        is_lone = self._stage is _Stage.UNSURE
        self._stage = _Stage.ANSWER
        if is_lone and OPENING in self.answer + before:
            return  # A pair of tags in the middle of an answer is something that it speaks of.
        self._held, self.answer = after, ""
        self.saw_reasoning, self.saw_lone_tag = True, is_lone

    def _release(self, length: int) -> str:
        text, self._held = self._held[:length], self._held[length:]
        if not self.answer:
            text = text.lstrip()
        self.answer += text
        return text


def _start_of_partial_tag(text: str) -> int:
    """Return where a text's end may be the start of a closing tag, or else its length."""
    start = text.rfind("<")
    if start >= 0 and CLOSING.startswith(text[start:]):
        return start
    return len(text)
