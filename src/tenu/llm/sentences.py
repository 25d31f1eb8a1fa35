"""Cut a model's stream into sentences."""

import re
from collections.abc import Iterable, Iterator

LONGEST_QUOTATION = 400
_END = re.compile(
    r"\n\s*(?=\S)|(?<!\b\d)(?<!\b[DM]r)(?<!\bM)[.!?…]+[\"”*)]*(?: »)?(?: ?\[\d+\])*\s+(?=[^\s\[»])"
)


def cut_sentences(pieces: Iterable[str]) -> Iterator[str]:
    """Yield each sentence of a stream of text as soon as it is complete.

    Each keeps the space that follows it. A quotation is not cut, so that it is judged as one.
    """
    held = ""
    for piece in pieces:
        held, position = held + piece, 0
        while end := _END.search(held, position):
            sentence, position = held[: end.end()], end.end()
            if "\n" in end[0] or not _is_quoting(sentence) or len(sentence) > LONGEST_QUOTATION:
                yield sentence
                held, position = held[position:], 0
    if held.strip():
        yield held


def _is_quoting(text: str) -> bool:
    opened, closed = (sum(map(text.count, marks)) for marks in ("“«", "”»"))
    return opened > closed or text.count('"') % 2 == 1
