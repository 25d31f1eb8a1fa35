"""The events that a plan works around."""

from datetime import date, timedelta

from tenu.calendar.agenda import Agenda, read_agenda
from tenu.plan.situation import HORIZON_DAYS, LONGEST_HORIZON_DAYS
from tenu.workspace import Workspace

_SPANS = (HORIZON_DAYS + 1, LONGEST_HORIZON_DAYS + HORIZON_DAYS + 1)


def read_plan_agenda(
    ws: Workspace, first: date, days: int, *, fetch: bool | None = False
) -> Agenda:
    """Return the events of so many days and of the night after, and perhaps of other days.

    A calendar is parsed again for each new span, so the span is one of two wherever that will do.
    """
    today = ws.clock.today()
    for span in _SPANS:
        if 0 <= (first - today).days < span - days:
            return read_agenda(ws, today, today + timedelta(span), fetch=fetch)
    return read_agenda(ws, first, first + timedelta(days + 1), fetch=fetch)
