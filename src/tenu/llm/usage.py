"""The tokens that each job has used, by day."""

import sqlite3
from datetime import date
from typing import NamedTuple, Protocol


class TokenCounter(Protocol):
    def add(self, job: str, tokens: int) -> None:
        """Count tokens that a job has just used."""

    def by_job(self) -> dict[str, int]:
        """Return the tokens that count against the budget, by job."""


class Meter(NamedTuple):
    db: sqlite3.Connection
    day: date

    def add(self, job: str, tokens: int) -> None:
        """Add tokens to a job's count for the day."""
        self.db.execute(
            "INSERT INTO tokens VALUES (?, ?, ?)"
            " ON CONFLICT DO UPDATE SET used = used + excluded.used",
            (str(self.day), job, tokens),
        )

    def by_job(self) -> dict[str, int]:
        """Return the tokens that each job has used on the day."""
        rows = self.db.execute("SELECT job, used FROM tokens WHERE day = ?", (str(self.day),))
        return dict(rows)
