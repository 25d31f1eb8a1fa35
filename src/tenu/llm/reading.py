"""Read the response to one chat request."""

from collections.abc import Iterator

from tenu.llm.calls import Fragment
from tenu.llm.dialects import Piece
from tenu.llm.reasoning import ReasoningFilter


class Reading:
    """What has come so far of one answer."""

    def __init__(self, text: ReasoningFilter) -> None:
        self.text = text
        self.fragments: list[Fragment] = []
        self.has_ended = False
        self.is_cut = False
        self._reasons_apart = False
        self._tokens_told: int | None = None
        self._characters = 0

    def add(self, piece: Piece) -> str:
        """Take the next piece, and return the text that can now be shown."""
        self.fragments += piece.fragments
        self.has_ended |= piece.last
        self.is_cut |= piece.is_cut
        self._reasons_apart |= bool(piece.reasoning or piece.reasoning_tokens)
        self._tokens_told = piece.tokens or self._tokens_told
        self._characters += len(piece.text) + len(piece.reasoning)
        self._characters += sum(len(each.arguments) for each in piece.fragments)
        return self.text.feed(piece.text.encode(errors="replace").decode())

    @property
    def has_reasoned(self) -> bool:
        """Tell whether the model reasoned, in its text or apart from it."""
        return self._reasons_apart or self.text.saw_reasoning

    def count_tokens(self, in_prompt: int) -> int:
        """Return the tokens that the server says were used, or else an estimate."""
        return int(self._tokens_told or in_prompt + self._characters // 3)


def split_lines(chunks: Iterator[str]) -> Iterator[str]:
    """Yield the lines that are not blank. httpx would also cut at U+2028, which JSON may hold."""
    rest = ""
    for chunk in chunks:
        *lines, rest = (rest + chunk).split("\n")
        yield from filter(str.strip, lines)
    yield from filter(str.strip, [rest])
