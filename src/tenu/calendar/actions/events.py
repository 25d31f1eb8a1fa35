"""Create, change and delete events, in Tenu's own calendar or in a connected one."""

import uuid
from collections.abc import Sequence
from datetime import date, timedelta

from icalendar import Component

from tenu.calendar.availability import is_busy
from tenu.calendar.calendar_text import CalendarText
from tenu.calendar.corrections import keep_length
from tenu.calendar.destinations import find_default, find_destination
from tenu.calendar.event_changes import AddEvent, DeleteEvent, EditEvent
from tenu.calendar.finding import find_event
from tenu.calendar.guests import Role, name_organizer, read_role
from tenu.calendar.ics import Entry, event_id, title_of
from tenu.calendar.occurrences import has_occurrences, is_series
from tenu.calendar.own_calendar import OwnCalendar
from tenu.calendar.people import set_people
from tenu.calendar.resource import Resource
from tenu.calendar.rewording import check_title, reword
from tenu.calendar.series import (
    change_rule,
    read_rule,
    retime_series,
    runs_into_next,
    without_overrides_off_rule,
)
from tenu.calendar.targets import choose_event, require_event_as_seen
from tenu.calendar.timing import Timing, check_length, find_bounds, move_event
from tenu.calendar.wording import describe_change, describe_event, describe_new_rule, read_facts
from tenu.calendar.writing import (
    describe_zone,
    end_series,
    new_event,
    put,
    revise,
    revision_of,
    set_busy,
    set_location,
    to_rrule,
)
from tenu.core.errors import Invalid, TenuError
from tenu.core.saying import Message, followed_by
from tenu.door.as_seen import Seen
from tenu.door.catalogue import AGENTS, Outcome, handles
from tenu.vault.draft import Draft
from tenu.workspace import Workspace

__all__ = ["AddEvent", "DeleteEvent", "EditEvent"]
"""Importing an action from here also declares it."""


@handles(
    AddEvent,
    "calendar.add",
    "add",
    callers=AGENTS,
    http=["POST /calendar/events"],
    independent=True,
    correct=keep_length,
)
def add_event(action: AddEvent, ws: Workspace, draft: Draft) -> Outcome:
    """Add an event or a series to a calendar."""
    event = _build_event(ws, action)
    collection, remarks = find_default(ws)
    if action.calendar:
        collection, remarks = find_destination(ws, action.calendar), []
    calendar: CalendarText
    if collection:
        calendar = Resource(ws, draft, collection, str(event["UID"]))
    else:
        calendar = OwnCalendar(ws, draft, only_to_add=True)
    if action.busy is not None:
        set_busy(event, action.busy)
    set_location(event, action.location or "")
    set_people(event, action.people, calendar.owner)
    calendar.add(event)
    facts = read_facts(event, ws.clock.zone, calendar.owner)
    outcome = _saved(
        ws, calendar, event, "calendar.event_added", facts.title, describe_event(facts)
    )
    return outcome._replace(summary=followed_by(outcome.summary, remarks)) if remarks else outcome


# Editing an event loses what it said, as deleting does.
@handles(
    EditEvent,
    "calendar.edit",
    "delete",
    callers=AGENTS,
    http=["PATCH /calendar/events/{id}"],
    correct=keep_length,
)
def edit_event(action: EditEvent, ws: Workspace, draft: Draft) -> Outcome:
    """Change an event, one of its occurrences, or its whole series."""
    calendar, series = find_event(ws, draft, action.id, action.calendar)
    zone, changes_rule = ws.clock.zone, action.repeat is not None
    if changes_rule and is_series(series) and (action.on or action.occurrence):
        raise Invalid("calendar.rule_of_series")
    former, event = choose_event(
        series, action.on, action.occurrence, zone, whole=action.series or changes_rule
    )
    wanted = {name: value for name, value in vars(action).items() if value is not None}
    require_event_as_seen(event, action.seen, wanted, zone, calendar.owner)
    old_facts, was_busy = read_facts(event, zone, calendar.owner), is_busy(event, calendar.owner)
    is_invited = _is_invited(calendar, event)
    whole = former is series[0] and ("RRULE" in event or changes_rule)

    before = calendar.spell(event, former or series[0])
    reword(calendar, action, event, series[1:] if whole else [])
    kept = series
    remarks: list[Message] = []
    if whole:
        kept, remarks = _change_series(ws, series, action)
    elif action.timing.is_asked:
        move_event(event, action.timing, zone)
    if is_invited and calendar.spell(event, former or series[0]) != before:
        raise TenuError("calendar.invited", title=old_facts.title, name=name_organizer(event))
    if action.busy is not None:
        set_busy(event, action.busy)
    if calendar.spell(event, former or series[0]) == before:
        return Outcome(Message("tasks.unchanged", titles=[title_of(event)]))

    if is_busy(event, calendar.owner) != was_busy:
        remarks.append(Message("calendar.now_free" if was_busy else "calendar.now_busy"))
    if not is_invited:  # Only its organizer numbers the revisions of an invitation.
        revise(event, ws.clock.now())
    if former:
        calendar.replace(former, event)
    else:
        calendar.add(event, like=series[0])
    if whole:
        _write_overrides(calendar, series, kept)
    what = [*describe_change(old_facts, read_facts(event, zone, calendar.owner)), *remarks]
    return _saved(ws, calendar, event, "calendar.event_changed", old_facts.title, what)


@handles(
    DeleteEvent,
    "calendar.delete",
    "delete",
    callers=AGENTS,
    http=["DELETE /calendar/events/{id}"],
)
def delete_event(action: DeleteEvent, ws: Workspace, draft: Draft) -> Outcome:
    """Delete an event, one of its occurrences, or its whole series."""
    calendar, series = find_event(ws, draft, action.id, action.calendar)
    zone = ws.clock.zone
    former, event = choose_event(series, action.on, action.occurrence, zone, whole=action.series)
    shown = {"title": action.seen_title, "day": action.seen_day, "start": action.seen_start}
    seen: Seen = {name: value for name, value in shown.items() if value}
    require_event_as_seen(event, seen, {}, zone, calendar.owner)
    facts = read_facts(event, zone, calendar.owner)
    what = describe_event(facts)
    if _is_invited(calendar, event):
        what.append(Message("calendar.declines"))
    gone = series
    if (action.on or action.occurrence) and is_series(series):
        left = [entry for entry in series if entry is not former or _is_main(entry)]
        _skip_occurrence(ws, calendar, series[0], event)
        # Some servers refuse a series that never occurs.
        if not calendar.is_connected or has_occurrences(left):
            gone = [entry for entry in series if entry not in left]
    for entry in gone:
        calendar.remove(entry)
    return _saved(ws, calendar, event, "calendar.event_deleted", facts.title, what)


def _build_event(ws: Workspace, action: AddEvent) -> Component:
    zone, rule, day = ws.clock.zone, None, action.day
    if action.repeat:
        rule, day = read_rule(ws, action.repeat, day)
    length = check_length(action.minutes)
    if not action.start:
        length = timedelta(1)
    last_day: date | None = None
    if action.last_day:
        last_day = action.last_day + (day - action.day)
    hours = Timing(start=action.start, end=action.end)
    start, end = find_bounds(day, hours._replace(last_day=last_day), length, zone)
    event = new_event(str(uuid.uuid4()), check_title(action.title), start, end, ws.clock.now())
    if rule:
        put(event, RRULE=to_rrule(rule, start, zone))
    if action.last_day and runs_into_next(event, zone):
        if action.last_day < day:
            raise Invalid("calendar.ends_before_start")
        put(event, DTEND=find_bounds(day, hours, length, zone)[1])
        end_series(event, action.last_day, zone)
    return event


def _change_series(
    ws: Workspace, series: list[Entry], action: EditEvent
) -> tuple[list[Entry], list[Message]]:
    """Give a series its new rule and hours. Return what is left of it, and what to say."""
    zone = ws.clock.zone
    if action.repeat is None:
        if action.day:
            raise Invalid("calendar.series_day")
        return retime_series(series, action.timing, zone), []
    change_rule(ws, series, action.repeat, action.timing)
    retimed = retime_series(series, action.timing._replace(day=None), zone)
    kept = without_overrides_off_rule(retimed, zone)
    return kept, describe_new_rule(action.repeat, dropped=len(retimed) - len(kept))


def _write_overrides(
    calendar: CalendarText, series: Sequence[Entry], kept: Sequence[Entry]
) -> None:
    for entry in series[1:]:
        override = entry.component
        if entry not in kept:
            calendar.remove(entry)
        elif calendar.has_changed(entry) or "RRULE" in override:
            # One that has a rule, and a lower sequence than its series, is taken for outdated.
            put(
                override,
                SEQUENCE=max(revision_of(series[0].component)[0], revision_of(override)[0] + 1),
            )
            calendar.replace(entry, override)


def _skip_occurrence(ws: Workspace, calendar: CalendarText, main: Entry, event: Component) -> None:
    if not _is_main(main):
        return
    main.component.add("EXDATE", event["RECURRENCE-ID"].dt)
    if calendar.is_connected and not _is_invited(calendar, event):
        revise(main.component, ws.clock.now())
    calendar.replace(main, main.component)


def _is_main(entry: Entry) -> bool:
    """Someone who is invited to one occurrence has it without its series."""
    return "RECURRENCE-ID" not in entry.component


def _is_invited(calendar: CalendarText, event: Component) -> bool:
    """An invitation that was imported into Tenu's own calendar is only the person's copy."""
    return calendar.is_connected and read_role(event, calendar.owner) is Role.INVITED


def _saved(
    ws: Workspace,
    calendar: CalendarText,
    event: Component,
    key: str,
    title: str,
    what: list[Message],
) -> Outcome:
    zone = ws.clock.zone
    is_named = event["DTSTART"].params.get("TZID") == zone.key
    is_missing = is_named and zone.key not in calendar.file.zones
    calendar.save([describe_zone(zone, ws.clock.today())] if is_missing else [])
    if calendar.is_connected:
        what = [*what, Message("calendar.in_calendar", name=calendar.name)]
    return Outcome(Message(key, title=title, when=what), {"event_id": event_id(str(event["UID"]))})
