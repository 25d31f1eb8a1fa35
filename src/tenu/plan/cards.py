"""The rows that store a day's proposal, with its card in the queue."""

from datetime import date

from tenu.core.rows import RowChange, read_row
from tenu.plan.note_lines import describe_load
from tenu.plan.queries.day import proposal_id
from tenu.plan.stored import Proposal, store_proposal
from tenu.workspace import Workspace


def proposal_rows(ws: Workspace, day: date, proposal: Proposal | None) -> list[RowChange]:
    """Store a day's proposal, or none, with the one card that stands for it in the queue."""
    rows, prefix, id = [store_proposal(ws.state, day, proposal)], f"p{day:%y%m%d}", None
    if proposal and (proposal.changes or proposal.plan.work):
        id = f"{prefix}-{proposal_id(proposal)[:6]}"
        if not read_row(ws.state, "cards", id):
            from tenu.door.cards import new_card  # A plan with nothing new needs no card.

            load = describe_load(proposal.plan, ws.lang)
            deferred = sum(change.to is not None for change in proposal.changes)
            key = "cards.plan" if deferred else "cards.plan_as_is"
            card = new_card(
                ws,
                id,
                "plan.validate",
                {"date": day, "proposal": proposal_id(proposal), "confirmed": [], "declined": []},
                type="plan",
                summary=ws.say(key, day=day, load=load, n=deferred),
                origin="planner",
                expires_at=ws.clock.stamps_of(day)[1],
                quote="; ".join(change.text for change in proposal.changes) or None,
            )
            rows.append(RowChange("cards", id, None, card))
    waiting = "SELECT * FROM cards WHERE id BETWEEN ? AND ? AND status = 'open' AND id IS NOT ?"
    replaced = ws.state.execute(waiting, (prefix, prefix + "~", id))
    return rows + [RowChange("cards", row["id"], dict(row), None) for row in replaced]
