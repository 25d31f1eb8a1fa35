"""The events of some days, from every source."""

from datetime import date, timedelta

from tenu.agenda.event import Event, at_minute, wall_time
from tenu.workspace import Workspace


def list_events(ws: Workspace, first: date, before: date) -> list[Event]:
    rows = ws.index.rows(
        "SELECT path, line, day, start, end, title FROM timed_lines WHERE day >= ? AND day < ?",
        (str(first - timedelta(1)), str(before)),
    )
    events = []
    for path, line, day, *minutes, title in rows:
        start, end = (at_minute(date.fromisoformat(day), m, ws.clock.zone) for m in minutes)
        if start.date() >= first or wall_time(end) > wall_time(first):
            events.append(Event(title, start, end, False, f"{path}:{line}"))
    return sorted(events, key=lambda event: (wall_time(event.start), event.title, event.source))
