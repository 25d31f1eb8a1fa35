"""Join again the lines of a paragraph, which a page's width has cut apart."""

import re

from tenu.core.text import one_line

SHORTEST_FULL_LINE = 50
FULL_SHARE = 0.75
"""A line is full if it has this share of the length of the page's long lines."""
_ITEM = re.compile(r"[-*•◦▪–]\s|\(?(?:\d{1,3}|[a-z])[.)]\s|\d+(?:\.\d+)+\.?\s[A-ZÀ-Ý]")
_LABEL = re.compile(r"[A-ZÀ-Ý][^:.]{1,30}:\s")
_SENTENCE_END = re.compile(r"[.!?:…][\"'”»)]*$")


def join_wrapped_lines(page: str) -> str:
    """Return a page's text with each paragraph on one line."""
    lines = [one_line(line) for line in page.splitlines()]
    lengths = sorted(len(line) for line in lines if line)
    if not lengths:
        return ""
    # Not the very longest, which may be small print or an address.
    long_line = lengths[len(lengths) * 9 // 10]
    full = max(SHORTEST_FULL_LINE, FULL_SHARE * long_line)
    paragraphs: list[list[str]] = []
    for former, line in zip(["", *lines], lines, strict=False):
        if not line:
            continue
        if former and _goes_on(former, line, former_is_full=len(former) >= full):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    return "\n".join(" ".join(paragraph) for paragraph in paragraphs)


def _goes_on(former: str, line: str, *, former_is_full: bool) -> bool:
    if _ITEM.match(line) or _LABEL.match(line) or _SENTENCE_END.search(former[-10:]):
        return False
    return former_is_full or line[0].islower()
