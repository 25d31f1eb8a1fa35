"""Tell whether the person has been away, and which cards ran out before they could see them."""

from datetime import date, timedelta

from tenu.core.rows import Row
from tenu.workspace import Workspace

SHORTEST_ABSENCE_DAYS = 5
"""A long weekend is no absence."""
_KEPT_AHEAD = timedelta(days=2)
"""A card is kept this long before it would expire, so that a daily job is never too late."""

# A tick in a phone's calendar is the person's, but they have not opened Tenu for it.
_LAST_DEED = """SELECT at FROM receipts
    WHERE at < :today AND origin IN ('person', 'chat') AND NOT routine
    AND action NOT LIKE 'publishing.%' ORDER BY at DESC LIMIT 1"""
# A card of a conversation was shown in it, and one with an error was tried or withdrawn.
_UNSEEN = """SELECT * FROM cards
    WHERE status = 'open' AND expires_at > :left AND expires_at <= :soon
    AND origin IN ('triage', 'agent', 'scheduler') AND type != 'sync'
    AND conversation IS NULL AND error IS NULL
    AND NOT EXISTS (SELECT 1 FROM runs WHERE 'run' || number = run AND status = 'cancelled')"""


def find_last_visit(ws: Workspace) -> date | None:
    """Return the last day before today on which the person was here, if that is long ago."""
    today = ws.clock.today()
    deed = ws.state.execute(_LAST_DEED, {"today": ws.clock.stamps_of(today)[0]}).fetchone()
    if deed is None:
        return None
    last = ws.clock.read(deed["at"]).date()
    sql = "SELECT max(id) FROM returns WHERE id < ?"
    (came_back,) = ws.state.execute(sql, (str(today),)).fetchone()
    if came_back:
        last = max(last, date.fromisoformat(came_back))
    return last if (today - last).days >= SHORTEST_ABSENCE_DAYS else None


def list_unseen_cards(ws: Workspace) -> list[Row]:
    """Return the rows of the cards that have expired during an absence, or are about to."""
    if ws.is_shared or ws.state_is_damaged or not (last_visit := find_last_visit(ws)):
        return []
    ahead = min(_KEPT_AHEAD, timedelta(ws.settings.card_days) / 2)
    values = {"left": ws.clock.stamps_of(last_visit)[1], "soon": ws.clock.stamp(ahead)}
    return [dict(row) for row in ws.state.execute(_UNSEEN, values)]
