"""Weigh Today's first load, and time a capture and a long list on a slowed phone."""

import statistics
import tempfile
import time
from pathlib import Path

from browser import PHONE, launch_chromium
from harness import Row, main, ratio, side_by_side, tenu
from playwright.sync_api import BrowserContext, Page
from server import percentile, serving

SLOWED = 4
COUNT_TAPS = "window.taps = 0; addEventListener('touchend', () => window.taps++, true)"
# Playwright's locators would run their own large script on the slowed processor.
FIND = """async (selector) => {
    do await new Promise(requestAnimationFrame); while (!document.querySelector(selector));
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
SCROLL = """async () => {
    const frames = [];
    for (let last = performance.now(); frames.length < 300; ) {
        scrollBy(0, 40);
        const now = await new Promise(requestAnimationFrame);
        frames.push((now - last) / 1000);
        last = now;
    }
    return frames.slice(1);
}"""


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as folder, launch_chromium() as browser:
        vault = Path(folder, "vault")
        with serving(vault, 1_000) as api:
            context = browser.new_context(base_url=str(api.base_url), **PHONE)
            context.add_init_script(COUNT_TAPS)
            script = install(context, tenu(vault, "open", "--port", str(api.base_url.port))["link"])
            taps: list[int] = []
            trials = {"app": lambda: capture(context, taps), "floor": lambda: open_blank(context)}
            times = side_by_side(trials, 9)
            if len(api.get("/api/inbox").json()) != len(taps):
                raise SystemExit("a capture is missing")
            short, long = (scroll(context, f"/tasks?view={view}") for view in ("upcoming", "all"))
    return [
        ("Script of Today's first load, compressed", f"{script / 1000:.0f} kB", "200 kB"),
        ("Opening the app to a saved capture: taps", str(max(taps)), "2"),
        ("Its time, against opening a bare page", ratio(times["app"], times["floor"]), "2 s"),
        ("A frame of scrolling, 95th percentile, 10,000 tasks against few", ratio(long, short), ""),
    ]


def install(context: BrowserContext, link: str) -> int:
    """Give the bytes of script that the first page took. The worker fetches the other screens."""
    with context.new_page() as page:
        requests = []
        page.on("requestfinished", lambda request: requests.append(request))
        page.goto(link)
        page.get_by_role("list", name="Timeline").wait_for()
        page.evaluate("navigator.serviceWorker.ready")
        return sum(r.sizes()["responseBodySize"] for r in requests if r.url.endswith(".js"))


def slow_page(context: BrowserContext) -> Page:
    page = context.new_page()
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    return page


def capture(context: BrowserContext, taps: list[int]) -> float:
    """The text is put in at once, in whatever has the focus. It ends with the server's answer."""
    with slow_page(context) as page:
        started = time.perf_counter()
        page.goto("/", wait_until="commit")
        page.touchscreen.tap(*page.evaluate(FIND, ".foot .capture"))
        save = page.evaluate(FIND, ".dialog:has(textarea:focus) [type=submit]")
        page.keyboard.insert_text(f"Thought {len(taps)}")
        with page.expect_response("**/api/inbox"):
            page.touchscreen.tap(*save)
        seconds = time.perf_counter() - started
        # By its receipt it has left the outbox, and the next round will not send it again.
        page.locator(".toast").wait_for()
        taps.append(page.evaluate("window.taps"))
    return seconds


def open_blank(context: BrowserContext) -> float:
    with slow_page(context) as page:
        started = time.perf_counter()
        page.goto("/api/health")
        return time.perf_counter() - started


def scroll(context: BrowserContext, path: str) -> float:
    with slow_page(context) as page:
        page.goto(path)
        page.locator(".task-line").first.wait_for()
        return statistics.median(percentile(page.evaluate(SCROLL)) for _ in range(3))


if __name__ == "__main__":
    main(__doc__, measure)
