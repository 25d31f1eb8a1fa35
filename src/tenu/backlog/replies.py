"""What a command answers, and how it refuses."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple


class Reply(NamedTuple):
    text: str
    value: object
    """The same, for `--json` and MCP."""
    warnings: Sequence[str] = ()
    failed: bool = False
    """Part of it was done, and the warnings name the rest."""
    total: int = 0
    """Of a listing: how many tasks there are, on this page and the others."""


class Refusal(Exception):
    """Nothing was changed. Its text says why, and what to do next."""


class Unknown(Refusal):
    """What was named does not exist."""


class Overtaken(Refusal):
    """The task is no longer as the caller believed."""


class Misuse(Refusal):
    """The command line itself is wrong."""
