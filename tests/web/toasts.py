"""A toast comes and goes, is a dialog, and repeats words of the screen. So it is sought apart."""

from playwright.sync_api import Page


def toast(page, text=None):
    """The latest toast that says this."""
    return page.locator(".toast:not([data-ending-style])").filter(has_text=text).first


def overlook_toasts(monkeypatch):
    """Make each `page.get_by_…` find nothing in a toast."""

    def outside_toasts(find):
        def find_outside(page, *arguments, **options):
            return find(page, *arguments, **options).and_(page.locator(":not(.toasts *)"))

        return find_outside

    for name in ("get_by_label", "get_by_role", "get_by_text", "get_by_title"):
        monkeypatch.setattr(Page, name, outside_toasts(getattr(Page, name)))
