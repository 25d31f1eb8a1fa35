"""List cards, receipts, runs and delegations, and the time that deciding took."""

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
    """Count the person's own decisions, and their seconds, on each of the last seven days."""
    sql = f"SELECT count(*), total(seconds) FROM cards WHERE {_DECIDED_THEN}"
    times = []
    for ago in range(6, -1, -1):
        day = ws.clock.today() - timedelta(ago)
        count, seconds = ws.state.execute(sql, ws.clock.stamps_of(day)).fetchone()
        times.append(DecisionTime(day, count, round(seconds)))
    return times


@query("approvals", "GET /approvals")
def page_of_cards(ws: Workspace, page: Page, run: str | None = None) -> list[Card]:
    """List the cards that wait, the oldest first."""
    return page.of(list_cards(ws, run, page.limit, page.offset), count_cards(ws, run))


@query("approvals.decided", "GET /approvals/decided")
def page_of_decided(ws: Workspace, page: Page, date: date | None = None) -> list[Decided]:
    """List the cards that the person decided on a day, by default today."""
    sql = f"""SELECT id, summary, status, decided_at, coalesce(seconds, 0) FROM cards
        WHERE {_DECIDED_THEN} ORDER BY decided_at DESC, rowid DESC"""
    rows = ws.state.execute(sql, ws.clock.stamps_of(date or ws.clock.today()))
    return page.cut([Decided(id, said, how, ws.clock.read(at), s) for id, said, how, at, s in rows])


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
