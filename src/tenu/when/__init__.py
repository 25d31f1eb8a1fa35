"""Dates, times and repeat rules, as people write them in English and French."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tenu.when.dates import When, find_when

__all__ = ["When", "find_when"]


def __getattr__(name: str) -> object:
    # Commands that only read a task's length should not pay for loading the date parser.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from tenu.when import dates

    return getattr(dates, name)
