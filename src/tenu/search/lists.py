"""Tell how a note's passages hang together: which make one list, and which line leads each."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tenu.vault.front_matter import front_matter_length
from tenu.vault.note import Note
from tenu.vault.passages import Passage

LONGEST_INTRODUCTION = 80
"""A longer paragraph introduces a list only if it ends with a colon, or touches the list."""
DEEPEST = 6
_BULLET = re.compile(r"([\s>]*+)(?:[-*+]|\d{1,9}[.)])\s")
_ROW = re.compile(r"[\s>]*+\|")
_COLON = re.compile(r":[\s*_]*+$")


class Position(NamedTuple):
    """Where a passage stands. Passages are known by their rank in the note, from 0."""

    block: int
    """The first passage of its list, table or run of lines."""
    leads: tuple[int, ...] = ()
    """The line that introduces the list, then the items that hold it or its table's header."""


def find_positions(note: Note, passages: Sequence[Passage]) -> list[Position]:
    """Return the position of each of a note's passages."""
    properties = front_matter_length(note.lines)
    positions: list[Position] = []
    holders: list[
        tuple[int, int]
    ] = []  # The depth and rank of each passage that may lead the next.
    for rank, passage in enumerate(passages):
        depth = _depth(note, passage)
        former = passages[rank - 1]
        # Each property stands alone, with the items of its value.
        is_apart = former.line <= properties and (not depth or passage.line > properties)
        if rank and not is_apart and _belong_together(note, former, passage):
            block = positions[-1].block
        else:
            block, holders = rank, []
        is_row = bool(_ROW.match(passage.text))
        if is_row and holders and _ROW.match(passages[holders[-1][1]].text):
            positions.append(Position(block, _ranks(holders)))  # The header stays the last holder.
            continue
        holders = [holder for holder in holders if holder[0] < depth]
        positions.append(Position(block, _ranks(holders)))
        holders.append((depth, rank))
    return positions


def _ranks(holders: Sequence[tuple[int, int]]) -> tuple[int, ...]:
    return tuple(rank for _, rank in holders[-DEEPEST:])


def _depth(note: Note, passage: Passage) -> int:
    """Prose is at depth 0, so that it holds the list, the table or the code that follows it."""
    line = note.lines[passage.line - 1] if note.lines else ""
    if bullet := _BULLET.match(line):
        return 1 + len(bullet[1].expandtabs(4))
    return int(passage.is_code or bool(_ROW.match(passage.text)))


def _belong_together(note: Note, former: Passage, passage: Passage) -> bool:
    if former.headings != passage.headings or former.is_heading or passage.is_heading:
        return False
    between = note.lines[former.last_line : passage.line - 1]
    blanks = sum(not text.strip() for text in between)
    if not blanks:
        return True
    if blanks > 1 or not _depth(note, passage):
        return False
    if _depth(note, former):
        return all(_BULLET.match(each.text) for each in (former, passage))
    return len(former.text) <= LONGEST_INTRODUCTION or bool(_COLON.search(former.text))
