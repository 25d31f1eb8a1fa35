"""What every screen is held to: axe finds nothing serious, nothing overflows sideways, and on a
phone each control is large enough for a finger."""

from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
needs_axe = pytest.mark.skipif(not AXE.exists(), reason="no axe: run npm --prefix web ci")
# Every finding has the impact of its rule, so the milder rules need not run. Only axe's own list
# of rules gives their impact.
RUN_AXE = """async () => {
    const mild = axe._audit.rules.filter(rule => ["minor", "moderate"].includes(rule.impact));
    const rules = Object.fromEntries(mild.map(rule => [rule.id, {enabled: false}]));
    const results = await axe.run({rules, resultTypes: ["violations"], selectors: false});
    return results.violations;
}"""
PHONE_WIDTH = 760
# As in WCAG 2.5.5, a control's label is part of its target, and a link in a sentence is exempt.
FIND_SMALL_CONTROLS = """() => {
    const controls = `a[href], button, input, select, textarea, summary,
        [role=button], [role=option], [role=checkbox], [role=tab]`;
    const isInSentence = control => getComputedStyle(control).display === "inline"
        && [...control.parentNode.childNodes].some(node => node.data?.trim());
    const isSmall = control => {
        const {width, height} = (control.closest("label") ?? control).getBoundingClientRect();
        return Math.round(Math.min(width, height)) < 44;
    };
    return [...document.querySelectorAll(controls)]
        .filter(control => control.checkVisibility({visibilityProperty: true}))
        .filter(control => !control.matches("[aria-hidden=true], [data-base-ui-focus-guard]"))
        .filter(control => isSmall(control) && !isInSentence(control))
        .map(control => control.outerHTML.slice(0, 200));
}"""


def find_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    found = [
        (each["id"], [node["html"] for node in each["nodes"]])
        for each in page.evaluate(RUN_AXE)
        if each["impact"] in ("serious", "critical")
    ]
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        found.append(("overflows", []))
    if page.viewport_size["width"] < PHONE_WIDTH:
        found += [("under 44 px", [control]) for control in page.evaluate(FIND_SMALL_CONTROLS)]
    return found
