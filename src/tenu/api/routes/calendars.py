"""The agenda, subscriptions and Tenu's own calendar."""

from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Annotated, Any

from fastapi import APIRouter, Body, Query

from tenu.actions.calendars import ImportEvents, Subscribe, Unsubscribe
from tenu.actions.door import submit
from tenu.actions.events import AddEvent, DeleteEvent, EditEvent
from tenu.actions.own_calendar import OwnCalendar
from tenu.actions.shapes import body_of, check_values
from tenu.agenda.event import Event
from tenu.agenda.ics import decode_ics
from tenu.agenda.occurrences import is_series, to_event
from tenu.agenda.subscriptions import MAX_CALENDAR_BYTES, list_subscriptions
from tenu.api.requests import Day, Page, Ws, expose
from tenu.vault.draft import Draft
from tenu.views.agenda import read_agenda
from tenu.views.receipts import Receipt

router = APIRouter()
Address: Any = body_of(Subscribe, "public_only")
IcsText: Any = body_of(ImportEvents)
First = Annotated[Day | None, Query(alias="from")]


@dataclass(frozen=True)
class Calendar:
    name: str
    location: str


@router.get("/agenda")
def agenda(ws: Ws, page: Page, first: First = None, to: Day | None = None) -> list[Event]:
    """By default, seven days from today. `to` is exclusive."""
    first = first or ws.clock.today()
    return page.cut(read_agenda(ws, first, to or first + timedelta(7), fetch=False).events)


@router.get("/agenda/problems")
def agenda_problems(ws: Ws, page: Page, first: First = None, to: Day | None = None) -> list[str]:
    """What the agenda of the same days lacks, or has only from an old copy."""
    first = first or ws.clock.today()
    problems = read_agenda(ws, first, to or first + timedelta(7), fetch=False).problems
    return page.cut([problem.text(ws.lang) for problem in problems])


@router.get("/calendar/events/{id}")
def calendar_event(ws: Ws, id: str) -> Event:
    """An event of Tenu's own calendar. A series has its own title and hours, on its first day."""
    calendar = OwnCalendar(ws, Draft(ws.vault))
    series = calendar.find(id)
    repeats = is_series(series)
    event = to_event(series[0].component, id, calendar.path, ws.clock.zone, repeats=repeats)
    return replace(event, editable=True)


@router.get("/calendars")
def calendars(ws: Ws, page: Page) -> list[Calendar]:
    return page.cut([Calendar(each.name, each.location) for each in list_subscriptions(ws.state)])


@router.post("/calendars")
def calendar_subscribe(ws: Ws, body: Address) -> Receipt:
    """Only a public address: files and the local network are reached from the CLI alone."""
    return submit(ws, check_values(Subscribe(**vars(body), public_only=True)))


@router.post("/calendar/import", max_body_size=MAX_CALENDAR_BYTES)
def calendar_import(ws: Ws, body: IcsText) -> Receipt:
    return submit(ws, check_values(ImportEvents(**vars(body))))


@router.post("/calendar/import-file", max_body_size=MAX_CALENDAR_BYTES)
def calendar_import_file(
    ws: Ws, name: str, file: Annotated[bytes, Body(media_type="text/calendar")]
) -> Receipt:
    """The bytes of a file, read as `tenu calendar import` reads them."""
    return submit(ws, check_values(ImportEvents(name, "\n".join(decode_ics(file, name)))))


expose(router, "DELETE /calendars/{name}", Unsubscribe, name="name")
expose(router, "POST /calendar/events", AddEvent)
expose(router, "PATCH /calendar/events/{id}", EditEvent, id="id")
expose(router, "DELETE /calendar/events/{id}", DeleteEvent, id="id")
