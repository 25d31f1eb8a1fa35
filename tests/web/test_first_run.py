"""The first run, in the app."""

import pytest
from playwright.sync_api import expect

from tests.web.checks import find_faults, needs_axe


@pytest.fixture(autouse=True)
def untouched(monkeypatch):
    monkeypatch.delenv("TENU_FIRST_RUN")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


@needs_axe
def test_it_leads_from_a_folder_to_a_week(visit, tenu, notes):
    notes["Ideas.md"] = "- [ ] Paint the sign\n"
    notes["Course.md"] = "- [ ] Exercise one\n- [ ] Exercise two\n"
    notes["TODO.md"] = "- [ ] Ancient 📅 2026-01-05\n"
    page = visit(phone=True)
    page.get_by_role("link", name="Set up Tenu").click()
    course = page.get_by_role("listitem", name="Course.md")
    expect(course).to_contain_text("Exercise one · Exercise two")
    course.get_by_role("button", name="Checklist").press("ArrowDown")
    page.keyboard.press("1")
    assert find_faults(page) == []
    press(page, "Confirm these choices")

    page.get_by_role("group", name="Ancient").get_by_role("button", name="Drop").click()
    assert notes["TODO.md"].startswith("- [ ]")
    page.get_by_role("button", name="Apply").click()
    expect(page.get_by_text("No task is over 30 days overdue.")).to_be_visible()
    for title in ("Your working hours", "Your calendar", "Your week"):
        press(page, "Next")
        expect(page.get_by_role("heading", level=1)).to_have_text(title)
    expect(page.get_by_role("main")).to_contain_text("Paint the sign")
    expect(page.get_by_role("main")).not_to_contain_text("Exercise")
    press(page, "Go to Today")
    expect(page.get_by_role("heading", level=1)).to_have_text("Today")
    expect(page.get_by_role("link", name="Set up Tenu")).to_be_hidden()


def test_it_can_be_turned_down(visit, tenu, notes):
    page = visit()
    press(page, "No, thanks")
    expect(page.get_by_role("link", name="Set up Tenu")).to_be_hidden()
    assert tenu("today")["offers_first_run"] is False
