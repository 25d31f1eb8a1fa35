"""Find a section of one of Tenu's own notes by its heading, in either language."""

import re
from collections.abc import Collection, Sequence

from tenu.core.text import fold
from tenu.vault.front_matter import front_matter_length

HEADING = re.compile(r" {0,3}(#{1,6})\s+(.*)")


def find_section(lines: Sequence[str], names: Collection[str]) -> range | None:
    """Return the numbers of the lines under the heading, less the blank ones at the end.

    This reads headings line by line: importing the Markdown parser would slow every plan.
    """
    start, level, stop, fenced = 0, 0, len(lines) + 1, False
    skipped = front_matter_length(lines)
    for number, text in enumerate(lines[skipped:], start=skipped + 1):
        if "#" not in text and "```" not in text and "~~~" not in text:
            continue  # Most lines, which are spared the slower tests.
        fenced ^= is_fence(text)
        if fenced or not (heading := HEADING.match(text)):
            continue
        if start and len(heading[1]) <= level:
            stop = number
            break
        titles = (" ".join(re.findall(r"\w+", part)) for part in fold(heading[2]).split("/"))
        if not start and any(title in names for title in titles):
            start, level = number + 1, len(heading[1])
    return range(start, after_text(lines, stop, start)) if start else None


def is_fence(text: str) -> bool:
    """Tell whether a line opens or closes a block of code."""
    return text.lstrip().startswith(("```", "~~~"))


def after_text(lines: Sequence[str], line: int, least: int = 1) -> int:
    """Return the number of the first of the blank lines just above `line`, or else `line`."""
    while line > least and not lines[line - 2].strip():
        line -= 1
    return line
