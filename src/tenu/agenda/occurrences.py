"""Work out the occurrences of a calendar's events over some days."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import icalendar
import recurring_ical_events

from tenu.agenda.event import Event, at_minute
from tenu.agenda.ics import UNREADABLE, Entry, IcsFile, event_id, title_of
from tenu.core.messages import Message


def list_occurrences(
    file: IcsFile, source: str, first: date, before: date, zone: ZoneInfo
) -> tuple[list[Event], list[Message]]:
    events, unreadable = [], list(file.unreadable)
    for series in file.series().values():
        try:
            events += [event for event, _ in expand(series, source, first, before, zone)]
        except UNREADABLE:
            unreadable.append(series[0].title)
    named = [Message("calendar.unreadable_event", source=source, title=t) for t in unreadable]
    return events, named + file.warnings


def expand(
    series: Sequence[Entry], source: str, first: date, before: date, zone: ZoneInfo
) -> list[tuple[Event, icalendar.Component]]:
    """Give each occurrence that was not cancelled, with the component that describes it."""
    calendar = icalendar.Calendar()
    calendar.subcomponents = [entry.component for entry in series]
    # A day wider, since the library reads floating and all-day bounds in a zone of its choosing.
    window = (at_minute(day, 0, zone) for day in (first - timedelta(1), before + timedelta(1)))
    id, repeats = event_id(series[0].uid), is_series(series)
    found = []
    for each in recurring_ical_events.of(calendar).between(*window):
        if str(each.get("STATUS", "")).strip().upper() == "CANCELLED":
            continue
        start, end = each["DTSTART"].dt, each["DTEND"].dt
        if all_day := not (isinstance(start, datetime) or isinstance(end, datetime)):
            end = max(end, start + timedelta(1))
        else:
            start, end = localize(start, zone), localize(end, zone)
        event = Event(
            title_of(each), start, end, all_day, source, _busy(each, all_day), id, repeats
        )
        if event.touches(first, before):
            found.append((event, each))
    return found


def is_series(series: Sequence[Entry]) -> bool:
    marks = ("RRULE", "RDATE", "RECURRENCE-ID")
    return any(mark in entry.component for entry in series for mark in marks)


def localize(moment: date | datetime, zone: ZoneInfo) -> datetime:
    """A floating time is wherever the person is."""
    if not isinstance(moment, datetime):
        return at_minute(moment, 0, zone)
    return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)


def _busy(event: icalendar.Component, all_day: bool) -> bool:
    # Outlook marks even its free all-day events opaque, so its own status comes first.
    if status := str(event.get("X-MICROSOFT-CDO-BUSYSTATUS", "")).strip().upper():
        return status in ("BUSY", "OOF") if all_day else status != "FREE"
    transparency = str(event.get("TRANSP", "")).strip().upper()
    return transparency == "OPAQUE" if all_day else transparency != "TRANSPARENT"
