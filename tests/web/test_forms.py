"""What is typed is never lost or saved over another change, and a click hits what was shown."""

import pytest
from playwright.sync_api import expect

from tests.web.toasts import toast

ID = "<!-- t-abcd1234 -->"
MEMORY = "99_Assistant/Memory.md"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def open_task(page, title):
    page.get_by_role("button", name=title).click()
    return page.get_by_label("Title", exact=True)


def slow_down(page, address):
    """Hold back the next change that goes to an address. It gives what lets it through."""
    held = []

    def hold(route):
        if route.request.method == "GET" or held:
            route.continue_()
        else:
            held.append(route)

    def release():
        while not held:
            page.evaluate("0")
        held[0].continue_()

    page.route(address, hold)
    return release


def test_a_title_that_was_reworded_in_the_note_shows_both_texts(notes, visit):
    notes["A.md"] = f"- [ ] Call Sam {ID}\n"
    page = visit("/tasks")
    open_task(page, "Call Sam").fill("Call Sam today")
    notes["A.md"] = theirs = f"- [ ] Write to Sam [est:: 1h] {ID}\n"
    expect(page.get_by_label("Minutes")).to_have_value("60")
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_contain_text("Nothing was saved")
    expect(page.locator(".conflict p")).to_contain_text(["Write to Sam", "Call Sam today"])
    assert notes["A.md"] == theirs
    button(page, "Keep mine").click()
    button(page, "Save").click()
    expect(button(page, "Save")).to_be_hidden()
    assert notes["A.md"] == f"- [ ] Call Sam today [est:: 1h] {ID}\n"


def test_a_form_outlives_its_list_and_merges_with_a_field_added_to_the_line(notes, visit):
    notes["A.md"] = "- [ ] Call Sam ⏳ 2026-10-09\n"
    page = visit("/tasks?view=today")
    open_task(page, "Call Sam").fill("Call Sam back")
    notes["A.md"] = "- [ ] Call Sam ⏫ ⏳ 2026-10-20\n"
    expect(page.get_by_text("0 tasks")).to_be_visible()
    expect(page.get_by_label("Title", exact=True)).to_be_focused()
    button(page, "Save").click()
    expect(page.get_by_text("No task matches")).to_be_visible()
    assert notes["A.md"] == "- [ ] Call Sam back ⏫ ⏳ 2026-10-20\n"


def test_a_line_that_was_rewritten_or_deleted_is_not_guessed_at(notes, visit, tenu):
    notes["A.md"] = "- [ ] Call Sam\n"
    page = visit("/tasks")
    open_task(page, "Call Sam")
    page.get_by_label("Due").fill("2026-10-14")
    notes["A.md"] = "- [ ] Phone Sam\n"
    button(page, "It is the same task").click()
    expect(page.get_by_label("Title", exact=True)).to_have_value("Phone Sam")
    notes["A.md"] = "No task.\n"
    button(page, "Add it again").click()
    expect(button(page, "Save")).to_be_hidden()
    assert tenu.task("Phone Sam")["due"] == "2026-10-14"


def test_do_tomorrow_saves_a_title_that_was_typed_before_a_reload(notes, visit, tenu):
    notes["A.md"] = "- [ ] Call Sam\n"
    page = visit("/tasks")
    open_task(page, "Call Sam").fill("Call Sam back")
    page.reload()
    expect(page.get_by_role("region", name="Not saved")).to_contain_text("Call Sam back")
    expect(open_task(page, "Call Sam")).to_have_value("Call Sam back")
    button(page, "Do tomorrow").click()
    expect(button(page, "Save")).to_be_hidden()
    assert tenu.task("Call Sam back")["scheduled"] == "2026-10-10"
    expect(page.get_by_role("region", name="Not saved")).to_be_hidden()


@pytest.mark.parametrize(
    ("screen", "label", "command", "key"),
    [
        ("tasks", "New task", "tasks", "title"),
        ("memory", "Something to remember", "memory", "text"),
    ],
)
def test_entries_typed_during_a_slow_save_stay_apart(visit, tenu, screen, label, command, key):
    page = visit(f"/{screen}")
    release = slow_down(page, f"**/api/{screen}")
    page.get_by_label(label).press_sequentially("Buy bread\nCats purr\nHalf a")
    release()
    expect(page.get_by_role("listitem").filter(has_text="Cats purr")).to_be_visible()
    expect(page.get_by_label(label)).to_have_value("Half a")
    assert [each[key] for each in tenu(command)] == ["Buy bread", "Cats purr"]


def test_an_entry_that_is_refused_is_not_lost_under_the_next(visit):
    page = visit("/tasks")
    release = slow_down(page, "**/api/tasks")
    page.get_by_label("New task").fill("x" * 2001)
    page.get_by_label("New task").press_sequentially("\nNext")
    release()
    expect(page.get_by_role("region", name="Not saved")).to_contain_text("x" * 2001)
    expect(page.get_by_label("New task")).to_have_value("Next")


def test_the_memory_note_keeps_what_is_typed_during_a_save_and_merges(notes, visit):
    notes[MEMORY] = "- a\n- b\n"
    page = visit("/memory")
    button(page, "Edit the note").click()
    editor = page.get_by_role("textbox", name=MEMORY)
    editor.fill("- a\n- b\n- c\n")
    release = slow_down(page, "**/api/memory")
    button(page, "Save").click()
    editor.fill("- a\n- b\n- c\n- d\n")
    release()
    expect(toast(page)).to_be_visible()
    notes[MEMORY] = "- theirs\n- b\n- c\n"
    button(page, "Save").click()
    expect(editor).to_be_hidden()
    assert notes[MEMORY] == "- theirs\n- b\n- c\n- d\n"


def test_a_correction_outlives_its_card(visit, tenu):
    tenu("capture", "Call the plumber tomorrow")
    tenu("triage")
    page = visit("/decisions")
    page.locator(".proposal [aria-keyshortcuts=E]").click()
    page.get_by_label("Title").fill("Call Mario, 555-0134")
    tenu("reject", tenu("approvals")[0]["id"])
    unsaved = page.get_by_role("region", name="Not saved")
    expect(unsaved).to_contain_text("Call Mario, 555-0134")
    button(unsaved, "Discard").click()
    expect(unsaved).to_be_hidden()


def double_click_slowly(page, target, between):
    """The second half comes once the first has had its effect."""
    target.click()
    between()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)


def test_a_double_click_never_hits_the_row_that_slides_under_it(notes, visit, tenu):
    notes["A.md"] = "- [ ] One\n- [ ] Two\n"
    for text in ("Call Jo tomorrow", "Call Max on Monday"):
        tenu("capture", text)
        tenu("triage")
    page, sent = visit("/tasks"), []
    page.on("request", lambda request: sent.append(request.url.rpartition("/")[2]))
    one = page.get_by_label("Done: One")
    double_click_slowly(page, one, expect(one).to_be_hidden)
    page.get_by_role("link", name="Decisions").first.click()
    approve = button(page, "Approve")
    expect(approve).to_have_count(2)
    double_click_slowly(page, approve.first, lambda: expect(approve).to_have_count(1))
    page.get_by_role("link", name="Tasks").first.click()
    expect(page.get_by_label("Done: Two")).not_to_be_checked()
    assert (sent.count("complete"), sent.count("decide")) == (1, 1)


def test_an_answer_does_not_pass_to_another_question(visit, bl):
    bl.add("Mailing", "--status", "waiting_user", "--next", "Send me a test email?")
    page = visit()
    page.get_by_label("Your answer").fill("Yes go")
    bl("update", 1, "--session", "a", "--next", "Email all 5000 customers?")
    expect(page.get_by_role("heading", name="Email all 5000 customers?")).to_be_visible()
    button(page, "Answer").click()
    expect(page.get_by_role("alert")).to_contain_text("Nothing was saved")
    expect(page.locator(".conflict p")).to_contain_text(["test email?", "5000 customers?"])
    assert bl("show", 1)["status"] == "waiting_user"
    button(page, "Reply to the new one").click()
    page.get_by_label("Your answer").fill("No")
    button(page, "Answer").click()
    expect(page.get_by_label("Your answer")).to_be_hidden()
    assert bl("show", 1)["next_action"] == "The owner answered: No (to: Email all 5000 customers?)"


def agenda(tenu):
    events = tenu("agenda", "--from", "2026-10-05", "--to", "2026-11-30")
    return [f"{each['start'][5:16]} {each['end'][8:16]} {each['title']}" for each in events]


@pytest.fixture
def gym(tenu):
    when = ("--start", "10:00", "--repeat", "every day until 2026-10-11")
    return tenu("event", "add", "Gym", *when)["details"]["event_id"]


def open_event(page, title):
    page.locator(".calendar").get_by_role("button", name=title).first.click()


def test_the_occurrence_that_was_opened_is_the_one_deleted(visit, tenu, gym):
    moved = ("--date", "2026-10-09", "--start", "14:00", "--title", "Moved")
    tenu("event", "edit", gym, "--on", "2026-10-10", *moved)
    tenu("event", "edit", gym, "--on", "2026-10-11", *moved[:-1], "Other")
    page = visit("/calendar")
    open_event(page, "Other")
    button(page, "Delete").click()
    button(page.get_by_role("alertdialog"), "Delete").click()
    expect(toast(page, "Deleted")).to_be_visible()
    assert agenda(tenu) == ["10-09T10:00 09T11:00 Gym", "10-09T14:00 09T15:00 Moved"]


def test_the_whole_series_shows_its_own_hours_and_merges_a_change(visit, tenu, gym):
    tenu("event", "edit", gym, "--on", "2026-10-09", "--start", "14:00", "--title", "Late")
    page = visit("/calendar")
    open_event(page, "Late")
    page.get_by_label("Ends").fill("16:00")
    button(page, "The whole series").click()
    expect(page.get_by_label("Starts")).to_have_value("10:00")
    tenu("event", "edit", gym, "--series", "--title", "Swim")
    expect(page.get_by_label("Title")).to_have_value("Swim")
    button(page, "Save").click()
    expect(button(page, "Save")).to_be_hidden()
    assert agenda(tenu)[1:] == ["10-10T10:00 10T16:00 Swim", "10-11T10:00 11T16:00 Swim"]


def test_turning_to_the_whole_series_does_not_settle_a_conflict(visit, tenu, gym):
    page = visit("/calendar")
    open_event(page, "Gym")
    page.get_by_label("Title").fill("Typed")
    tenu("event", "edit", gym, "--series", "--title", "Room 12")
    expect(page.get_by_role("dialog")).to_contain_text("Room 12")
    button(page, "The whole series").click()
    expect(page.get_by_label("Last day")).to_be_hidden()
    expect(page.get_by_role("dialog").get_by_text("Room 12").last).to_be_visible()
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_contain_text("Nothing was saved")
    assert all(each.endswith("Room 12") for each in agenda(tenu))


def test_the_last_day_of_a_weekly_event_ends_its_series(visit, tenu):
    page = visit("/calendar")
    button(page, "New event").click()
    typed = {"Title": "Yoga", "Last day": "2026-10-23", "Repeats": "every week"}
    for label, value in typed.items():
        page.get_by_label(label).fill(value)
    button(page, "Save").click()
    expect(toast(page, "which ends on Fri 23 Oct")).to_be_visible()
    assert agenda(tenu) == [f"10-{day}T09:00 {day}T10:00 Yoga" for day in ("09", "16", "23")]


def test_a_postponed_block_is_not_called_scheduled_until_its_note_says_so(notes, visit):
    notes["A.md"] = text = "- [ ] Urgent ⏫ 📅 2026-10-09\n- [ ] Other 📅 2026-10-09\n"
    page = visit()
    button(page, "Plan my day").click()
    page.locator(".timeline").get_by_role("button", name="Urgent").click()
    button(page, "Postpone").click()
    page.locator(".day summary").click()
    expect(page.locator(".day details")).to_contain_text("will go to Sat 10 Oct if you validate")
    assert notes["A.md"] == text
    button(page, "Validate the plan").click()
    expect(toast(page, "1 task deferred")).to_be_visible()
    assert "2026-10-10" in notes["A.md"]
