"""A bound on the work spent on one message. It is counted, so no machine reads more than another.

Days, times and numbers in a row can be grouped in very many ways.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from tenu.core.errors import TooLarge

MOST_EFFORT = 55_000
"""An ordinary message takes 2,000, and a long one that fits no rule 25,000."""
TO_TRY_A_WORD = 1
TO_BUILD_A_PART = 5
TO_FIT_A_THING = 1
TO_READ_A_TIME = 4

_left: ContextVar[list[int] | None] = ContextVar("effort left", default=None)


class Tangled(TooLarge):
    """The words have too many readings to try them all."""

    def __init__(self) -> None:
        super().__init__("chat.tangled")


@contextmanager
def bounded() -> Iterator[None]:
    """Count what is spent inside, with what an outer bound has counted."""
    token = _left.set(_left.get() or [MOST_EFFORT])
    try:
        yield
    finally:
        _left.reset(token)


def spend(effort: int) -> None:
    """Raise `Tangled` once the bound is passed."""
    if left := _left.get():
        left[0] -= effort
        if left[0] < 0:
            raise Tangled
