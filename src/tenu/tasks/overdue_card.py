"""Keep one card in the queue for all the long-overdue tasks.

Its action is declared here because `overdue.py` submits it, and `actions/` imports that file.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from tenu.core.plain import to_json
from tenu.core.rows import Row, RowChange, read_row
from tenu.core.saying import Message
from tenu.door.catalogue import Outcome, handles
from tenu.index.task import Task
from tenu.vault.draft import Draft
from tenu.workspace import Workspace

ACTION = "task.settle_overdue"
CARD_TYPE = "overdue"
QUIET_DAYS = {"rejected": 7, "approved": 1}
"""How many days after each decision a new card may come."""
MOST_TITLES_QUOTED = 5


@dataclass(frozen=True)
class RefreshOverdueCard:
    ids: tuple[str, ...]
    titles: tuple[str, ...]
    """Those of the first few tasks, which the card quotes."""


@handles(RefreshOverdueCard, "task.offer_overdue", "add", routine=True)
def refresh_overdue_card(action: RefreshOverdueCard, ws: Workspace, draft: Draft) -> Outcome:
    """Leave one card in the queue for these long-overdue tasks, or none if there is none."""
    rows = refresh_rows(ws, recent_cards(ws), action.ids, action.titles)
    said = Message("overdue.offered", n=len(action.ids)) if action.ids else Message("overdue.none")
    return Outcome(said, rows=rows)


def recent_cards(ws: Workspace) -> list[Row]:
    """Return the cards of this kind that wait or were decided lately, the newest first."""
    sql = """SELECT * FROM cards WHERE id BETWEEN 'o' AND 'o~' AND action = :action
        AND (status = 'open' AND expires_at > :now OR decided_at > :lately) ORDER BY id DESC"""
    lately = ws.clock.stamp(-timedelta(max(QUIET_DAYS.values()) + 1))
    values = {"action": ACTION, "now": ws.clock.stamp(), "lately": lately}
    return [dict(row) for row in ws.state.execute(sql, values)]


def is_quiet(ws: Workspace, cards: Sequence[Row]) -> bool:
    """Tell whether no card waits, and one was decided too recently for another to come."""
    if _waiting(cards):
        return False
    for card in cards:
        days_since = (ws.clock.today() - ws.clock.read(card["decided_at"]).date()).days
        if days_since < QUIET_DAYS.get(card["status"], 0):
            return True
    return False


def describe_tasks(tasks: Sequence[Task]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return what a card holds of its tasks: every id, and the first few titles."""
    titles = tuple(task.title for task in tasks[:MOST_TITLES_QUOTED])
    return tuple(task.id for task in tasks), titles


def refresh_rows(
    ws: Workspace, cards: Sequence[Row], ids: Sequence[str], titles: Sequence[str]
) -> list[RowChange]:
    """Return the changes that leave one card for these tasks, or none if there is no task."""
    waiting = _waiting(cards)
    surplus = waiting[1:] if ids else waiting
    rows = [RowChange("cards", card["id"], card, None) for card in surplus]
    if not ids or is_quiet(ws, cards):
        return rows
    wording = _word_card(ws, ids, titles)
    if not waiting:
        return [_add_card(ws, wording)]
    if wording.items() <= waiting[0].items():
        return rows
    return [*rows, _update(waiting[0], wording)]


def rows_after_pass(ws: Workspace, left: Sequence[Task]) -> list[RowChange]:
    """Return the changes by which the card that waits keeps only these tasks, or is closed."""
    if left:
        values = _word_card(ws, *describe_tasks(left))
    else:
        values = {"status": "approved", "decided_at": ws.clock.stamp()}
    return [_update(card, values) for card in _waiting(recent_cards(ws))]


def _waiting(cards: Sequence[Row]) -> list[Row]:
    return [card for card in cards if card["status"] == "open"]


def _word_card(ws: Workspace, ids: Sequence[str], titles: Sequence[str]) -> Row:
    more = len(ids) - len(titles)
    quoted = [*titles, ws.say("tasks.and_more", n=more)] if more else titles
    return {
        "summary": ws.say("overdue.card", n=len(ids)),
        "payload": to_json({"ids": ids}),
        "quote": "\n".join(quoted),
    }


def _add_card(ws: Workspace, wording: Row) -> RowChange:
    from tenu.door.cards import new_card

    # Named by its day, so that two plans made at once make the same card.
    id = f"o{ws.clock.today():%y%m%d}"
    card = new_card(ws, id, ACTION, None, type=CARD_TYPE, origin="planner") | wording
    return RowChange("cards", id, read_row(ws.state, "cards", id), card)


def _update(card: Row, values: Row) -> RowChange:
    """It names only its own columns, so that a later refresh does not stand in an undo's way."""
    return RowChange(
        "cards", card["id"], {name: card[name] for name in values}, values, partial=True
    )
