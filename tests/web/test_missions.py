import json

from playwright.sync_api import expect

from tests.web.toasts import toast


def test_with_no_hub_there_is_no_trace_of_missions(visit):
    page = visit("/chat")
    expect(page.get_by_text("No conversation yet")).to_be_visible()
    expect(page.get_by_role("link", name="Missions")).to_have_count(0)
    expect(page.get_by_role("button", name="Send as a mission")).to_have_count(0)


def test_a_real_mission_outlasts_tenu_and_reaches_another_workspace(
    ollama, hubs, browser, visit, tenu, notes, tmp_path, eventually
):
    skills = tmp_path / "skills.toml"
    skills.write_text(
        "[research-brief]\ndisplay_name = 'Brief'\nmode = 'research'\ntypes = ['note']\n"
        "steps = [{prompt = 'Answer from the items.', most_tokens = 100}]"
    )
    hubs.settings["hub_skills"] = skills
    # It says the same each time. One that rambled to the token limit would fail the mission.
    hubs.settings["llm_model"] = "small-tools"
    hubs.serve()
    tenu.set(hub_url=hubs.url, hub_token=(token := hubs.admit("first")))
    notes["Boiler.md"], notes["Long.md"] = "The boiler dates from 1998.", "a" * 8001

    first = tenu.spawn("serve", "--port", "0", "--json")
    hubs.enter_context(first), hubs.callback(first.kill)
    link = json.loads(first.stdout.readline())["link"]
    page = hubs.enter_context(browser.new_context(service_workers="block")).new_page()
    page.goto(link)
    page.get_by_role("link", name="Chat").click()
    expect(page.get_by_role("heading", name="Chat", level=1)).to_be_visible()
    page.get_by_label("Message", exact=True).fill("How old is the boiler?")
    page.get_by_role("button", name="Send as a mission").click()
    go, box = page.get_by_role("button", name="Send unencrypted"), page.get_by_label("I agree")
    expect(page.get_by_role("checkbox", name="Long note · over 8000")).to_be_disabled()
    page.get_by_role("checkbox", name="Boiler").check()
    expect(page.get_by_text("1 of 20, 27 of 32,000")).to_be_visible()
    expect(go).to_be_disabled()
    box.check()
    notes["Boiler.md"] = "The boiler dates from June 1998."
    expect(page.get_by_text("1 of 20, 32 of 32,000")).to_be_visible()
    expect(go).to_be_disabled()
    box.check()
    go.click()
    expect(toast(page, "Started.")).to_be_visible()
    expect(page.get_by_label("Message", exact=True)).to_have_value("How old is the boiler?")
    first.kill()

    client = hubs.client(token)
    assert any(
        eventually(lambda: "completedAt" in client.get("/assignments").text) for _ in range(4)
    )
    page = visit("/missions")
    expect(page.get_by_role("listitem", name="How old is the boiler?")).to_contain_text("completed")
    page.get_by_role("link", name="Open").click()
    expect(page.get_by_role("log")).to_contain_text("[1] Boiler")
    assert eventually(lambda: tenu("approvals") == [])

    id, phrase = page.url.rpartition("/")[2], tenu("sync", "start")["phrase"]
    here = tenu("conversations", id)["turns"]
    tenu.set(home=tmp_path / "second")
    tenu("sync", "join", phrase)
    assert [t["text"] for t in tenu("conversations", id)["turns"]] == [t["text"] for t in here]
