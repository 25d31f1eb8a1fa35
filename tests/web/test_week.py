"""The week plan. It is Monday 12 October, and each day has room for six hours."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.checks import find_faults, needs_axe
from tests.web.toasts import toast

QUOTE = "- [ ] Quote [est:: 1h] 📅 2026-10-13\n"
AUDIT = "- [ ] Audit [est:: 7h] 📅 2026-10-12\n"
SMALL_CONTROLS = """controls => controls.filter(each => {
    const { width, height } = each.getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 44;
}).map(each => each.outerHTML)"""


@pytest.fixture(autouse=True)
def monday(tenu):
    tenu.set(now="2026-10-12T07:30")


def day(page, name):
    return page.get_by_role("region", name=re.compile(f"^{name}"))


def sitting(within, title):
    return within.get_by_role("button", name=re.compile(rf"^{title}.*, \d\d:\d\d–"))


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def question(page):
    return page.get_by_role("region", name=re.compile("^(Move|Déplacer)"))


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def sittings(tenu):
    blocks = [b for each in tenu("week")["days"] for b in each["blocks"] if b["kind"] == "task"]
    return [f"{block['start'][8:16]} {block['title']}" for block in blocks]


def test_what_is_at_risk_comes_first_and_a_deadline_shows_its_sittings(notes, visit, tenu):
    notes["A.md"] = AUDIT + "- [ ] Talk [est:: 1h] 🛫 2026-10-20 📅 2026-10-21\n"
    notes["B.md"] = "- [ ] Run [est:: 45m] [ctx:: home] [repeat:: 3 times a week]\n"
    notes["99_Assistant/Profile.md"] = "## Time\n\n- Hours @home: 18:30-21:00\n"
    tenu("event", "add", "Dentist", "--date", "2026-10-14", "--start", "16:00")
    tenu("off", "2026-10-15", "2026-10-15")
    tenu("plan")
    page = visit()
    page.get_by_role("link", name="Audit: due Mon 12 Oct, 1h short").click()
    expect(page.get_by_role("heading", level=2).first).to_have_text("At risk")
    expect(page.get_by_role("region", name="At risk")).to_contain_text("short by 1h")
    expect(page.locator(".slab.chosen").first).to_contain_text("Audit")
    expect(page.get_by_role("region", name="Routines")).to_contain_text("0 of 3 this week")
    expect(button(day(page, "Wednesday 14"), "Dentist, 16:00–17:00, event")).to_be_visible()
    expect(day(page, "Thursday 15")).to_contain_text("Day off")
    expect(page.get_by_title("Now")).to_have_text("07:30")

    page.get_by_role("region", name="On track").get_by_role("button", name="Talk").click()
    expect(day(page, "Tuesday 20").locator(".slab.chosen")).to_contain_text("Talk")
    mark = day(page, "Wednesday 21").get_by_role("button", name="Deadline: Talk, ends Tue 20 Oct")
    expect(mark).to_have_attribute("aria-pressed", "true")
    page.get_by_role("link", name="Open the task").click()
    expect(page.get_by_label("Done: Talk")).to_be_visible()


def test_a_dragged_sitting_moves_only_once_its_consequences_are_accepted(notes, visit, tenu):
    notes["A.md"] = QUOTE
    page = visit("/week")

    def drag(to, hours_later):
        quote = sitting(page, "Quote")
        x, y = middle(quote)
        page.mouse.move(x, y)
        page.mouse.down()
        lower = hours_later * quote.bounding_box()["height"]
        page.mouse.move(middle(day(page, to))[0], y + lower, steps=6)
        page.mouse.up()

    drag("Thursday 15", 0)
    expect(question(page)).to_contain_text("Quote, due Tue 13 Oct: short by 1h")
    expect(day(page, "Monday 12").locator(".vacated")).to_have_text("Quote")
    button(page, "Cancel").click()
    assert sittings(tenu) == ["12T09:00 Quote"]

    drag("Tuesday 13", 5)
    expect(question(page)).to_contain_text("Move “Quote” to Tue 13 Oct at 14:00?")
    expect(page.get_by_role("dialog")).to_be_hidden()
    button(page, "Accept").click()
    expect(button(day(page, "Tuesday 13"), "Quote, 14:00–15:00, tentative, pinned")).to_be_visible()
    assert sittings(tenu) == ["13T14:00 Quote"]

    button(toast(page), "Undo").click()
    expect(sitting(day(page, "Monday 12"), "Quote")).to_be_visible()


def test_a_drag_turns_the_page_reaches_the_evening_and_can_be_taken_up_again(notes, visit, tenu):
    notes["A.md"] = "- [ ] Quote [est:: 1h] 📅 2026-10-23\n"
    page = visit("/week", viewport={"width": 1360, "height": 1400})
    x, y = middle(sitting(page, "Quote"))
    hour = sitting(page, "Quote").bounding_box()["height"]
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y + 10 * hour, steps=4)
    expect(page.locator(".landing")).to_contain_text("19:00–20:00")
    page.keyboard.press("Escape")
    page.mouse.up()
    expect(page.locator(".landing")).to_be_hidden()

    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(*middle(button(page, "The next seven days")), steps=4)
    expect(day(page, "Monday 19")).to_be_visible()
    page.mouse.up()
    expect(question(page)).to_contain_text("Mon 19 Oct at 09:00")
    x, y = middle(page.locator(".landing"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(middle(day(page, "Wednesday 21"))[0], y + hour, steps=4)
    page.mouse.up()
    expect(question(page)).to_contain_text("Wed 21 Oct at 10:00")
    expect(question(page)).to_be_focused()
    page.keyboard.press("Enter")
    expect(question(page)).to_be_hidden()
    assert sittings(tenu) == ["21T10:00 Quote"]


def test_a_sitting_is_moved_by_the_keyboard_alone(notes, visit, tenu):
    notes["A.md"] = "- [ ] Quote [est:: 1h] 📅 2026-10-23\n"
    tenu("event", "add", "Dentist", "--date", "2026-10-13", "--start", "09:00")
    page = visit("/week")
    sitting(page, "Quote").press("ArrowRight")
    expect(page.get_by_role("status").filter(has_text="Quote")).to_have_text(
        "Tuesday 13 October, 09:00: Quote"
    )
    page.keyboard.press("Enter")
    expect(question(page).get_by_role("alert")).to_contain_text("Dentist")
    expect(button(page, "Accept")).to_be_hidden()
    page.keyboard.press("Escape")
    expect(sitting(day(page, "Monday 12"), "Quote")).to_be_focused()

    for key in ["ArrowRight"] * 7 + ["ArrowDown", "Enter"]:
        page.keyboard.press(key)
    expect(question(page)).to_be_focused()
    assert sittings(tenu) == ["12T09:00 Quote"]
    page.keyboard.press("Enter")
    expect(sitting(day(page, "Monday 19"), "Quote")).to_be_focused()
    assert sittings(tenu) == ["19T09:15 Quote"]


def test_the_blocks_that_a_move_pushes_aside_are_ghosted(notes, visit, tenu):
    notes["A.md"] = QUOTE + "- [ ] Slides [est:: 1h] 📅 2026-10-14\n"
    page = visit("/week")
    sitting(page, "Slides").click()
    page.get_by_label("At", exact=True).fill("09:00")
    button(page, "See the consequences").click()
    expect(page.locator(".week-grid .ghost")).to_contain_text("Quote")
    expect(question(page)).to_contain_text("Quote goes to Mon 12 Oct at 10:05")
    assert sittings(tenu) == ["12T09:00 Quote", "12T10:05 Slides"]


def test_a_finger_drags_a_sitting_onto_another_day_and_down_it(notes, visit, tenu):
    notes["A.md"] = QUOTE
    page = visit("/week", phone=True)
    screen = page.context.new_cdp_session(page)

    def touch(kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    touch("touchStart", middle(sitting(page, "Quote")))
    expect(page.locator(".landing")).to_be_visible()
    touch("touchMove", middle(page.get_by_role("button", name="Tuesday 13 October")))
    expect(day(page, "Tuesday 13")).to_be_visible()
    x, y = middle(page.locator(".landing"))
    touch("touchMove", (x, y + page.locator(".landing").bounding_box()["height"]))
    expect(page.locator(".landing")).to_contain_text("10:00–11:00")
    touch("touchEnd")
    expect(question(page)).to_be_focused()
    assert page.locator("main :is(button, a)").evaluate_all(SMALL_CONTROLS) == []
    button(page, "Accept").tap()
    expect(question(page)).to_be_hidden()
    assert sittings(tenu) == ["13T10:00 Quote"]


def test_in_french_a_sitting_says_why_and_is_moved_and_unpinned_from_its_dialog(notes, visit, tenu):
    tenu.set(lang="fr")
    notes["A.md"] = "- [ ] Devis [est:: 1h] 📅 2026-10-13\n"
    (reason,) = [b["reason"] for b in tenu("week")["days"][0]["blocks"] if b["task_id"]]
    page = visit(phone=True)
    button(page, "Plus").tap()
    page.get_by_role("link", name="Semaine").tap()
    sitting(page, "Devis").tap()
    expect(page.get_by_role("dialog")).to_contain_text(reason)
    assert page.locator(".dialog :is(button, a, input, select)").evaluate_all(SMALL_CONTROLS) == []
    page.get_by_label("Déplacer au").select_option("2026-10-14")
    button(page, "Voir les conséquences").tap()
    expect(question(page)).to_contain_text("il manque 1h")
    button(page, "Accepter").tap()
    expect(page.get_by_role("region", name="En danger")).to_contain_text("Devis")

    sitting(day(page, "Mercredi 14"), "Devis").tap()
    button(page, "Désépingler").tap()
    expect(page.get_by_role("region", name="Dans les temps")).to_contain_text("Devis")
    assert sittings(tenu) == ["12T09:00 Devis"]


def test_a_night_goes_on_in_its_own_day_and_a_validated_sitting_says_so(notes, visit, tenu):
    notes["99_Assistant/Profile.md"] = "## Time\n\n- Hours @night: 23:00-02:00\n"
    notes["A.md"] = "- [ ] Stars [est:: 2h] [ctx:: night] ⏳ 2026-10-12\n"
    tenu("plan")
    page = visit()
    button(page, "Validate the plan").click()
    expect(page.get_by_role("list", name="Timeline")).to_contain_text("23:00–01:002h")
    expect(page.get_by_text("And 2h outside working hours")).to_be_visible()
    expect(page.get_by_text("Plan validated")).to_be_visible()

    page.keyboard.press("Control+k")
    page.get_by_role("option", name="Week").click()
    name = "Stars, 23:00–01:00, validated, outside working hours"
    expect(button(day(page, "Monday 12"), name)).to_be_visible()
    expect(page.locator(".week-hours time").filter(has_text="01:00")).to_be_visible()
    expect(page.locator(".week-hours time").filter(has_text="20:00")).to_be_hidden()


def test_five_hundred_deadlines_come_a_few_at_a_time(notes, visit, tenu):
    lines = (f"- [ ] Job {n} [est:: 1h] 📅 2026-10-{13 + n % 10}\n" for n in range(500))
    notes["A.md"] = "".join(lines)
    failing = sum(bool(each["short_min"]) for each in tenu("week")["deadlines"])
    page = visit("/week")
    at_risk = page.get_by_role("region", name="At risk")
    expect(at_risk.get_by_role("listitem")).to_have_count(3)
    button(at_risk, f"Show more ({failing - 3})").click()
    expect(at_risk.get_by_role("listitem")).to_have_count(33)
    button(day(page, "Tuesday 13"), "48 more due").click()
    button(page.get_by_role("dialog"), "Show more (20)").click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(50)


@needs_axe
@pytest.mark.parametrize(("theme", "phone"), [("dark", False), ("light", True)])
def test_axe_finds_nothing_serious_in_a_week_that_went_wrong(notes, visit, tenu, theme, phone):
    notes["A.md"] = QUOTE + f"- [ ] {'Long' * 30} [est:: 30h] 📅 2026-10-14\n"
    tenu("plan"), tenu("plan", "validate", "--yes")
    tenu("event", "add", "Dentist", "--date", "today", "--start", "09:30")
    page = visit(phone=phone, color_scheme=theme, reduced_motion="reduce")
    expect(button(page, "Repair the plan")).to_be_visible()
    assert find_faults(page) == []
    page.get_by_role("link", name="short").click()
    expect(page.get_by_role("region", name="Highlighted task")).to_be_visible()
    assert find_faults(page) == []
    page.locator(".week-grid .slab:not(.event)").first.click()
    page.get_by_label("Move to").select_option("2026-10-16")
    assert find_faults(page) == []
    button(page, "See the consequences").click()
    expect(button(page, "Accept")).to_be_enabled()
    assert find_faults(page) == []
