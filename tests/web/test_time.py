"""Timing work in the app, answering its questions, and reading the timesheet."""

from playwright.sync_api import expect

NOTE = (
    "- [ ] Report [est:: 1h] [project:: Site] 📅 2026-10-09\n- [ ] Mail [est:: 30m] 📅 2026-10-09\n"
)


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def test_a_timer_is_started_on_a_block_shown_on_every_screen_and_stopped(visit, tenu, notes):
    notes["A.md"] = NOTE
    tenu("plan")
    page = visit()
    button(page.locator(".block").filter(has_text="Report"), "Start the timer").click()
    expect(region(page, "Timer")).to_contain_text("0 minReport")
    for path in ("/calendar", "/time", "/tasks"):
        page.goto(path)
        expect(region(page, "Timer")).to_contain_text("Report")
    button(page.locator(".task-line").filter(has_text="Mail"), "Start the timer").click()
    expect(region(page, "Timer")).to_contain_text("Mail")
    button(page, "Stop the timer").click()
    expect(region(page, "Timer")).to_be_hidden()
    assert tenu("timer")["running"] is None


def test_stopping_past_the_estimate_asks_how_much_is_left(visit, tenu, notes):
    notes["A.md"] = NOTE
    tenu("timer", "A.md:1", "--now", "2026-10-09T06:40")
    page = visit(phone=True)
    expect(page.get_by_role("timer")).to_have_text("1h20")
    button(page, "Stop").tap()
    question = region(page, "How much is left?")
    expect(question).to_contain_text("1h20 spent, for an estimate of 1h")
    button(question, "30 min").tap()
    expect(question).to_be_hidden()
    assert (tenu.task("Report")["spent_min"], tenu.task("Report")["left_min"]) == (80, 30)


def test_a_forgotten_timer_is_corrected(visit, tenu, notes):
    notes["A.md"] = NOTE
    tenu("timer", "A.md:1", "--now", "2026-10-08T18:00")
    page = visit("/tasks")
    question = region(page, "Forgotten timer")
    expect(question).to_contain_text("left running from Thu 8 Oct, 18:00")
    question.get_by_label("How long did you work?").fill("a while")
    button(question, "Record").click()
    expect(question.get_by_role("alert")).to_contain_text("is not a length")
    question.get_by_label("How long did you work?").fill("45 min")
    button(question, "Record").click()
    expect(page.locator(".task-line").filter(has_text="Report")).to_contain_text("45 min spent")
    assert [(s["day"], s["minutes"]) for s in tenu("time")["sittings"]] == [("2026-10-08", 45)]


def test_time_is_recorded_afterwards_and_read_in_the_timesheet(visit, tenu, notes):
    notes["A.md"] = NOTE
    tenu("spent", "A.md:2", "20m")
    tenu("spent", "A.md:2", "2h", "--date", "2026-10-01")
    page = visit("/tasks")
    page.get_by_role("button", name="Report").click()
    button(page, "Record time spent").click()
    page.get_by_label("How long did you work?").fill("1h30")
    page.get_by_role("dialog").get_by_label("Day").fill("2026-10-06")
    button(page, "Record").click()
    expect(page.get_by_role("dialog")).to_be_hidden()

    page.goto("/time")
    totals = region(page, "Totals").get_by_role("listitem")
    expect(totals).to_have_text(["Site1h30", "No project20 min"])
    button(page, "Tuesday 6 October, 1h30").click()
    expect(region(page, "Sittings").get_by_role("listitem")).to_have_count(1)
    button(page, "Month").click()
    button(page, "Task").click()
    expect(totals).to_have_text(["Mail2h20", "Report1h30"])
    with page.expect_download() as download:
        button(page, "CSV for a French spreadsheet").click()
    expected = tenu.run("time", "month", "--csv", "--lang", "fr").out
    assert download.value.path().read_bytes() == expected.encode()


def test_closing_records_only_the_lengths_that_are_confirmed(visit, tenu, notes):
    notes["A.md"] = NOTE
    tenu("plan")
    tenu("plan", "validate")
    tenu("done", "A.md:1")
    page = visit("/review")
    expect(page.get_by_label("Time spent on Mail")).to_have_count(0)
    button(page.get_by_role("group", name="Mail"), "Done").click()
    expect(page.get_by_label("Time spent on Report")).to_have_value("1h")
    page.get_by_label("Time spent on Mail").fill("50")
    button(page, "Close the day").click()
    expect(page.get_by_label("Time spent on Mail")).to_have_count(0)
    assert (tenu.task("Report")["spent_min"], tenu.task("Mail")["spent_min"]) == (None, 50)
    button(page, "Confirm all").click()
    button(page, "Apply").click()
    expect(page.get_by_label("Time spent on Report")).to_have_count(0)
    assert tenu.task("Report")["spent_min"] == 60
