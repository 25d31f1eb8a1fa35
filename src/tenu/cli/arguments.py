"""Read the dates and lengths that people type as arguments."""

from datetime import date

from tenu.core.errors import Invalid
from tenu.when.lengths import read_length
from tenu.workspace import Workspace


def read_day(ws: Workspace, text: str | None) -> date:
    """No text means today."""
    if text is None:
        return ws.clock.today()
    from tenu.tasks.phrase import read_when

    return read_when(text, ws.clock.wall(), ws.conventions).date


def read_minutes(text: str, most: int | None = None) -> int:
    minutes = 0 if text == "0" else read_length(text)
    if minutes is None or (most and minutes > most):
        raise Invalid("tasks.not_a_length", text=text)
    return minutes
