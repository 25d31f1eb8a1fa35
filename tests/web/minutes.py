"""Let time pass in a page whose clock is installed."""

from playwright.sync_api import expect

MOST_MINUTES = 15


def pass_minutes_until(page, locator, text):
    """One minute may not do: a read that is under way swallows the page's next one."""
    for _ in range(MOST_MINUTES):
        page.clock.fast_forward("01:00")
        try:
            expect(locator).to_contain_text(text, timeout=1000)
        except AssertionError:
            continue
        return
    expect(locator).to_contain_text(text)
