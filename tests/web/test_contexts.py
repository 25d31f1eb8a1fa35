from playwright.sync_api import expect

PROFILE = "99_Assistant/Profile.md"


def test_a_context_is_given_hours_that_are_then_changed_and_removed(visit, notes):
    page = visit("/control/settings")
    page.get_by_label("Context", exact=True).fill("@home")
    page.get_by_label("When").fill("evenings")
    page.keyboard.press("Enter")
    expect(page.get_by_text("“evenings” will not do as the hours of @home.")).to_be_visible()
    page.get_by_label("When").fill("Sat-Sun 10-18")
    page.keyboard.press("Enter")
    expect(page.get_by_text("10:00-18:00", exact=True)).to_have_count(2)
    expect(page.get_by_label("When")).to_have_value("")
    page.get_by_label("@home").fill("22:00-02:00")
    page.keyboard.press("Enter")
    expect(page.get_by_text("22:00-02:00", exact=True)).to_have_count(7)
    assert notes[PROFILE].splitlines()[-1] == "- Hours @home: 22:00-02:00"
    page.get_by_role("button", name="Remove").click()
    page.get_by_role("alertdialog").get_by_role("button", name="Remove").click()
    expect(page.get_by_label("@home")).to_be_hidden()
    assert "@home" not in notes[PROFILE]


def test_a_project_is_added_with_a_context(visit):
    page = visit("/tasks/projects")
    page.get_by_role("button", name="New project").click()
    page.get_by_label("Name").fill("Flat")
    page.get_by_label("Context").fill("home")
    page.keyboard.press("Enter")
    expect(page.get_by_role("listitem").filter(has_text="Flat")).to_contain_text("@home")
