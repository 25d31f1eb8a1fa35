"""Find a note's headings and list items, outside code, comments and generated parts."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from tenu.vault.front_matter import front_matter_length
from tenu.vault.managed import SIGN, find_managed, with_plain_spaces

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_BULLET = re.compile(r"[\s>]*+(?:[-*+]|\d{1,9}[.)])\s")
_COMMENT_OR_CODE = re.compile(r"`[^`\n]*+`|<!--|%%")
# An item, heading or paragraph of one line, at the margin, that no later line belongs to. Items
# that follow one another are one match.
_LONE_LINE = re.compile(
    r"^(?:(?P<items>[-*+] [\[\w].*+(?:\n[-*+] [\[\w].*+)*)"
    r"|(?P<level>#{1,6}) (?P<heading>[^#\n]*+)|(?<!.\n)[^\W\d_].*+)$"
    r"(?=\n*+\Z|\n\n++\S|\n[-*+] [\[\w]|\n#{1,6} )",
    re.MULTILINE,
)


class Item(NamedTuple):
    line: int
    last_line: int
    parent: int | None
    """The line of the item that holds this one."""


class Heading(NamedTuple):
    line: int
    level: int
    text: str


@dataclass(frozen=True)
class Outline:
    items: list[Item] = field(default_factory=list)
    headings: list[Heading] = field(default_factory=list)


def read_outline(lines: Sequence[str]) -> Outline:
    """Return a note's list items and headings, in order. It is shared: do not change it."""
    return _read_outline(tuple(lines))


# A change reads the same text to choose a place, to check it, and to report what it did.
@lru_cache(maxsize=4)
def _read_outline(lines: tuple[str, ...]) -> Outline:
    skipped = front_matter_length(lines)
    text = "\n" * skipped + "\n".join(lines[skipped:]).replace("\xa0", " ").replace("\u202f", " ")
    found = Outline()
    rest = text if "```" in text or "~~~" in text else take_lone_lines(text, found)
    hidden = parse_blocks(rest, found) if rest.strip() else set()
    if "<!--" in text or "%%" in text:
        hidden |= _commented(text, hidden)
    if SIGN in with_plain_spaces(text):
        hidden.update(find_managed(lines) or ())
        hidden.update(item.line for item in found.items if SIGN in lines[item.line - 1])
    return Outline(
        sorted([item for item in found.items if item.line not in hidden]),
        sorted(heading for heading in found.headings if heading.line not in hidden),
    )


def take_lone_lines(text: str, found: Outline) -> str:
    """Read the lines that need no parser, which are most, and give the text with them blanked."""
    line, position = 1, 0

    def take(match: re.Match[str]) -> str:
        nonlocal line, position
        line, position = line + text.count("\n", position, match.start()), match.start()
        breaks = match[0].count("\n")
        if match["items"]:
            found.items.extend([Item(n, n, None) for n in range(line, line + breaks + 1)])
        elif match["level"]:
            found.headings.append(Heading(line, len(match["level"]), match["heading"].strip()))
        return "\n" * breaks

    return _LONE_LINE.sub(take, text)


def parse_blocks(text: str, found: Outline) -> set[int]:
    """Add what the Markdown parser finds, and give the lines of code."""
    lines, tokens = text.split("\n"), _parser().parse(text)
    holders: list[int] = []
    code: set[int] = set()
    for position, token in enumerate(tokens):
        if token.type == "list_item_close":
            holders.pop()
        if not token.map:
            continue
        first, last = token.map[0] + 1, token.map[1]
        if token.type == "list_item_open":
            while last > first and not lines[last - 1].strip():
                last -= 1
            if first not in holders[-1:]:
                found.items.append(Item(first, last, holders[-1] if holders else None))
            holders.append(first)
        elif token.type == "heading_open" and not holders:
            found.headings.append(Heading(first, int(token.tag[1]), tokens[position + 1].content))
        elif token.type in ("fence", "code_block"):
            code.update(range(first, last + 1))
        elif token.type == "paragraph_open" and holders:
            # CommonMark takes an item that is indented too far for more text; people do not.
            deeper = (n for n in range(first + 1, last + 1) if _BULLET.match(lines[n - 1]))
            found.items.extend(Item(line, line, holders[-1]) for line in deeper)
    return code


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Each level of a list takes two of the parser's.
    parser = MarkdownIt("commonmark", {"maxNesting": 200})
    return parser.disable(["inline", "text_join", "html_block", "lheading", "reference"])


def _commented(text: str, code: set[int]) -> set[int]:
    """Return the lines that begin inside a comment."""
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
