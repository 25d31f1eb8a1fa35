from playwright.sync_api import expect

from tests.web.toasts import toast


def test_quick_add_shows_what_it_understood_before_writing(visit, tenu):
    page = visit("/tasks")
    page.get_by_label("New task").fill("Call the bank tomorrow at 2pm")
    expect(page.locator("output")).to_contain_text("14:00")
    assert tenu("tasks") == []
    page.keyboard.press("Enter")
    expect(page.get_by_role("listitem")).to_contain_text("Call the bankScheduled: Tomorrow 14:00")
    expect(page.get_by_label("New task")).to_have_value("")


def test_a_part_of_a_phrase_goes_back_to_the_title(visit, tenu):
    page = visit("/tasks")
    page.get_by_label("New task").fill("Watch Friday night for 2h, 31 November")
    expect(page.locator("output")).to_contain_text("“31 November” is not a day of the calendar")
    page.get_by_role("button", name="Keep in the title").click()
    page.get_by_role("button", name="“Friday night”: scheduled Fri 16 Oct").press("Enter")
    expect(page.locator("output strong")).to_have_text("Watch Friday night 31 November")
    page.keyboard.press("Enter")
    expect(page.get_by_role("listitem")).to_contain_text("Watch Friday night")
    task = tenu.task("Watch Friday night 31 November")
    assert (task["scheduled"], task["estimate_min"]) == (None, 120)


def test_editing_in_place_changes_only_what_was_changed(notes, visit):
    notes["R&D/A #1.md"] = "- [ ] Draft [est:: 1h] ⏫ 📅 2026-10-12\n"
    page = visit("/tasks")
    link = page.get_by_role("link", name="in Obsidian")
    expect(link).to_have_attribute("href", "obsidian://open?vault=vault&file=R%26D%2FA%20%231.md")
    page.get_by_role("button", name="Draft").click()
    page.get_by_label("Due").fill("2026-10-14")
    page.get_by_label("Priority").select_option("")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("button", name="Draft")).to_be_focused()
    assert notes["R&D/A #1.md"] == "- [ ] Draft [est:: 1h] 📅 2026-10-14\n"


def test_ten_thousand_tasks_draw_only_the_rows_in_view(notes, visit):
    notes["A.md"] = "".join(f"- [ ] Task {n:05} #t{n % 100}\n" for n in range(10_000))
    page = visit("/tasks")
    expect(page.get_by_text("10,000 tasks")).to_be_visible()
    expect(page.get_by_text("Task 00000")).to_be_visible()
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    expect(page.get_by_text("Task 09999")).to_be_visible()
    assert page.get_by_role("listitem").count() < 60
    page.get_by_label("Search tasks").fill("#t42 Task 099")
    expect(page.get_by_role("listitem")).to_have_text(["Task 09942 #t42"])


def test_a_project_with_no_next_action_asks_for_one(sample, visit, tenu):
    page = visit("/tasks/projects")
    expect(page.get_by_role("region", name="No next action")).to_contain_text("Move the studio")
    page.get_by_label("What is the next action?").fill("Visit two places by tomorrow")
    page.keyboard.press("Enter")
    expect(page.get_by_role("region", name="No next action")).to_be_hidden()
    page.get_by_role("link", name="Move the studio", exact=True).click()
    rows = page.locator(".task-list li")
    expect(rows).to_have_text(["Visit two placesTomorrowMove the studio"])

    page.get_by_role("button", name="Today", exact=True).click()
    page.get_by_label("Search tasks").fill("#flat @car")
    page.get_by_label("New task").fill("Measure the van")
    expect(page.locator("output")).to_contain_text("Move the studio, @car, #flat, Today")
    page.keyboard.press("Enter")
    expect(rows).to_have_text(["Measure the van #flatScheduled: Today Move the studio@car"])
    page.get_by_label("New task").fill("Sign the lease on Monday")
    page.keyboard.press("Enter")
    apart = page.get_by_role("region", name="Just added")
    expect(apart).to_contain_text("Sign the lease")
    toast(page, "Sign the lease").get_by_role("button", name="Undo").click()
    expect(apart).to_be_hidden()


def test_the_palette_finds_a_task_and_runs_a_command(sample, visit):
    page = visit()
    expect(page.get_by_text("Friday 9 October")).to_be_visible()
    page.keyboard.press("Control+k")
    page.get_by_role("combobox").fill("dentist")
    expect(page.get_by_role("option").first).to_have_text("Book the dentist")
    page.keyboard.press("Enter")
    expect(page.get_by_text("1 task", exact=True)).to_be_visible()
    page.keyboard.press("Control+k")
    page.get_by_role("combobox").fill("plan my")
    expect(page.get_by_role("option").first).to_contain_text("Plan my day")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Plan proposed")).to_be_visible()


def test_a_routine_shows_its_count_and_a_missed_habit_is_not_late(notes, visit):
    notes["A.md"] = before = (
        "- [ ] Run [every:: 3 times a week] [window:: morning]\n"
        "- [ ] Stretch 🔁 every day 📅 2026-10-01\n"
        "- [ ] Rent [by:: 17:00] 🔁 every month 📅 2026-10-01\n"
    )
    page = visit("/tasks")
    expect(page.locator(".task-list .late")).to_contain_text(["by 17:00"])
    expect(page.locator(".task-list .late")).to_have_count(1)
    page.get_by_label("Done: Run").click()
    row = page.get_by_role("listitem").filter(has=page.get_by_label("Done: Run"))
    expect(row).to_contain_text("Morning3 times a week1 of 3 this week")
    # The box follows the server's answer, which `uncheck` does not wait for.
    expect(page.get_by_label("Done: Run")).to_be_checked()
    page.get_by_label("Done: Run").click()
    expect(row).to_contain_text("0 of 3 this week")
    assert notes["A.md"] == before

    page.locator(".task-line > button", has_text="Stretch").click()
    page.get_by_role("button", name="Skip this one").click()
    expect(toast(page, "The next one is on")).to_be_visible()
    page.locator(".task-line > button", has_text="Rent").click()
    page.get_by_role("button", name="End the series").click()
    expect(toast(page, "No longer repeats: “Rent”")).to_be_visible()
