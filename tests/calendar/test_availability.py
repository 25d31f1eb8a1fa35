import pytest

from tenu.calendar.agenda import owner_of_subscription
from tenu.calendar.subscriptions import Subscription
from tests.calendar.files import calendar

DAY = "DTSTART;VALUE=DATE:20261009"
HOUR = "DTSTART:20261009T100000|DURATION:PT1H"
MIDNIGHTS = "DTSTART:20261009T040000Z|DTEND:20261010T040000Z"
FREE, OPAQUE, STATUS = "TRANSP:TRANSPARENT", "TRANSP:OPAQUE", "X-MICROSOFT-CDO-BUSYSTATUS"
ZOE = "X-WR-CALNAME:zoe.roy@example.org|"
DECLINED = "ATTENDEE;PARTSTAT=DECLINED:mailto:Zoe.Roy@example.org"


@pytest.fixture
def busy(tenu, tmp_path):
    """Subscribe to a calendar of one event, and tell whether that takes time."""

    def busy(event, head="", name="work"):
        path = tmp_path / f"{name}.ics"
        path.write_bytes(calendar(event, head=head).encode())
        tenu("calendar", "add", path)
        return tenu("agenda", "today")[0]["busy"]

    return busy


@pytest.mark.parametrize(
    "title",
    [
        "Out of office",
        "OOO",
        "🌴 Congés",
        "Absent(e)",
        "Vacances",
        "Vacances en Bretagne",
        "Vacances de Noël",
        "Congé maladie",
        "RTT",
        "Sick day",
        "Sick leave",
        "Annual leave",
        "Day off",
        "OOO - back Monday",
        "Out of the office (vacation)",
        "Zoé OOO",
        "Congés Zoé",
    ],
)
def test_ones_own_absence_takes_the_day_though_it_was_left_free(busy, title):
    assert busy(f"SUMMARY:{title}|{DAY}|{FREE}", ZOE)


@pytest.mark.parametrize(
    "title",
    [
        "Marc OOO",
        "OOO - Marc",
        "Congés Marc",
        "Vacances de Marc",
        "Marc's vacation",
        "Vacances scolaires",
        "Holiday party",
        "Poser mes congés",
        "Kick-off",
        "Leave for the airport",
        "Away day",
        "Set out of office reply",
    ],
)
def test_a_title_that_only_mentions_an_absence_takes_nothing(busy, title):
    assert not busy(f"SUMMARY:{title}|{DAY}", ZOE)


@pytest.mark.parametrize(
    ("event", "head", "taken"),
    [
        (f"SUMMARY:Lisbon|{DAY}|{FREE}|{STATUS}:OOF", "", True),
        (f"SUMMARY:Lisbon|{DAY}|X-MICROSOFT-MSNCALENDAR-BUSYSTATUS:OOF", "", True),
        (f"SUMMARY:Congés|{DAY}|{STATUS}:FREE", "", True),
        (f"SUMMARY:Congés|{MIDNIGHTS}|{STATUS}:FREE", "", True),
        (f"SUMMARY:Out of office|{MIDNIGHTS}|{OPAQUE}", ZOE, True),
        (f"SUMMARY:Italy vacation|{DAY}|{OPAQUE}", ZOE, True),
        (f"SUMMARY:Zoé OOO|{DAY}|{STATUS}:OOF", "", True),
        (f"SUMMARY:Marc OOO|{DAY}|{STATUS}:OOF|ORGANIZER:mailto:marc@example.org", ZOE, False),
        (f"SUMMARY:Marc en congé|{DAY}|{OPAQUE}", "", False),
        (f"SUMMARY:OOO|{DAY}|{FREE}|ORGANIZER:mailto:marc@example.org", ZOE, False),
        (f"SUMMARY:Vacances|{DAY}|{OPAQUE}", "X-WR-CALNAME:Calendrier scolaire - Zone A|", False),
        (f"SUMMARY:Vacances de la Toussaint|{DAY}", "", False),
        (f"SUMMARY:Exam|{DAY}|{OPAQUE}", "X-WR-CALNAME:School|", True),
        (f"SUMMARY:Lyon|{HOUR}|{OPAQUE}|{STATUS}:WORKINGELSEWHERE", "", False),
        (f"SUMMARY:Out of office|{DAY}|{STATUS}:WORKINGELSEWHERE", "", False),
        (f"SUMMARY:Télétravail|{HOUR}", "", False),
        (f"SUMMARY:WFH|{DAY}|{STATUS}:OOF", "", False),
        (f"SUMMARY:Home|{DAY}|{OPAQUE}", "", False),
        (f"SUMMARY:Télétravail : réunion sur l'accord|{HOUR}", "", True),
    ],
)
def test_marks_and_titles_decide_together(busy, event, head, taken):
    assert busy(event, head) is taken


@pytest.mark.parametrize(
    ("guests", "head", "taken"),
    [
        (f"{DECLINED}|{STATUS}:BUSY", ZOE, False),
        (DECLINED, 'X-OWNER;CN="Roy: Zoé":mailto:zoe.roy@exam| ple.org|', False),
        ("ATTENDEE;EMAIL=zoe.roy@example.org;PARTSTAT=DECLINED:/123/principal/", ZOE, False),
        ("ATTENDEE;PARTSTAT=DECLINED:mailto:marc@example.org", ZOE, True),
        (DECLINED.replace("DECLINED", "NEEDS-ACTION"), ZOE, True),
        (DECLINED, "", True),
    ],
)
def test_only_the_persons_own_refusal_frees_an_invitation(busy, guests, head, taken):
    assert busy(f"SUMMARY:Budget|{HOUR}|{guests}", head) is taken


def test_an_address_that_is_set_later_applies_to_events_already_read(tenu, busy):
    assert busy(f"SUMMARY:Budget|{HOUR}|{DECLINED}")
    tenu("config", "set", "emails", "zoe@home.example, ZOE.ROY@example.org")
    assert not tenu("agenda", "today")[0]["busy"]
    assert tenu.run("config", "set", "emails", "Zoé").code == 1


def test_the_address_is_taken_from_a_files_name_or_a_url(busy, ws):
    assert not busy(f"SUMMARY:Budget|{HOUR}|{DECLINED}", name="zoe.roy@example.org")
    url = "https://me:secret@calendar.example/ical/zoe.roy%40example.org/private-1/basic.ics"
    owner = owner_of_subscription(ws, Subscription("work", url))
    assert owner.addresses == ("zoe.roy@example.org",)


def test_one_declined_occurrence_leaves_the_others_busy(tenu, busy):
    series = f"UID:a|SUMMARY:Sync|{HOUR}|RRULE:FREQ=DAILY;COUNT=2"
    once = f"UID:a|SUMMARY:Sync|RECURRENCE-ID:20261009T100000|{HOUR}|{DECLINED}"
    busy(f"{series}|END:VEVENT|BEGIN:VEVENT|{once}", ZOE)
    events = tenu("agenda", "--from", "2026-10-09", "--to", "2026-10-11")
    assert [event["busy"] for event in events] == [False, True]


def test_in_tenus_calendar_an_absence_takes_the_day_unless_it_is_said_to_be_free(tenu):
    id = tenu("event", "add", "Vacances")["details"]["event_id"]
    assert "takes the day" in tenu.run("agenda", "today").out
    tenu("event", "edit", id, "--free")
    assert not tenu("agenda", "today")[0]["busy"]


@pytest.mark.parametrize(
    ("event", "head", "taken"),
    [
        (f"SUMMARY:Congés|{DAY}|{FREE}", ZOE, True),
        (f"SUMMARY:Vacances|{DAY}", "X-WR-CALNAME:Zone B|", False),
        (f"SUMMARY:Budget|{HOUR}|{DECLINED}|{STATUS}:BUSY", ZOE, False),
    ],
)
def test_an_imported_event_takes_what_it_took_in_its_file(tenu, tmp_path, event, head, taken):
    (tmp_path / "in.ics").write_bytes(calendar(event, head=head).encode())
    tenu("calendar", "import", tmp_path / "in.ics")
    assert tenu("agenda", "today")[0]["busy"] is taken
