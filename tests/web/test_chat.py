import asyncio
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tenu.mcp.server import Server
from tests.web.toasts import toast


def send(page, message):
    page.get_by_role("textbox", name="Message").fill(message)
    page.keyboard.press("Enter")


@pytest.mark.parametrize("surface", ["terminal", "/chat", "/", "mcp"])
def test_every_surface_shows_a_proposal_and_how_it_is_decided(surface, visit, tenu, notes):
    notes["A.md"] = "- [ ] Water the ferns\n"
    if surface == "terminal":
        shown = tenu.run("chat", "delete the ferns task").out
    elif surface == "mcp":
        call = Server({}).call_tool("task_complete", {"id": "A.md:1"})
        with ThreadPoolExecutor() as apart:  # Playwright has a loop running in this thread.
            shown = apart.submit(asyncio.run, call).result().content[0].text
        assert "tenu approvals" in shown
    else:
        page = visit(surface)
        send(page, "delete the ferns task")
        card = page.get_by_role("log").get_by_role("article")
        shown = card.inner_text()
    (waiting,) = tenu("approvals")
    assert waiting["summary"] in shown.replace("\xa0", " ")
    assert len(tenu("tasks")) == 1
    if surface.startswith("/"):
        card.get_by_role("button", name="Approve").click()
        expect(page.get_by_role("log").locator(".chip")).to_have_text("approved")
        expect(page.get_by_role("log").locator(".status")).to_contain_text("1 change was made")
    else:
        assert waiting["id"] in shown
        tenu(*(["approve", waiting["id"]] if surface == "mcp" else ["chat", "-c", "last", "yes"]))
    assert tenu("tasks") == []
    if surface.startswith("/"):
        (deleted,) = tenu("conversations")
        tenu("conversations", deleted["id"], "--delete")
        expect(page.get_by_role("log")).to_be_hidden()
        send(page, "+ a thought")
        expect(page.get_by_role("log")).to_contain_text("1 change was made")
        expect(page.get_by_role("alert")).to_have_count(0)


def test_a_chat_from_a_note_has_it_and_can_propose_a_task(model, visit, tenu, notes):
    notes["Garden.md"] = "The pond leaks.\n\n- [ ] Fix the pond liner\n"
    tenu.set(route_confidence=1)
    model.reply = "It leaks [1]. Done!"
    page = visit("/chat?note=Garden.md")
    send(page, "What is wrong here?")
    expect(page.get_by_text("Nothing was changed.")).to_be_visible()
    expect(page.get_by_role("log")).not_to_contain_text("Done!")
    assert "The pond leaks." in str(model.asked[-1])
    page.get_by_role("button", name="Garden.md:1").click()
    expect(page.locator("mark")).to_have_text("The pond leaks.")
    page.keyboard.press("Escape")
    model.reply = "Yes."
    send(page, "I should fix the pond liner")
    expect(page.get_by_text("Nothing was changed.")).to_have_count(2)
    page.get_by_role("button", name="Propose a task").click()
    expect(page.get_by_role("article")).to_contain_text("a duplicate of “Fix the pond liner”")
    page.goto("/decisions")
    page.get_by_role("link", name="From a conversation").click()
    expect(page.get_by_role("log")).to_contain_text("What is wrong here?")


def test_steps_show_as_they_run_and_stop_keeps_the_conversation(model, visit, tenu):
    page = visit("/chat")
    stopped = threading.Event()

    def answer_too_late(_):
        stopped.wait(60)
        return "Hello."

    model.reply = answer_too_late
    send(page, "hello")
    expect(page.get_by_text("Asking the model…")).to_be_visible()
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_role("button", name="Send")).to_be_visible()
    stopped.set()
    expect(page).to_have_url(re.compile(r"/chat/\w+"))
    expect(page.get_by_role("log")).to_contain_text("Stopped.")


def test_a_message_that_is_not_taken_stays_in_its_field(visit):
    page = visit("/chat")
    page.route("**/api/chat/stream", lambda route: route.abort())
    send(page, "+ a thought")
    expect(toast(page, "does not answer")).to_be_visible()
    expect(page.get_by_role("textbox", name="Message")).to_have_value("+ a thought")
