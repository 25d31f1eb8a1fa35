from playwright.sync_api import expect

from tests.web.toasts import toast


def visit_and_record_notifications(visit, path):
    page = visit(path, permissions=["notifications"])
    page.evaluate(
        "window.Notification = class { static permission = 'granted';"
        " constructor(title) { window.notified = [...(window.notified ?? []), title] } }; 0"
    )
    return page


def test_a_private_reminder_is_named_in_the_app_and_not_in_its_notification(visit, tenu, notes):
    notes["Journal.md"] = "- [ ] Pills [ctx:: reminder] [due:: 2026-10-09T10:00]\n"
    tenu("config", "set", "private", "Journal")
    page = visit_and_record_notifications(visit, "/chat")
    tenu.set(now="2026-10-09T10:00")
    expect(page.get_by_role("status", name="Reminders")).to_contain_text("Pills")
    page.wait_for_function("() => window.notified")
    assert page.evaluate("notified") == ["Private"]


def test_a_reminder_asked_for_in_chat_appears_at_its_time(visit, tenu):
    page = visit_and_record_notifications(visit, "/chat")
    page.get_by_role("textbox", name="Message").fill("remind me to stretch at 10am")
    page.keyboard.press("Enter")
    expect(page.get_by_text("1 change was made.")).to_be_visible()
    expect(page.get_by_role("log")).not_to_contain_text("Nothing is running")
    reminders = page.get_by_role("status", name="Reminders")
    expect(reminders).to_be_empty()

    tenu.set(now="2026-10-09T10:00")
    expect(reminders).to_contain_text("StretchReminder, 10:00")
    page.wait_for_function("() => window.notified")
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


def test_jobs_are_added_changed_paused_and_cancelled(visit, tenu, notes):
    notes["A.md"] = "- [ ] Pills [ctx:: reminder] [due:: 2026-10-09T10:00] [every:: day]\n"
    page = visit("/control/schedule")
    page.get_by_label("New job").fill("calendars every Monday at 9")
    page.keyboard.press("Enter")
    job = page.get_by_role("listitem", name="Fetching calendars")
    job.get_by_role("button", name="Change").click()
    job.get_by_label("Time").fill("10:15")
    job.get_by_role("button", name="Save").click()
    expect(job).to_contain_text("next: Mon 12 Oct, 10:15")
    for row in (job, page.get_by_role("listitem", name="Pills")):
        row.get_by_role("button", name="Pause").click()
        row.get_by_label("Starts again on").fill("2026-10-19")
        row.get_by_role("button", name="Pause").click()
        expect(row).to_contain_text("next: Mon 19 Oct")
        row.get_by_role("button", name="Resume").click()
        expect(row).not_to_contain_text("paused")
    job.get_by_role("button", name="Change").click()
    job.get_by_role("button", name="Stop it for good").click()
    page.get_by_role("alertdialog").get_by_role("button", name="Stop it for good").click()
    expect(toast(page, "Cancelled")).to_be_visible()
    expect(job).to_have_count(0)
    assert "calendars" not in [each["kind"] for each in tenu("schedule")]


def test_a_reminder_stays_on_every_device_until_it_is_dealt_with_on_one(visit, tenu, notes):
    line = "- [ ] {} [ctx:: reminder] [due:: 2026-10-09T10:00]\n"
    notes["A.md"] = "".join(map(line.format, ("Stretch", "Call Marc", "Lock up")))
    desk, phone = visit("/review"), visit("/review", phone=True)
    on_desk, on_phone = (page.get_by_role("status", name="Reminders") for page in (desk, phone))
    # The server answers the desk, but the answer is lost, as it is to a page that reloads.
    desk.route("**/api/notices/*", lambda route: (route.fetch(), route.abort()))
    tenu.set(now="2026-10-09T10:00")
    with desk.expect_event("requestfailed", lambda request: "/api/notices/" in request.url):
        desk.reload()
    desk.unroute_all(behavior="wait")
    desk.reload()
    for shown in (on_desk, on_phone):
        expect(shown.locator("strong")).to_have_text(["Stretch", "Call Marc", "Lock up"])

    on_phone.get_by_role("button", name="Close").first.tap()
    expect(on_desk.locator("strong")).to_have_text(["Call Marc", "Lock up"])
    on_desk.get_by_role("button", name="Snooze").first.click()
    expect(on_phone.locator("strong")).to_have_text(["Lock up"])
    notes["A.md"] = notes["A.md"].replace("[ ] Lock", "[x] Lock")
    for shown in (on_desk, on_phone):
        expect(shown).to_be_empty()


def test_run_now_says_that_a_calendar_could_not_be_fetched(visit, tenu, tmp_path):
    (feed := tmp_path / "work.ics").write_text("BEGIN:VCALENDAR\nVERSION:2.0\nEND:VCALENDAR\n")
    tenu("calendar", "add", feed)
    tenu("schedule", "add", "calendars every day at 9")
    feed.unlink()
    page = visit("/control/schedule")
    for name, said in (("Fetching calendars", "could not be fetched"), ("Morning", "partly done")):
        job = page.get_by_role("listitem", name=name)
        job.get_by_role("button", name="Run now").click()
        expect(toast(page, said)).to_be_visible()
        expect(job).to_contain_text("could not be fetched")
    expect(toast(page, "The job has run")).to_have_count(0)
