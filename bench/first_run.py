"""Take three untidy vaults through the first run in a browser, and judge the first week.

The vaults are model-written, and their real tasks model-labelled. Each guess of Tenu's is taken,
and all that is long overdue is dropped, unless it is labelled as a real task.
"""

import json
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from browser import DESK, launch_chromium
from harness import TENU, Row, environment, main
from playwright.sync_api import Page

DATA = Path(__file__).with_name("untidy")
LANGS = {"student": "fr", "freelancer": "en", "journal": "en"}
DAYS = 7


@contextmanager
def serving(name: str) -> Iterator[str]:
    """Serve a copy of a vault, and give the link that signs in."""
    with tempfile.TemporaryDirectory() as folder:
        vault = shutil.copytree(DATA / name, Path(folder, name))
        clock = {"TENU_TZ": "Europe/Paris", "TENU_NOW": "2026-10-12T07:30"}
        env = environment(vault) | clock | {"TENU_LANG": LANGS[name]}
        command = [TENU, "serve", "--port", "0", "--json"]
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as server:
            try:
                yield json.loads(server.stdout.readline())["link"]
            finally:
                server.terminate()


def is_real(title: str, path: str, labels: list[list[str]]) -> bool:
    return any(path == own and (words in title or title in words) for own, words in labels)


def share_of_real(page: Page, labels: list[list[str]]) -> str:
    week = page.evaluate("fetch('/api/week').then(answer => answer.json())")
    blocks = [block for day in week["days"][:DAYS] for block in day["blocks"] if block["task_id"]]
    real = sum(
        is_real(each["title"].rpartition(" › ")[2], each["source"].rpartition(":")[0], labels)
        for each in blocks
    )
    return f"{real / len(blocks):.0%} ({real} of {len(blocks)})"


def go_through(page: Page, labels: list[list[str]]) -> str:
    """Go through the steps, and say what was asked."""
    page.locator("a[href='/control/start']").click()
    page.locator(".source-row").first.wait_for()
    sources = page.locator(".source-row").count()
    overdue_read = page.expect_response("**/api/tasks/overdue")
    with overdue_read as answer:
        page.locator("main .actions .primary").click()
    overdue = answer.value.json()
    for number, task in enumerate(overdue):
        choices = page.locator("ul.overdue > li").nth(number).get_by_role("button")
        choices.nth(0 if is_real(task["title"], task["path"], labels) else 3).click()
    if overdue:
        page.locator("article .primary").click()
        page.locator("ul.overdue").wait_for(state="detached")
    for step in ("hours", "calendar", "plan"):
        page.locator("main header .actions button").last.click()
        page.wait_for_url(f"**/{step}")
    return f"{sources} sources, {len(overdue)} overdue tasks, hours, a calendar"


def measure() -> list[Row]:
    rows = []
    with launch_chromium() as browser:
        for name in LANGS:
            lines = (DATA / f"{name}.tasks.txt").read_text("utf-8").splitlines()
            labels = [line.split("\t") for line in lines]
            with serving(name) as link, browser.new_context(**DESK) as context:
                page = context.new_page()
                page.goto(link)
                before = share_of_real(page, labels)
                rows.append((f"Decisions asked, {name}", go_through(page, labels), ""))
                shares = f"{share_of_real(page, labels)}; with no set-up, {before}"
                rows.append((f"Blocks that are real tasks, {name}", shares, ""))
    return rows


if __name__ == "__main__":
    main(__doc__, measure)
