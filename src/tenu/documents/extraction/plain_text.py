"""Read a plain text file, and cut it into pages as a printer would."""

from collections.abc import Iterator
from pathlib import Path

from charset_normalizer import from_bytes

from tenu.documents.extraction.paragraphs import join_wrapped_lines
from tenu.documents.limits import MOST_CHARACTERS, Problem, Unread

LINES_IN_A_PAGE = 60
# What English and French are saved in. Among all encodings, a short text is often misjudged.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_MOST_BYTES_IN_A_CHARACTER = 4


def decode_plain_text(data: bytes) -> str | None:
    """Return the text that some bytes hold, or `None` if they are no text."""
    decoded = from_bytes(data, cp_isolation=_ENCODINGS).best()
    if decoded is None or "\0" in str(decoded):
        return None
    return str(decoded).removeprefix("\ufeff")


def read_plain_text(file: Path) -> Iterator[str]:
    """Yield the text of each page. A form feed starts a page too."""
    if file.stat().st_size > _MOST_BYTES_IN_A_CHARACTER * MOST_CHARACTERS:
        raise Unread(Problem.TOO_LONG)
    text = decode_plain_text(file.read_bytes())
    if text is None:
        raise Unread(Problem.DAMAGED)
    for part in text.rstrip().split("\f"):
        lines = part.splitlines() or [""]
        for start in range(0, len(lines), LINES_IN_A_PAGE):
            yield join_wrapped_lines("\n".join(lines[start : start + LINES_IN_A_PAGE]))
