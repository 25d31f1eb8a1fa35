"""Tell which deadlines' odds have fallen since the person was last told."""

from tenu.core.database import transaction
from tenu.plan.deadlines import Deadline
from tenu.plan.odds.wording import GOOD_ODDS, POOR_ODDS
from tenu.plan.queries.week import look_ahead
from tenu.plan.situation import HORIZON_DAYS
from tenu.workspace import Workspace

FURTHER_FALL = 0.2


def take_falling_odds(ws: Workspace) -> list[Deadline]:
    """Return the deadlines to warn of now, and remember that they were.

    One is told of again if its odds fall much further, if it can no longer be met at all, or if
    it falls after having recovered.
    """
    now, falling = ws.clock.now(), []
    deadlines = look_ahead(ws).deadlines
    with transaction(ws.state):
        ws.state.execute("DELETE FROM odds_told WHERE due < ?", (str(now.date()),))
        rows = ws.state.execute("SELECT task_id, due, odds, short FROM odds_told").fetchall()
        told = {(id, due): (odds, short) for id, due, odds, short in rows}
        for deadline in deadlines:
            key = (deadline.task_id, str(deadline.due))
            if deadline.odds >= GOOD_ODDS and key in told:
                ws.state.execute("DELETE FROM odds_told WHERE task_id = ? AND due = ?", key)
            elif _is_news(deadline, told.get(key)) and _can_be_acted_on(deadline, ws):
                row = (*key, deadline.odds, bool(deadline.short_min))
                ws.state.execute("INSERT OR REPLACE INTO odds_told VALUES (?, ?, ?, ?)", row)
                falling.append(deadline)
    return falling


def _is_news(deadline: Deadline, told: tuple[float, bool] | None) -> bool:
    if told is None:
        return deadline.odds < POOR_ODDS
    odds, was_short = told
    return deadline.odds <= odds - FURTHER_FALL or (deadline.short_min > 0 and not was_short)


def _can_be_acted_on(deadline: Deadline, ws: Workspace) -> bool:
    """It has not passed. If it is only blocked, it is near."""
    now = ws.clock.now()
    if deadline.due == now.date() and deadline.end_by and deadline.end_by <= now.time():
        return False
    return bool(deadline.task_ids) or (deadline.due - now.date()).days < HORIZON_DAYS
