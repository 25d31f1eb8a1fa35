from playwright.sync_api import expect


def test_a_rebuild_shows_as_a_run(sample, visit, tenu, eventually):
    page = visit("/control")
    expect(page.get_by_text(f"{len(tenu('tasks', '--all'))} Tasks")).to_be_visible()
    page.get_by_role("button", name="Rebuild").click()
    expect(page.get_by_text("Rebuilding the index")).to_be_visible()
    assert eventually(lambda: tenu("runs")[0]["status"] == "done")
    assert [run["kind"] for run in tenu("runs")] == ["reindex"]


def test_cancelling_a_run_gives_its_capture_back(visit, tenu):
    tenu("capture", "Buy ink on Tuesday")
    tenu("triage")
    page = visit("/control/runs")
    page.get_by_text("waits for you").click()
    page.get_by_role("button", name="Cancel the run").click()
    page.get_by_role("alertdialog").get_by_role("button", name="Cancel the run").click()
    expect(page.get_by_text("cancelled")).to_be_visible()
    assert (tenu("approvals"), len(tenu("inbox"))) == ([], 1)


def test_the_log_shows_the_lines_of_a_change_and_undoes_it(notes, visit, tenu):
    notes["A.md"] = "- [ ] Pay\n"
    tenu("done", tenu.id("Pay"))
    page = visit("/control/log")
    page.get_by_text("Lines changed").click()
    expect(page.get_by_text("+ - [x] Pay")).to_be_visible()
    page.get_by_role("button", name="Undo:").click()
    expect(page.get_by_text("undone", exact=True)).to_be_visible()
    assert notes["A.md"] == "- [ ] Pay\n"


def test_a_domain_is_delegated_and_counts_what_was_done(visit, tenu):
    page = visit("/control/delegations")
    tasks = page.get_by_role("region", name="Tasks")
    tasks.get_by_role("button", name="Delegate").click()
    expect(tasks).to_contain_text("0 of 5 used today")
    tenu("capture", "Buy ink on Tuesday")
    tenu("triage")
    expect(tasks).to_contain_text("1 of 5 used today")
    tasks.get_by_role("button", name="End now").click()
    expect(tasks).not_to_contain_text("used today")


def test_settings_change_the_profile_and_the_language(visit, tenu, monkeypatch):
    monkeypatch.delenv("TENU_LANG")
    tenu("config", "set", "lang", "en")
    page = visit("/control/settings")
    page.get_by_label("Capacity").fill("plenty")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("plenty")
    page.get_by_label("Capacity").fill("4h")
    page.keyboard.press("Enter")
    expect(page.locator(".weekdays")).to_contain_text("Fri4h")
    assert tenu("plan")["capacity_min"] == 240

    page.get_by_role("button", name="Français").click()
    expect(page.get_by_role("heading", name="Centre de contrôle")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "fr")


def test_a_device_that_is_signed_out_is_told_how_to_sign_in(visit, tenu):
    tenu("devices", "add", "Tablet")
    page = visit("/control/devices")
    own = page.get_by_role("listitem").filter(has_text="This device")
    expect(own).not_to_contain_text("Tablet")
    own.get_by_role("button", name="Sign out").click()
    page.get_by_role("alertdialog").get_by_role("button", name="Sign out").click()
    expect(page.get_by_text("tenu open")).to_be_visible()
