"""Find a note's headings and list items, outside code, comments and generated parts."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from markdown_it import MarkdownIt

from tenu.vault.front_matter import front_matter_length
from tenu.vault.managed import SIGN, find_managed

# Each level of a list takes two of markdown-it's.
_BLOCKS = MarkdownIt("commonmark", {"maxNesting": 200}).disable(
    ["inline", "text_join", "html_block", "lheading", "reference"]
)
_BULLET = re.compile(r"[\s>]*+(?:[-*+]|\d{1,9}[.)])\s")
_COMMENT_OR_CODE = re.compile(r"`[^`\n]*+`|<!--|%%")


@dataclass(slots=True)
class Item:
    line: int
    last_line: int
    parent: int | None
    """The line of the item that holds this one."""


@dataclass(frozen=True)
class Heading:
    line: int
    level: int
    text: str


@dataclass(frozen=True)
class Outline:
    items: list[Item]
    headings: list[Heading]


def read_outline(lines: Sequence[str]) -> Outline:
    skipped = front_matter_length(lines)
    text = "\n" * skipped + "\n".join(lines[skipped:]).replace("\xa0", " ").replace("\u202f", " ")
    items: dict[int, Item] = {}
    headings: list[Heading] = []
    hidden: set[int] = set()
    holders: list[int] = []
    tokens = _BLOCKS.parse(text)
    for position, token in enumerate(tokens):
        if token.type == "list_item_close":
            holders.pop()
        if not token.map:
            continue
        first, last = token.map[0] + 1, token.map[1]
        if token.type == "list_item_open":
            items.setdefault(first, Item(first, last, holders[-1] if holders else None))
            holders.append(first)
        elif token.type == "heading_open" and not holders:
            headings.append(Heading(first, int(token.tag[1]), tokens[position + 1].content))
        elif token.type in ("fence", "code_block"):
            hidden.update(range(first, last + 1))
        elif token.type == "paragraph_open" and holders:
            # CommonMark takes an item that is indented too far for more text; people do not.
            for line in range(first + 1, last + 1):
                if _BULLET.match(lines[line - 1]):
                    items[line] = Item(line, line, holders[-1])
    if "<!--" in text or "%%" in text:
        hidden |= _commented(text, hidden)
    if SIGN in text:
        hidden.update(find_managed(lines) or ())
        hidden.update(line for line in items if SIGN in lines[line - 1])
    return Outline(
        [item for line, item in items.items() if line not in hidden],
        [heading for heading in headings if heading.line not in hidden],
    )


def _commented(text: str, code: set[int]) -> set[int]:
    """Give the lines that begin inside a comment."""
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    last_close = {closer: text.rfind(closer) for closer in ("-->", "%%")}
    hidden: set[int] = set()
    position = 0
    while match := _COMMENT_OR_CODE.search(text, position):
        position, line = match.end(), bisect_right(starts, match.start())
        if match[0][0] == "`" or line in code:
            continue
        closer = "%%" if match[0] == "%%" else "-->"
        if last_close[closer] >= position:
            position = text.index(closer, position) + len(closer)
            hidden.update(range(line + 1, bisect_right(starts, position - 1) + 1))
        elif match.start() == starts[line - 1]:
            # Never closed: it runs to the end if it opens a line, and is plain text otherwise.
            return hidden | set(range(line + 1, len(starts)))
    return hidden
