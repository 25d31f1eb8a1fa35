"""The backlog in the app, and the page that `bl` writes."""

import json

import pytest
from playwright.sync_api import expect

A = ("--session", "a")


def test_a_question_appears_in_today_and_is_answered_there(visit, bl):
    page = visit(phone=True)
    expect(page.get_by_text("Today has no plan yet")).to_be_visible()
    bl.add("Set the postage", "--status", "waiting_user", "--next", "Ship abroad?")
    asked = page.get_by_role("region", name="Agents ask")
    expect(asked).to_contain_text("Ship abroad?")
    asked.get_by_label("Your answer").fill("Oui, <b>partout</b>")
    asked.get_by_role("button", name="Answer").tap()
    expect(asked).to_have_count(0)
    assert (bl("show", 1)["status"], bl.log(1)[-1]) == ("ready", "Answer: Oui, <b>partout</b>")


def test_dragging_decides_what_an_agent_takes_next(visit, bl):
    for title in ("One", "Two", "Three"):
        bl.add(title)
    page = visit("/backlog")
    todo = page.get_by_role("list", name="To do").get_by_role("button")
    todo.nth(2).drag_to(todo.nth(0), steps=8)
    expect(todo).to_contain_text(["Three", "One", "Two"])
    assert bl("next", *A)["title"] == "Three"
    expect(page.get_by_role("list", name="In progress")).to_contain_text("Three")
    todo.nth(0).press("Enter")
    page.get_by_role("button", name="Move down").click()
    expect(page.get_by_role("button", name="Move down")).to_be_disabled()
    assert bl.titles() == ["Two", "One", "Three"]


@pytest.fixture
def board(browser, bl):
    def board():
        page.goto(bl("where")["board"])
        return page

    asked = []
    with browser.new_page() as page:
        page.on("request", lambda request: asked.append(request.url))
        page.on("pageerror", asked.append)
        page.clock.install()
        yield board
    assert set(asked) == {bl("where")["board"]}


def test_the_page_keeps_text_as_text_and_links_only_safe_outputs(board, bl):
    title = "</script><img src=x onerror=alert(1)> {/* board */}"
    outputs = ["https://example.org/a", "file:///a.pdf", "javascript:alert(1)", "data:text/html,a"]
    bl("done", bl.add(title, "--area", "<b>A"), "--session=b", *(f"--output={o}" for o in outputs))
    bl.add("Slow", "--eta", "10m")
    bl.set(now="2026-10-09T09:00")
    bl("board")
    page = board()
    expect(page.locator("#T-0001")).to_contain_text(title)
    expect(page.locator("#T-0001")).to_contain_text("created by a · finished by b")
    assert page.locator("a").all_text_contents() == outputs[:2]
    expect(page.locator("img, b")).to_have_count(0)
    expect(page.locator(".late time")).to_have_text("50m late")


def test_the_page_shows_500_cards_and_keeps_its_place_as_it_refreshes(board, bl, tmp_path):
    (file := tmp_path / "batch").write_text(json.dumps([{"title": f"Job {n}"} for n in range(600)]))
    bl("batch", *A, file)
    page = board()
    expect(page.locator("#count")).to_have_text("500 of 600 tasks")
    page.get_by_label("Filter").fill("job 1")
    page.locator("#T-0150 summary").click()
    y = page.evaluate("scrollY")
    bl("update", 150, *A, "--log", "News")
    page.clock.fast_forward(30_000)
    expect(page.get_by_text("News")).to_be_visible()
    expect(page.get_by_label("Filter")).to_have_value("job 1")
    assert y > 0
    page.wait_for_function("y => scrollY === y", arg=y)
