"""`[spent:: 1h20]` on a task's line."""

import pytest


@pytest.mark.parametrize(
    ("field", "minutes"),
    [
        ("[spent:: 1h20]", 80),
        ("(Spent:: 90 min)", 90),
        ("[passé:: 1,5h]", 90),
        ("[Temps passé:: 2 heures]", 120),
        ("[time spent:: 45m]", 45),
        ("[spent:: 0m]", None),
    ],
)
def test_time_spent_is_read_in_both_languages(tenu, notes, field, minutes):
    notes["A.md"] = f"- [x] Report [est:: 1h] {field}\n"
    assert tenu.task("Report")["spent_min"] == minutes


def test_the_next_occurrence_starts_with_no_time_spent(tenu, notes):
    notes["A.md"] = "- [ ] Invoices [spent:: 50m] 🔁 every week 📅 2026-10-09\n"
    tenu("done", tenu.id("Invoices"))
    spent = {task["status"]: task["spent_min"] for task in tenu("tasks", "--all")}
    assert spent == {"open": None, "done": 50}


def test_time_written_on_a_routine_moves_to_its_sitting(tenu, notes):
    notes["A.md"] = "- [ ] Run [every:: 3 times a week] [spent:: 35m]\n"
    tenu("done", tenu.id("Run"))
    spent = {task["status"]: task["spent_min"] for task in tenu("tasks", "--all")}
    assert spent == {"open": None, "done": 35}
