"""Record the first odds seen for each deadline in its last days, to judge them afterwards."""

from collections.abc import Sequence

from tenu.core.database import transaction
from tenu.plan.deadlines import Deadline
from tenu.plan.queries.week import look_ahead
from tenu.review.promises.judging import update_records
from tenu.review.promises.watching import followed_days, record_new_deadlines, sparing_the_command
from tenu.workspace import Workspace

_LACKS_ODDS = "odds IS NULL AND outcome = 'to_come' AND due <= :last"


def record_odds(ws: Workspace, deadlines: Sequence[Deadline] | None = None) -> None:
    """Record these deadlines' odds. With none given, work them out if any is still needed."""
    if ws.is_shared or ws.state_is_damaged:
        return
    with sparing_the_command():
        if not record_new_deadlines(ws):
            update_records(ws)
        days = followed_days(ws.clock.today())
        if not ws.state.execute(f"SELECT 1 FROM promises WHERE {_LACKS_ODDS}", days).fetchone():
            return
        if deadlines is None:
            deadlines = look_ahead(ws).deadlines
        sql = (
            f"UPDATE promises SET odds = :odds WHERE task_id = :id AND due = :due AND {_LACKS_ODDS}"
        )
        with transaction(ws.state):
            for each in deadlines:
                seen = {"id": each.task_id, "due": str(each.due), "odds": each.odds}
                ws.state.execute(sql, seen | days)
