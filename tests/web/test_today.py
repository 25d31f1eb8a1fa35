import re

from playwright.sync_api import expect

from tests.web.toasts import toast


def block(page, title):
    return page.get_by_role("list", name="Timeline").get_by_role("listitem").filter(has_text=title)


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def test_the_morning_goes_from_proposal_to_validated_plan(visit, tenu, notes):
    before = "- [ ] Tender [est:: 6h] 📅 2026-10-09\n- [ ] Filing [est:: 1h] 📅 2026-10-08\n"
    notes["A.md"] = before
    page = visit()
    button(page, "Plan my day").click()
    expect(page.get_by_text("The day is overloaded by 1h.")).to_be_visible()
    expect(block(page, "Tender").first).to_contain_text("09:00–12:00")
    expect(page.get_by_title("Now")).to_have_text("08:00")
    expect(page.get_by_label("Filing goes to Mon 12 Oct")).to_be_checked()
    assert notes["A.md"] == before

    button(page, "Validate the plan").click()
    expect(page.get_by_text("Friday 9 October · Plan validated")).to_be_visible()
    expect(page.get_by_text("overloaded")).to_be_hidden()
    assert tenu("plan")["status"] == "validated"
    assert tenu.task("Filing")["scheduled"] == "2026-10-12"

    button(toast(page, "validated"), "Undo").click()
    expect(button(page, "Validate the plan")).to_be_visible()
    assert notes["A.md"] == before


def test_a_task_of_high_priority_is_deferred_only_if_ticked(notes, visit, tenu):
    notes["A.md"] = "".join(f"- [ ] {n} [est:: 6h] ⏫ ⏳ 2026-10-09\n" for n in ("Audit", "Budget"))
    tenu("plan")
    page = visit()
    expect(page.get_by_label(re.compile("goes to"))).not_to_be_checked()
    button(page, "Validate the plan").click()
    expect(page.get_by_text("Plan validated")).to_be_visible()
    assert {task["scheduled"] for task in tenu("tasks")} == {"2026-10-09"}

    page.get_by_role("button", name="Defer:").click()
    page.get_by_label(re.compile("goes to")).check()
    button(page, "Apply").click()
    expect(button(page, "Apply")).to_be_hidden()
    assert {task["scheduled"] for task in tenu("tasks")} == {"2026-10-09", "2026-10-12"}


def test_a_dragged_block_shows_its_diff_before_it_applies(notes, visit, tenu):
    notes["A.md"] = "- [ ] Write [est:: 1h] 📅 2026-10-09\n- [ ] Ring [due:: 2026-10-09T15:00]\n"
    tenu("plan")
    tenu("plan", "validate")
    page = visit()
    box = block(page, "Write").bounding_box()
    page.mouse.move(box["x"] + 200, box["y"] + 20)
    page.mouse.down()
    page.mouse.move(box["x"] + 200, box["y"] + 20 + 2 * box["height"], steps=5)
    page.mouse.up()
    expect(page.get_by_text("Write moves to 11:00-12:00")).to_be_visible()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(button(page, "Repair the plan")).to_be_hidden()
    assert "09:00-10:00 Write" in tenu.planned()

    button(page, "Apply").click()
    expect(button(page, "Apply")).to_be_hidden()
    assert "11:00-12:00 Write" in tenu.planned()


def test_a_block_says_why_and_is_validated_postponed_or_completed(notes, visit, tenu):
    titles = ("Proofread", "Answer the library", "File the tax")
    notes["A.md"] = "".join(f"- [ ] {title} [est:: 1h] ⏳ 2026-10-09\n" for title in titles)
    reasons = {each["title"]: each["reason"] for each in tenu("plan")["blocks"]}
    page = visit(phone=True)
    block(page, "Proofread").get_by_role("button").first.tap()
    expect(page.get_by_role("dialog")).to_contain_text(reasons["Proofread"])
    button(page, "Validate this block").tap()
    expect(block(page, "Proofread").get_by_label("Validated at this time")).to_be_visible()

    block(page, "Answer the library").get_by_role("button").first.tap()
    page.get_by_label("Another day").fill("2026-10-13")
    button(page, "Postpone").tap()
    expect(page.get_by_label("Answer the library goes to Tue 13 Oct")).to_be_checked()
    button(page, "Validate the plan").tap()
    expect(page.get_by_text("Plan validated")).to_be_visible()
    assert tenu.task("Answer the library")["scheduled"] == "2026-10-13"

    block(page, "File the tax").get_by_role("checkbox").tap()
    expect(page.get_by_text("Plan under way")).to_be_visible()
    assert tenu.task("File the tax")["status"] == "done"


def test_a_proposal_follows_an_edit_of_the_notes(notes, visit, tenu):
    notes["A.md"] = "- [ ] First 📅 2026-10-09\n"
    tenu("plan")
    page = visit()
    expect(block(page, "First")).to_be_visible()
    notes["B.md"] = "- [ ] Second 📅 2026-10-09\n"
    expect(block(page, "Second")).to_be_visible()


def test_the_day_is_closed_from_its_review(sample, visit, tenu):
    tenu("plan")
    tenu("plan", "validate", "--no-deferrals")
    page = visit()
    page.get_by_role("link", name="Close the day").click()
    button(page.get_by_role("group", name="Proofread the catalogue"), "Done").click()
    button(page, "Close the day").click()
    expect(page.get_by_text("This day is closed.")).to_be_visible()

    page.get_by_role("main").get_by_role("link", name="Week").click()
    page.get_by_role("button", name="Wednesday 7 October. Done: 2.").click()
    page.get_by_role("link", name="Pay the rent").click()
    expect(page.get_by_label("Done: Pay the rent")).to_be_checked()
    assert tenu.task("Proofread the catalogue")["status"] == "done"


def test_a_block_takes_a_new_length_and_no_toast_covers_the_answer(notes, visit, tenu):
    notes["A.md"] = "- [ ] Report 📅 2026-10-09\n- [ ] Call 📅 2026-10-09\n"
    tenu("plan"), tenu("plan", "validate")
    page = visit(phone=True)
    block(page, "Call").get_by_role("checkbox").click()
    expect(toast(page)).to_be_visible()
    block(page, "Report").get_by_role("button").first.click()
    page.get_by_label("Minutes that it still needs").fill("90")
    button(page, "Change").click()
    card = page.locator(".pending")
    expect(card).to_be_visible()
    expect(page.locator(".toasts")).to_have_css("top", "12px")
    button(card, "Apply").click()
    expect(toast(page, "Validated")).to_be_visible()
    assert tenu.task("Report")["left_min"] == 90
