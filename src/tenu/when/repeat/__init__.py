"""Repeat rules, in words or as an RRULE.

Start at `finding.py` for the rule in a field, at `sentence.py` for one in a sentence, and at
`spelling.py` for the words in which it is written.
"""

from typing import Any

from tenu.core.packages import load_function


def __getattr__(name: str) -> Any:
    """Give programs the three calls of the manual, which load only when they are asked for."""
    if name not in ("carry_repeat", "find_repeat", "read_repeat"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return load_function(f"when.repeat.finding:{name}")
