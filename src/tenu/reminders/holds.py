"""The pause of one job or one reminder, and what it does to the times at which that is due."""

from datetime import datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from tenu.core.errors import Invalid
from tenu.core.rows import Row
from tenu.core.saying import Message
from tenu.when.occurrences import stamp_at
from tenu.workspace import Workspace

LONGEST_PAUSE_DAYS = 5 * 366


class Hold(NamedTuple):
    """A pause. It is kept after its end, so that what fell within it is never owed."""

    since: str
    """The stamp at which it began."""
    until: datetime | None
    """Its end by the wall clock, which a trip does not move. With none, it lasts until resumed."""
    resumed: str | None = None
    """The stamp at which the person ended it."""

    @classmethod
    def from_row(cls, row: Row) -> "Hold":
        """Read it from a row that has its columns."""
        until = datetime.fromisoformat(row["until"]) if row["until"] else None
        return cls(row["since"], until, row["resumed"])

    def to_row(self) -> Row:
        """Return its columns."""
        return self._asdict() | {"until": self.until.isoformat() if self.until else None}

    def end(self, zone: ZoneInfo) -> str | None:
        """Return the stamp of its end, if it has one."""
        if self.resumed or self.until is None:
            return self.resumed
        return stamp_at(self.until.date(), self.until.time(), zone)

    def is_on(self, ws: Workspace) -> bool:
        """Tell whether it still lasts."""
        end = self.end(ws.clock.zone)
        return end is None or ws.clock.stamp() < end

    def settle(self, due: str, zone: ZoneInfo, *, repeats: bool) -> str | None:
        """Return the stamp at which something that is due at `due` happens, if it does.

        What repeats waits for its next time. What has no next time is not lost: it comes when
        it is resumed, or at its own time of day once the pause has ended.
        """
        end = self.end(zone)
        if end is None or (repeats and due < end):
            return None
        if self.resumed or self.until is None or due >= end:
            return max(due, end)
        at = datetime.fromisoformat(due).astimezone(zone).time()
        return stamp_at(self.until.date() + timedelta(at < self.until.time()), at, zone)

    def describe(self) -> Message:
        """Say "paused", and until when."""
        if self.until is None:
            return Message("schedule.on_hold")
        if self.until.time() == time():
            return Message("schedule.on_hold_to_day", day=self.until.date())
        return Message("schedule.on_hold_to_time", day=self.until.date(), at=self.until)


def begin_hold(ws: Workspace, until: datetime | None) -> Hold:
    """Return a pause that begins now, or refuse an end that has passed or is years away."""
    if until:
        # The year is compared first, as one at the edge of the calendar has no other zone.
        if abs(until.date() - ws.clock.today()).days > LONGEST_PAUSE_DAYS:
            raise Invalid("schedule.bad_pause_end", day=until.date())
        if until.tzinfo:
            until = until.astimezone(ws.clock.zone)
        until = until.replace(tzinfo=None, second=0, microsecond=0)
        if until <= ws.clock.wall():
            raise Invalid("schedule.bad_pause_end", day=until.date())
    return Hold(ws.clock.stamp(), until)
