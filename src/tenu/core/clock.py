"""The time in the person's zone, which a setting can hold still."""

from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from tenu.core.errors import Invalid
from tenu.core.settings import Settings

YEARS = range(1900, 9000)
"""A date outside these is refused, so that no sum of dates can overflow."""


class Clock(NamedTuple):
    zone: ZoneInfo
    still: datetime | None = None

    def now(self) -> datetime:
        """Return the present moment, in the person's zone."""
        return self.place(self.still or datetime.now(self.zone).replace(microsecond=0))

    def wall(self) -> datetime:
        """Give what a clock on the wall shows, with no zone."""
        return self.now().replace(tzinfo=None)

    def today(self) -> date:
        """Return the person's present date."""
        return self.now().date()

    def stamp(self, later: timedelta = timedelta()) -> str:
        """Give the time as it is stored: in UTC, so that text order is time order."""
        return (self.now().astimezone(UTC) + later).isoformat(timespec="seconds")

    def stamps_of(self, day: date) -> tuple[str, str]:
        """Give the stamps at which a day begins and the next one does."""
        midnights = (datetime.combine(day + timedelta(n), time(), self.zone) for n in (0, 1))
        begins, ends = (midnight.astimezone(UTC).isoformat() for midnight in midnights)
        return begins, ends

    def read(self, stamp: str) -> datetime:
        """Return the moment that a stored stamp stands for, in the person's zone."""
        return self.place(datetime.fromisoformat(stamp))

    def place(self, moment: datetime) -> datetime:
        """Put a moment in the person's zone; one without a zone is already local."""
        return moment.astimezone(self.zone) if moment.tzinfo else moment.replace(tzinfo=self.zone)


def make_clock(settings: Settings) -> Clock:
    """Return the clock that the settings give, in the system's zone if they name none."""
    if settings.tz:
        return Clock(settings.tz, settings.now)
    from tzlocal import get_localzone

    try:
        return Clock(get_localzone(), settings.now)
    except (LookupError, ValueError) as error:
        raise Invalid("settings.no_zone") from error
