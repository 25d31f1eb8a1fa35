"""Dates, times, lengths and repeat rules, as people write them in English and French.

Nothing here reads a note or the clock. Start at `dates/finding.py` for the date in a sentence,
and at `repeat/finding.py` for a repeat rule. Both walk the words with `reader.py`.
"""

from typing import Any

from tenu.core.packages import load_function


def __getattr__(name: str) -> Any:
    """Give programs `find_when` and `When`. They load late, as most commands read no date."""
    if name not in ("When", "find_when"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return load_function(f"when.dates.finding:{name}")
