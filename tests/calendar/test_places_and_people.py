"""Where and with whom an event is, and the edits of its length and its rule."""

from datetime import date, time

import icalendar
import pytest

from tenu.calendar.actions.events import AddEvent, EditEvent
from tenu.calendar.agenda import read_agenda
from tenu.calendar.ics import read_ics
from tenu.calendar.occurrences import list_occurrences
from tenu.calendar.owner import Owner
from tenu.core.errors import TenuError
from tenu.door.queue import request
from tenu.door.submitting import submit

MONDAY, TUESDAY, WEDNESDAY = (date(2026, 10, day) for day in (12, 13, 14))
OWN = "99_Assistant/Calendar.ics"
SAM = Owner(("sam@example.com",), ("Sam", "Sam Lee"))
OMAR = (
    "ATTENDEE;RSVP=TRUE;PARTSTAT=ACCEPTED;CN=Omar Haddad;X-NUM-GUESTS=0:mailto:omar@ex\n ample.com"
)


def calendar(lines):
    event = f"UID:a\nSUMMARY:Review\nDTSTART:20261012T100000\nDTEND:20261012T110000\n{lines}"
    return f"BEGIN:VCALENDAR\nBEGIN:VEVENT\n{event}\nEND:VEVENT\nEND:VCALENDAR\n"


def read(ws, lines):
    file = read_ics(calendar(lines).splitlines(), "")
    (event,), problems = list_occurrences(file, "", MONDAY, TUESDAY, ws.clock.zone, SAM)
    assert problems == []
    return event


def events(ws, days=7):
    return read_agenda(ws, MONDAY, date.fromordinal(MONDAY.toordinal() + days)).events


def times(ws, days=7):
    return [f"{event.start:%a %d %H:%M}-{event.end:%H:%M}" for event in events(ws, days)]


def add(ws, **values):
    return submit(ws, AddEvent("Review", MONDAY, time(10), **values)).details["event_id"]


def test_people_are_read_as_programs_write_them(ws):
    table = {
        OMAR: ("Omar Haddad",),
        "ATTENDEE:MAILTO:Jo@Example.com": ("jo@example.com",),
        'ATTENDEE;CN="Haddad, Omar":mailto:o@x.fr': ("Haddad, Omar",),
        "ATTENDEE;CN=Haddad, Omar:mailto:o@x.fr": ("Haddad, Omar",),
        "ATTENDEE;CN=Haddad\\, Omar:mailto:o@x.fr": ("Haddad, Omar",),
        "ATTENDEE;CN=\"'Léa Roy'\":mailto:l@x.fr": ("Léa Roy",),
        "attendee;cn=Léa:mailto:l@x.fr": ("Léa",),
        "ATTENDEE;CN=:mailto:l@x.fr": ("l@x.fr",),
        "ATTENDEE;EMAIL=l@x.fr:/aMTIz/principal/": ("l@x.fr",),
        "ATTENDEE:urn:uuid:1234": (),
        "ATTENDEE;CN=Al:invalid:nomail\nATTENDEE;CN=Bo:invalid:nomail": ("Al", "Bo"),
        "ATTENDEE;CN=Jo:mailto:a@x.fr\nATTENDEE;CN=Jo:mailto:b@x.fr": ("Jo", "Jo"),
        "ORGANIZER:mailto:l@x.fr\nATTENDEE;CN=Léa:mailto:L@x.fr": ("Léa",),
        "ORGANIZER;CN=Léa:invalid:nomail\nATTENDEE;CN=Léa:mailto:l@x.fr": ("Léa",),
        f"{OMAR}\nORGANIZER;CN=Léa:mailto:l@x.fr": ("Léa", "Omar Haddad"),
        "ORGANIZER;CN=Me:mailto:SAM@example.com": (),
        "ATTENDEE;CN=Me;EMAIL=sam@example.com:urn:uuid:1": (),
        "ATTENDEE;CN=Sam Lee:mailto:sam@work.example": (),
        "ATTENDEE;CN=Sam:mailto:other@x.fr": ("Sam",),
        "ATTENDEE;CUTYPE=ROOM;CN=Room 4:mailto:r4@x.fr": (),
        "ATTENDEE;CUTYPE=resource;CN=Projector:mailto:p@x.fr": (),
        "ATTENDEE;CN=Room 4:mailto:c_1@resource.calendar.google.com": (),
        "ORGANIZER;CN=Team:mailto:abc@group.calendar.google.com": (),
        "BEGIN:VALARM\nACTION:EMAIL\nATTENDEE:mailto:x@x.fr\nTRIGGER:-PT5M\nEND:VALARM": (),
    }
    assert {lines: read(ws, lines).people for lines in table} == table


def test_a_place_is_read_on_one_line(ws):
    table = {
        "LOCATION:": None,
        "LOCATION;LANGUAGE=fr-FR:Salle 4\\; 2e étage": "Salle 4; 2e étage",
        "LOCATION:Café Lou\\n3 rue Haute\\, Lyon\\nFrance": "Café Lou, 3 rue Haute, Lyon, France",
        "LOCATION:One\nLOCATION:Two": "One",
    }
    assert {lines: read(ws, lines).location for lines in table} == table


@pytest.mark.parametrize(
    "text",
    [
        "Léa; RSVP=TRUE:mailto:x@y.fr",
        'Jo "Bo" O\'Neil, Jr',
        "a^n ^' b",
        "C:\\new\\Notes \\, \\; \\\\ x\\",
        "x\\",
        "100%2C <b>{x}</b>",
        "x\r\nEND:VEVENT",
        "é" * 90,
    ],
)
def test_names_and_places_stay_text(ws, notes, text):
    id = add(ws, location=text, people=(text, "Omar"))
    submit(ws, EditEvent(id, title="Pricing"))
    clean = " ".join(text.split())
    for event in (*events(ws), *events(ws)):  # The second comes from the cache.
        assert (event.location, event.people) == (clean, (clean, "Omar"))
    (written,) = icalendar.Calendar.from_ical(notes[OWN]).events
    assert (written.errors, written.get("ORGANIZER")) == ([], None)
    lines = [(str(each), each.params["SCHEDULE-AGENT"]) for each in written["ATTENDEE"]]
    assert lines == [("invalid:nomail", "NONE")] * 2


def test_who_stays_keeps_their_line_as_do_the_owner_and_the_room(tenu, notes, request):
    tenu.set(emails="sam@example.com")
    ws = request.getfixturevalue("ws")
    kept = [OMAR, "ORGANIZER;CN=Sam:mailto:sam@example.com", "ATTENDEE;CUTYPE=ROOM:mailto:r@x.fr"]
    notes[OWN] = calendar("\n".join([*kept, "ATTENDEE;CN=Jo:mailto:jo@x.fr"]))
    (event,) = events(ws)
    people = ("omar haddad", "Léa <Lea@x.fr>", "al@x.fr", "Bo", "bo", " ")
    submit(ws, EditEvent(event.id, people=people))
    assert events(ws)[0].people == ("Omar Haddad", "Léa", "al@x.fr", "Bo")
    assert [line for line in kept if f"\n{line}\n" not in notes[OWN]] == []
    assert "ATTENDEE;CN=Léa;SCHEDULE-AGENT=NONE:mailto:lea@x.fr" in notes[OWN].replace('"', "")
    assert not submit(ws, EditEvent(event.id, people=events(ws)[0].people)).changed


def test_a_card_says_what_changes_from_what(ws):
    id = add(ws, location="Room 4", people=("Omar",))
    hour, rest = "Mon 12 Oct, 10:00-11:00", "at “Room 4”, with Omar"
    table = [
        ({"title": "Pricing"}, f"new title “Pricing”, {hour}, {rest}"),
        ({"day": TUESDAY}, f"Tue 13 Oct, 10:00-11:00 (before: {hour}), {rest}"),
        ({"minutes": 45}, f"Mon 12 Oct, 10:00-10:45 (before: {hour}), {rest}"),
        ({"minutes": 30, "start": time(15)}, f"Mon 12 Oct, 15:00-15:30 (before: {hour}), {rest}"),
        ({"location": ""}, f"{hour}, no place (before: at “Room 4”), with Omar"),
        ({"people": ()}, f"{hour}, at “Room 4”, with nobody (before: with Omar)"),
        ({"busy": False}, f"{hour}, {rest}, free (before: busy)"),
    ]
    for values, said in table:
        card = request(ws, EditEvent(id, **values), "chat")
        assert card.summary == f"Change the event “Review”: {said}."


def test_a_series_changes_but_for_what_an_occurrence_has_of_its_own(ws):
    id = add(ws, repeat="every day", location="A", people=("Omar",))
    submit(ws, EditEvent(id, on=TUESDAY, location="B"))
    submit(ws, EditEvent(id, on=WEDNESDAY, people=("Omar", "Jo")))
    submit(ws, EditEvent(id, series=True, location="C", people=("Léa",), minutes=15))
    assert [(event.location, *event.people) for event in events(ws, 3)] == [
        ("C", "Léa"),
        ("B", "Léa"),
        ("C", "Omar", "Jo"),
    ]
    assert times(ws, 1) == ["Mon 12 10:00-10:15"]


def test_a_rule_is_given_changed_and_removed(ws):
    id = add(ws)
    submit(ws, EditEvent(id, repeat="every Tue/Wed until 2026-10-22", start=time(9)))
    assert times(ws) == ["Tue 13 09:00-10:00", "Wed 14 09:00-10:00"]
    submit(ws, EditEvent(id, on=TUESDAY, start=time(7)))
    submit(ws, EditEvent(id, on=WEDNESDAY, start=time(8)))
    with pytest.raises(TenuError, match="whole series"):
        submit(ws, EditEvent(id, on=TUESDAY, repeat="every day"))
    said = submit(ws, EditEvent(id, repeat="every Wednesday", minutes=30)).summary
    assert "repeats: every Wednesday, without 1 changed occurrence of the former rule" in said
    assert times(ws, 30) == ["Wed 14 08:00-09:00", "Wed 21 09:00-09:30"]
    submit(ws, EditEvent(id, repeat="", day=MONDAY))
    assert (times(ws, 30), events(ws)[0].repeats) == (["Mon 12 09:00-09:30"], False)


def test_a_new_rule_keeps_the_end_and_the_exceptions_of_a_series_from_another_zone(ws, notes):
    # Paris changes its clocks on 25 October, a week before Toronto.
    notes[OWN] = calendar("RRULE:FREQ=WEEKLY;COUNT=4").replace(
        ":202610", ";TZID=Europe/Paris:202610"
    )
    id = events(ws)[0].id
    submit(ws, EditEvent(id, on=date(2026, 10, 26), minutes=30))
    submit(ws, EditEvent(id, repeat="every Mon/Thu"))
    days = [text[:12] for text in times(ws, 60)]
    assert days[3:] == ["Thu 22 04:00", "Mon 26 05:00", "Thu 29 04:00", "Mon 02 04:00"]
    added = submit(ws, AddEvent("Class", date(2027, 1, 4), repeat="every Monday, 3 times"))
    submit(ws, EditEvent(added.details["event_id"], repeat="every Friday"))
    found = read_agenda(ws, date(2027, 1, 1), date(2027, 3, 1)).events
    assert [event.start.day for event in found] == [8, 15, 22]


def test_a_length_or_a_rule_that_will_not_do_is_refused(ws, notes):
    id = submit(ws, AddEvent("Fair", MONDAY)).details["event_id"]
    before = notes.snapshot()
    table = [
        ({"minutes": 0}, "length of time"),
        ({"minutes": 10**12}, "length of time"),
        ({"minutes": 45}, "lasts all day"),
        ({"repeat": "sometimes"}, "not a repeat rule"),
    ]
    for values, cause in table:
        with pytest.raises(TenuError, match=cause):
            submit(ws, EditEvent(id, **values))
    assert notes.snapshot() == before
    submit(ws, EditEvent(id, minutes=2 * 24 * 60))
    assert events(ws)[0].end == WEDNESDAY


def test_the_commands_set_show_and_remove_them(tenu):
    where_and_who = ["--location", "Room 4", "--with", "Haddad, Omar", "--with", "Léa"]
    added = tenu("event", "add", "Review", "--start", "10h", "--length", "45m", *where_and_who)
    assert added["summary"].endswith("10:00-10:45, at “Room 4”, with Haddad, Omar, Léa.")
    assert tenu.run("agenda").out.endswith("  Room 4 · with Haddad, Omar, Léa\n")
    id = added["details"]["event_id"]
    tenu("event", "edit", id, "--length", "2h")
    assert tenu("agenda")[0]["people"] == ["Haddad, Omar", "Léa"]
    tenu("event", "edit", id, "--with", "", "--location", "")
    (event,) = tenu("agenda")
    assert (event["end"][11:16], event["location"], event["people"]) == ("12:00", None, [])
    assert "either" in tenu.run("event", "edit", id, "--length", "1h", "--end", "15h").err
    assert "all day" in tenu.run("event", "add", "Fair", "--length", "1h").err


def test_a_change_to_a_long_list_names_who_comes_and_goes(ws):
    id = add(ws, people=tuple("ABCDEFGH"))
    said = request(ws, EditEvent(id, people=tuple("ABCDEFGZ")), "chat").summary
    assert said.endswith("with A, B, C, D, E, F, and 2 more, adding Z, removing H.")


def test_a_place_or_people_that_changed_meanwhile_are_a_conflict(ws):
    id = add(ws, location="A", people=("Omar", "Léa"))
    submit(ws, EditEvent(id, location="B", people=("Jo",), seen={"people": "Omar, Léa"}))
    for seen in ({"location": "A"}, {"people": "Omar, Léa"}):
        with pytest.raises(TenuError, match="changed meanwhile"):
            submit(ws, EditEvent(id, location="C", people=(), seen=seen))
