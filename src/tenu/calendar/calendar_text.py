"""The iCalendar text that holds an event, edited line by line so that every other byte stays."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from icalendar import Component

from tenu.calendar.ics import Entry, event_id, read_ics
from tenu.calendar.owner import Owner
from tenu.calendar.splicing import Original, keep_zone_names, name_zones, splice
from tenu.calendar.writing import to_lines
from tenu.core.errors import TenuError

Splice = tuple[int, int, list[str]]
"""From this line, counted from 1, so many lines give way to these."""


class CalendarText(ABC):
    """Tenu's own calendar, or one resource of a connected one."""

    is_connected = False

    def __init__(
        self, name: str, lines: Sequence[str], owner: Owner, *, only_to_add: bool = False
    ) -> None:
        """With `only_to_add`, no event is read but the first, above which a new zone goes."""
        self.name, self._lines = name, lines
        self.file = read_ics(lines, name, only_first_event=only_to_add)
        self.owner = self.file.describe_owner(owner)
        self._originals: dict[range, Original] = {}
        self._zone_names: dict[object, str] = {}
        self._changed: dict[range, list[str]] = {}
        self._added: list[str] = []

    def find(self, id: str) -> list[Entry]:
        """Return an event with its overridden occurrences, itself first, if it is here."""
        series = [entry for entry in self.file.events if event_id(entry.uid) == id.lower()]
        series.sort(key=lambda entry: "RECURRENCE-ID" in entry.component)
        for entry in reversed(series):
            self._originals[entry.lines] = Original.of(self.lines_of(entry), entry.component)
            self._zone_names |= name_zones(entry.component)
        return series

    def lines_of(self, entry: Entry) -> Sequence[str]:
        """Return the lines of an event or a zone, as they were read."""
        return self._lines[entry.lines.start - 1 : entry.lines.stop - 1]

    def spell(self, event: Component, like: Entry | None) -> list[str]:
        """Return an event's lines, spelled as those of `like` wherever the two say the same."""
        if like is None or like.lines not in self._originals:
            return to_lines([event])
        keep_zone_names(event, self._zone_names)
        return splice(self._originals[like.lines], event)

    def has_changed(self, entry: Entry) -> bool:
        """Tell whether an event that was found is no longer as it was read."""
        return self.spell(entry.component, entry) != [*self.lines_of(entry)]

    def add(self, event: Component, like: Entry | None = None) -> None:
        """Add an event. An occurrence is spelled `like` its series."""
        self._added += self.spell(event, like)

    def replace(self, former: Entry, event: Component) -> None:
        """Put an event in the place of one that was read."""
        self._changed[former.lines] = self.spell(event, former)

    def remove(self, entry: Entry) -> None:
        """Take an event out."""
        self._changed[entry.lines] = []

    def save(self, zones: Iterable[Component] = ()) -> None:
        """Write the changes to the draft, with those of `zones` that the text lacks."""
        if not (self._changed or self._added):
            return
        last_line = self.file.last_line
        if last_line is None:
            raise TenuError("calendar.cut_short", source=self.name)
        # From the bottom up, so that the lines still to be changed stay where they were read.
        splices = [(last_line, 0, self._added)]
        for lines in sorted(self._changed, key=lambda lines: -lines.start):
            splices.append((lines.start, len(lines), self._changed[lines]))
        missing = [zone for zone in zones if str(zone["TZID"]) not in self.file.zones]
        first = min((entry.lines.start for entry in self.file.events), default=last_line)
        self._write([*splices, (first, 0, to_lines(missing))])

    @abstractmethod
    def _write(self, splices: Sequence[Splice]) -> None:
        """Make these changes in the draft, in order."""
