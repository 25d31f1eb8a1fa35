"""The part of a generated note that is Tenu's to rewrite. The text around it is the person's."""

from collections.abc import Sequence

BEGIN = "<!-- tenu:begin -->"
END = "<!-- tenu:end -->"
# On a generated line, it keeps the line out of the index even if a marker gets deleted.
SIGN = "<!-- tenu:"


def with_plain_spaces(text: str) -> str:
    """Return a line with its no-break spaces, which a web page's editor may leave, made plain."""
    return text.replace("\xa0", " ")


def find_managed(lines: Sequence[str]) -> range | None:
    """Return the numbers of the lines between the markers. A lone marker claims nothing."""
    begin = None
    for number, text in enumerate(lines, start=1):
        marker = with_plain_spaces(text).strip()
        if marker == BEGIN:
            begin = number
        elif begin and marker == END:
            return range(begin + 1, number)
    return None
