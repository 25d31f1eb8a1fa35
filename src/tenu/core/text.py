"""Compare and tidy the words that people type."""

import re
import unicodedata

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


def one_line(text: str) -> str:
    """Put text on one line, with single spaces and composed accents."""
    return " ".join(unicodedata.normalize("NFC", printable(text)).split())
