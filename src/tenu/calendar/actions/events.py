"""Create, change and delete the events of Tenu's own calendar."""

import uuid
from copy import deepcopy
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from icalendar import Component

from tenu.calendar.event import wall_time
from tenu.calendar.ics import Entry, event_id, title_of
from tenu.calendar.occurrences import is_series, localize, repeats_between
from tenu.calendar.own_calendar import OwnCalendar
from tenu.calendar.targets import choose_event, require_event_as_seen
from tenu.calendar.writing import (
    describe_zone,
    end_series,
    new_event,
    put,
    revise,
    set_busy,
    shift_exceptions,
    to_rrule,
)
from tenu.core.clock import YEARS
from tenu.core.errors import Invalid
from tenu.core.saying import Message
from tenu.core.text import one_line
from tenu.door.as_seen import Seen
from tenu.door.catalogue import ASSISTANT, Outcome, handles
from tenu.tasks.phrase import NewTask
from tenu.tasks.repeat_words import settle_typed_rule
from tenu.vault.draft import Draft
from tenu.when.clock_times import DAY_MINUTES
from tenu.when.repeat.finding import read_repeat
from tenu.workspace import Workspace

USUAL_MINUTES = 60


@dataclass(frozen=True)
class AddEvent:
    title: str
    day: date
    start: time | None = None
    """With none, it lasts all day."""
    end: time | None = None
    """One that is before the start is on the next day."""
    last_day: date | None = None
    """Of the event. If the event repeats before then, it is the last day of the series."""
    minutes: int = USUAL_MINUTES
    """Its length, if it has no end."""
    repeat: str | None = None
    busy: bool | None = None

    @classmethod
    def like(cls, said: NewTask, day: date) -> "AddEvent":
        """Return the action that adds an event on `day`, from a phrase read as a task."""
        minutes = said.estimate_min or USUAL_MINUTES
        return cls(said.title, day, said.due_time, minutes=minutes, repeat=said.repeat)


@dataclass(frozen=True)
class EditEvent:
    """What is `None` stays as it is, and a new start keeps the length."""

    id: str
    on: date | None = None
    """The day of the one occurrence to change."""
    series: bool = False
    title: str | None = None
    day: date | None = None
    start: time | None = None
    end: time | None = None
    last_day: date | None = None
    busy: bool | None = None
    occurrence: str | None = None
    """The one occurrence to change, as the agenda names it. It is exact where `on` may not be."""
    seen: Seen | None = None
    """Values as the caller saw them. If one has changed since, that is a conflict."""


@dataclass(frozen=True)
class DeleteEvent:
    """A `seen_` value that is no longer the event's is a conflict."""

    id: str
    on: date | None = None
    series: bool = False
    occurrence: str | None = None
    seen_title: str | None = None
    seen_day: str | None = None
    seen_start: str | None = None


@handles(AddEvent, "calendar.add", "add", callers=ASSISTANT, http=["POST /calendar/events"])
def add_event(action: AddEvent, ws: Workspace, draft: Draft) -> Outcome:
    """Add an event or a series to Tenu's own calendar."""
    rule = read_repeat(settle_typed_rule(ws, action.repeat)) if action.repeat else None
    if action.repeat and (rule is None or rule.when_done):
        raise Invalid("tasks.not_a_repeat", text=action.repeat)
    if not (day := rule.first(action.day) if rule else action.day):
        raise Invalid("tasks.repeat_over", rule=action.repeat)
    if not 0 < action.minutes <= DAY_MINUTES * 40:
        raise Invalid("tasks.not_a_length", text=f"{action.minutes} min")
    length = timedelta(minutes=action.minutes) if action.start else timedelta(1)
    later = day - action.day
    start, end = _bounds(ws, day, action.start, action, length, later)
    event = new_event(str(uuid.uuid4()), _title(action.title), start, end, ws.clock.now())
    if rule:
        put(event, RRULE=to_rrule(rule, start, ws.clock.zone))
    if action.last_day and _runs_into_next(ws, event):
        if action.last_day < day:
            raise Invalid("calendar.ends_before_start")
        _, end = _bounds(ws, day, action.start, replace(action, last_day=None), length, later)
        put(event, DTEND=end)
        end_series(event, action.last_day, ws.clock.zone)
    if action.busy is not None:
        set_busy(event, action.busy)
    calendar = OwnCalendar(ws, draft)
    calendar.put(None, event)
    return _saved(ws, calendar, "calendar.event_added", event)


# Editing an event loses what it said, as deleting does.
@handles(
    EditEvent, "calendar.edit", "delete", callers=ASSISTANT, http=["PATCH /calendar/events/{id}"]
)
def edit_event(action: EditEvent, ws: Workspace, draft: Draft) -> Outcome:
    """Change an event, one of its occurrences, or its whole series."""
    calendar = OwnCalendar(ws, draft)
    series = calendar.find(action.id)
    zone = ws.clock.zone
    former, event = choose_event(series, action.on, action.occurrence, zone, whole=action.series)
    wanted = {name: value for name, value in vars(action).items() if value is not None}
    require_event_as_seen(event, action.seen, wanted, zone)
    before, whole = event.to_ical(), former is series[0] and "RRULE" in event
    if whole and action.day:
        raise Invalid("calendar.series_day")
    if action.title is not None:
        named_alike = [e.component for e in series if whole and e.title == title_of(event)]
        for each in (event, *named_alike):
            put(each, SUMMARY=_title(action.title))
    if action.busy is not None:
        set_busy(event, action.busy)
    if whole and action.last_day:
        lengthened = deepcopy(event)
        _move(ws, lengthened, action, keep_zone=True)
        if _runs_into_next(ws, lengthened):
            end_series(event, action.last_day, zone)
            series = _drop_overrides_after(ws, calendar, series, action.last_day)
            action = replace(action, last_day=None)
    if action.day or action.start or action.end or action.last_day:
        moved = _move(ws, event, action, keep_zone=whole)
        for entry in series if whole and moved else ():
            shift_exceptions(entry.component, moved)
            calendar.put(entry, entry.component)
    if event.to_ical() == before:
        return Outcome(Message("tasks.unchanged", titles=[title_of(event)]))
    revise(event, ws.clock.now())
    calendar.put(former, event)
    for override in series[1:] if whole else ():
        # An override with a lower sequence than its series would be taken for outdated.
        put(override.component, SEQUENCE=event["SEQUENCE"])
        calendar.put(override, override.component)
    return _saved(ws, calendar, "calendar.event_changed", event)


@handles(
    DeleteEvent,
    "calendar.delete",
    "delete",
    callers=ASSISTANT,
    http=["DELETE /calendar/events/{id}"],
)
def delete_event(action: DeleteEvent, ws: Workspace, draft: Draft) -> Outcome:
    """Delete an event, one of its occurrences, or its whole series."""
    calendar = OwnCalendar(ws, draft)
    series = calendar.find(action.id)
    zone = ws.clock.zone
    former, event = choose_event(series, action.on, action.occurrence, zone, whole=action.series)
    shown = {"title": action.seen_title, "day": action.seen_day, "start": action.seen_start}
    require_event_as_seen(event, {name: value for name, value in shown.items() if value}, {}, zone)
    if (action.on or action.occurrence) and is_series(series):
        calendar.put(former, None)
        main = series[0]
        if "RECURRENCE-ID" not in main.component:
            main.component.add("EXDATE", event["RECURRENCE-ID"].dt)
            calendar.put(main, main.component)
    else:
        for entry in series:
            calendar.put(entry, None)
    return _saved(ws, calendar, "calendar.event_deleted", event)


def _runs_into_next(ws: Workspace, event: Component) -> bool:
    """Tell whether an event would still be going on when it next repeats."""
    if "RRULE" not in event:
        return False
    first, zone = event["DTSTART"].dt, ws.clock.zone
    # By the rule alone: a next occurrence that was deleted, or lies past its end, still counts.
    bare = new_event("next", "", first, first, ws.clock.now())
    put(bare, RRULE={k: v for k, v in event["RRULE"].items() if k not in ("COUNT", "UNTIL")})
    return repeats_between(bare, localize(first, zone), localize(event.end, zone), zone)


def _drop_overrides_after(
    ws: Workspace, calendar: OwnCalendar, series: list[Entry], last_day: date
) -> list[Entry]:
    """Remove the changed occurrences that a series no longer reaches. Return what is left of it."""
    kept = [series[0]]
    for entry in series[1:]:
        if localize(entry.component["DTSTART"].dt, ws.clock.zone).date() <= last_day:
            kept.append(entry)
            continue
        calendar.put(entry, None)
        original = entry.component["RECURRENCE-ID"].dt
        if localize(original, ws.clock.zone).date() <= last_day:
            # It was moved from within the series, and is not to come back there.
            series[0].component.add("EXDATE", original)
    return kept


def _move(ws: Workspace, event: Component, action: EditEvent, *, keep_zone: bool) -> timedelta:
    """Return how far the start has moved."""
    old, zone = event["DTSTART"].dt, ws.clock.zone
    timed, local = isinstance(old, datetime), localize(old, zone)
    if keep_zone and action.start and not timed:
        raise Invalid("calendar.series_day")
    length = timedelta(minutes=USUAL_MINUTES) if action.start and not timed else event.duration
    at = action.start or (local.time() if timed else None)
    start, end = _bounds(ws, action.day or local.date(), at, action, length, timedelta())
    moved = wall_time(start) - wall_time(local)
    if keep_zone:
        start, end = old + moved, old + moved + (end - start)
    put(event, DTSTART=start, DTEND=end, DURATION=None)
    return moved


def _bounds(
    ws: Workspace,
    day: date,
    at: time | None,
    asked: AddEvent | EditEvent,
    length: timedelta,
    later: timedelta,
) -> tuple[date, date]:
    if day.year not in YEARS or (asked.last_day or day).year not in YEARS:
        raise Invalid("calendar.bad_span")
    last_day = asked.last_day + later if asked.last_day else None
    if at is None:
        if asked.end or (last_day and last_day < day):
            raise Invalid("calendar.ends_before_start")
        return day, last_day + timedelta(1) if last_day else day + length
    start = datetime.combine(day, at, ws.clock.zone)
    ends_at = asked.end or (start + length).time()
    if not (last_day or asked.end):
        return start, start + length
    end = datetime.combine(last_day or day + timedelta(ends_at < at), ends_at, ws.clock.zone)
    if end <= start:
        raise Invalid("calendar.ends_before_start")
    return start, end


def _title(title: str) -> str:
    if not one_line(title):
        raise Invalid("calendar.no_title")
    return one_line(title)


def _saved(ws: Workspace, calendar: OwnCalendar, key: str, event: Component) -> Outcome:
    zone = ws.clock.zone
    named = event["DTSTART"].params.get("TZID") == zone.key and zone.key not in calendar.file.zones
    calendar.save([describe_zone(zone, ws.clock.today())] if named else [])
    start, end = localize(event["DTSTART"].dt, zone), localize(event.end, zone)
    when = [Message("calendar.on_day", day=start.date())]
    if isinstance(event["DTSTART"].dt, datetime):
        when.append(Message("calendar.from_to", start=start, end=end))
    if (last := (end - timedelta(seconds=1)).date()) > start.date():
        when.append(Message("calendar.until", day=last))
    if "RRULE" in event:
        when.append(Message("calendar.whole_series"))
        for until in event["RRULE"].get("UNTIL", []):
            when.append(Message("calendar.series_until", day=localize(until, zone).date()))
    details = {"event_id": event_id(str(event["UID"]))}
    return Outcome(Message(key, title=title_of(event), when=when), details)
