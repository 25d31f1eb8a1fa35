"""Habits, routines and the checklists of repeating tasks."""

from datetime import date

import pytest

from tenu.index.task import Task
from tenu.tasks.series import coming_days, current_day, is_habit

RUN = "- [ ] Run [est:: 45m] [every:: 3 times a week]"


@pytest.fixture(autouse=True)
def monday(tenu):
    tenu.set(now="2026-10-19T07:30")


def october(day):
    return date(2026, 10, day)


@pytest.mark.parametrize(
    ("rule", "field", "habit", "current", "coming"),
    [
        ("every day", "due", True, 21, [22, 23, 24, 25, 26, 27]),
        ("every weekday", "due", True, 21, [22, 23, 26, 27]),
        ("every day 3 times", "scheduled", True, 21, [22, 23]),
        ("every day for 12 days", "scheduled", True, 21, [22, 23]),
        ("every day until October 15", "scheduled", True, None, []),
        ("every Monday", "scheduled", True, 26, []),
        ("every week", "scheduled", True, 21, [26]),
        ("every Monday", "due", False, 12, [26]),
        ("every 3 days when done", "due", False, 12, [24, 27]),
        ("every month", "due", False, 12, []),
    ],
)
def test_the_days_of_a_series_that_was_last_due_on_the_12th(rule, field, habit, current, coming):
    task = Task("id", "A.md", 1, "A", october(1), repeat=rule, **{field: october(12)})
    assert is_habit(task) is habit
    assert current_day(task, october(21)) == (current and october(current))
    assert coming_days(task, october(21), october(27)) == [*map(october, coming)]


@pytest.mark.parametrize(
    ("fields", "overdue", "following"),
    [
        ("🔁 every day 📅 2026-10-12", False, "🔁 every day 📅 2026-10-20"),
        ("🔁 every day ⏳ 2026-10-12", False, "🔁 every day ⏳ 2026-10-20"),
        ("🔁 every day ⏳ 2026-10-21", False, "🔁 every day ⏳ 2026-10-22"),
        ("🔁 every week ⏳ 2026-10-01", False, "🔁 every week ⏳ 2026-10-22"),
        ("🔁 every week 📅 2026-10-01", True, "🔁 every week 📅 2026-10-08"),
        ("🔁 every month 📅 2026-09-01", True, "🔁 every month 📅 2026-10-01"),
    ],
)
def test_a_habit_builds_no_debt_and_rent_is_still_owed(tenu, notes, fields, overdue, following):
    notes["A.md"] = before = f"- [ ] A {fields}\n"
    assert bool(tenu("tasks", "--overdue")) is overdue
    tenu("done", "A.md:1")
    assert notes["A.md"].splitlines()[0] == f"- [ ] A {following}"
    tenu("reopen", "A.md:2")
    assert notes["A.md"] == before


def test_a_missed_habit_is_listed_for_today_and_ends_with_its_rule(tenu, notes):
    notes["A.md"] = (
        "- [ ] A 🔁 every day 📅 2026-10-12\n- [ ] B 🔁 every day for 5 days ⏳ 2026-10-12\n"
    )
    assert "Mon 19 Oct" in tenu.run("tasks", "--today", "A").out
    tenu("done", "A.md:2")
    assert [task["title"] for task in tenu("tasks")] == ["A"]


def test_ticking_the_reminder_of_yesterday_leaves_that_of_tonight(tenu, notes):
    notes["A.md"] = "- [ ] Pills [ctx:: reminder] [every:: day] [due:: 2026-10-15T20:00]\n"
    tenu("done", "A.md:1")
    assert tenu.task("Pills")["due"] == "2026-10-19"


def test_a_routine_counts_its_sittings_week_by_week_under_one_id(tenu, notes):
    notes["A.md"] = f"{RUN}\n  - by the river\n"
    id = tenu.id("Run")
    assert tenu("done", id)["summary"] == "Done: “Run”. “Run”: 1 of 3 this week."
    assert notes["A.md"].splitlines() == [
        RUN,
        "  - by the river",
        "- [x] Run [est:: 45m] [routine:: 3 times a week] [completion:: 2026-10-19]",
    ]
    assert tenu("done", id)["changed"] is False
    tenu.set(now="2026-10-25T19:00")
    tenu("done", id)
    assert "2 of 3 this week" in " ".join(tenu.run("tasks").out.split())
    tenu.set(now="2026-10-26T08:00")
    assert tenu.task("Run")["progress"] == {
        "done": 0,
        "times": 3,
        "per": "week",
        "done_today": False,
    }


@pytest.mark.parametrize("checklist", ["", "  - [x] Warm up\n  - [ ] Stretch\n"])
@pytest.mark.parametrize("way", ["undo", "routine", "sitting"])
def test_a_sitting_can_be_taken_back(tenu, notes, way, checklist):
    notes["A.md"] = before = f"{RUN} <!-- t-abcd -->\n{checklist}- [ ] Other\n"
    tenu("done", "abcd")
    assert tenu.task("Run")["id"] == "abcd"
    assert notes["A.md"].startswith(
        f"{RUN} <!-- t-abcd -->\n{checklist.replace('[x]', '[ ]')}- [x]"
    )
    sitting = f"A.md:{2 + len(checklist.splitlines())}"
    ways = {"undo": ["undo"], "routine": ["reopen", "abcd"], "sitting": ["reopen", sitting]}
    tenu(*ways[way])
    assert notes["A.md"] == before


REVIEW = """\
- [ ] Review 🔁 every week ⏳ 2026-10-19
    - [x] Inbox <!-- t-abcd --> ✅ 2026-10-19
        - [-] Paper
    - see the wiki ^note
    - [ ] Invoices 📅 2026-10-20
- [ ] Other
"""


@pytest.mark.parametrize("back", [["undo"], ["reopen", "A.md:6"]])
def test_a_checklist_comes_back_unticked(tenu, notes, back):
    notes["A.md"] = REVIEW
    tenu("done", "A.md:1")
    assert notes["A.md"].splitlines() == [
        "- [ ] Review 🔁 every week ⏳ 2026-10-26",
        "    - [ ] Inbox",
        "        - [ ] Paper",
        "    - see the wiki",
        "    - [ ] Invoices 📅 2026-10-27",
        "- [x] Review 🔁 every week ⏳ 2026-10-19 ✅ 2026-10-19",
        *REVIEW.splitlines()[1:],
    ]
    tenu(*back)
    assert notes["A.md"] == REVIEW


def test_a_checklist_that_was_begun_stays_and_is_not_written_twice(tenu, notes):
    notes["A.md"] = REVIEW
    tenu("done", "A.md:1", "A.md:5", "A.md:6")
    tenu("done", "A.md:2")
    written = notes["A.md"]
    assert written.endswith("📅 2026-10-20 ✅ 2026-10-19\n- [x] Other [completion:: 2026-10-19]\n")
    tenu("reopen", "A.md:6")
    tenu("done", "A.md:6")
    assert notes["A.md"] == written
