"""What every screen is held to: axe finds nothing serious, and nothing overflows sideways."""

from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
needs_axe = pytest.mark.skipif(not AXE.exists(), reason="no axe: run npm --prefix web ci")


def find_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    found = [
        (each["id"], [node["html"] for node in each["nodes"]])
        for each in page.evaluate(
            "axe.run({resultTypes: ['violations']}).then(all => all.violations)"
        )
        if each["impact"] in ("serious", "critical")
    ]
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        found.append(("overflows", []))
    return found
