"""An event, wherever it was read."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo


@dataclass(frozen=True)
class Event:
    """An all-day event is bounded by dates, and any other by times in the person's zone."""

    title: str
    start: datetime | date
    end: datetime | date
    all_day: bool
    source: str
    busy: bool = True

    def minutes_on(self, day: date) -> tuple[int, int] | None:
        """Give its bounds on the day's wall clock, in minutes from midnight."""
        midnight = datetime.combine(day, time())
        start, end = (
            (wall_time(bound) - midnight) / timedelta(minutes=1) for bound in (self.start, self.end)
        )
        if start >= 1440 or (end <= 0 and start < 0):
            return None
        return int(max(start, 0)), int(-(-min(max(end, start), 1440) // 1))


def wall_time(bound: datetime | date) -> datetime:
    if isinstance(bound, datetime):
        return bound.replace(tzinfo=None)
    return datetime.combine(bound, time())


def at_minute(day: date, minute: int, zone: tzinfo | None) -> datetime:
    return datetime.combine(day, time(), zone) + timedelta(minutes=minute)
