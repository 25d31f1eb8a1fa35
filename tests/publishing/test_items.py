from datetime import UTC, date, datetime, timedelta

import icalendar

from tenu.calendar.own_marks import is_published
from tenu.publishing.item import to_ics
from tenu.publishing.items import list_published
from tenu.workspace import Workspace, resolve_settings


def published(**options):
    with Workspace(resolve_settings({})) as ws:
        ws.index.refresh()
        return to_ics(list_published(ws, **options))


def read(text, kind):
    found = icalendar.Calendar.from_ical(text).subcomponents
    return [each for each in found if each["X-TENU-KIND"] == kind]


def test_validated_blocks_are_confirmed_and_later_sittings_tentative(tenu, notes):
    notes["Work.md"] = (
        "- [ ] Report [estimate:: 1h] 📅 2026-10-09\n- [ ] Slides [estimate:: 1h] ⏳ 2026-10-13\n"
    )
    tenu("plan")
    tenu("plan", "validate")
    text = published()
    blocks = {str(each["SUMMARY"]): each for each in read(text, "block")}
    assert {title: each["STATUS"] for title, each in blocks.items()} == {
        "Report": "CONFIRMED",
        "Slides": "TENTATIVE",
    }
    assert all(is_published(each["UID"]) for each in blocks.values())
    tenu.set(now="2026-10-09T08:20")
    assert published() == text


def test_a_block_keeps_its_uid_on_another_day(tenu, notes):
    notes["Work.md"] = "- [ ] Slides [estimate:: 1h] ⏳ 2026-10-13\n"
    (before,) = read(published(), "block")
    tenu("postpone", tenu.id("Slides"), "2026-10-15")
    (after,) = read(published(), "block")
    assert after["UID"] == before["UID"]
    assert after.start.date() == date(2026, 10, 15)


def test_deadlines_ring_in_the_morning_and_reminders_at_their_time(tenu, notes):
    notes["Work.md"] = "- [ ] Report 📅 2026-10-14\n"
    notes["B.md"] = "- [ ] Call Ana [ctx:: reminder] [due:: 2026-10-10T15:00]\n"
    text = published()
    (deadline,) = read(text, "deadline")
    assert (deadline["SUMMARY"], deadline.start) == ("Due: Report", date(2026, 10, 14))
    triggers = [alarm["TRIGGER"].dt for alarm in deadline.walk("VALARM")]
    assert triggers == [timedelta(hours=-15), timedelta(hours=9)]
    (reminder,) = read(text, "reminder")
    assert reminder.start == datetime(2026, 10, 10, 19, tzinfo=UTC)
    assert [alarm["TRIGGER"].dt for alarm in reminder.walk("VALARM")] == [timedelta()]
    assert [each["SUMMARY"] for each in read(text, "block")] == ["Report"]


def test_a_paused_reminder_does_not_ring_from_the_calendar(tenu, notes):
    notes["B.md"] = "- [ ] Pills [ctx:: reminder] [due:: 2026-10-10T15:00] [every:: day]\n"
    tenu("schedule", "pause", "pills until 2026-10-20")
    assert min(each.start for each in read(published(), "reminder")).day == 20
    tenu("schedule", "pause", "pills")
    assert read(published(), "reminder") == []


def test_nothing_of_a_private_task_is_published_but_its_times(tenu, notes):
    notes["Health/Notes.md"] = (
        "- [ ] Biopsy 📅 2026-10-14 ^oncology\n- [ ] Pills (@2026-10-12 08:00)\n"
    )
    tenu.set(private="Health")
    text = published(tasks=True)
    found = icalendar.Calendar.from_ical(text).subcomponents
    assert {each["X-TENU-KIND"] for each in found} == {"block", "deadline", "reminder", "task"}
    assert {each["SUMMARY"] for each in found} == {"Private"}
    assert not [word for word in ("Biopsy", "oncology", "Pills", "Health") if word in text]


def test_a_title_stays_text(notes):
    notes["Work.md"] = "- [ ] Copy C:\\New; a, b END:VEVENT 📅 2026-10-14\n"
    assert "SUMMARY:Copy C:\\\\New\\; a\\, b END:VEVENT\r\n" in published(tasks=True)


def test_a_subscription_to_the_published_plan_takes_no_time(tenu, notes, tmp_path):
    notes["Work.md"] = "- [ ] Report [estimate:: 1h] 📅 2026-10-09\n"
    text = published()
    (tmp_path / "plan.ics").write_text(text, newline="")
    tenu("calendar", "add", tmp_path / "plan.ics")
    assert tenu.planned() == ["09:00-10:00 Report"]
    assert published() == text
