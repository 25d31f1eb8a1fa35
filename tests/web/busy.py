"""A control ignores clicks until its last action has ended, which may be after its result shows."""

from playwright.sync_api import Locator, expect

BUSY = "xpath=ancestor-or-self::*[@aria-busy='true']"


def wait_while_busy(monkeypatch):
    """Make each click or tap wait for its control, as it already waits for one that is disabled."""

    def once_idle(act):
        def act_once_idle(control, *arguments, **options):
            if not options.get("force"):
                expect(control.locator(BUSY)).to_have_count(0)
            return act(control, *arguments, **options)

        return act_once_idle

    for name in ("click", "tap"):
        monkeypatch.setattr(Locator, name, once_idle(getattr(Locator, name)))
