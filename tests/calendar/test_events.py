import icalendar
import pytest

from tests.calendar.files import calendar, listed

OWN = "99_Assistant/Calendar.ics"


@pytest.fixture
def gym(tenu):
    when = ("--date", "2026-10-20", "--start", "6pm", "--end", "19:30")
    return tenu("event", "add", "gym", *when, "--repeat", "every Tue for 4 weeks")["details"][
        "event_id"
    ]


def starts(tenu):
    return [line[:11] for line in listed(tenu, before="2027-01-01")]


def test_an_event_is_added_changed_and_deleted_by_start_and_end(tenu, notes):
    id = tenu("event", "add", "a", "--start", "22h", "--end", "1h")["details"]["event_id"]
    assert listed(tenu) == ["10-09 22:00 10-10 01:00 a"]
    tenu("event", "edit", id, "--date", "monday", "--start", "9h", "--title", "b")
    assert listed(tenu) == ["10-12 09:00 10-12 12:00 b"]
    assert tenu("event", "edit", id, "--title", "b")["changed"] is False
    tenu("event", "delete", id)
    assert listed(tenu) == []
    for _ in range(3):
        tenu("undo")
    assert notes.snapshot() == {}


def test_the_file_is_one_that_other_programs_read_and_a_title_stays_text(tenu, notes):
    title = "a, b; c\\d é" + "x" * 90 + "\nEND:VEVENT"
    tenu("event", "add", title, "--start", "9h")
    parsed = icalendar.Calendar.from_ical(notes[OWN])
    assert [str(event["SUMMARY"]) for event in parsed.events] == [title.replace("\n", " ")]
    assert parsed.get_missing_tzids() == set()
    assert notes[OWN].count("\n") == notes[OWN].count("\r\n")


def test_a_time_in_the_date_is_the_start_and_a_month_can_be_listed(tenu):
    tenu("event", "add", "a", "--date", "Nov 30 2pm")
    assert [event["start"] for event in tenu("agenda", "next month")] == [
        "2026-11-30T14:00:00-05:00"
    ]


def test_an_all_day_event_may_last_several_days(tenu):
    tenu("event", "add", "fair", "--date", "2026-10-12", "--last-day", "2026-10-14", "--busy")
    assert listed(tenu) == ["10-12 10-15 fair"]
    assert [day["room_min"] for day in tenu("week")["days"][3:7]] == [0, 0, 0, 360]


def test_a_monthly_event_on_the_31st_falls_on_the_last_day_of_short_months(tenu):
    tenu("event", "add", "a", "--date", "2026-10-31", "--start", "9h", "--repeat", "every month")
    assert starts(tenu) == ["10-31 09:00", "11-30 09:00", "12-31 09:00"]


def test_one_occurrence_changes_or_goes_and_the_series_keeps_its_hour(tenu, gym):
    tenu("event", "edit", gym, "--on", "2026-10-27", "--date", "2026-10-28", "--start", "7h")
    tenu("event", "edit", gym, "--on", "2026-10-28", "--start", "8h")
    tenu("event", "delete", gym, "--on", "2026-11-03")
    assert starts(tenu) == ["10-20 18:00", "10-28 08:00", "11-10 18:00"]
    tenu("event", "edit", gym, "--series", "--start", "19h")
    assert starts(tenu) == ["10-20 19:00", "10-28 08:00", "11-10 19:00"]
    tenu("event", "delete", gym, "--on", "2026-10-28")
    assert starts(tenu) == ["10-20 19:00", "11-10 19:00"]
    tenu("event", "delete", gym, "--series")
    assert starts(tenu) == []


@pytest.mark.parametrize(
    "options",
    [
        ["--start", "9h"],
        ["--on", "2026-10-21", "--start", "9h"],
        ["--series", "--date", "2026-10-21"],
        ["--series", "--start", "9h", "--end", "9h"],
    ],
)
def test_an_unclear_change_to_a_series_is_refused(tenu, notes, gym, options):
    before = notes[OWN]
    assert (tenu.run("event", "edit", gym, *options).code, notes[OWN]) == (1, before)


def test_an_edit_leaves_the_other_events_bytes_alone(tenu, notes):
    theirs = "UID:b|summary:Theirs|X-ODD;a=b:kept|DTSTART:soon"
    notes[OWN] = calendar("UID:a|SUMMARY:a|DTSTART:20261009T100000", theirs)
    tenu("event", "edit", tenu("agenda")[0]["id"], "--title", "c")
    assert theirs.replace("|", "\r\n") in notes[OWN]


def test_importing_merges_by_uid_and_keeps_overridden_occurrences(tenu, tmp_path):
    series = "UID:a|SUMMARY:{}|DTSTART:20261006T090000|RRULE:FREQ=WEEKLY;COUNT=3"
    override = "UID:a|SUMMARY:moved|RECURRENCE-ID:20261013T090000|DTSTART:20261014T090000"
    others = ("SUMMARY:no uid|DTSTART:20261101T090000", "UID:c|SUMMARY:Broken|DTSTART:x")

    def merge(*events):
        (tmp_path / "in.ics").write_text(calendar(*events))
        return tenu("calendar", "import", tmp_path / "in.ics")["details"]

    first = merge(series.format("old"), override, *others)
    assert first == {"imported": 3, "skipped": 1, "unreadable": ["Broken"]}
    assert merge(series.format("old"), override, *others)["imported"] == 0
    assert merge(series.format("new") + "|SEQUENCE:1")["imported"] == 1
    assert [line[24:] for line in listed(tenu)] == ["new", "moved", "new", "no uid"]


def test_the_plan_exports_as_a_calendar(tenu, notes):
    notes["A.md"] = "- [ ] Devis; urgent [est:: 1h] 📅 2026-10-09\n"
    (event,) = icalendar.Calendar.from_ical(tenu.run("plan", "--ics").out).events
    assert (event["SUMMARY"], event.start.isoformat()) == (
        "Devis; urgent",
        "2026-10-09T13:00:00+00:00",
    )


@pytest.mark.parametrize(("deleted", "left"), [("10-20", "gym"), ("10-27", "moved")])
def test_two_occurrences_on_one_day_are_told_apart(tenu, gym, deleted, left):
    tenu("event", "edit", gym, "--on", "2026-10-20", "--date", "2026-10-27", "--title", "moved")
    refused = tenu.run("event", "delete", gym, "--on", "2026-10-27")
    assert refused.code == 1
    assert "--occurrence 2026-10-20T18:00 (“moved”, 18:00)" in refused.err
    tenu("event", "delete", gym, "--occurrence", f"2026-{deleted}T18:00")
    assert [event["title"] for event in tenu("agenda", "2026-10-27")] == [left]
    assert tenu.run("event", "delete", gym, "--occurrence", f"2026-{deleted}T18:00").code == 1


def test_the_chat_deletes_the_occurrence_that_it_named(tenu, gym):
    moved = ("--date", "2026-10-27", "--start", "20:00", "--title", "swim")
    tenu("event", "edit", gym, "--on", "2026-11-03", *moved)
    tenu("chat", "delete the swim event")
    for card in tenu("approvals"):
        tenu("approve", card["id"])
    assert [event["title"] for event in tenu("agenda", "2026-10-27")] == ["gym"]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (
            "--start 18:00 --repeat weekly --last-day 2026-10-23",
            [f"10-{day} 18:00 10-{day} 19:00 a" for day in ("09", "16", "23")],
        ),
        (
            "--start 22:00 --end 6:00 --repeat daily --last-day 2026-10-11",
            [f"10-{day:02} 22:00 10-{day + 1} 06:00 a" for day in (9, 10, 11)],
        ),
    ],
)
def test_a_last_day_past_the_next_occurrence_ends_the_series(tenu, options, expected):
    assert "which ends on" in tenu("event", "add", "a", *options.split())["summary"]
    assert listed(tenu, before="2027-01-01") == expected


def test_a_last_day_before_the_next_occurrence_is_that_of_each(tenu):
    tenu("event", "add", "a", "--repeat", "weekly", "--last-day", "2026-10-11")
    tenu("event", "add", "b", "--repeat", "weekly", "--last-day", "2026-10-16")
    events = tenu("agenda", "--from", "2026-10-16", "--to", "2026-10-24")
    assert [(e["title"], e["start"][8:], e["end"][8:]) for e in events] == [
        ("a", "16", "19"),
        ("b", "16", "17"),
        ("a", "23", "26"),
    ]


def test_a_series_is_given_another_last_day(tenu, gym):
    tenu("event", "edit", gym, "--on", "2026-11-10", "--title", "last")
    tenu("event", "edit", gym, "--series", "--last-day", "2026-11-03")
    days = ("10-20", "10-27", "11-03")
    assert listed(tenu, before="2027-01-01") == [f"{d} 18:00 {d} 19:30 gym" for d in days]
