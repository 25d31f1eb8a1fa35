"""What a tool that reads gives back."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from tenu.kit.sources import Source


@dataclass(frozen=True)
class Item:
    """One line of a result. Code words it, so it can be shown to the person as it is."""

    kind: Literal["task", "event", "work", "free", "note", "passage"]
    text: str
    id: str | None = None
    """What names it in a change."""
    start: datetime | date | None = None
    end: datetime | date | None = None
    source: Source | None = None


@dataclass(frozen=True)
class Found:
    """The result of a query. `notices` say what it lacks, and how to find more."""

    items: Sequence[Item]
    notices: Sequence[str] = ()
