from datetime import datetime
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.web.toasts import toast


def capture(page, text):
    page.get_by_role("button", name="Capture").last.tap()
    page.get_by_label("What is on your mind?").fill(text)
    page.get_by_role("button", name="Save").tap()
    expect(page.get_by_role("dialog", name="Capture")).to_be_hidden()


def install(visit):
    page = visit(phone=True, service_workers="allow")
    page.evaluate("navigator.serviceWorker.ready")
    page.reload()
    expect(page.get_by_text("Friday 9 October")).to_be_visible()
    return page


def test_two_offline_captures_arrive_once_each_with_their_times(sample, visit, tenu):
    tenu("plan")
    page = install(visit)
    page.context.set_offline(True)
    made = {"Buy stamps": "2026-10-09T07:10:00-04:00", "Ring Ada": "2026-10-09T07:25:00-04:00"}
    for text, at in made.items():
        page.clock.set_fixed_time(datetime.fromisoformat(at))
        capture(page, text)

    page.reload()
    expect(page.get_by_role("region", name="2 captures waiting")).to_contain_text("07:25")
    expect(page.get_by_text("This is a copy from Fri 9 Oct, 08:00.")).to_be_visible()
    expect(page.get_by_role("list", name="Timeline")).to_contain_text("Proofread the catalogue")
    assert tenu("inbox") == []

    # The server takes the first replay, but its answer is lost on the way back.
    sent = []
    page.on("request", lambda r: r.url.endswith("/api/inbox") and sent.append(r.post_data_json))
    page.route("**/api/inbox", lambda route: (route.fetch(), route.abort()), times=1)
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/api/inbox")):
        page.context.set_offline(False)
    page.reload()
    expect(page.get_by_role("region", name="Inbox")).to_contain_text("Inbox2")
    expect(page.get_by_text("waiting on this device")).to_have_count(0)
    assert [body["text"] for body in sent].count("Buy stamps") >= 2
    assert {item["text"]: item["captured_at"] for item in tenu("inbox")} == made
    assert len(tenu("inbox", "--all")) == 2


def test_a_shared_link_waits_to_be_saved(visit, tenu):
    page = install(visit)
    target = page.request.get("/manifest.webmanifest").json()["share_target"]
    shared = {"title": "Papers & inks", "text": "To read", "url": "https://example.org/a?b=1&c=2"}
    page.goto(
        f"{target['action']}?{urlencode({target['params'][k]: v for k, v in shared.items()})}"
    )
    expect(page.get_by_label("What is on your mind?")).to_have_value("\n".join(shared.values()))
    assert tenu("inbox") == []
    page.get_by_role("button", name="Save").tap()
    expect(toast(page, "Captured")).to_be_visible()
    assert [item["text"] for item in tenu("inbox")] == ["\n".join(shared.values())]


@pytest.mark.whole_browser
def test_chromium_finds_the_app_installable(visit):
    page = install(visit)
    errors = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    # Every context of a test is a private one.
    assert {error["errorId"] for error in errors["installabilityErrors"]} <= {"in-incognito"}


def test_one_key_captures_from_any_screen_and_a_draft_outlasts_a_reload(visit, tenu):
    page = visit("/review")
    expect(page.get_by_role("heading", name="Review")).to_be_visible()
    page.keyboard.press("c")
    expect(page.get_by_label("What is on your mind?")).to_be_focused()
    page.keyboard.type("Half a thought")
    page.reload()
    expect(page.get_by_role("heading", name="Review")).to_be_visible()
    page.keyboard.press("c")
    expect(page.get_by_label("What is on your mind?")).to_be_focused()
    page.keyboard.press("Enter")
    expect(toast(page, "Half a thought")).to_be_visible()
    assert [item["text"] for item in tenu("inbox")] == ["Half a thought"]


def test_dictation_adds_what_the_browser_heard(visit):
    page = visit()
    page.evaluate("""() => { window.SpeechRecognition = class {
        start() { this.onresult({ resultIndex: 0, results: [[{ transcript: "buy ink" }]] }) }
        abort() {}
    } }""")
    page.get_by_role("button", name="Capture").first.click()
    expect(page.get_by_text("may send the audio to its maker")).to_be_visible()
    page.get_by_role("button", name="Dictate").click()
    expect(page.get_by_label("What is on your mind?")).to_have_value("buy ink")
