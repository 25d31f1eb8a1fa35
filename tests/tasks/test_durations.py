"""What finished tasks teach of how long the next one takes."""

import shutil

import pytest


def finished(title, estimate, spent, count, day="2026-09-01", fields=""):
    est = f"[est:: {estimate}]" if estimate else ""
    return f"- [x] {title} {est} [spent:: {spent}] {fields} ✅ {day}\n" * count


def forecast(tenu, title):
    task = tenu.task(title)
    return task["likely_min"], task["safe_min"], task["basis"]


def test_with_no_history_the_estimate_is_believed_and_the_safe_time_is_a_default(tenu):
    (added,) = tenu("add", "Report for 2h")["details"]["tasks"]
    assert forecast(tenu, "Report") == (120, 175, "default")
    assert (added["likely_min"], added["spent_min"]) == (120, None)


def test_blocks_take_the_likely_time_and_the_estimate_is_never_rewritten(tenu, notes, tmp_path):
    notes["Done.md"] = finished("Old", "1h", "1h25", 12)
    notes["A.md"] = line = "- [ ] Report [est:: 2h] 📅 2026-10-09\n"
    (block,) = [block for block in tenu("plan")["blocks"] if block["task_id"]]
    assert block["reason"] == "due today, you said 2h; your last 12 like this took about 2h50"
    assert (tenu.planned(), notes["A.md"]) == (["09:00-11:50 Report"], line)
    shutil.rmtree(tmp_path / "home")
    assert forecast(tenu, "Report") == (170, 170, "person")


def test_one_wild_overrun_does_not_move_the_likely_time(tenu, notes):
    notes["A.md"] = finished("Old", "30m", "10h", 1) + "- [ ] Report [est:: 1h]\n"
    likely, safe, _ = forecast(tenu, "Report")
    assert (likely, safe <= 120) == (60, True)


def test_recent_tasks_count_most(tenu, notes):
    recent, old = finished("New", "1h", "2h", 40, "2026-10-01"), finished("Old", "1h", "1h", 50)
    notes["A.md"] = recent + old + "- [ ] Report [est:: 1h]\n"
    assert forecast(tenu, "Report")[0] == 120


def test_a_project_and_a_series_use_their_own_history(tenu, notes):
    notes["A.md"] = (
        finished("Other", "1h", "1h", 30)
        + finished("Page", "1h", "3h", 10, fields="[project:: Site]")
        + finished("Payroll", "1h", "30m", 4)
        + "- [ ] Form [est:: 1h] [project:: Site]\n"
        + "- [ ] Payroll [est:: 1h]\n- [ ] Note [est:: 1h]\n"
    )
    likely = {title: forecast(tenu, title)[::2] for title in ("Form", "Payroll", "Note")}
    assert likely == {"Form": (180, "project"), "Payroll": (30, "series"), "Note": (60, "person")}


def test_a_task_with_no_estimate_takes_one_from_similar_tasks(tenu, notes):
    notes["A.md"] = (
        finished("Facture Dupont", None, "15m", 2)
        + finished("Write chapter 1", "3h", "5h", 1)
        + "- [ ] Factures Martin\n- [ ] Write chapter 2\n- [ ] Mow the lawn\n"
    )
    titles = ("Factures Martin", "Write chapter 2", "Mow the lawn")
    assert [forecast(tenu, title)[::2] for title in titles] == [
        (15, "similar"),
        (300, "similar"),
        (45, "assumed"),
    ]


@pytest.mark.parametrize("phrase", ["Dentist today at 2pm for 1h", "Run every day for 1h"])
def test_an_appointment_or_a_habit_is_not_stretched(tenu, notes, phrase):
    notes["Done.md"] = finished("Old", "1h", "2h", 12)
    tenu("add", phrase)
    assert tenu("plan")["planned_min"] == 60


@pytest.mark.parametrize(
    "history",
    ["- [ ] Open [est:: 1h] [spent:: 3h]\n" * 9, "- [-] Gone [est:: 1h] [spent:: 3h]\n" * 9],
)
def test_only_finished_tasks_teach(tenu, notes, history):
    notes["A.md"] = history + "- [ ] Report [est:: 1h]\n"
    assert forecast(tenu, "Report")[::2] == (60, "default")


@pytest.mark.parametrize(
    ("fields", "minutes"),
    [
        ("[spent:: 30m]", 90),
        ("[spent:: 30m] [left:: 20m]", 20),
        ("[spent:: 2h]", 85),
        ("[spent:: 20h]", 30),
    ],
)
def test_time_spent_lowers_what_is_planned_and_an_overrun_still_gets_time(
    tenu, notes, fields, minutes
):
    notes["A.md"] = f"- [ ] Report [est:: 2h] {fields} 📅 2026-10-09\n"
    assert tenu("plan")["planned_min"] == minutes
