"""Give a passage what it needs to be read: the line that introduces it, and some of its list."""

import sqlite3
from collections.abc import Collection

from tenu.search.index import Stored, load_passages

LONGEST = 600
"""Other lines are added only while the whole stays within so many characters."""
FURTHEST = 30
_BULLETS = ("- ", "* ", "+ ")


def surround(
    db: sqlite3.Connection,
    passage: Stored,
    found: Collection[int],
    seen: Collection[int],
    *,
    is_named: bool,
) -> list[Stored]:
    """Return a passage among the lines that go with it, in the note's order.

    These are the lines that lead it and those that it leads, then others of its list or paragraph.
    `found` have a word of the question, and `is_named` tells that what stands above them has one.
    `seen` are shown by an earlier result.
    """
    if passage.kind != "note":
        return [passage]
    # Found by its title or heading alone, it stands for its whole section.
    is_for_section = is_named and passage.id not in found and not passage.leads
    first = max(passage.unit if is_for_section else passage.block, passage.id - FURTHEST)
    nearby = range(first, min(passage.id + FURTHEST, passage.unit_end) + 1)
    loaded = {
        id: other
        for id, other in load_passages(db, [*passage.leads, *nearby]).items()
        if other.block == passage.block or (is_for_section and _shares_section(passage, other))
    }
    taken = {id: loaded[id] for id in (*passage.leads, passage.id) if id in loaded}
    with_list = passage.id not in found or _reads_with_others(passage, is_named=is_named)

    def is_wanted(other: Stored) -> bool:
        is_related = with_list or other.id in found or passage.id in other.leads
        return is_related and other.id not in seen

    def remoteness(other: Stored) -> tuple[bool, bool, int]:
        return passage.id not in other.leads, other.id not in found, abs(other.id - passage.id)

    for other in sorted(filter(is_wanted, loaded.values()), key=remoteness):
        more = taken | {id: loaded[id] for id in (*other.leads, other.id) if id in loaded}
        if sum(len(each.text) + 1 for each in more.values()) <= LONGEST:
            taken = more
    return [taken[id] for id in sorted(taken)]


def _shares_section(passage: Stored, other: Stored) -> bool:
    """Tags and bare links weigh less, and would only be in the way."""
    is_alike = other.kind == "note" and other.weight >= passage.weight
    return is_alike and (other.heading, other.days) == (passage.heading, passage.days)


def _reads_with_others(passage: Stored, *, is_named: bool) -> bool:
    """A row stands alone. So does an item of a list that nothing introduces, such as a log."""
    if passage.text.startswith("|"):
        return False
    return is_named or bool(passage.leads) or not passage.text.startswith(_BULLETS)


def join(passages: list[Stored]) -> str:
    """Return the passages' text, with items indented under those that hold them."""
    items = {each.id for each in passages if each.text.startswith(_BULLETS)}
    return "\n".join("  " * len(items.intersection(each.leads)) + each.text for each in passages)
