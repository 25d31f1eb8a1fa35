import pytest
from playwright.sync_api import expect
from starlette.responses import PlainTextResponse

from tenu.api.guard import Guard
from tests.web.checks import find_faults, needs_axe
from tests.web.toasts import toast

EMPTY = {
    "/": "Today has no plan yet",
    "/week": "No deadline ahead.",
    "/tasks": "No open task",
    "/tasks/projects": "No project yet",
    "/calendar": "No event this week.",
    "/decisions": "Nothing waits for you.",
    "/chat": "No conversation yet",
    "/people": "Nobody yet",
    "/memory": "Tenu remembers nothing yet",
    "/backlog": "No agent has added a task yet",
    "/time": "No time was recorded",
    "/review": "nothing to close",
    "/review/week": "0 Done",
    "/control": "Tenu has written no note yet.",
    "/control/log": "Nothing has been changed",
    "/control/sources": "Your notes have no open checkbox.",
    "/control/mail": "Connect a mailbox",
    "/control/schedule": "Morning proposal",
    "/control/runs": "No run yet",
    "/control/delegations": "asks first",
    "/control/devices": "Signed in",
    "/control/voice": "Speech needs the Kokoro model",
    "/control/settings": "You subscribe to no calendar.",
}
OPENED = [
    ("/", ".block.task button"),
    ("/", "text=Correct"),
    ("/", "button.capture:visible"),
    ("/", "text=Take today off"),
    ("/tasks", ".task-line button"),
    ("/week", ".week-day .slab.tentative:visible"),
    ("/calendar", "text=New event"),
    ("/calendar", "text=Paper fair"),
    ("/decisions", "button:text-is('Unfold')"),
    ("/memory", "text=Edit the note"),
    ("/backlog", "button.ticket"),
    ("/control/log", "text=Lines changed"),
    ("/control/devices", "text=Sign out"),
    ("/tasks", ".tick"),
]
FOLLOW_LINK = """path => {
    history.pushState(null, "", path);
    return new Promise(requestAnimationFrame);
}"""


def close_what_is_open(page):
    """Escape closes a dialog, and leaving the screen closes what is open in it."""
    page.keyboard.press("Escape")
    expect(page.locator(".dialog")).to_have_count(0)
    turn_to(page, "/control/runs")


def turn_to(page, path):
    """As a link does, which is much quicker than loading the app again."""
    page.evaluate(FOLLOW_LINK, path)
    wait_for_screen(page, path)


def wait_for_screen(page, path):
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    expect(page.get_by_label("Loading…")).to_have_count(0)
    if path == "/calendar":
        expect(page.locator(".calendar")).to_be_visible()


def test_an_empty_workspace_says_so_and_offers_the_next_step(visit, notes):
    page = visit(phone=True)
    wait_for_screen(page, "/")
    for path, said in EMPTY.items():
        turn_to(page, path)
        expect(page.get_by_text(said).first).to_be_visible()
        expect(page.get_by_role("alert")).to_have_count(0)
    assert notes.snapshot() == {}
    turn_to(page, "/")
    page.get_by_role("button", name="Plan my day").tap()
    page.get_by_role("link", name="Add a task").tap()
    expect(page.get_by_label("New task")).to_be_visible()


def test_a_failed_read_never_looks_like_having_nothing(visit, monkeypatch):
    page = visit("/tasks", phone=True)
    expect(page.get_by_text("No open task")).to_be_visible()
    answer = Guard.__call__

    async def answer_as_a_proxy(guard, scope, receive, send):
        if scope.get("path", "").startswith("/api/"):
            return await PlainTextResponse("Bad gateway", 502)(scope, receive, send)
        return await answer(guard, scope, receive, send)

    # With `page.route`, the browser would keep no cache, and compile the app again at each load.
    monkeypatch.setattr(Guard, "__call__", answer_as_a_proxy)
    for path, said in [*EMPTY.items()][1:]:
        page.goto(path)
        expect(page.get_by_role("alert").first).to_contain_text("This could not be read.")
        expect(page.get_by_text(said)).to_have_count(0)


def test_markup_in_what_people_wrote_stays_text(notes, visit, tenu, bl):
    title = "<script>alert(1)</script> <img src=//example.org/a.png onerror=alert(2)>"
    notes["A.md"] = f"- [ ] {title} [due:: 2026-10-09]\n\n![](https://example.org/b.png)\n"
    notes["Daily/2026-10-09.md"] = f"- 15:00 - 16:00 {title}\n"
    tenu("capture", title)
    tenu("remember", title)
    bl.add(title, "--status", "waiting_user")
    tenu("spent", "A.md:1", "5m")
    tenu("plan")
    page = visit()
    wait_for_screen(page, "/")
    paths = ("/", "/week", "/tasks", "/calendar", "/decisions", "/backlog", "/memory", "/review")
    for path in (*paths, "/time"):
        turn_to(page, path)
        expect(page.get_by_text(title).first).to_be_visible()
        expect(page.locator("main :is(script, img)")).to_have_count(0)


@needs_axe
@pytest.mark.parametrize(("theme", "phone"), [("light", False), ("dark", True)])
def test_axe_finds_nothing_serious_and_nothing_overflows(sample, visit, tenu, bl, theme, phone):
    bl.add("Pick a font", "--status", "waiting_user", "--next", "Serif?")
    bl.add("Fix the shop")
    tenu("capture", sample[0])
    tenu("triage")
    tenu("capture", sample[1])
    framing = tenu("add", "Frame the print for 20 min")["task_id"]
    tenu("spent", framing, "30m")
    tenu("timer", framing, "--now", "2026-10-08T09:00")
    tenu("timer", framing)
    tenu("plan")
    page, found = visit(phone=phone, color_scheme=theme, reduced_motion="reduce"), []

    def check(name):
        found.extend((name, *fault) for fault in find_faults(page))

    wait_for_screen(page, "/")
    for path in EMPTY:
        turn_to(page, path)
        check(path)
    for path, selector in OPENED:
        close_what_is_open(page)
        turn_to(page, path)
        page.locator(selector).first.click()
        expect(page.locator(".skeleton, [aria-busy=true]")).to_have_count(0)
        check(f"{path} {selector}")
    expect(toast(page)).to_be_visible()
    page.locator(".tick").nth(1).click()
    expect(page.locator(".toast")).to_have_count(2)
    if phone:
        assert page.locator(".toasts").bounding_box()["height"] < 60
    page.keyboard.press("Control+k")
    expect(page.get_by_role("option").first).to_be_visible()
    check("palette and receipt")
    page.context.clear_cookies()
    page.reload()
    expect(page.get_by_text("tenu open")).to_be_visible()
    check("signed out")
    assert found == []
