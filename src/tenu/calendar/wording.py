"""Put an event, and a change to one, into words."""

from datetime import datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from icalendar import Component

from tenu.calendar.event import MOST_PEOPLE_SAID, name_people
from tenu.calendar.ics import location_of, title_of
from tenu.calendar.occurrences import localize
from tenu.calendar.owner import Owner
from tenu.calendar.people import read_people
from tenu.core.saying import Message
from tenu.core.text import one_line


class Facts(NamedTuple):
    """What a receipt says of an event."""

    title: str
    when: list[Message]
    series: list[Message]
    location: str | None
    people: tuple[str, ...]


def read_facts(event: Component, zone: ZoneInfo, owner: Owner) -> Facts:
    """Return what a receipt would say of an event as it now is."""
    start, end = localize(event["DTSTART"].dt, zone), localize(event.end, zone)
    when = [Message("calendar.on_day", day=start.date())]
    if isinstance(event["DTSTART"].dt, datetime):
        when.append(Message("calendar.from_to", start=start, end=end))
    last = (end - timedelta(seconds=1)).date()
    if last > start.date():
        when.append(Message("calendar.until", day=last))
    series = []
    if "RRULE" in event:
        series.append(Message("calendar.whole_series"))
        for until in event["RRULE"].get("UNTIL", []):
            series.append(Message("calendar.series_until", day=localize(until, zone).date()))
    return Facts(title_of(event), when, series, location_of(event), read_people(event, owner))


def describe_event(event: Facts) -> list[Message]:
    """Say when and where an event is, and with whom."""
    return describe_change(event, event)


def describe_change(old: Facts, new: Facts) -> list[Message]:
    """Describe an event as it becomes, with the former value of each thing that changes."""
    said = []
    if new.title != old.title:
        said.append(Message("calendar.new_title", title=new.title))
    said += _beside_former(new.when, old.when)
    said += new.series
    if new.location or old.location:
        said += _beside_former([_name_place(new.location)], [_name_place(old.location)])
    if new.people or old.people:
        said += _describe_people(old.people, new.people)
    return said


def describe_new_rule(repeat: str | None, *, dropped: int) -> list[Message]:
    """Say how an event now repeats, and how many of its changed occurrences that removes."""
    said = [Message("calendar.no_repeat")]
    if repeat:
        said = [Message("tasks.has_repeat", value=one_line(repeat))]
    if dropped:
        said.append(Message("calendar.overrides_dropped", n=dropped))
    return said


def _beside_former(now: list[Message], former: list[Message]) -> list[Message]:
    if now == former:
        return now
    return [Message("calendar.formerly", now=now, former=former)]


def _name_place(location: str | None) -> Message:
    if location:
        return Message("calendar.at_place", place=location)
    return Message("calendar.no_place")


def _describe_people(old: tuple[str, ...], new: tuple[str, ...]) -> list[Message]:
    if max(len(old), len(new)) <= MOST_PEOPLE_SAID:
        return _beside_former([name_people(new)], [name_people(old)])
    # Long lists are cut, which could hide the very change.
    said = [name_people(new)]
    added = [name for name in new if name not in old]
    if added:
        said.append(Message("calendar.people_added", people=added))
    removed = [name for name in old if name not in new]
    if removed:
        said.append(Message("calendar.people_removed", people=removed))
    return said
