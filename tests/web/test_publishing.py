from playwright.sync_api import expect


def test_the_plan_is_published_and_stopped(on_radicale, visit, tenu, notes, eventually):
    notes["A.md"] = "- [ ] Report [estimate:: 1h] 📅 2026-10-09\n"
    tenu("calendar", "connect", on_radicale.url, "--user", on_radicale.user)
    page = visit("/calendar")
    page.get_by_role("button", name="Publish the plan").click()
    page.get_by_label("Publish my tasks too").check()
    page.get_by_role("button", name="Publish", exact=True).click()
    expect(page.get_by_text("Blocks: 1 · Deadlines: 1")).to_be_visible()
    assert eventually(lambda: len(on_radicale.calendar("Tenu").search()) == 3)

    page.get_by_role("button", name="Stop publishing").click()
    page.get_by_role("alertdialog").get_by_role("button", name="Stop publishing").click()
    expect(page.get_by_label("Publish my tasks too")).to_be_visible()
    assert eventually(lambda: on_radicale.calendar("Tenu").search() == [])
