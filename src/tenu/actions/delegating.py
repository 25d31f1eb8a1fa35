"""Let rules and agents act in a domain without asking, within bounds, and review what they did."""

import json
from dataclasses import dataclass
from datetime import date, timedelta

from tenu.actions.card_rows import new_card
from tenu.actions.kinds import Outcome, handles
from tenu.actions.policy import DELEGABLE_DOMAINS
from tenu.core.errors import Invalid, NotFound
from tenu.core.messages import Message
from tenu.core.rows import Row, RowChange, read_row
from tenu.vault.draft import Draft
from tenu.views.receipts import Receipt
from tenu.workspace import Workspace

MOST_PER_DAY = 1000
_REVIEW_WAITS = timedelta(days=3650)


@dataclass(frozen=True)
class Delegate:
    domain: str
    per_day: int
    until: date
    """The last day on which it holds."""


@dataclass(frozen=True)
class EndDelegation:
    domain: str


@dataclass(frozen=True)
class KeepDelegated:
    domain: str
    receipts: tuple[str, ...]


@handles(Delegate, "delegation.give", "add")
def delegate(action: Delegate, ws: Workspace, draft: Draft) -> Outcome:
    if action.domain not in DELEGABLE_DOMAINS:
        raise Invalid("cards.not_delegable", name=action.domain, names=DELEGABLE_DOMAINS)
    if not 1 <= action.per_day <= MOST_PER_DAY or action.until < ws.clock.today():
        raise Invalid("cards.unbounded", most=MOST_PER_DAY)
    row = {"id": action.domain, "per_day": action.per_day, "until": str(action.until)}
    change = RowChange(
        "delegations", action.domain, read_row(ws.state, "delegations", action.domain), row
    )
    return Outcome(Message("cards.delegated", **vars(action)), rows=[change])


@handles(EndDelegation, "delegation.end", "delete")
def end_delegation(action: EndDelegation, ws: Workspace, draft: Draft) -> Outcome:
    if not (row := read_row(ws.state, "delegations", action.domain)):
        raise NotFound("cards.not_delegated", domain=action.domain)
    change = RowChange("delegations", action.domain, row, None)
    return Outcome(Message("cards.delegation_ended", domain=action.domain), rows=[change])


@handles(KeepDelegated, "delegation.review", "change")
def keep_delegated(action: KeepDelegated, ws: Workspace, draft: Draft) -> Outcome:
    return Outcome(Message("cards.reviewed", n=len(action.receipts), domain=action.domain))


def review_row(ws: Workspace, domain: str, receipt: Receipt) -> Row:
    """Give the domain's one review card, with this receipt added to it."""
    waiting = ws.state.execute(
        "SELECT * FROM cards WHERE status = 'open' AND type = 'delegation'"
        " AND json_extract(payload, '$.domain') = ?",
        (domain,),
    ).fetchone()
    ids = [*(json.loads(waiting["payload"])["receipts"] if waiting else ()), str(receipt.id)]
    said = f"{receipt.id}: {receipt.summary}"
    return new_card(
        ws,
        f"d{ids[0]}",
        "delegation.review",
        KeepDelegated(domain, tuple(ids)),
        type="delegation",
        origin=receipt.origin,
        summary=ws.say("cards.review", n=len(ids), domain=domain),
        quote=f"{waiting['quote']}\n{said}" if waiting else said,
        created_at=waiting["created_at"] if waiting else ws.clock.stamp(),
        expires_at=ws.clock.stamp(_REVIEW_WAITS),
    )
