"""Create, change and delete the events of Tenu's own calendar."""

import uuid
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from icalendar import Component

from tenu.calendar.availability import is_busy
from tenu.calendar.event import wall_time
from tenu.calendar.ics import Entry, event_id, location_of, title_of
from tenu.calendar.new_rule import keep_end, rezone_exceptions
from tenu.calendar.occurrences import is_series, localize, repeats_between, starts_at
from tenu.calendar.own_calendar import OwnCalendar
from tenu.calendar.people import read_people, set_people
from tenu.calendar.targets import choose_event, require_event_as_seen
from tenu.calendar.wording import describe_change, describe_event, describe_new_rule, read_facts
from tenu.calendar.writing import (
    describe_zone,
    end_series,
    new_event,
    put,
    revise,
    set_busy,
    set_location,
    shift_exceptions,
    to_rrule,
)
from tenu.core.clock import YEARS
from tenu.core.errors import Invalid
from tenu.core.saying import Message
from tenu.core.text import one_line
from tenu.door.as_seen import Seen
from tenu.door.catalogue import AGENTS, Outcome, handles
from tenu.tasks.phrase import NewTask
from tenu.tasks.repeat_words import settle_typed_rule
from tenu.vault.draft import Draft
from tenu.when.clock_times import DAY_MINUTES
from tenu.when.repeat.finding import read_repeat
from tenu.when.repeat.rule import Repeat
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
    location: str | None = None
    people: tuple[str, ...] = ()
    """Each is a name, an address, or `Name <address>`. Nobody is invited."""

    @classmethod
    def like(cls, said: NewTask, day: date) -> "AddEvent":
        """Return the action that adds an event on `day`, from a phrase read as a task.

        A phrase that gives a range of days makes one event over all of them.
        """
        minutes = said.estimate_min or USUAL_MINUTES
        if said.start and said.due:
            return cls(said.title, said.start, said.due_time, last_day=said.due, minutes=minutes)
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
    location: str | None = None
    """An empty one removes it."""
    people: tuple[str, ...] | None = None
    """The whole new list."""
    minutes: int | None = None
    """Its new length, if no end is given. That of an all-day event is in whole days."""
    repeat: str | None = None
    """The new rule of the whole series, from `day` if given. An empty one leaves one event."""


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


@handles(AddEvent, "calendar.add", "add", callers=AGENTS, http=["POST /calendar/events"])
def add_event(action: AddEvent, ws: Workspace, draft: Draft) -> Outcome:
    """Add an event or a series to Tenu's own calendar."""
    rule, day = _read_rule(ws, action.repeat, action.day) if action.repeat else (None, action.day)
    length = _length(action.minutes)
    if not action.start:
        length = timedelta(1)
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
    set_location(event, action.location or "")
    set_people(event, action.people, calendar.owner)
    calendar.put(None, event)
    return _saved(ws, calendar, event, _describe(ws, calendar, "calendar.event_added", event))


# Editing an event loses what it said, as deleting does.
@handles(EditEvent, "calendar.edit", "delete", callers=AGENTS, http=["PATCH /calendar/events/{id}"])
def edit_event(action: EditEvent, ws: Workspace, draft: Draft) -> Outcome:
    """Change an event, one of its occurrences, or its whole series."""
    calendar = OwnCalendar(ws, draft)
    series = calendar.find(action.id)
    zone, changes_rule = ws.clock.zone, action.repeat is not None
    if changes_rule and is_series(series) and (action.on or action.occurrence):
        raise Invalid("calendar.rule_of_series")
    former, event = choose_event(
        series, action.on, action.occurrence, zone, whole=action.series or changes_rule
    )
    wanted = {name: value for name, value in vars(action).items() if value is not None}
    require_event_as_seen(event, action.seen, wanted, zone, calendar.owner)
    before, old_facts = event.to_ical(), read_facts(event, zone, calendar.owner)
    was_busy = is_busy(event, calendar.owner)
    whole = former is series[0] and ("RRULE" in event or changes_rule)
    if whole and action.day and not changes_rule:
        raise Invalid("calendar.series_day")

    _reword(calendar, action, event, series[1:] if whole else [])
    if action.busy is not None:
        set_busy(event, action.busy)
    if changes_rule:
        _change_rule(ws, series, action)
        action = replace(action, day=None)
    if whole:
        series = _retime_series(ws, calendar, series, action)
    elif _changes_time(action):
        _move(ws, event, action, keep_zone=False)
    remarks = []
    if changes_rule:
        kept = _drop_overrides_off_rule(ws, calendar, series)
        remarks += describe_new_rule(action.repeat, dropped=len(series) - len(kept))
        series = kept
    if is_busy(event, calendar.owner) != was_busy:
        remarks.append(Message("calendar.now_free" if was_busy else "calendar.now_busy"))
    if event.to_ical() == before:
        return Outcome(Message("tasks.unchanged", titles=[title_of(event)]))

    revise(event, ws.clock.now())
    calendar.put(former, event)
    for override in series[1:] if whole else ():
        # An override with a lower sequence than its series would be taken for outdated.
        put(override.component, SEQUENCE=event["SEQUENCE"])
        calendar.put(override, override.component)
    what = [*describe_change(old_facts, read_facts(event, zone, calendar.owner)), *remarks]
    said = Message("calendar.event_changed", title=old_facts.title, when=what)
    return _saved(ws, calendar, event, said)


@handles(
    DeleteEvent,
    "calendar.delete",
    "delete",
    callers=AGENTS,
    http=["DELETE /calendar/events/{id}"],
)
def delete_event(action: DeleteEvent, ws: Workspace, draft: Draft) -> Outcome:
    """Delete an event, one of its occurrences, or its whole series."""
    calendar = OwnCalendar(ws, draft)
    series = calendar.find(action.id)
    zone = ws.clock.zone
    former, event = choose_event(series, action.on, action.occurrence, zone, whole=action.series)
    shown = {"title": action.seen_title, "day": action.seen_day, "start": action.seen_start}
    seen: Seen = {name: value for name, value in shown.items() if value}
    require_event_as_seen(event, seen, {}, zone, calendar.owner)
    if (action.on or action.occurrence) and is_series(series):
        calendar.put(former, None)
        main = series[0]
        if "RECURRENCE-ID" not in main.component:
            main.component.add("EXDATE", event["RECURRENCE-ID"].dt)
            calendar.put(main, main.component)
    else:
        for entry in series:
            calendar.put(entry, None)
    return _saved(ws, calendar, event, _describe(ws, calendar, "calendar.event_deleted", event))


def _reword(
    calendar: OwnCalendar, action: EditEvent, event: Component, overrides: list[Entry]
) -> None:
    """Set the title, the place and the people. An occurrence that has its own keeps them."""

    def alike(read: Callable[[Component], object]) -> list[Component]:
        return [event, *(e.component for e in overrides if read(e.component) == read(event))]

    if action.title is not None:
        for each in alike(title_of):
            put(each, SUMMARY=_title(action.title))
    if action.location is not None:
        for each in alike(location_of):
            set_location(each, action.location)
    if action.people is not None:
        for each in alike(lambda component: set(read_people(component, calendar.owner))):
            set_people(each, action.people, calendar.owner)


def _changes_time(action: EditEvent) -> bool:
    has_new_bound = bool(action.day or action.start or action.end or action.last_day)
    return has_new_bound or action.minutes is not None


def _retime_series(
    ws: Workspace, calendar: OwnCalendar, series: list[Entry], action: EditEvent
) -> list[Entry]:
    """Change the hours or the last day of a whole series. Return what is left of it."""
    event = series[0].component
    if action.last_day:
        lengthened = deepcopy(event)
        _move(ws, lengthened, action, keep_zone=True)
        if _runs_into_next(ws, lengthened):
            end_series(event, action.last_day, ws.clock.zone)
            series = _drop_overrides_after(ws, calendar, series, action.last_day)
            action = replace(action, last_day=None)
    if _changes_time(action):
        moved = _move(ws, event, action, keep_zone=True)
        for entry in series if moved else ():
            shift_exceptions(entry.component, moved)
    return series


def _change_rule(ws: Workspace, series: list[Entry], action: EditEvent) -> None:
    """Start an event on the first day of its new rule. It keeps its end unless the rule has one."""
    event, zone = series[0].component, ws.clock.zone
    if "RECURRENCE-ID" in event:
        raise Invalid("calendar.rule_of_series")
    former = deepcopy(event)
    old_day = localize(event["DTSTART"].dt, zone).date()
    rule, day = None, action.day or old_day
    if action.repeat:
        rule, day = _read_rule(ws, action.repeat, day)
    # An all-day event can be given an hour only before it is a series.
    start = None if rule and "RRULE" in event else action.start
    in_other_zone = getattr(event["DTSTART"].dt, "tzinfo", None) not in (None, zone)
    if day != old_day or start or (rule and in_other_zone):
        # The rule names the person's days, so it is written in the person's zone.
        _move(ws, event, EditEvent(action.id, day=day, start=start), keep_zone=False)
    if rule is None:
        put(event, RRULE=None, RDATE=None, EXDATE=None)
        return
    if in_other_zone:
        rezone_exceptions(series, zone)
    put(event, RRULE=to_rrule(rule, event["DTSTART"].dt, zone))
    keep_end(event, former, zone)
    ends = [localize(until, zone).date() for until in event["RRULE"].get("UNTIL", ())]
    if (action.last_day or min(ends, default=day)) < day:
        raise Invalid("tasks.repeat_over", rule=action.repeat)


def _drop_overrides_off_rule(
    ws: Workspace, calendar: OwnCalendar, series: list[Entry]
) -> list[Entry]:
    """Remove the changed occurrences that a new rule no longer gives. Return what is left."""
    main, kept = series[0].component, [series[0]]
    for entry in series[1:]:
        original = entry.component.get("RECURRENCE-ID")
        if original and "RRULE" in main and starts_at(main, original.dt, ws.clock.zone):
            kept.append(entry)
        else:
            calendar.put(entry, None)
    return kept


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
    if action.minutes is not None:
        length = _length(action.minutes)
        if not (timed or action.start) and action.minutes % DAY_MINUTES:
            raise Invalid("calendar.length_needs_start", title=title_of(event))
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


def _read_rule(ws: Workspace, text: str, day: date) -> tuple[Repeat, date]:
    """Return a repeat rule, and its first day from `day` on."""
    rule = read_repeat(settle_typed_rule(ws, text))
    if rule is None or rule.when_done:
        raise Invalid("tasks.not_a_repeat", text=text)
    first = rule.first(day)
    if first is None:
        raise Invalid("tasks.repeat_over", rule=text)
    return rule, first


def _length(minutes: int) -> timedelta:
    if not 0 < minutes <= DAY_MINUTES * 40:
        raise Invalid("tasks.not_a_length", text=f"{minutes} min")
    return timedelta(minutes=minutes)


def _describe(ws: Workspace, calendar: OwnCalendar, key: str, event: Component) -> Message:
    facts = read_facts(event, ws.clock.zone, calendar.owner)
    return Message(key, title=facts.title, when=describe_event(facts))


def _saved(ws: Workspace, calendar: OwnCalendar, event: Component, said: Message) -> Outcome:
    zone = ws.clock.zone
    named = event["DTSTART"].params.get("TZID") == zone.key and zone.key not in calendar.file.zones
    calendar.save([describe_zone(zone, ws.clock.today())] if named else [])
    return Outcome(said, {"event_id": event_id(str(event["UID"]))})
