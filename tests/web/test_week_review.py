from playwright.sync_api import expect


def test_the_week_opens_to_its_promises_and_a_task_is_dropped_by_choice(visit, tenu, notes):
    notes["A.md"] = (
        "- [ ] Attic\n- [ ] Audit [due:: 2026-10-07]\n"
        "- [x] Quote [due:: 2026-10-06] [est:: 1h] [spent:: 2h] [completion:: 2026-10-06]\n"
    )
    for day in range(13, 17):
        tenu("postpone", "A.md:1", f"2026-10-{day}")
    page = visit("/review/week")
    page.get_by_text("Promises: 1 kept, 1 missed").click()
    expect(page.get_by_role("region", name="Deadlines")).to_contain_text("Missed")
    expect(page.get_by_role("button", name="Split it")).to_be_visible()
    page.get_by_role("button", name="Drop it").click()
    expect(page.get_by_role("button", name="Split it")).to_be_hidden()
    assert tenu.task("Attic")["status"] == "cancelled"
