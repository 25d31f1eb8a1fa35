"""Two people use one browser, and neither gets anything of the other's."""

import json
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tenu.api.accounts import make_code
from tests.web.toasts import toast

REMINDER = "- [ ] {} [ctx:: reminder] [due:: 2026-10-09T07:55]\n"
THOUGHT = "What is on your mind?"
# What the first release left in a browser.
FORMER_STORAGE = """async ([identity, captures]) => {
    localStorage.setItem("identity", JSON.stringify(identity));
    localStorage.setItem("draft", "An old draft");
    const opening = indexedDB.open("outbox");
    opening.onupgradeneeded = () => opening.result.createObjectStore("captures");
    await new Promise((done) => { opening.onsuccess = done });
    const writing = opening.result.transaction("captures", "readwrite");
    for (const held of captures) writing.objectStore("captures").put(held, held.key);
    await new Promise((done) => { writing.oncomplete = done });
}"""


@pytest.fixture
def add_user(tenu, tmp_path):
    def add_user(name, folder):
        (tmp_path / folder).mkdir()
        tenu("user", "add", name, "--vault", tmp_path / folder)
        return tmp_path / folder

    return add_user


@pytest.fixture
def link(ws):
    return lambda page, user: urljoin(page.url, f"/login?code={make_code(ws.state, user)}")


@pytest.fixture
def sign_in(link):
    """Follow a new link in this tab, or in a new one, and give the tab."""

    def sign_in(page, user, *, new_tab=False):
        tab = page.context.new_page() if new_tab else page
        tab.goto(link(page, user))
        expect(tab.get_by_text("Friday 9 October")).to_be_visible()
        return tab

    return sign_in


def open_capture(page):
    page.get_by_role("button", name="Capture").first.click()
    return page.get_by_label(THOUGHT)


def capture_unsent(page, text):
    page.route("**/api/inbox", lambda route: route.abort())
    open_capture(page).fill(text)
    page.keyboard.press("Enter")
    expect(page.get_by_role("region", name="1 capture waiting")).to_be_visible()
    page.goto("/icon.svg")
    page.unroute_all(behavior="wait")


def kept(page):
    return json.dumps(page.context.storage_state(indexed_db=True))


def inbox(page):
    return [item["text"] for item in page.request.get("/api/inbox").json()]


def test_a_draft_waits_for_its_author(visit, add_user, sign_in, tenu):
    add_user("sam", "sam")
    page = visit()
    open_capture(page).fill("A ring for Sam")
    expect(open_capture(sign_in(page, "sam"))).to_have_value("")
    assert [each["user"] for each in tenu("devices") if each["name"] != "token"] == ["sam"]
    expect(open_capture(sign_in(page, "owner"))).to_have_value("A ring for Sam")


def test_a_tab_left_open_shows_nothing_of_either_person(
    visit, add_user, sign_in, notes, eventually
):
    notes["A.md"] = REMINDER.format("Buy a ring")
    (add_user("sam", "sam") / "A.md").write_text(REMINDER.format("See the doctor"))
    first = visit()
    expect(first.get_by_role("status", name="Reminders")).to_contain_text("Buy a ring")
    second = sign_in(first, "sam", new_tab=True)
    expect(second.get_by_role("status", name="Reminders").locator("strong")).to_have_text(
        ["See the doctor"]
    )
    expect(first.get_by_role("heading", name="Someone else has signed in")).to_be_visible()
    assert "ring" not in first.inner_text("body")
    assert eventually(lambda: "Buy a ring" not in kept(first))
    sign_in(second, "owner")
    expect(first.get_by_role("status", name="Reminders").locator("strong")).to_have_text(
        ["Buy a ring"]
    )


def test_a_tab_that_heard_nothing_cannot_save_into_another_vault(
    visit, add_user, link, sign_in, notes
):
    theirs = add_user("sam", "sam")
    page = visit("/icon.svg")
    page.route("**/api/events*", lambda route: route.abort())
    page.goto("/memory")
    page.get_by_role("button", name="Edit the note").click()
    page.locator(".note-editor").fill("- I am afraid of geese\n")
    page.request.get(link(page, "sam"))
    with page.expect_response(lambda response: response.request.method == "PUT"):
        page.get_by_role("dialog").get_by_role("button", name="Save").click()
    assert [*theirs.rglob("*.md")] == []
    expect(page.get_by_role("heading", name="Someone else has signed in")).to_be_visible()

    sign_in(page, "owner", new_tab=True)
    expect(page.locator(".note-editor")).to_have_value("- I am afraid of geese\n")
    page.get_by_role("dialog").get_by_role("button", name="Save").click()
    expect(page.locator(".note-editor")).to_have_count(0)
    assert any(b"geese" in text for text in notes.snapshot().values())


def test_a_revoked_browser_shows_nothing_offline(visit, tenu, notes, eventually):
    notes["A.md"] = REMINDER.format("Buy a ring")
    page = visit(service_workers="allow")
    page.evaluate("navigator.serviceWorker.ready")
    expect(page.get_by_role("status", name="Reminders")).to_contain_text("Buy a ring")
    page.context.set_offline(True)
    page.reload()
    expect(page.get_by_role("status", name="Reminders")).to_contain_text("Buy a ring")
    tenu("devices", "revoke", tenu("devices")[0]["id"])
    page.context.set_offline(False)
    page.reload()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    page.context.set_offline(True)
    page.reload()
    expect(page.get_by_role("alert").first).to_be_visible()
    expect(page.get_by_text("Buy a ring")).to_have_count(0)
    assert eventually(lambda: "Buy a ring" not in kept(page))


def test_a_reused_name_inherits_no_capture(visit, add_user, sign_in, tenu):
    first = add_user("sam", "first")
    page = sign_in(visit(signed_in=False), "sam")
    capture_unsent(page, "Of the first Sam")
    tenu("user", "remove", "sam")
    add_user("sam", "second")
    open_capture(sign_in(page, "sam")).fill("Of the second Sam")
    page.keyboard.press("Enter")
    expect(page.get_by_role("region", name="Inbox")).to_contain_text("Of the second Sam")
    assert inbox(page) == ["Of the second Sam"]

    tenu("user", "remove", "sam")
    tenu("user", "add", "sam", "--vault", first)
    expect(toast(sign_in(page, "sam"), "Of the first Sam")).to_be_visible()


def test_what_the_first_release_kept_reaches_its_author_alone(visit, add_user, sign_in, tenu):
    add_user("sam", "first")
    tenu("user", "remove", "sam")
    add_user("sam", "second")
    page = visit("/icon.svg", signed_in=False)
    identity = {"user": "owner", "vault": "vault", "lang": "en", "tz": "America/Toronto"}
    captures = [
        {"key": user, "text": f"By {user}", "at": "2026-10-09T11:00:00Z", "user": user}
        for user in ("owner", "sam")
    ]
    page.evaluate(FORMER_STORAGE, [identity, captures])
    expect(open_capture(sign_in(page, "sam"))).to_have_value("")
    page.get_by_label(THOUGHT).fill("New")
    page.keyboard.press("Enter")
    expect(toast(page, "New")).to_be_visible()
    assert inbox(page) == ["New"]
    expect(toast(sign_in(page, "owner"), "By owner")).to_be_visible()
    expect(open_capture(page)).to_have_value("An old draft")


def test_the_owner_can_send_here_what_was_captured_for_another_vault(visit, sign_in):
    page = visit("/icon.svg", signed_in=False)
    held = {"key": "k", "text": "Buy ink", "at": "2026-10-09T11:00:00Z", "user": "owner"}
    page.evaluate(FORMER_STORAGE, [None, [held | {"person": "0123", "vault": "Old notes"}]])
    expect(sign_in(page, "owner").get_by_text("another vault, “Old notes”")).to_be_visible()
    assert inbox(page) == []
    page.get_by_role("button", name="Send to this vault").click()
    expect(toast(page, "Buy ink")).to_be_visible()


def test_a_spent_link_names_who_is_still_signed_in(visit, add_user, link, tenu):
    add_user("sam", "sam")
    page = visit(signed_in=False)
    spent = link(page, "sam")
    page.goto(spent)
    page.goto(spent)
    expect(page.get_by_text("still signed in as sam")).to_be_visible()
    expect(page.get_by_role("navigation")).to_have_count(0)
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_text("tenu open --user sam")).to_be_visible()
    assert [each["name"] for each in tenu("devices")] == ["token"]

    page.goto(tenu("open", "--user", "sam", "--port", page.evaluate("location.port"))["link"])
    page.goto(spent)
    page.get_by_role("button", name="Continue as sam").click()
    expect(page.get_by_text("sam · sam")).to_be_visible()
