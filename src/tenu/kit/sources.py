"""A place that a reply rests on."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Source:
    kind: Literal["note", "memory", "conversation", "document", "profile", "plan", "web"]
    path: str
    line: int
    """In a document, the page."""
    text: str
