"""The decisions that the person took, and the time that they cost."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from tenu.views.cards import CardStatus
from tenu.workspace import Workspace

_DECIDED_THEN = "decided_at >= ? AND decided_at < ? AND NOT delegated"


@dataclass(frozen=True)
class DecisionTime:
    date: date
    decisions: int
    seconds: int


@dataclass(frozen=True)
class Decided:
    id: str
    summary: str
    status: CardStatus
    at: datetime
    seconds: float


def time_decisions(ws: Workspace) -> list[DecisionTime]:
    """Give the person's own decisions on each of the last seven days."""
    sql = f"SELECT count(*), total(seconds) FROM cards WHERE {_DECIDED_THEN}"
    days = [ws.clock.today() - timedelta(ago) for ago in range(6, -1, -1)]
    rows = (ws.state.execute(sql, ws.clock.stamps_of(day)).fetchone() for day in days)
    return [
        DecisionTime(day, n, round(seconds)) for day, (n, seconds) in zip(days, rows, strict=True)
    ]


def list_decided(ws: Workspace, day: date) -> list[Decided]:
    """Give the person's own decisions of a day, the latest first."""
    sql = f"SELECT id, summary, status, decided_at, seconds FROM cards WHERE {_DECIDED_THEN}"
    rows = ws.state.execute(f"{sql} ORDER BY decided_at DESC, rowid DESC", ws.clock.stamps_of(day))
    return [
        Decided(id, said, status, ws.clock.read(at), s or 0) for id, said, status, at, s in rows
    ]
