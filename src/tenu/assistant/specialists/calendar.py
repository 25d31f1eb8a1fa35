"""Add, list and change events. Their actions are imported late, as they load icalendar."""

from collections.abc import Sequence
from datetime import date, timedelta

from tenu.assistant import grammar as g
from tenu.assistant.acting import act
from tenu.assistant.additions import read_addition
from tenu.assistant.changes import find_destination, read_change
from tenu.assistant.choosing import choose_target
from tenu.assistant.parts import Ask, Parts, Request
from tenu.assistant.phrases import bare, has, match, unquote
from tenu.assistant.specialists import tasks
from tenu.assistant.targets import find_targets, list_within, name_event, when_in
from tenu.calendar.agenda import read_agenda
from tenu.calendar.event import Event, wall_time
from tenu.conversations.store import Source
from tenu.core.saying import Message
from tenu.inbox.words import OCCASION
from tenu.index.tables import OPEN
from tenu.index.task import Task
from tenu.tasks.finding import select_tasks
from tenu.when.spans import read_span
from tenu.workspace import Workspace

MOST_LISTED = 25


def add(request: Request) -> Parts:
    """Add an event, or ask for its title, day or time."""
    from tenu.calendar.actions.events import AddEvent

    event, said = read_addition(request, "calendar"), " ".join([request.text, *request.whens])
    timed = has(OCCASION, event.title) and not has("all[ -]day|toute la journee", said)
    if not event.title:
        yield Ask("title", Message("chat.what_event"))
    elif not event.due:
        yield Ask("when", Message("chat.event_when", title=event.title))
    elif timed and not event.due_time:
        yield Ask("when", Message("chat.event_time", title=event.title, day=event.due))
    else:
        yield from act(request, AddEvent.like(event, event.due), type="event")


def list_events(request: Request) -> Parts:
    """Say when an event is, or list what falls on the days that the message names."""
    ws, text = request.ws, bare(request.text)
    asked = match(
        r"(?:when(?:'s| is)|what time is|(?:c'est )?quand est|a quelle heure est) (?P<it>.+)", text
    )
    events = [each.thing for each in find_targets(ws, asked["it"], "calendar")] if asked else []
    if events:
        yield from _name_events(ws, events)
        return
    first, last = _read_span(ws, text)
    yield from show_events(ws, first, last)
    if not has(g.EVENT, text):
        sql = f"{OPEN} AND (due <= :last OR scheduled <= :last) ORDER BY path, line"
        dated = select_tasks(ws.index, ws.clock.today(), sql, last=str(last))
        found = list_within(dated, first, last)
        if reminders := [task for task in found if task.is_reminder]:
            yield from tasks.show(request, reminders, "reminder")
        if others := [task for task in found if not task.is_reminder]:
            yield from tasks.show(request, others, "task")


def show_events(ws: Workspace, first: date, last: date) -> Parts:
    """Yield the count and the list of the events from one day to another, both included."""
    agenda = read_agenda(ws, first, last + timedelta(1))
    yield from agenda.problems[:3]
    key = "chat.events_on" if first == last else "chat.events_between"
    yield Message(key, n=len(agenda.events), first=first, last=last)
    yield from _name_events(ws, agenda.events)


def _name_events(ws: Workspace, events: Sequence[Task | Event]) -> Parts:
    for event in (each for each in events[:MOST_LISTED] if isinstance(each, Event)):
        yield Message("chat.item", text=name_event(ws, event))
        path, _, line = event.source.rpartition(":")
        if line.isdecimal():
            yield Source("note", path, int(line), event.title)
    if more := len(events[MOST_LISTED:]):
        yield Message("tasks.and_more", n=more)


def change(request: Request) -> Parts:
    """Delete, rename or move one of Tenu's own events."""
    from tenu.calendar.actions.events import DeleteEvent, EditEvent

    asked = read_change(request.ws, bare(request.text))
    if not asked or asked.verb not in ("drop", "move", "rename"):
        yield Message("chat.how_to_change")
        return
    if not (chosen := (yield from choose_target(request, asked.target, "calendar"))):
        return
    request, event = chosen[0], chosen[1].thing
    assert isinstance(event, Event)
    start = wall_time(event.start)
    which = event.occurrence
    to = find_destination(request, asked, start.date(), None if event.all_day else start.time())
    if not (event.editable and event.id):
        yield Message("chat.not_own_event", title=event.title, source=event.source)
    elif asked.verb == "drop":
        yield from act(request, DeleteEvent(event.id, occurrence=which))
    elif asked.title:
        yield from act(request, EditEvent(event.id, occurrence=which, title=unquote(asked.title)))
    elif to:
        day = to.date if to.dated else None
        yield from act(request, EditEvent(event.id, occurrence=which, day=day, start=to.time))
    else:
        yield Ask("when", Message("chat.to_when", title=event.title))


def _read_span(ws: Workspace, text: str) -> tuple[date, date]:
    """Give the first day and the last: by default, those of the coming week."""
    today, when = ws.clock.today(), when_in(ws, text)
    words = text.split()
    phrases = (" ".join(words[n : n + size]) for size in (3, 2) for n in range(len(words)))
    span = next(filter(None, (read_span(phrase, today) for phrase in phrases)), None)
    if span and not has(r"(?!to)\w+day|\w+di|dimanche", text):
        first, after = span
        return max(first, today) if after > today else first, after - timedelta(1)
    return (when.date, when.date) if when else (today, today + timedelta(6))
