"""Conversations as the hub holds them: under names that mean nothing, and encrypted."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import ConfigDict, Field

FORMAT = b"\xf1"
"""The first byte of what is sealed. A nonce of 12 bytes and AES-GCM's output follow."""
MOST_AT_ONCE = 100
LONGEST_SEALED = 1_000_000
Opaque = Annotated[str, Field(pattern="^[0-9a-f]{32}$")]


@dataclass(frozen=True)
class Sealed:
    __pydantic_config__ = ConfigDict(extra="forbid")
    conversation: Opaque
    id: Opaque
    data: Annotated[str, Field(max_length=LONGEST_SEALED)]
    """In base 64."""
    erases: bool = False
    """The hub drops what it held of this conversation."""
    number: int = 0
    """Its place in the user's sequence, which the hub gives it."""
