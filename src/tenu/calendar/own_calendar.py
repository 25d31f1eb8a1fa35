"""Tenu's own calendar: an ICS file in the vault, edited like a note."""

from collections.abc import Sequence

from tenu.calendar.agenda import own_calendar
from tenu.calendar.calendar_text import CalendarText, Splice
from tenu.calendar.owner import owner_of_own_calendar
from tenu.calendar.writing import FOOT, HEAD
from tenu.vault.draft import Draft
from tenu.workspace import Workspace


class OwnCalendar(CalendarText):
    def __init__(self, ws: Workspace, draft: Draft, *, only_to_add: bool = False) -> None:
        path = own_calendar(ws).name
        note = draft.note(path)
        lines = note.lines if note else (*HEAD, FOOT)
        super().__init__(path, lines, owner_of_own_calendar(ws.settings), only_to_add=only_to_add)
        self._draft = draft

    def _write(self, splices: Sequence[Splice]) -> None:
        self._draft.open(self.name, [*HEAD, FOOT])
        for line, count, new in splices:
            self._draft.replace(self.name, line, count, new)
