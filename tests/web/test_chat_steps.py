import threading

from playwright.sync_api import expect

from bench.stand_in import Call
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


def test_a_models_steps_card_and_prose_are_each_shown_as_what_they_are(model, visit, tenu, notes):
    notes["Shop.md"] = "The shop is insured by Maif.\n"
    seen = threading.Event()

    def add_once_seen(_):
        seen.wait(60)
        return [
            Call("task_add", title="Renew", deadline="Monday"),
            Call("days_off", when="Tuesday"),
        ]

    model.script(Call("agenda"), add_once_seen, "All done!", "It is Maif [1].")
    page = visit("/chat")
    field, log = page.get_by_role("textbox", name="Message"), page.get_by_role("log")
    field.fill("sort all this out as you think best")
    field.press("Enter")
    expect(page.get_by_role("list", name="Steps so far")).to_contain_text("Reading the agenda…")
    seen.set()
    expect(log.get_by_role("article")).to_contain_text("Renew")
    expect(page.get_by_role("button", name="Send", exact=True)).to_be_visible()
    expect(log).not_to_contain_text("All done")

    field.fill("Who insures the shop?")
    field.press("Enter")
    expect(log.get_by_role("figure", name="Written by the model")).to_contain_text(
        "It is Maif [1]."
    )
