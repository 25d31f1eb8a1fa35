import re

import pytest

from tests.calendar.files import calendar, listed

PARIS = "TZID=Europe/Paris"
GOOD = "UID:good|SUMMARY:good|DTSTART:20261009T100000|DTEND:20261009T110000"


@pytest.fixture
def subscribe(tenu, tmp_path):
    def subscribe(content, name="work"):
        path = tmp_path / f"{name}.ics"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return tenu("calendar", "add", path)

    return subscribe


def test_a_series_has_its_exceptions_and_follows_its_own_zone(tenu, subscribe):
    times = f"DTSTART;{PARIS}:{{}}T150000|DURATION:PT1H"
    subscribe(
        calendar(
            f"UID:a|SUMMARY:a|{times.format(20261006)}|RRULE:FREQ=WEEKLY;BYDAY=TU, WE;|"
            f"EXDATE;{PARIS}:20261007T150000,20261014T150000,20261021T150000,20261028T150000",
            f"UID:a|SUMMARY:moved|RECURRENCE-ID;{PARIS}:20261013T150000|{times.format(20261015)}",
            f"UID:a|STATUS:CANCELLED|RECURRENCE-ID;{PARIS}:20261020T150000|{times.format(20261020)}",
        )
    )
    assert listed(tenu, before="2026-11-04") == [
        "10-06 09:00 10-06 10:00 a",
        "10-15 09:00 10-15 10:00 moved",
        "10-27 10:00 10-27 11:00 a",
        "11-03 09:00 11-03 10:00 a",
    ]


@pytest.mark.parametrize(
    ("start", "until", "days"),
    [
        (";TZID=America/Toronto:20261006T210000", "20261020", ["10-06", "10-13", "10-20"]),
        (";TZID=America/Toronto:20261006T210000", "20261019", ["10-06", "10-13"]),
        (";TZID=Asia/Tokyo:20261007T070000", "20261020", ["10-06", "10-13"]),
        (f";{PARIS}:20261006T150000", "20261006", ["10-06"]),
        (":20261006T150000Z", "20261013", ["10-06", "10-13"]),
        (":20261006T150000", "20261013", ["10-06", "10-13"]),
        (";TZID=America/Toronto:20261006T210000", "20261013T210000", ["10-06", "10-13"]),
        (";TZID=America/Toronto:20261013T210000", "99991231", ["10-13", "10-20", "10-27"]),
    ],
)
def test_a_timed_series_includes_the_day_on_which_it_ends(tenu, subscribe, start, until, days):
    rule = f"RRULE:FREQ=WEEKLY;UNTIL={until}"
    subscribe(calendar(f"UID:a|SUMMARY:a|DTSTART{start}|DURATION:PT1H|{rule}"))
    assert [event[:5] for event in listed(tenu, before="2026-11-01")] == days


def test_an_edit_keeps_an_end_that_is_a_bare_date(tenu, notes):
    tenu("event", "add", "Yoga", "--date", "2026-10-13", "--start", "18:00", "--repeat", "weekly")
    (path,) = [path for path in notes.snapshot() if path.endswith(".ics")]
    notes[path] = notes[path].replace("FREQ=WEEKLY", "FREQ=WEEKLY;UNTIL=20261020")
    tenu("event", "edit", tenu("agenda", "2026-10-20")[0]["id"], "--series", "--title", "Pilates")
    assert re.findall(r"UNTIL=(\w+)", notes[path]) == ["20261020"]
    assert [event[-7:] for event in listed(tenu, before="2026-11-01")] == ["Pilates"] * 2


@pytest.mark.parametrize(
    ("times", "expected"),
    [
        ("DTSTART;TZID=Romance Standard Time:20261009T150000|DURATION:PT1H", "09:00 10-09 10:00"),
        ("DTSTART:20261009T150000Z|DTEND:20261009T160000Z", "11:00 10-09 12:00"),
        ("DTSTART:20261009T220000|DTEND:20261010T010000", "22:00 10-10 01:00"),
        ("DTSTART;VALUE=DATE:20261009", "10-10"),
    ],
)
def test_windows_zones_utc_floating_and_all_day_times_are_right(tenu, subscribe, times, expected):
    subscribe(calendar(f"SUMMARY:a|{times}"))
    assert listed(tenu) == [f"10-09 {expected} a"]
    assert listed(tenu, before="2026-10-09") == []


def test_two_files_may_give_one_name_to_different_zones(tenu, subscribe):
    for name, offset in (("a", "+0100"), ("b", "-0100")):
        zone = (
            "BEGIN:VTIMEZONE|TZID:Customized|BEGIN:STANDARD|DTSTART:19700101T000000|"
            f"TZOFFSETFROM:{offset}|TZOFFSETTO:{offset}|END:STANDARD|END:VTIMEZONE|"
        )
        subscribe(
            calendar(f"SUMMARY:{name}|DTSTART;TZID=Customized:20261009T150000", head=zone), name
        )
    assert listed(tenu) == ["10-09 10:00 10-09 10:00 a", "10-09 12:00 10-09 12:00 b"]


def test_googles_zone_for_the_whole_file_keeps_a_series_at_its_hour(tenu, subscribe):
    event = "SUMMARY:a|DTSTART:20261028T140000Z|RRULE:FREQ=WEEKLY"
    subscribe(calendar(event, head="X-WR-TIMEZONE:America/Toronto|"))
    assert [line[:11] for line in listed(tenu)] == ["10-28 10:00", "11-04 10:00"]


@pytest.mark.parametrize(
    ("event", "taken"),
    [
        ("DTSTART:20261009T100000|DURATION:PT1H", 60),
        ("DTSTART:20261009T100000|DURATION:PT1H|TRANSP:TRANSPARENT", 0),
        ("DTSTART:20261009T100000|DURATION:PT1H|STATUS:CANCELLED", 0),
        ("DTSTART:20261009T200000|DURATION:PT1H", 0),
        ("DTSTART;VALUE=DATE:20261009", 0),
        ("DTSTART;VALUE=DATE:20261009|TRANSP:OPAQUE|X-MICROSOFT-CDO-BUSYSTATUS:FREE", 0),
        ("DTSTART;VALUE=DATE:20261009|TRANSP:OPAQUE", 480),
    ],
)
def test_only_busy_working_time_takes_capacity(tenu, subscribe, event, taken):
    subscribe(calendar(event))
    assert tenu("plan")["events_min"] == taken


@pytest.mark.parametrize(
    "bad",
    [
        "DTSTART:soon",
        "LOCATION:no start",
        "DTSTART:20261009T100000|RRULE:FREQ=NEVER",
        "DTSTART:20261009T100000|RRULE:FREQ=DAILY;INTERVAL=0",
        "DTSTART:20000101T100000|RRULE:FREQ=SECONDLY",
        "DTSTART:20261009T100000|RRULE:FREQ=DAILY|EXDATE:then",
        "DTSTART;TZID=Nowhere:20250101T100000",
        "DTSTART:20261009T100000|BEGIN:VEVENT|UID:unended|DTSTART:20250101T100000",
    ],
)
def test_an_event_that_cannot_be_read_is_named_and_the_rest_comes(tenu, subscribe, bad):
    subscribe(calendar(f"UID:bad|SUMMARY:Budget|{bad}", GOOD))
    assert listed(tenu) == ["10-09 10:00 10-09 11:00 good"]
    for command in ("agenda", "plan", "plan"):
        assert "“Budget”" in tenu.run(command).err


@pytest.mark.parametrize(
    "save",
    [
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: data.replace(b"\r\n", b"\n"),
        lambda data: data.replace(b"\r\n", b"\r\n\r\n"),
        lambda data: data.replace(b"\r\n", b" \r\n"),
        lambda data: data.replace(b"\xc3\xa9", b"\xc3\r\n \xa9"),
        lambda data: data.replace(b"BEGIN:VEVENT", b"begin:vevent").rstrip(),
    ],
)
def test_a_file_saved_another_way_gives_the_same_events(tenu, subscribe, save):
    subscribe(save(calendar(GOOD.replace("SUMMARY:good", "SUMMARY:café")).encode()))
    assert listed(tenu) == ["10-09 10:00 10-09 11:00 café"]


def test_a_change_by_another_program_shows_at_once(tenu, subscribe, tmp_path):
    subscribe(calendar(GOOD))
    assert tenu("plan")["events_min"] == 60
    (tmp_path / "work.ics").write_text(calendar(GOOD.replace("T11", "T12")))
    assert tenu("plan")["events_min"] == 120
    (tmp_path / "work.ics").unlink()
    assert "The events of “work” are missing" in tenu.run("plan").err


def test_this_week_is_the_calendar_week_of_calendars_and_daily_notes(tenu, notes, subscribe):
    subscribe(calendar(GOOD))
    for day in ("04", "05", "11", "12"):
        notes[f"2026-10-{day}.md"] = f"- 9:00 {day}"
    assert [event["title"] for event in tenu("agenda", "this", "week")] == ["05", "good", "11"]
    assert (
        tenu("agenda")[1].items()
        >= {
            "start": "2026-10-09T10:00:00-04:00",
            "all_day": False,
            "source": "work",
        }.items()
    )
    assert [event["title"] for event in tenu("agenda", "monday")] == ["12"]
    assert tenu.run("agenda", "--from", "2026-10-09", "--to", "2026-10-01").code == 1
    assert "100 years" in tenu.run("plan", "--date", "2999-01-01").err


def test_a_subscription_is_made_once_and_can_be_ended(tenu, subscribe, tmp_path):
    subscribe(calendar(GOOD))
    assert subscribe(calendar(GOOD))["changed"] is False
    tenu("calendar", "remove", "WORK")
    assert (tenu("calendar"), listed(tenu)) == ([], [])
    tenu("undo")
    assert len(listed(tenu)) == 1
    (tmp_path / "page.ics").write_text("<html>")
    assert tenu.run("calendar", "add", tmp_path / "page.ics").code == 1


@pytest.mark.parametrize(("declining", "taken"), [("Zoe@example.org", 0), ("jo@example.org", 60)])
def test_an_invitation_that_the_owner_declined_takes_no_time(tenu, subscribe, declining, taken):
    event = f"DTSTART:20261009T100000|DURATION:PT1H|ATTENDEE;PARTSTAT=DECLINED:mailto:{declining}"
    subscribe(calendar(event, head="X-WR-CALNAME:zoe@example.org|"))
    assert tenu("plan")["events_min"] == taken
