"""A day that is worked with the timer, in which things overrun and dates move."""

import pytest

MONDAY = "2026-10-12"
THESIS = "- [ ] Thesis [due:: 2026-10-23] [est:: 20h]\n"


@pytest.fixture
def monday(tenu):
    def at(clock):
        tenu.set(now=f"{MONDAY}T{clock}")

    at("07:30")
    return at


def validate(tenu):
    tenu("plan")
    tenu("plan", "validate")


@pytest.mark.parametrize(("spent", "is_done"), [("3h", True), ("2h30", True), ("1h", False)])
def test_recorded_time_stands_for_the_tick_of_a_part(tenu, notes, monday, spent, is_done):
    notes["Work.md"] = THESIS
    validate(tenu)
    monday("12:05")
    tenu("spent", tenu.id("Thesis"), spent)
    today = tenu("today")
    done = [block["done"] for block in today["plan"]["blocks"] if block["kind"] == "task"]
    assert (done, today["repair"] is None) == ([is_done, False], is_done)


def test_time_that_was_recorded_before_the_plan_ticks_nothing(tenu, notes, monday):
    notes["Work.md"] = THESIS
    monday("12:30")
    tenu("spent", tenu.id("Thesis"), "3h")
    validate(tenu)
    monday("17:55")
    assert not any(block["done"] for block in tenu("plan")["blocks"])


@pytest.mark.parametrize(
    ("due", "left", "after"),
    [
        ("2026-10-14", "15m", ["10:05-10:20 Quote", "10:25-12:00 Thesis", "13:00-16:05 Thesis"]),
        (MONDAY, "1h", ["10:05-11:05 Quote", "11:10-12:00 Thesis", "13:00-16:05 Thesis"]),
        ("2026-10-16", "2h", ["10:05-12:00 Thesis", "13:00-16:05 Thesis"]),
    ],
)
def test_an_overrun_goes_on_at_once_if_it_is_short_or_due(tenu, notes, monday, due, left, after):
    notes["Work.md"] = f"- [ ] Quote [due:: {due}] [est:: 1h]\n{THESIS}"
    validate(tenu)
    monday("10:00")
    tenu("spent", tenu.id("Quote"), "1h")
    tenu("edit", tenu.id("Quote"), "--left", left)
    (cause,) = tenu("today")["repair"]["causes"]
    assert cause["text"] == "“Quote” takes longer than planned."
    tenu("plan", "repair")
    assert tenu.planned() == ["09:00-10:00 Quote", *after]


def test_someone_who_waits_for_a_short_thing_gets_it_first(tenu, notes, monday):
    notes["Work.md"] = (
        "- [ ] Report [due:: 2026-10-15] [est:: 8h]\n"
        "- [ ] Cover [due:: 2026-10-07] [est:: 30m] [for:: Sophie]\n"
    )
    assert tenu.planned()[0] == "09:00-09:30 Cover"


def test_a_quick_overdue_task_does_not_wait_for_a_margin(tenu, notes, monday):
    notes["Work.md"] = (
        "- [ ] Catalogue [due:: 2026-10-14] [est:: 15h]\n"
        "- [ ] Canteen [due:: 2026-10-07] [est:: 10m]\n"
        "- [ ] Attic [due:: 2026-10-07] [est:: 2h]\n"
    )
    assert {block[12:] for block in tenu.planned()} == {"Catalogue", "Canteen"}


def test_a_follow_up_comes_the_day_after_the_date_that_they_gave(tenu, notes, monday):
    notes["Work.md"] = "- [ ] Texts [due:: 2026-10-12] [waiting:: Sophie] [since:: 2026-10-09]\n"
    assert tenu.planned() == []
    tenu.set(now="2026-10-13T07:30")
    assert tenu.planned() == ["09:00-09:10 Follow up with Sophie: Texts"]
    tenu("wait", tenu.id("Texts"), "Sophie")
    tenu.set(now="2026-10-14T07:30")
    assert tenu.planned() == []


@pytest.mark.parametrize(
    ("change", "warns"),
    [(["--due", "tomorrow"], True), (["--estimate", "90h"], True), (["--due", "22 Oct"], False)],
)
def test_an_edit_that_endangers_a_deadline_says_so(tenu, notes, monday, change, warns):
    notes["Work.md"] = THESIS
    assert ("at risk: “Thesis”" in tenu("edit", tenu.id("Thesis"), *change)["summary"]) == warns


def test_a_day_off_names_the_meetings_that_stay(tenu, monday):
    tenu("event", "add", "Call with Claire", "--start", "10:00")
    said = tenu("off", "today")["summary"]
    assert said.endswith("Still in your calendar: “Call with Claire” (Mon 12 Oct, 10:00).")
