"""The tokens that each job has used, by day."""

import sqlite3
from datetime import date
from typing import NamedTuple, Protocol


class TokenCounter(Protocol):
    def add(self, job: str, tokens: int) -> None: ...

    def by_job(self) -> dict[str, int]: ...


class Meter(NamedTuple):
    db: sqlite3.Connection
    day: date

    def add(self, job: str, tokens: int) -> None:
        self.db.execute(
            "INSERT INTO tokens VALUES (?, ?, ?)"
            " ON CONFLICT DO UPDATE SET used = used + excluded.used",
            (str(self.day), job, tokens),
        )

    def by_job(self) -> dict[str, int]:
        rows = self.db.execute("SELECT job, used FROM tokens WHERE day = ?", (str(self.day),))
        return dict(rows)
