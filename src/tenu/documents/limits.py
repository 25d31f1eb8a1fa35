"""How much one document may cost, and the reasons for which one has no text."""

from enum import StrEnum
from typing import NamedTuple

MOST_BYTES = 100_000_000
MOST_PAGES = 2_000
MOST_CHARACTERS = 3_000_000
MOST_SECONDS = 30
MOST_MEMORY_BYTES = 1_000_000_000


class Problem(StrEnum):
    """Why a document was not read. Each value is the key of a message."""

    NO_TEXT = "documents.no_text"
    LOCKED = "documents.locked"
    DAMAGED = "documents.damaged"
    TOO_LARGE = "documents.too_large"
    TOO_LONG = "documents.too_long"
    TOO_SLOW = "documents.too_slow"
    TOO_HEAVY = "documents.too_heavy"
    EXCLUDED = "documents.excluded"
    UNREADABLE = "vault.unreadable"
    CONFLICT_COPY = "vault.conflict_copy"


class Text(NamedTuple):
    """What was read from one file: its pages, with a paragraph on each line, or a problem."""

    pages: tuple[str, ...] = ()
    problem: Problem | None = None


class Unread(Exception):
    """A file's text cannot be had."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem
