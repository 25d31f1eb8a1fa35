"""Match a path against Obsidian's "Excluded files", by Obsidian's own rules.

An entry between slashes is a regular expression, found anywhere in the path. Any other is the start
of a path: `Old` also leaves out `Older.md`. Case never counts.
"""

import re
import unicodedata
import warnings
from functools import cache


def matches_any(filters: tuple[str, ...], path: str) -> bool:
    """Tell whether a file is excluded or, for a path that ends in `/`, all that a folder holds."""
    path = unicodedata.normalize("NFC", path)
    for entry in filters:
        # An expression that fits a folder may still spare some of its files.
        if path.endswith("/") and _is_expression(entry):
            continue
        pattern = compile_filter(entry)
        if pattern and pattern.search(path):
            return True
    return False


@cache
def compile_filter(entry: str) -> re.Pattern[str] | None:
    """Return an entry's pattern, or `None` for an expression that cannot be read."""
    entry = unicodedata.normalize("NFC", entry)
    if not _is_expression(entry):
        return re.compile("^" + re.escape(entry), re.IGNORECASE)
    # JavaScript names a group without the `P`.
    expression = re.sub(r"\(\?<(?=\w)", "(?P<", entry[1:-1])
    try:
        with warnings.catch_warnings(action="ignore"):
            return re.compile(expression, re.IGNORECASE)
    except (re.error, OverflowError, RecursionError):
        return None


def _is_expression(entry: str) -> bool:
    return len(entry) > 2 and entry.startswith("/") and entry.endswith("/")
