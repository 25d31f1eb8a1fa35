"""A capture goes through triage whole, and reads back as it was typed."""

from playwright.sync_api import expect

REST = r"The door code is 4821 <b>%%x%%</b> `$=y` <%* z %> C:\\share"


def test_the_rest_of_a_capture_is_kept_and_shown_as_it_was_typed(visit, tenu, notes):
    tenu("capture", f"I need to call the plumber.\n{REST}")
    cards = tenu("triage")
    tenu("approve", cards[0]["id"])
    page = visit("/decisions")
    expect(page.get_by_role("article")).to_contain_text("the whole capture")
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("article")).to_have_count(0)

    page.get_by_role("button", name="Find or do").click()
    page.get_by_role("combobox").fill("4821 share")
    page.get_by_role("option", name=REST).first.click()
    expect(page.get_by_role("dialog").get_by_role("listitem").last).to_have_text(REST)
    assert b"<%" not in b"".join(notes.snapshot().values())
