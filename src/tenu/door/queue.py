"""Take an action from anyone but the person, and take the person's decisions on cards."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from tenu.core.errors import FAILURES, NeedsYes, TenuError, describe_failure
from tenu.core.plain import to_json
from tenu.core.rows import read_row
from tenu.core.saying import Message, Tell, as_request, tell_nobody
from tenu.door.actions.cards import ApproveCard, QueueCard, RejectCard
from tenu.door.actions.delegating import review_row
from tenu.door.cards import WAITING, Card, find_card, new_card
from tenu.door.catalogue import ACTIONS, Origin, find_action
from tenu.door.delegations import list_delegations
from tenu.door.outgoing import send_briefly
from tenu.door.policy import judge
from tenu.door.receipts import Receipt
from tenu.door.submitting import rehearse, submit
from tenu.door.together import submit_together
from tenu.redaction.mail import IS_CARD_OF_MAIL
from tenu.workspace import Workspace

LONGEST_DECISION_SECONDS = 120
MOST_APPROVED_SINGLY = 20
"""Of more additions, no receipt says what its own puts at risk: that takes a week plan for each."""


@dataclass(frozen=True)
class Decision:
    """What became of one card. If `error` is set, nothing was done."""

    id: str
    status: Literal["open", "approved", "rejected", "expired", "unknown"]
    receipt: Receipt | None = None
    error: str | None = None


def request(ws: Workspace, action: object, origin: Origin, **about: Any) -> Receipt | Card:
    """Run the action or queue it, as policy says. `about` sets columns of its card.

    Asking again for what already waits, or with the same `id`, makes no second card.
    """
    _require_allowed(action, origin)
    verdict = judge(origin, ACTIONS[type(action)])
    if verdict == "run":
        try:
            return submit(ws, action, origin)
        except NeedsYes:
            return propose(ws, action, origin, **about)
    return propose(ws, action, origin, delegable=verdict == "delegable", **about)


def propose(
    ws: Workspace, action: object, origin: Origin, *, delegable: bool = False, **about: Any
) -> Receipt | Card:
    """Queue an action, even one that policy would run. One that it forbids is refused."""
    ws = ws.for_changes
    declared = ACTIONS[type(action)]
    _require_allowed(action, origin)
    same = f"SELECT id FROM cards WHERE {WAITING} AND action = :name AND payload = :payload"
    if ws.is_shared:
        same += f" AND NOT {IS_CARD_OF_MAIL}"  # That card would be handed back, with its quote.
    values = {"now": ws.clock.stamp(), "name": declared.name, "payload": to_json(action)}
    (id,) = ws.state.execute(same, values).fetchone() or (f"c{os.urandom(4).hex()}",)
    id = about.pop("id", id)
    if "summary" not in about:
        about["summary"] = as_request(rehearse(ws, action).outcome.summary).text(ws.lang)
    elif declared.effect == "outside":
        rehearse(ws, action)  # What would be refused is not asked about.
    about = {"type": declared.domain, "origin": origin, "version": declared.version} | about
    with ws.lock():
        if read_row(ws.state, "cards", id):
            return find_card(ws, id)
        submit(ws, QueueCard(new_card(ws, id, declared.name, action, **about)), origin)
        if delegable and not about.get("duplicate_of") and _delegated(ws, declared.domain):
            try:
                receipt = submit(ws, ApproveCard(id, delegated=True), origin)
            except TenuError as error:
                _note_failure(ws, id, error.message)
            else:
                submit(ws, QueueCard(review_row(ws, declared.domain, receipt)), origin)
                return receipt
    return find_card(ws, id)


def decide(
    ws: Workspace,
    id: str,
    *,
    approve: bool,
    corrections: Mapping[str, Any] | None = None,
    seconds: float | None = None,
    terminal: bool = False,
    alone: bool = True,
    tell: Tell = tell_nobody,
) -> Receipt:
    """Approve or reject a card, and return the receipt.

    `seconds` is how long the person looked at the card, if the surface knows.
    """
    spent = _seconds_spent(ws, seconds)
    with ws.lock():
        card = find_card(ws, id)
        declared = find_action(card.action) if approve else None
        if declared and declared.effect == "outside" and (corrections or not alone):
            raise TenuError("outside.singly", id=card.id)
        if declared and declared.terminal_only and not terminal:
            raise TenuError("outside.terminal_only")
        try:
            verdict = ApproveCard(card.id, dict(corrections or {}), spent)
            receipt = submit(ws, verdict if approve else RejectCard(card.id, spent))
        except FAILURES as error:
            if card.status == "open":
                _note_failure(ws, card.id, describe_failure(error))
            raise
    if declared and declared.after_approval and receipt.changed:
        return declared.after_approval(ws, card, receipt, tell)
    return send_briefly(ws, [receipt], tell)[0] if alone else receipt


def decide_each(
    ws: Workspace,
    ids: list[str],
    *,
    approve: bool,
    seconds: float | None = None,
    **surface: Any,
) -> list[Decision]:
    """Approve or reject several cards. Each gets its receipt, and one that fails stops no other."""
    share = _seconds_spent(ws, seconds) / max(len(ids), 1)
    asked = [*dict.fromkeys(ids)]

    def decide_alone(id: str) -> Decision:
        try:
            receipt = decide(ws, id, approve=approve, seconds=share, alone=len(ids) == 1, **surface)
        except FAILURES as error:
            known = read_row(ws.state, "cards", id.lower())
            status = find_card(ws, id).status if known else None
            return Decision(id, status or "unknown", None, describe_failure(error).text(ws.lang))
        return Decision(id, "approved" if approve else "rejected", receipt)

    grouped = _choose_grouped(ws, asked) if approve else []
    # The others go first: they were worked out on the notes as these are now.
    others = {*asked} - {*grouped}
    made = {id: decide_alone(id) for id in asked if id in others}
    verdicts = [ApproveCard(id.lower(), seconds=share) for id in grouped]
    for id, receipt in zip(grouped, submit_together(ws, verdicts), strict=True):
        made[id] = Decision(id, "approved", receipt) if receipt else decide_alone(id)
    decisions = [made[id] for id in asked]
    return _send_together(ws, decisions) if len(ids) > 1 else decisions


def _choose_grouped(ws: Workspace, ids: list[str]) -> list[str]:
    """Return the cards to approve with one write, if they are many."""
    independent = []
    for id in ids:
        row = read_row(ws.state, "cards", id.lower())
        declared = find_action(row["action"]) if row else None
        if declared and declared.independent:
            independent.append(id)
    return independent if len(independent) > MOST_APPROVED_SINGLY else []


def _send_together(ws: Workspace, decisions: list[Decision]) -> list[Decision]:
    """A server that does not answer is waited for once, and not for each card."""
    sent = iter(send_briefly(ws, [each.receipt for each in decisions if each.receipt]))
    return [replace(each, receipt=next(sent)) if each.receipt else each for each in decisions]


def _require_allowed(action: object, origin: Origin) -> None:
    declared = ACTIONS[type(action)]
    held = [inner for inner, _ in declared.members(action)] if declared.members else []
    for each in (declared, *held):
        if judge(origin, each) == "never":
            raise TenuError("cards.not_allowed", origin=origin, name=each.name)


def _delegated(ws: Workspace, domain: str) -> bool:
    given = (each for each in list_delegations(ws) if each.domain == domain)
    return any(each.active and each.used_today < each.per_day for each in given)


def _note_failure(ws: Workspace, id: str, cause: Message) -> None:
    ws.state.execute("UPDATE cards SET error = ? WHERE id = ?", (cause.text(ws.lang), id))


def _seconds_spent(ws: Workspace, measured: float | None) -> float:
    """With no measure, a decision took the time since the one before, if that was a moment ago."""
    if measured is not None:
        return min(max(measured, 0), LONGEST_DECISION_SECONDS)
    last = ws.state.execute("SELECT max(decided_at) FROM cards").fetchone()[0]
    since = (ws.clock.now() - ws.clock.read(last)).total_seconds() if last else 0
    return since if 0 <= since <= LONGEST_DECISION_SECONDS else 0
