import pytest


def test_a_task_is_found_after_a_line_is_inserted_above_it(tenu, notes):
    notes["A.md"] = "- [ ] Pain\n"
    id = tenu.id("Pain")
    notes["A.md"] = "- [ ] Lait\n- [ ] Pain\n"
    tenu("done", id)
    assert notes["A.md"] == "- [ ] Lait\n- [x] Pain [completion:: 2026-10-09]\n"
    assert tenu.id("Pain") == id


def test_only_the_second_of_two_identical_lines_changes(tenu, notes):
    notes["A.md"] = "- [ ] Pain\n- [ ] Pain\n"
    tenu("start", tenu("tasks")[1]["id"])
    assert notes["A.md"] == "- [ ] Pain\n- [/] Pain\n"


def test_postponing_one_twin_leaves_the_other_its_id(tenu, notes):
    notes["A.md"] = "- [ ] Pain\n- [ ] Pain\n"
    ids = [task["id"] for task in tenu("tasks")]
    tenu("postpone", ids[0], "monday")
    assert [task["id"] for task in tenu("tasks")] == ids


@pytest.mark.parametrize(
    ("line", "done"),
    [
        ("- [ ] Devis ^d1", "- [x] Devis [completion:: 2026-10-09] ^d1"),
        ("- [ ] Relire [[#^ab12]]", "- [x] Relire [[#^ab12]] [completion:: 2026-10-09]"),
        ("> 1) [ ] Devis ⏫ #pro  ", "> 1) [x] Devis ⏫ #pro ✅ 2026-10-09  "),
        (
            "- [ ] Devis (due:: 2026-10-12)",
            "- [x] Devis (due:: 2026-10-12) [completion:: 2026-10-09]",
        ),
    ],
)
def test_completing_speaks_the_lines_dialect_and_reopening_restores_it(tenu, notes, line, done):
    notes["A.md"] = line
    (task,) = tenu("tasks")
    tenu("done", task["id"])
    assert notes["A.md"] == done
    tenu("reopen", task["id"])
    assert notes["A.md"] == line


def test_a_bare_line_takes_the_dialect_of_the_tasks_plugin(tenu, notes):
    notes[".obsidian/plugins/obsidian-tasks-plugin/data.json"] = "{}"
    notes["A.md"] = "- [ ] Pain"
    tenu("cancel", tenu.id("Pain"))
    assert notes["A.md"] == "- [-] Pain ❌ 2026-10-09"


@pytest.mark.parametrize("now", ["2026-10-09T22:30", "2026-10-10T02:30+00:00"])
def test_the_done_date_is_the_persons_own(tenu, notes, now):
    notes["A.md"] = "- [ ] Pain"
    tenu("done", tenu.id("Pain"), "--now", now)
    assert tenu.task("Pain")["closed_on"] == "2026-10-09"


@pytest.mark.parametrize(
    ("fields", "following"),
    [
        ("🔁 every week 📅 2026-10-12 [est:: 5m]", "🔁 every week 📅 2026-10-19 [est:: 5m]"),
        ("🔁 every 6 months 📅 2026-08-31", "🔁 every 6 months 📅 2027-02-28"),
        ("🔁 every day when done ⏳ 2026-01-01", "🔁 every day when done ⏳ 2026-10-10"),
        (
            "🆔 a ⛔ b 🔁 every month 🛫 2026-10-10 📅 [[2026-10-12]] ^c",
            "🔁 every month 🛫 2026-11-10 📅 [[2026-11-12]]",
        ),
        (
            "[every:: FREQ=DAILY;COUNT=3] [due:: 10/12/2026 14:00]",
            "[every:: FREQ=DAILY;COUNT=2] [due:: 10/13/2026 14:00]",
        ),
        ("🔁 every day", "🔁 every day"),
    ],
)
def test_the_next_task_goes_above_with_another_id(tenu, notes, fields, following):
    notes["A.md"] = f"- [ ] Bac {fields}\n"
    id = tenu.id("Bac")
    tenu("done", id)
    assert notes["A.md"].splitlines()[0] == f"- [ ] Bac {following}"
    assert [(task["line"], task["id"] == id) for task in tenu("tasks", "--all")] == [
        (1, False),
        (2, True),
    ]


@pytest.mark.parametrize("dates", [" 📅 2026-10-12", ""])
def test_replaying_or_reopening_leaves_one_open_successor(tenu, notes, dates):
    notes["A.md"] = original = f"- [ ] Bac 🔁 every week{dates}\n"
    id = tenu.id("Bac")
    tenu("done", id)
    once = notes["A.md"]
    assert tenu("done", id)["changed"] is False
    tenu("reopen", id)
    assert notes["A.md"] == original
    tenu("done", id)
    assert notes["A.md"] == once


def test_a_successor_that_was_changed_survives_reopening_and_is_not_doubled(tenu, notes):
    notes["A.md"] = "- [ ] Bac 🔁 every week 📅 2026-10-12\n"
    id = tenu.id("Bac")
    tenu("done", id)
    tenu("edit", tenu.id("Bac"), "--est", "5m")
    tenu("reopen", id)
    tenu("done", id)
    assert tenu.task("Bac")["estimate_min"] == 5


def test_two_series_with_one_title_each_go_on(tenu, notes):
    notes["A.md"] = (
        "- [ ] Rent 🔁 every month 📅 2026-10-15\n- [ ] Rent 🔁 every month 📅 2026-10-01\n"
    )
    tenu("done", *(task["id"] for task in tenu("tasks")))
    assert [task["due"] for task in tenu("tasks")] == ["2026-11-01", "2026-11-15"]


def test_one_postponement_does_not_make_a_whole_series_late(tenu, notes):
    notes["A.md"] = "- [ ] Bac 🔁 every week 📅 2026-10-09\n"
    tenu("postpone", tenu.id("Bac"), "tomorrow")
    tenu("done", tenu.id("Bac"))
    assert notes["A.md"].splitlines()[0] == "- [ ] Bac 🔁 every week 📅 2026-10-16"


def test_blocking_writes_the_reason_below_and_reopening_takes_it_back(tenu, notes):
    notes["A.md"] = original = "> 1. [ ] Devis\n> 2. [ ] Suite\n"
    tenu("block", tenu.id("Devis"), "first reason")
    tenu("block", tenu.id("Devis"), "no\n- [ ] key")
    assert notes["A.md"] == "> 1. [!] Devis\n>    - blocked: no - [ ] key\n> 2. [ ] Suite\n"
    assert tenu.task("Devis")["blocked_by"] == "no - [ ] key"
    tenu("reopen", tenu.id("Devis"))
    assert notes["A.md"] == original


def test_a_changed_line_is_a_conflict_that_shows_the_current_text(tenu, notes):
    notes["A.md"] = "- [ ] Call the bank\n"
    id = tenu.id("Call the bank")
    notes["A.md"] = changed = "text\n\n- [ ] Call the bank about the loan\n"
    result = tenu.run("done", id)
    assert (result.code, notes["A.md"]) == (3, changed)
    assert "A.md:3 now reads: - [ ] Call the bank about the loan" in result.err


def test_a_copied_anchor_is_a_conflict_and_the_place_settles_it(tenu, notes):
    notes["A.md"] = "- [ ] Pain <!-- t-abcd -->\n" * 2
    result = tenu.run("start", "abcd")
    assert (result.code, "A.md:1, A.md:2" in result.err) == (3, True)
    tenu("start", "A.md:2")
    assert [task["status"] for task in tenu("tasks")] == ["open", "doing"]


def test_the_start_of_an_id_is_enough(tenu, notes):
    notes["A.md"] = "- [ ] Pain\n"
    assert tenu("done", tenu.id("Pain")[:4].upper())["task_id"] == tenu.id("Pain")


def test_one_unknown_id_stops_the_whole_action(tenu, notes):
    notes["A.md"] = "- [ ] Pain\n"
    assert tenu.run("done", tenu.id("Pain"), "zzzzzzzz").code == 1
    assert notes["A.md"] == "- [ ] Pain\n"
