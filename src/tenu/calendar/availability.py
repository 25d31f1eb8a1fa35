"""Decide whether an event takes the person's time."""

from datetime import datetime, timedelta

import icalendar

from tenu.calendar.absences import read_meaning
from tenu.calendar.ics import title_of
from tenu.calendar.owner import Owner
from tenu.calendar.people import addresses_of, list_lines

_STATUS_PROPERTIES = ("X-MICROSOFT-CDO-BUSYSTATUS", "X-MICROSOFT-MSNCALENDAR-BUSYSTATUS")
_OUT_OF_OFFICE = ("OOF", "OUTOFOFFICE")
_SHORTEST_DAY = timedelta(hours=23)


def is_busy(event: icalendar.Component, owner: Owner) -> bool:
    """Tell whether an event takes its time. An all-day event that does takes the whole day."""
    if _is_declined(event, owner):
        return False
    start = event["DTSTART"].dt
    end = event["DTEND"].dt if "DTEND" in event else event.end
    all_day = not (isinstance(start, datetime) or isinstance(end, datetime))
    status = _outlook_status(event)
    marked_busy = _is_marked_busy(event, status, all_day=all_day)
    if status == "WORKINGELSEWHERE" or (owner.chose_marks and "TRANSP" in event):
        return marked_busy

    # Google's out-of-office events, and some of Outlook's, run from midnight to midnight.
    whole_day = all_day or _lasts_a_day(start, end)
    organizer = addresses_of(event.get("ORGANIZER"))
    is_organizer = not organizer.isdisjoint(owner.addresses)
    guests = list_lines(event, "ATTENDEE")
    is_invited = bool(organizer) and not is_organizer and bool(owner.addresses or guests)
    match read_meaning(title_of(event), owner, whole_day=whole_day):
        case "workplace":
            return False
        case "school holidays":
            return status in _OUT_OF_OFFICE
        case "own absence" if not is_invited:
            # Programs make all-day events free by default, and few people change that.
            return True
        case "another's absence" if not is_organizer:
            # People also put their own name on an absence, which only a known name rules out.
            may_be_own = not (is_invited or owner.names)
            return may_be_own and status in _OUT_OF_OFFICE
    return marked_busy


def _outlook_status(event: icalendar.Component) -> str:
    stated = (str(event[name]) for name in _STATUS_PROPERTIES if name in event)
    return next(stated, "").strip().upper()


def _is_marked_busy(event: icalendar.Component, status: str, *, all_day: bool) -> bool:
    # Outlook marks even its free all-day events opaque, so its own status comes first.
    if status and all_day:
        return status in ("BUSY", *_OUT_OF_OFFICE)
    if status:
        return status not in ("FREE", "WORKINGELSEWHERE")
    transparency = str(event.get("TRANSP", "")).strip().upper()
    return transparency == "OPAQUE" if all_day else transparency != "TRANSPARENT"


def _lasts_a_day(start: object, end: object) -> bool:
    if not (isinstance(start, datetime) and isinstance(end, datetime)):
        return False
    return end.replace(tzinfo=None) - start.replace(tzinfo=None) >= _SHORTEST_DAY


def _is_declined(event: icalendar.Component, owner: Owner) -> bool:
    """Someone who was invited at two addresses, and accepted at one, attends."""
    answers = {
        str(guest.params.get("PARTSTAT")).strip().upper()
        for guest in list_lines(event, "ATTENDEE")
        if not addresses_of(guest).isdisjoint(owner.addresses)
    }
    return "DECLINED" in answers and answers.isdisjoint(("ACCEPTED", "TENTATIVE"))
