from playwright.sync_api import expect

from tests.web.toasts import toast

MINUTES = "Call the framer tomorrow. I need to renew the insurance by Monday. Buy ink on Tuesday."


def test_a_batch_unfolds_and_is_decided_by_keyboard(visit, tenu):
    tenu("capture", MINUTES)
    page = visit("/decisions")
    page.get_by_role("button", name="Triage all").click()
    badge, cards = page.locator(".sidebar .badge"), page.get_by_role("article")
    expect(badge).to_have_text("3")
    expect(cards).to_have_count(1)

    for key in "jej":
        page.keyboard.press(key)
    expect(cards.filter(has_text="Call the framer")).to_be_focused()
    page.keyboard.press("r")
    expect(cards.filter(has_text="Renew the insurance")).to_be_focused()
    page.keyboard.press("e")
    expect(page.get_by_label("Title")).to_be_focused()
    page.keyboard.press("End")
    page.keyboard.type(" of the car")
    page.get_by_label("Minutes").fill("25")
    page.keyboard.press("Enter")
    expect(badge).to_have_text("1")
    expect(cards.filter(has_text="Buy ink")).to_be_focused()
    page.keyboard.press("a")
    expect(page.get_by_text("Nothing waits for you.")).to_be_visible()
    expect(badge).to_be_hidden()
    assert [(t["title"], t["due"] or t["scheduled"], t["estimate_min"]) for t in tenu("tasks")] == [
        ("Renew the insurance of the car", "2026-10-12", 25),
        ("Buy ink", "2026-10-13", None),
    ]

    page.get_by_role("link", name="Control centre").click()
    expect(page.get_by_text("3 Decided")).to_be_visible()


def test_a_batch_is_approved_and_undone_as_one(visit, tenu):
    tenu("capture", MINUTES)
    tenu("triage")
    page = visit("/decisions")
    page.get_by_role("button", name="Approve all").click()
    expect(toast(page, "3 cards approved.")).to_be_visible()
    assert len(tenu("tasks")) == 3
    toast(page, "3 cards approved.").get_by_role("button", name="Undo").click()
    expect(page.get_by_text("3 cards from one triage")).to_be_visible()
    assert tenu("tasks") == []


def test_a_refused_correction_keeps_what_was_typed(visit, tenu, notes):
    tenu("capture", "Buy ink on Tuesday")
    tenu("triage")
    page = visit()
    page.get_by_role("button", name="Correct").click()
    page.get_by_label("Repeats").fill("now and then")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("now and then")
    expect(page.get_by_label("Repeats")).to_have_value("now and then")

    page.get_by_label("Make it").select_option("note")
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_text("Nothing waits for you.")).to_be_visible()
    assert "Buy ink on Tuesday" in notes["Notes/Buy ink.md"]


def test_a_plan_is_validated_from_the_queue(notes, visit, tenu):
    notes["A.md"] = "- [ ] Tender [est:: 6h] 📅 2026-10-09\n- [ ] Filing [est:: 1h] 📅 2026-10-08\n"
    tenu("plan")
    page = visit("/decisions")
    page.get_by_label("Filing goes to").uncheck()
    page.get_by_role("button", name="Validate the plan").click()
    expect(page.get_by_text("Nothing waits for you.")).to_be_visible()
    assert tenu("plan")["status"] == "validated"
    assert tenu.task("Filing")["scheduled"] is None
