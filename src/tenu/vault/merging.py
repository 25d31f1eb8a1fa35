"""Merge two versions of a note that each started from the same one, and lose no line of either."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple


class _Changes(NamedTuple):
    removed: set[int]
    """The positions of the base's lines that are gone."""
    added: dict[int, list[str]]
    """The new lines, by the position of the base's line that they come before."""


def merge_lines(base: Sequence[str], first: Sequence[str], second: Sequence[str]) -> list[str]:
    """Make the changes of both. A line that each changed in its own way stays in both forms."""
    of_first, of_second = _find_changes(base, first), _find_changes(base, second)
    added_by_first = Counter(text for lines in of_first.added.values() for text in lines)
    merged = []
    for position in range(len(base) + 1):
        merged += of_first.added[position]
        for text in of_second.added[position]:
            # Two blank lines are the same one only if they are at the same place.
            same = text.strip() or text in of_first.added[position]
            if same and added_by_first[text]:
                added_by_first[text] -= 1
            else:
                merged.append(text)
        is_removed = position in of_first.removed or position in of_second.removed
        if position < len(base) and not is_removed:
            merged.append(base[position])
    return merged


def have_conflict(base: Sequence[str], first: Sequence[str], second: Sequence[str]) -> bool:
    """Tell whether two versions change one line, or add at one place, each in its own way."""
    of_first, of_second = _find_changes(base, first), _find_changes(base, second)
    for position in range(len(base) + 1):
        added = of_first.added[position], of_second.added[position]
        both_removed = position in of_first.removed and position in of_second.removed
        if added[0] != added[1] and (both_removed or all(added)):
            return True
    return False


def _find_changes(base: Sequence[str], version: Sequence[str]) -> _Changes:
    changes = _Changes(set(), defaultdict(list))
    operations = SequenceMatcher(None, base, version).get_opcodes()
    for kind, start, stop, new_start, new_stop in operations:
        if kind == "equal":
            continue
        changes.removed.update(range(start, stop))
        # Each new line takes the place of one that is gone, and the rest follow.
        for offset, text in enumerate(version[new_start:new_stop]):
            changes.added[min(start + offset, stop)].append(text)
    return changes
