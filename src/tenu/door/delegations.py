"""The delegations, and how much of each was used today."""

from dataclasses import dataclass
from datetime import date

from tenu.workspace import Workspace


@dataclass(frozen=True)
class Delegation:
    domain: str
    per_day: int
    until: date
    used_today: int
    active: bool


def list_delegations(ws: Workspace) -> list[Delegation]:
    """List the delegations, with how much of each was used today."""
    today = ws.clock.today()
    # Counted from receipts, so that undoing what was done does not make room for more.
    used = (
        "SELECT count(*) FROM receipts WHERE at >= ? AND at < ?"
        " AND json_extract(details, '$.delegated') = ?"
    )
    delegations = []
    for domain, per_day, until in ws.state.execute("SELECT * FROM delegations ORDER BY id"):
        count = ws.state.execute(used, (*ws.clock.stamps_of(today), domain)).fetchone()[0]
        last = date.fromisoformat(until)
        delegations.append(Delegation(domain, per_day, last, count, today <= last))
    return delegations
