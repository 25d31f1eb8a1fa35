"""Edit Tenu's own calendar like a note: event by event, leaving every other byte as it is."""

from collections.abc import Iterable

from icalendar import Component

from tenu.calendar.agenda import own_calendar
from tenu.calendar.ics import Entry, decode_ics, event_id, read_ics
from tenu.calendar.owner import owner_of_own_calendar
from tenu.calendar.subscriptions import list_subscriptions, read_subscription
from tenu.calendar.writing import FOOT, HEAD, keep_spellings, to_lines
from tenu.core.errors import NotFound, TenuError
from tenu.vault.draft import Draft
from tenu.workspace import Workspace


class OwnCalendar:
    def __init__(self, ws: Workspace, draft: Draft) -> None:
        self.path = own_calendar(ws).name
        self._ws, self._draft = ws, draft
        note = draft.note(self.path)
        self._lines = note.lines if note else (*HEAD, FOOT)
        self._found: list[str] = []
        """The lines of the events that were looked up, as they are spelled in the file."""
        self.file = read_ics(self._lines, self.path)
        self.owner = self.file.describe_owner(owner_of_own_calendar(ws.settings))
        self._changed: dict[range, list[Component]] = {}
        self._added: list[Component] = []

    def find(self, id: str) -> list[Entry]:
        """Return an event with its overridden occurrences, the event itself first."""
        if series := [entry for entry in self.file.events if event_id(entry.uid) == id.lower()]:
            for entry in series:
                self._found += self._lines[entry.lines.start - 1 : entry.lines.stop - 1]
            return sorted(series, key=lambda entry: "RECURRENCE-ID" in entry.component)
        for each in list_subscriptions(self._ws.state):
            try:
                data, _ = read_subscription(self._ws, each, fetch=False)
                file = read_ics(decode_ics(data, each.name), each.name)
            except TenuError:
                continue
            if id.lower() in map(event_id, file.series()):
                raise TenuError("calendar.read_only", name=each.name)
        raise NotFound("calendar.unknown_event", id=id)

    def put(self, former: Entry | None, event: Component | None) -> None:
        """Add an event, or replace one, or remove one."""
        if former:
            self._changed[former.lines] = [event] if event else []
        elif event:
            self._added.append(event)

    def save(self, zones: Iterable[Component] = ()) -> None:
        """Write the changes to the draft, with those of `zones` that the file lacks."""
        if not (self._changed or self._added):
            return
        if self.file.last_line is None:
            raise TenuError("calendar.cut_short", source=self.path)
        self._draft.open(self.path, [*HEAD, FOOT])
        # From the bottom up, so that the lines still to be changed stay where they were read.
        self._draft.replace(self.path, self.file.last_line, 0, self._spell(self._added))
        for lines in sorted(self._changed, key=lambda lines: -lines.start):
            new = self._spell(self._changed[lines])
            self._draft.replace(self.path, lines.start, len(lines), new)
        missing = [zone for zone in zones if str(zone["TZID"]) not in self.file.zones]
        first = min((entry.lines.start for entry in self.file.events), default=self.file.last_line)
        self._draft.replace(self.path, first, 0, to_lines(missing))

    def _spell(self, events: list[Component]) -> list[str]:
        return keep_spellings(to_lines(events), self._found)
