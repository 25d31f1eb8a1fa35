from playwright.sync_api import expect


def test_a_reminder_asked_for_in_chat_appears_at_its_time(visit, tenu):
    page = visit("/chat", permissions=["notifications"])
    page.evaluate(
        "window.Notification = class { static permission = 'granted';"
        " constructor(title) { window.notified = [...(window.notified ?? []), title] } }; 0"
    )
    page.get_by_role("textbox", name="Message").fill("remind me to stretch at 10am")
    page.keyboard.press("Enter")
    expect(page.get_by_text("1 change was made.")).to_be_visible()
    expect(page.get_by_role("log")).not_to_contain_text("Nothing is running")
    reminders = page.get_by_role("status", name="Reminders")
    expect(reminders).to_be_empty()

    tenu.set(now="2026-10-09T10:00")
    expect(reminders).to_contain_text("StretchReminder, 10:00")
    assert page.evaluate("notified") == ["Stretch"]
    page.reload()
    reminders.get_by_role("button", name="Snooze").click()
    expect(reminders).to_be_empty()
    tenu.set(now="2026-10-09T11:00")
    expect(reminders).to_contain_text("Late")
    reminders.get_by_role("button", name="Done").click()
    expect(reminders).to_be_empty()
    assert tenu("tasks") == []


def test_opening_today_asks_for_a_proposal(visit, tenu, notes):
    notes["A.md"] = "- [ ] Report 📅 2026-10-09\n"
    tenu.set(automatic="true", now="2026-10-09T06:00")
    expect(visit().get_by_role("button", name="Validate the plan")).to_be_visible()
    assert len(tenu("approvals")) == 1


def test_jobs_are_added_changed_and_cancelled(visit, tenu):
    page = visit("/control/schedule")
    page.get_by_label("New job").fill("calendars every Monday at 9")
    page.keyboard.press("Enter")
    job = page.get_by_role("listitem", name="Fetching calendars")
    job.get_by_role("button", name="Change").click()
    job.get_by_label("Time").fill("10:15")
    job.get_by_role("button", name="Save").click()
    expect(job).to_contain_text("next: Mon 12 Oct, 10:15")
    job.get_by_role("button", name="Change").click()
    job.get_by_role("button", name="Cancel it").click()
    page.get_by_role("alertdialog").get_by_role("button", name="Cancel it").click()
    expect(job).to_have_count(0)
    assert "calendars" not in [each["kind"] for each in tenu("schedule")]
