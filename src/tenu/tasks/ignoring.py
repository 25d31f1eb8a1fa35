"""Tell which notes the person keeps out of every plan."""

from collections.abc import Callable, Iterable
from functools import cache

from tenu.core.text import fold
from tenu.vault.scan import is_within


def make_is_ignored(paths: Iterable[str]) -> Callable[[str], bool]:
    """Return a test of whether a note is one of these paths, or is inside one."""
    ignored = {fold(path) + suffix for path in paths for suffix in ("", ".md")}
    return cache(lambda path: is_within(fold(path), ignored))
