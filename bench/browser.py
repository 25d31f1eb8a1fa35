"""The Chromium on the PATH, for benchmarks and for tests."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, BrowserType, sync_playwright

DESK: dict[str, Any] = {"viewport": {"width": 1360, "height": 900}}
PHONE: dict[str, Any] = {
    "viewport": {"width": 360, "height": 760},
    "is_mobile": True,
    "has_touch": True,
}
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
_FEATURES_OFF = (
    # Each new window would load the pages of an address bar that nobody sees, and a spare process.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    # Playwright turns these off too, but Chromium reads only the last such flag.
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"),
    *("AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"),
    *("OptimizationHints", "PreconnectToSearch", "HttpsUpgrades"),
)


@contextmanager
def launch_chromium(*more_flags: str) -> Iterator[Browser]:
    """With none on the PATH, it is the one that `playwright install chromium` puts in place."""
    with sync_playwright() as playwright:
        yield launch(playwright.chromium, shutil.which("chromium"), *more_flags)


def launch(chromium: BrowserType, program: str | None, *more_flags: str) -> Browser:
    """Start one build of Chromium, with its background work turned off."""
    flags = [*_QUIET, f"--disable-features={','.join(_FEATURES_OFF)}", *more_flags]
    return chromium.launch(executable_path=program, args=flags)
