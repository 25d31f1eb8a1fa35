"""Tell what taking an edit back would do to the lines that were since typed under it."""

import re
from collections.abc import Sequence

_HEADING = re.compile(r"(#{1,6})\s")


def find_orphan(lines: Sequence[str], start: int, count: int, old: Sequence[str]) -> str | None:
    """Return the line that would get another parent if `old` replaced `count` lines at `start`."""
    above, replaced = lines[:start], lines[start : start + count]
    following = _first_text(lines[start + count :])
    if following is None:
        return None
    parent = _parent_of(following, [*above, *replaced])
    next_parent = _parent_of(following, [*above, *old])
    if parent == next_parent:
        return None
    is_reworded = parent not in old and next_parent in old and next_parent not in replaced
    return None if is_reworded else following


def headings_in_use(added: Sequence[str], below: Sequence[str]) -> Sequence[str]:
    """Return the added lines up to their last heading, if other text now stands under it."""
    following = _first_text(below)
    for position in reversed(range(len(added))):
        level = _level(added[position])
        if level and following and not 0 < _level(following) <= level:
            return added[: position + 1]
    return ()


def _first_text(lines: Sequence[str]) -> str | None:
    return next((text for text in lines if text.strip()), None)


def _parent_of(child: str, above: Sequence[str]) -> str | None:
    depth = _indent(child)
    return next((text for text in reversed(above) if text.strip() and _indent(text) < depth), None)


def _indent(text: str) -> int:
    wide = text.expandtabs(4)
    return len(wide) - len(wide.lstrip())


def _level(text: str) -> int:
    heading = _HEADING.match(text)
    return len(heading[1]) if heading else 0
