"""Real Chromium against the real server.

The browser is in another zone than the workspace. Any test fails if its page asks another origin,
breaks the content security policy, throws, or opens a native dialog.

`page.get_by_…` finds nothing in a toast: ask `toasts.toast` for one.
"""

import shutil
from datetime import date
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from bench.browser import DESK, PHONE, launch
from tenu.cli.demo import write_sample
from tests.web.busy import wait_while_busy
from tests.web.toasts import overlook_toasts

expect.set_options(timeout=45_000)


@pytest.fixture(scope="package")
def start_browser():
    """Not for the session: while Playwright runs, no other test can start an event loop."""
    if not shutil.which("chromium"):
        pytest.skip("no Chromium on the PATH")
    # A page is closed before the optimizing compilers have paid for their own work.
    with sync_playwright() as playwright:
        yield cache(lambda program: launch(playwright.chromium, program, "--js-flags=--max-opt=1"))


@pytest.fixture
def browser(start_browser, request):
    """The headless shell has Chromium's engine, and builds no window for each test.

    It cannot install an app or notify, so a test of those is marked `whole_browser`.
    """
    shell = shutil.which("chromium-headless-shell")
    if shell and not request.node.get_closest_marker("whole_browser"):
        return start_browser(shell)
    return start_browser(shutil.which("chromium"))


@pytest.fixture(autouse=True)
def toasts_apart(monkeypatch):
    overlook_toasts(monkeypatch)


@pytest.fixture(autouse=True)
def patient_clicks(monkeypatch):
    wait_while_busy(monkeypatch)


@pytest.fixture(autouse=True)
def no_block_nudges(isolated, monkeypatch):
    """Their banners would come over whichever test happens to stop the clock near a block."""
    monkeypatch.setenv("TENU_NOTIFY", "risk")


@pytest.fixture
def sample(notes):
    """The demo's vault. It gives the demo's captures."""
    return write_sample(notes.root, date(2026, 10, 9), "en")


@pytest.fixture
def visit(browser, serve, tenu):
    """Calling it starts the server, signs a browser in, and gives its page at a path."""
    contexts, faults = [], []

    def visit(path="/", *, phone=False, signed_in=True, **options):
        origin = str(serve().base_url)
        options = (PHONE if phone else DESK) | {"service_workers": "block"} | options
        context = browser.new_context(base_url=origin, timezone_id="Asia/Tokyo", **options)
        contexts.append(context)
        context.on("request", lambda r: r.url.startswith(f"{origin}/") or faults.append(r.url))
        context.on("weberror", lambda event: faults.append(event.error))
        context.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        context.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
        page = context.new_page()
        page.set_default_timeout(45_000)
        if signed_in:
            # The link leads to Today, which would start work that the next page cuts short.
            link = tenu("open", "--port", origin.rpartition(":")[2])["link"]
            context.request.get(link, max_redirects=0)
        page.goto(path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
