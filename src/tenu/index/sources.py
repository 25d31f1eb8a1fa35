"""What the person has said of their folders and notes: which hold tasks, and which checklists."""

from collections.abc import Mapping
from typing import Literal

from tenu.core.text import fold

Role = Literal["tasks", "checklist", "archive"]
"""Undated boxes get spare time; they never do; nothing there is planned, even if it has a date."""
Sources = Mapping[str, Role]
"""By the folded path of a folder or a note, with no `.md`."""


def source_key(path: str) -> str:
    """Return a path as `Sources` holds it."""
    return fold(path).strip("/").removesuffix(".md")


def find_source(sources: Sources, path: str) -> str | None:
    """Return the key of the nearest source that holds a note: itself, else a folder above it."""
    key = source_key(path) if sources else ""
    while key and key not in sources:
        key = key.rpartition("/")[0]
    return key or None


def role_of(sources: Sources, path: str) -> Role | None:
    """Return what the person has said of a note, if anything."""
    return sources.get(find_source(sources, path) or "")
