from playwright.sync_api import expect

from tests.web.test_chat import send


def test_several_changes_are_one_card_that_lists_them(visit, tenu, notes):
    notes["A.md"] = "- [ ] Pay the rent\n- [ ] Send the quote\n"
    page = visit("/chat")
    send(page, "the rent is paid, move the quote to Monday and add buy stamps")
    card = page.get_by_role("log").get_by_role("article")
    for title in ("Pay the rent", "Send the quote", "Buy stamps"):
        expect(card).to_contain_text(title)
    card.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("log").locator(".chip")).to_have_text("approved")
    assert {task["title"] for task in tenu("tasks")} == {"Send the quote", "Buy stamps"}
    assert tenu.task("Send the quote")["scheduled"] == "2026-10-12"
