from playwright.sync_api import expect


def test_a_week_away_is_settled_on_one_screen(visit, tenu, notes):
    notes["Work.md"] = (
        "- [ ] Rent [due:: 2026-10-14]\n- [ ] Thesis [due:: 2026-10-28] [est:: 20h]\n"
    )
    tenu("capture", "I need to send the poster by 23 October.")
    tenu("triage")
    tenu.set(now="2026-10-19T08:00")
    page = visit("/", phone=True)
    back = page.get_by_role("region", name="Welcome back")
    back.get_by_role("button", name="Approve").click()
    expect(back.get_by_role("heading", name="Came in")).to_be_hidden()
    back.get_by_role("button", name="10h", exact=True).click()
    expect(back.get_by_text("The plan counts 20h")).to_be_hidden()
    expect(back.get_by_text("Rent")).to_be_visible()
    back.get_by_role("button", name="I have caught up").click()
    expect(back).to_be_hidden()
    assert tenu.task("Thesis")["left_min"] == 600
    assert tenu.task("Send the poster")["due"] == "2026-10-23"
