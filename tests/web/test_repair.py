"""Today, when a plan goes wrong."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from tenu.core.clock import Clock
from tests.web.minutes import pass_minutes_until


def block(page, title):
    return page.get_by_role("list", name="Timeline").get_by_role("listitem").filter(has_text=title)


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def repair(page):
    return page.get_by_role("region", name="The plan no longer holds")


@pytest.fixture
def validated(notes, tenu):
    notes["A.md"] = "- [ ] Quote [est:: 1h] 📅 2026-10-09\n"
    tenu("plan"), tenu("plan", "validate")


def test_a_new_meeting_is_drawn_beside_its_block_and_one_tap_repairs(validated, visit, tenu):
    page = visit(phone=True)
    expect(block(page, "Quote")).to_contain_text("09:00–10:00")
    expect(repair(page)).to_be_hidden()
    tenu("event", "add", "Dentist", "--date", "today", "--start", "09:00")
    expect(repair(page)).to_contain_text("“Dentist” now lies over “Quote”.")
    expect(repair(page)).to_contain_text("Quote moves to 10:05-11:05")
    expect(block(page, "Quote")).to_contain_text("Clash")
    boxes = [block(page, title).bounding_box() for title in ("Quote", "Dentist")]
    left, right = sorted(boxes, key=lambda box: box["x"])
    assert (left["y"], left["x"] + left["width"]) == pytest.approx((right["y"], right["x"]), abs=1)
    assert tenu.planned() == ["09:00-10:00 Quote"]

    button(page, "Repair the plan").tap()
    expect(repair(page)).to_be_hidden()
    assert tenu.planned() == ["10:05-11:05 Quote"]


def test_a_block_that_ends_unticked_is_noticed_and_may_be_done(validated, visit, tenu, monkeypatch):
    page = visit()
    page.clock.install()
    page.reload()
    expect(page.get_by_title("Now")).to_have_text("08:00")
    later = datetime.fromisoformat("2026-10-09T10:01")
    monkeypatch.setattr(Clock, "now", lambda clock: clock.place(later))
    pass_minutes_until(page, repair(page), "“Quote” was to end at 10:00, and is not ticked.")
    button(page, "It is done").click()
    expect(repair(page)).to_be_hidden()
    assert tenu.task("Quote")["status"] == "done"


def test_taking_today_off_names_the_deadlines_lost_and_can_be_undone(validated, visit, tenu):
    page = visit()
    button(page, "Take today off").click()
    button(page, "Replan the week").click()
    cost = page.get_by_role("dialog", name="The week is planned again")
    expect(cost.get_by_role("link", name="Quote: due Fri 9 Oct, 1h short")).to_be_visible()
    assert tenu.planned() == []
    button(cost, "Undo").click()
    expect(block(page, "Quote")).to_be_visible()
    assert tenu.planned() == ["09:00-10:00 Quote"]


def test_a_proposal_is_made_again_as_time_passes(notes, visit, tenu, monkeypatch):
    notes["A.md"] = "- [ ] Quote [est:: 1h] 📅 2026-10-09\n"
    tenu("plan")
    page = visit()
    page.clock.install()
    with page.expect_response("**/propose"):
        page.reload()
    expect(block(page, "Quote")).to_contain_text("09:00–10:00")
    later = datetime.fromisoformat("2026-10-09T14:00")
    monkeypatch.setattr(Clock, "now", lambda clock: clock.place(later))
    pass_minutes_until(page, block(page, "Quote"), "14:00–15:00")


def test_a_plan_that_is_still_wanted_is_not_asked_for_in_a_loop(visit):
    page, asked = visit("/tasks"), []

    def always_wanting(route):
        route.fulfill(json=route.fetch().json() | {"wants_a_plan": True})

    page.route("**/api/today", always_wanting)
    page.route("**/propose", lambda route: (asked.append(route.request), route.fulfill(json={})))
    with page.expect_response("**/propose"):
        page.goto("/")
    for _ in range(3):
        with page.expect_response("**/api/today"):
            page.evaluate("dispatchEvent(new Event('offline'))")
    page.unroute_all(behavior="ignoreErrors")
    assert len(asked) == 1


def test_with_very_many_deadlines_the_repair_follows_the_rest_of_today(notes, visit, tenu):
    notes["A.md"] = "- [ ] Quote [est:: 1h] 📅 2026-10-09\n"
    notes["Far.md"] = "".join(f"- [ ] Far {n} #someday 📅 2028-01-03\n" for n in range(1000))
    tenu("plan"), tenu("plan", "validate")
    tenu("event", "add", "Dentist", "--date", "today", "--start", "09:00")
    page, held = visit(), []
    expect(repair(page)).to_contain_text("“Dentist” now lies over “Quote”.")

    page.route("**/api/today?check=true", lambda route: held.append(route))
    with page.expect_request("**/api/today?check=true"):
        page.reload()
    expect(block(page, "Quote")).to_contain_text("Clash")
    expect(repair(page)).to_be_hidden()
    for route in held:
        route.continue_()
    page.unroute("**/api/today?check=true")

    button(page, "Repair the plan").click()
    expect(repair(page)).to_be_hidden()
    assert tenu.planned() == ["10:05-11:05 Quote"]
