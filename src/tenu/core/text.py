"""Compare and tidy the words that people type."""

import re
import unicodedata
import zlib

_ACCENTS = re.compile("[\u0300-\u036f]")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def fold(text: str) -> str:
    """Give the form under which two spellings are equal: no case, accent or extra space."""
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).replace("’", "'")
    return " ".join(text.casefold().split())


def printable(text: str) -> str:
    """Blank whatever would break a line or steer a terminal."""
    return _CONTROLS.sub(" ", text)


def printable_lines(text: str, indent: int = 0) -> str:
    """The same for a text of several lines. Those after the first are indented."""
    return ("\n" + " " * indent).join(map(printable, text.split("\n")))


def one_line(text: str) -> str:
    """Put text on one line, with single spaces and composed accents."""
    return " ".join(unicodedata.normalize("NFC", printable(text)).split())


def count_units(text: str) -> int:
    """Count as JavaScript and .NET do, where an emoji is two."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def size_and_version(text: str) -> tuple[int, str]:
    """Give its size in those units, and a version that changes with it."""
    return count_units(text), f"{zlib.crc32(text.encode()):08x}{len(text):x}"
