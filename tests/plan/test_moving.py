"""Moving a sitting of the week plan."""

import pytest

pytestmark = pytest.mark.usefixtures("monday")


def test_the_consequences_are_shown_before_anything_changes(tenu, notes, sittings, shortfalls):
    notes["A.md"] = line = "- [ ] Report [est:: 8h] 📅 2026-10-13\n"
    before, id = sittings(), tenu.id("Report")
    preview = tenu("week", "move", id, "thursday 14:00")
    assert preview["consequences"][0] == {
        "kind": "risk",
        "text": "Report, due Tue 13 Oct: short by 3h, and ends Thu 15 Oct at 17:00",
    }
    assert (sittings(), notes["A.md"]) == (before, line)
    assert "short by 3h" in tenu("week", "move", id, "thursday 14:00", "--yes")["summary"]
    assert tenu("week") == preview["week"]
    assert sittings() == ["12 13:00-16:00", "13 09:00-11:00", "15 14:00-17:00"]
    tenu("week", "release", id)
    assert shortfalls() == {"Report": 0}


def test_a_pin_holds_when_its_day_comes(tenu):
    tenu("add", "Slides by Friday for 2h")
    tenu("week", "move", tenu.id("Slides"), "wednesday 15:00", "--yes")
    assert tenu.planned() == []
    tenu.set(now="2026-10-14T07:30")
    assert tenu.planned() == ["15:00-17:00 Slides"]
    tenu("plan", "validate")


@pytest.mark.parametrize("validated", [False, True])
def test_todays_plan_and_its_note_follow_and_one_undo_takes_it_back(tenu, notes, validated):
    tenu("add", "Slides by Friday for 2h")
    tenu("add", "Mail by Friday for 30 min")
    before = tenu.planned()
    if validated:
        tenu("plan", "validate")
    tenu("week", "move", tenu.id("Slides"), "16:00", "--yes")
    assert "16:00 - 18:00 Slides" in notes["99_Assistant/Plans/2026-10-12.md"]
    assert tenu.planned() == [before[0], "16:00-18:00 Slides"]
    tenu("undo")
    assert tenu.planned() == before


def test_the_line_follows_when_it_names_the_day_or_the_time(tenu, sittings):
    tenu("add", "Dentist on Thursday at 2pm for 1h")
    tenu("week", "move", tenu.id("Dentist"), "tomorrow 10:00", "--yes")
    task = tenu.task("Dentist")
    assert (task["scheduled"], task["due_time"], sittings()) == (
        "2026-10-13",
        "10:00",
        ["13 10:00-11:00"],
    )


def test_a_routines_sitting_moves_and_the_count_holds(tenu, sittings):
    tenu("add", "Run 3 times a week for 45 min")
    tenu("week", "move", tenu.id("Run"), "thursday 17:00", "--from", "wednesday", "--yes")
    this_week = [sitting for sitting in sittings() if sitting < "19"]
    assert (len(this_week), "15 17:00-17:45" in this_week) == (3, True)


@pytest.mark.parametrize(
    ("title", "when", "cause"),
    [
        ("Draft", "tomorrow 10:00", "Board"),
        ("Draft", "7:00 today", "has passed"),
        ("Draft", "November 20 10:00", "14 days"),
        ("Send", "today 8:00", "depends on"),
        ("Later", "tomorrow 15:00", "does not start before"),
    ],
)
def test_a_move_that_cannot_be_is_refused_with_its_cause(tenu, notes, title, when, cause):
    notes["2026-10-13.md"] = "- 10:00 - 11:00 Board\n"
    notes["A.md"] = text = (
        "- [ ] Draft [est:: 1h] 🆔 a\n- [ ] Send ⛔ a 📅 2026-10-16\n"
        "- [ ] Later 🛫 2026-10-15 📅 2026-10-16\n"
    )
    result = tenu.run("week", "move", tenu.id(title), when, "--yes")
    assert (result.code, cause in result.err, notes["A.md"]) == (1, True, text), result.err


def test_the_command_moves_a_sitting_in_a_process_of_its_own(tenu, sittings):
    tenu("add", "Gym on Thursday")
    process = tenu.spawn("week", "move", tenu.id("Gym"), "friday", "10:00", "--yes")
    assert (process.communicate()[1], sittings()) == ("", ["16 10:00-10:45"])
