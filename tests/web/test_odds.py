"""Odds, advice and "would it fit?". It is Monday 12 October, and a day has room for six hours."""

import pytest
from playwright.sync_api import expect

from tests.web.checks import find_faults, needs_axe
from tests.web.test_week import SMALL_CONTROLS, button, day
from tests.web.toasts import toast

TENDER = "- [ ] Tender [est:: 11h] 📅 2026-10-13\n"
RIVALS = "- [ ] Blog [est:: 5h] 🔽 📅 2026-10-12\n- [ ] Tender [est:: 6h] ⏫ 📅 2026-10-13\n"


@pytest.fixture(autouse=True)
def monday(tenu):
    tenu.set(now="2026-10-12T07:30")


def region(page, name):
    return page.get_by_role("region", name=name)


def task(tenu, title):
    (found,) = [each for each in tenu("tasks") if each["title"] == title]
    return found


def hint(page):
    return page.locator(".fit-hint [aria-live=polite]")


def test_poor_odds_come_after_what_fails_and_a_later_date_is_set_once_agreed(notes, visit, tenu):
    notes["A.md"] = TENDER + "- [ ] Book [est:: 90h] 📅 2026-10-22\n"
    notes["B.md"] = "- [ ] Post [est:: 15m] ⏫ 📅 2026-10-16\n"
    (tender,) = [each for each in tenu("week")["deadlines"] if each["title"] == "Tender"]
    page = visit("/week")
    expect(page.locator(".at-risk h2")).to_have_text(["At risk", "Poor odds"])
    expect(page.get_by_text("2 of 3 deadlines can be met, 1 with poor odds")).to_be_visible()
    expect(page.get_by_text("These odds rest on a default")).to_be_visible()
    expect(region(page, "On track")).to_contain_text("nearly sure")
    expect(day(page, "Tuesday 13").locator(".mark.shaky")).to_have_text("Tender")
    poor = region(page, "Poor odds")
    expect(poor).to_contain_text(tender["chance"])
    expect(poor).to_contain_text(f"{tender['advice']['text']}. Get it agreed first.")
    button(poor, "Agreed: move the date").click()
    expect(region(page, "On track")).to_contain_text("Tender")
    assert task(tenu, "Tender")["due"] == tender["advice"]["date"]


@pytest.mark.parametrize(
    "note",
    [
        "- [ ] Report [est:: 5h] ⏳ 2026-10-15 📅 2026-10-15\n",
        "- [ ] Report 📅 2026-10-15\n  - [ ] Draft [est:: 5h] ⏳ 2026-10-15\n",
    ],
)
def test_starting_today_moves_the_work_that_waits(notes, visit, note):
    notes["A.md"] = note
    page = visit("/week")
    button(page, "Start today").click()
    expect(region(page, "On track")).to_contain_text("Report")
    assert notes["A.md"] == note.replace("⏳ 2026-10-15", "⏳ 2026-10-12")


def test_a_task_is_dropped_only_after_a_confirmation(notes, visit, tenu):
    notes["A.md"] = RIVALS
    page = visit("/week")
    button(page, "Drop it…").click()
    expect(page.get_by_role("alertdialog")).to_contain_text("Drop “Blog”?")
    button(page, "Cancel").click()
    assert notes["A.md"] == RIVALS
    button(page, "Drop it…").click()
    button(page, "Drop the task").click()
    expect(region(page, "On track")).to_contain_text("Tender")
    assert [each["title"] for each in tenu("tasks")] == ["Tender"]


def test_asking_whether_it_fits_changes_nothing_until_it_is_added(notes, visit, tenu):
    notes["A.md"] = TENDER
    page = visit("/week")
    field, answer = page.get_by_label("Would it fit?"), page.locator(".fit-answer")

    def ask(text):
        field.fill(text)
        expect(answer).to_have_text("")
        field.press("Enter")

    ask("Audit by 2027-06-01")
    expect(page.get_by_role("alert")).to_contain_text("past the 90 days")
    ask("Audit for 10h")
    expect(answer).to_contain_text("You can promise Fri 16 Oct")
    ask("Audit #client by Tuesday for 4h @desk")
    expect(answer).to_contain_text("would hurt “Tender”")
    assert len(tenu("tasks")) == 1
    button(page, "Add, due Wed 14 Oct").click()
    expect(field).to_have_value("")
    added = task(tenu, "Audit #client")
    assert (added["due"], added["estimate_min"], added["context"]) == ("2026-10-14", 240, "desk")

    ask("Logo by Friday for 1h")
    button(page, "Add as typed").click()
    expect(field).to_have_value("")
    assert task(tenu, "Logo")["due"] == "2026-10-16"


def test_the_quick_add_answers_only_for_its_present_text_and_never_waits(notes, visit, tenu):
    notes["A.md"] = TENDER
    page = visit("/tasks")
    field = page.get_by_label("New task")
    field.fill("Audit by Friday for 2h")
    expect(hint(page)).to_have_text("It fits: 95% chance. First safe date: Wed 14 Oct.")

    held = []
    page.route("**/api/fit?*", lambda route: held.append(route))
    with page.expect_request("**/api/fit?*"):
        field.fill("Audit by Friday for 40h")
        assert hint(page).text_content() == ""
    with (
        page.expect_event("requestfailed", lambda request: "40h" in request.url),
        page.expect_request("**/api/fit?*4h"),
    ):
        field.fill("Audit by Tuesday for 4h")

    page.clock.install()
    field.press("Enter")
    expect(toast(page, "Now at risk: “Tender”")).to_be_visible()
    page.clock.fast_forward(9000)
    expect(toast(page, "Now at risk: “Tender”")).to_be_visible()
    assert task(tenu, "Audit")["due"] == "2026-10-13"


def test_the_quick_add_is_silent_when_it_is_refused_or_offline(visit):
    page = visit("/tasks")
    field = page.get_by_label("New task")
    with page.expect_response("**/api/fit?*") as refused:
        field.fill("Audit by 2027-06-01")
    assert not refused.value.ok
    expect(hint(page)).to_have_text("")
    page.route("**/api/fit?*", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        field.fill("Audit for 2h")
    expect(hint(page)).to_have_text("")
    expect(page.locator(".toast, [role=alert]")).to_have_count(0)


def test_the_form_says_where_the_likely_and_the_safe_time_come_from(notes, visit, tenu):
    notes["A.md"] = "- [ ] Draft [est:: 2h] [project:: Site]\n"
    page = visit("/tasks")
    page.get_by_role("button", name="Draft").first.click()
    minutes, said = page.get_by_label("Minutes"), page.locator(".length-hint")
    expect(said).to_contain_text("Likely 2h;")
    expect(said).to_contain_text("a default, until")
    line = "- [x] Page {} [est:: 1h] [spent:: 2h] [project:: Site] ✅ 2026-10-08\n"
    notes["B.md"] = "".join(line.format(n) for n in range(12))
    expect(said).to_contain_text("Likely 4h;")
    expect(said).to_contain_text("From your last 12 in this project.")
    expect(minutes).to_have_accessible_description(said.text_content())
    minutes.fill("30")
    expect(said).to_contain_text("Save to see")


@needs_axe
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_in_french_on_a_phone_nothing_moves_and_axe_finds_nothing(notes, visit, tenu, theme):
    tenu.set(lang="fr")
    notes["A.md"] = RIVALS.replace("Tender", "Appel d'offres <b>du musée</b>")
    page = visit("/week", phone=True, color_scheme=theme, reduced_motion="reduce")
    expect(region(page, "De justesse")).to_contain_text("Obtenez d’abord un accord.")
    page.get_by_label("Est-ce que ça tient").fill("Audit pour mardi pendant 4h")
    button(page, "Vérifier").tap()
    expect(button(page, "Ajouter telle quelle")).to_be_visible()
    assert page.locator("main :is(button, a, input)").evaluate_all(SMALL_CONTROLS) == []
    assert find_faults(page) == []

    page.goto("/tasks")
    search = page.get_by_role("searchbox")
    expect(page.get_by_role("listitem")).to_have_count(2)
    field = page.get_by_label("Nouvelle tâche")
    assert search.bounding_box()["y"] - field.bounding_box()["y"] < 240
    field.fill("A")
    place = search.bounding_box()
    field.fill("Audit pour mardi pendant 4h")
    expect(hint(page)).to_contain_text("Première date sûre")
    expect(hint(page)).to_contain_text("nuirait à")
    assert search.bounding_box() == place
    assert find_faults(page) == []
