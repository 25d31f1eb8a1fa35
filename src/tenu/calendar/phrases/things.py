"""Give events to the chat's selections, and list them in a reply."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from functools import partial

from tenu.calendar.agenda import read_agenda
from tenu.calendar.event import Event, wall_time
from tenu.core.saying import Message
from tenu.kit.grammar.things import FINDERS, Scope, Thing
from tenu.kit.replying import Parts
from tenu.kit.sources import Source
from tenu.workspace import Workspace

MOST_LISTED = 25
LONGEST_EVENT_DAYS = 60


def find_events(ws: Workspace, scope: Scope) -> Iterator[Thing]:
    """Yield the events that a selection may be about, in order."""
    if scope.closed:
        return
    for event in read_agenda(ws, scope.first, scope.last + timedelta(1), fetch=False).events:
        start, end = wall_time(event.start), wall_time(event.end)
        length = ((end - timedelta(seconds=1)).date() - start.date()).days if event.all_day else 0
        yield Thing(
            key_of(event),
            "event",
            event.title,
            event,
            partial(name_event, ws, event),
            days=tuple(
                start.date() + timedelta(n) for n in range(min(length, LONGEST_EVENT_DAYS) + 1)
            ),
            at=None if event.all_day else start.time(),
            people=event.people,
            other_names=(event.location,) if event.location else (),
            series=event.id if event.repeats else None,
            ends=end,
        )


FINDERS["event"] = find_events


def key_of(event: Event) -> str:
    """Return what names an event in a conversation. It stays the same when the event moves."""
    if event.occurrence:
        return f"{event.id}@{event.occurrence}"
    return event.id or event.source


def name_event(ws: Workspace, event: Event, *, in_full: bool = False) -> str:
    """Return an event's title with its day and time, and `in_full` its place and people too."""
    start, end = wall_time(event.start), wall_time(event.end)
    about: list[object] = [start.date()]
    if not event.all_day:
        about.append(f"{start:%H:%M}-{end:%H:%M}")
    elif (last := end.date() - timedelta(1)) > start.date():
        about.append(Message("calendar.until", day=last))
    if in_full and event.location:
        about.append(event.location)
    if in_full and event.people:
        about.append(Message("chat.with", people=[*event.people]))
    return ws.say("chat.detailed", title=event.title, about=about)


def show_events(ws: Workspace, events: Sequence[Event]) -> Parts:
    """Yield a line for each of the first events."""
    for event in events[:MOST_LISTED]:
        yield Message("chat.item", text=name_event(ws, event, in_full=True))
        path, _, line = event.source.rpartition(":")
        if line.isdecimal():
            yield Source("note", path, int(line), event.title)
    if more := len(events[MOST_LISTED:]):
        yield Message("tasks.and_more", n=more)
