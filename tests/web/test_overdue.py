import pytest
from playwright.sync_api import expect

from tenu.tasks.overdue import offer_overdue_card
from tenu.workspace import Workspace, resolve_settings
from tests.web.toasts import toast


@pytest.fixture
def overdue(notes):
    """Write this many long-overdue tasks, and offer their card."""

    def overdue(count):
        notes["A.md"] = "".join(f"- [ ] Chore {n} 📅 2026-08-01\n" for n in range(count))
        with Workspace(resolve_settings({})) as ws:
            ws.index.refresh()
            offer_overdue_card(ws, "person")
        return notes["A.md"]

    return overdue


def test_four_choices_are_made_by_keyboard_and_undone_together(visit, notes, overdue):
    before = overdue(4)
    page = visit("/decisions")
    expect(page.get_by_role("listitem", name="Chore 3")).to_be_visible()
    for key in "ja":
        page.keyboard.press(key)
    expect(toast(page, "Choose for at least one task.")).to_be_visible()
    page.get_by_role("listitem", name="Chore 0").focus()
    for key in "12":
        page.keyboard.press(key)
    day = page.get_by_label("New deadline: Chore 1")
    expect(day).to_be_focused()
    day.fill("2026-11-02")
    for key in ("Enter", "4", "ArrowUp", "3", "4", "a"):
        page.keyboard.press(key)
    expect(page.get_by_text("Nothing waits for you.")).to_be_visible()
    assert notes["A.md"].splitlines() == [
        "- [ ] Chore 0 📅 2026-08-01 ⏳ 2026-10-09",
        "- [ ] Chore 1 📅 2026-11-02",
        "- [ ] Chore 2 #someday 📅 2026-08-01",
        "- [-] Chore 3 📅 2026-08-01 ❌ 2026-10-09",
    ]
    toast(page).get_by_role("button", name="Undo").click()
    expect(page.get_by_role("listitem", name="Chore 3")).to_be_visible()
    assert notes["A.md"] == before


def test_500_tasks_are_settled_on_a_phone(visit, tenu, overdue):
    overdue(500)
    page = visit("/decisions", phone=True)
    page.get_by_role("listitem", name="Chore 499").get_by_role("button", name="Drop").click()
    page.get_by_role("button", name="Apply 1 of 500").click()
    expect(page.get_by_text("499 tasks are over 30 days overdue.")).to_be_visible()
    page.get_by_role("listitem", name="Chore 7", exact=True).get_by_text("Keep").click()
    page.get_by_role("group", name="All the rest").get_by_text("Date again").click()
    page.get_by_label("New deadline for them all").fill("2026-12-01")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.get_by_role("button", name="Apply 499 of 499").click()
    expect(page.get_by_text("Nothing waits for you.")).to_be_visible()
    assert [task["due"] for task in tenu("tasks")] == ["2026-08-01"] + ["2026-12-01"] * 498


def test_a_choice_does_not_pass_to_a_task_that_was_reworded(visit, notes, tenu, overdue):
    before = overdue(2)
    page = visit("/decisions")
    page.get_by_role("group", name="All", exact=True).get_by_text("Drop").click()
    notes["A.md"] = before.replace("Chore 1", "Tax return")
    expect(page.get_by_text("1 task changed after you chose")).to_be_visible()
    page.get_by_role("button", name="Apply 1 of 2").click()
    expect(page.get_by_text("1 task is over 30 days overdue.")).to_be_visible()
    assert [task["title"] for task in tenu("tasks")] == ["Tax return"]
