"""The rows that put a card in the queue."""

from datetime import date, timedelta

from tenu.core.plain import to_json
from tenu.core.rows import Row, RowChange, read_row
from tenu.planning.stored import Proposal, store_proposal
from tenu.views.plan_note import describe_load
from tenu.views.plans import proposal_id
from tenu.workspace import Workspace

_UNDECIDED = dict.fromkeys(
    ("run", "item", "conversation", "quote", "duplicate_of", "error", "decided_at", "seconds")
)


def new_card(ws: Workspace, id: str, action: str, payload: object, **given: object) -> Row:
    """`given` has its type, summary and origin, and any other column that it sets."""
    return {
        "id": id,
        "status": "open",
        "action": action,
        "version": 1,
        "payload": to_json(payload),
        "created_at": ws.clock.stamp(),
        "expires_at": ws.clock.stamp(timedelta(ws.settings.card_days)),
        "delegated": 0,
        **_UNDECIDED,
        **given,
    }


def proposal_rows(ws: Workspace, day: date, proposal: Proposal | None) -> list[RowChange]:
    """Store a day's proposal, or none, with the one card that stands for it in the queue."""
    rows, prefix, id = [store_proposal(ws.state, day, proposal)], f"p{day:%y%m%d}", None
    if proposal and (proposal.changes or proposal.plan.work):
        id = f"{prefix}-{proposal_id(proposal)[:6]}"
        if not read_row(ws.state, "cards", id):
            load = describe_load(proposal.plan, ws.lang)
            deferred = sum(change.to is not None for change in proposal.changes)
            card = new_card(
                ws,
                id,
                "plan.validate",
                {"date": day, "proposal": proposal_id(proposal), "confirmed": [], "declined": []},
                type="plan",
                summary=ws.say("cards.plan", day=day, load=load, n=deferred),
                origin="planner",
                expires_at=ws.clock.stamps_of(day)[1],
                quote="; ".join(change.text for change in proposal.changes) or None,
            )
            rows.append(RowChange("cards", id, None, card))
    waiting = "SELECT * FROM cards WHERE id BETWEEN ? AND ? AND status = 'open' AND id IS NOT ?"
    replaced = ws.state.execute(waiting, (prefix, prefix + "~", id))
    return rows + [RowChange("cards", row["id"], dict(row), None) for row in replaced]
