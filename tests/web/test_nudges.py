from playwright.sync_api import expect

from tests.web.toasts import toast


def test_a_block_is_started_from_its_notice_and_the_next_waits_out_a_pause(
    visit, tenu, notes, monkeypatch
):
    monkeypatch.delenv("TENU_NOTIFY")
    notes["A.md"] = (
        "- [ ] Report [est:: 1h] 📅 2026-10-09 ⏫\n- [ ] Invoice [est:: 30m] 📅 2026-10-09\n"
    )
    tenu("plan")
    tenu("plan", "validate")
    tenu.set(now="2026-10-09T08:56")
    page = visit("/control/settings", phone=True)
    notices = page.get_by_role("status", name="Reminders")
    expect(notices).to_contain_text("Next: Report")
    notices.get_by_role("button", name="Start").tap()
    expect(notices).to_be_empty()
    assert tenu("timer")["running"]["title"] == "Report"

    page.get_by_role("button", name="Until tomorrow").tap()
    expect(toast(page, "paused until Sat 10 Oct")).to_be_visible()
    tenu.set(now="2026-10-09T10:00")
    page.get_by_role("button", name="Resume").tap()
    notices.get_by_role("button", name="Previous done").tap()
    expect(notices).to_contain_text("Next: InvoicePlanned from 10:05 to 10:35.StartDoneLater")
    assert tenu.task("Report")["status"] == "done"


def test_on_a_phone_a_nudge_scrolls_away_and_a_reminder_stays(visit, tenu, notes, monkeypatch):
    monkeypatch.delenv("TENU_NOTIFY")
    notes["A.md"] = "- [ ] Report [est:: 1h] 📅 2026-10-09\n"
    notes["B.md"] = "".join(f"- [ ] Idea {n} #someday\n" for n in range(40))
    tenu("plan"), tenu("plan", "validate")
    tenu.set(now="2026-10-09T08:56")
    page = visit("/tasks", phone=True)
    notices = page.get_by_role("status", name="Reminders")
    expect(notices).to_contain_text("Next: Report")
    expect(page.get_by_text("41 tasks")).to_be_visible()
    page.evaluate("scrollTo(0, 900)")
    expect(notices).not_to_be_in_viewport()

    tenu("chat", "remind me to call Ann in 2 minutes")
    tenu.set(now="2026-10-09T08:59")
    expect(notices).to_contain_text("Call Ann")
    expect(notices).to_be_in_viewport()
