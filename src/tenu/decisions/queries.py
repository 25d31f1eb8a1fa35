"""The decisions that the person took, and the time that they cost."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from tenu.door.cards import Card, CardStatus, count_cards, find_card, list_cards
from tenu.door.catalogue import query
from tenu.door.delegations import list_delegations
from tenu.door.receipts import Receipt, list_receipts, read_receipt
from tenu.door.runs import Run, find_run, list_runs
from tenu.kit.calling import Page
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


@query("approvals.time", "GET /approvals/time")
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


@query("approvals", "GET /approvals")
def page_of_cards(ws: Workspace, page: Page, run: str | None = None) -> list[Card]:
    """List the cards that wait, the oldest first."""
    return page.of(list_cards(ws, run, page.limit, page.offset), count_cards(ws, run))


@query("approvals.decided", "GET /approvals/decided")
def page_of_decided(ws: Workspace, page: Page, date: date | None = None) -> list[Decided]:
    """List the cards that the person decided on a day, by default today."""
    return page.cut(list_decided(ws, date or ws.clock.today()))


@query("receipts", "GET /receipts")
def page_of_receipts(ws: Workspace, page: Page) -> list[Receipt]:
    """List the receipts, the latest first."""
    total = ws.state.execute("SELECT count(*) FROM receipts WHERE finished").fetchone()[0]
    return page.of(list_receipts(ws, page.limit, page.offset), total)


@query("runs", "GET /runs")
def page_of_runs(ws: Workspace, page: Page) -> list[Run]:
    """List the runs, the latest first."""
    total = ws.state.execute("SELECT count(*) FROM runs").fetchone()[0]
    return page.of(list_runs(ws, page.limit, page.offset), total)


query("approval", "GET /approvals/{id}")(find_card)
query("receipt", "GET /receipts/{id}")(read_receipt)
query("run", "GET /runs/{id}")(find_run)
query("delegations", "GET /delegations")(list_delegations)
