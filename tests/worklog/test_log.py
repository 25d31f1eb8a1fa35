"""The log as a note: corrected by hand, merged by sync tools, and kept out of everything else."""

import shutil

import pytest

LOG = "99_Assistant/Time/2026-10.md"
HEAD = "| Day | Start | Length | Task | Project | Context | Id |\n|---|---|---|---|---|---|---|\n"


@pytest.fixture
def row(tenu, notes):
    """Record 40 minutes on a task that already had an hour, and give the row."""
    notes["A.md"] = "- [ ] Report [spent:: 1h] [left:: 3h]\n- [ ] Mail\n"
    tenu("spent", "A.md:1", "40m")
    return notes[LOG].splitlines(keepends=True)[-1]


@pytest.mark.parametrize(("length", "total"), [("1h10", 130), ("0,5 h", 90), ("0", 60)])
def test_a_corrected_length_changes_the_total_by_as_much(
    tenu, tmp_path, row, correct, spent, length, total
):
    correct("| 40m |", f"| {length} |")
    shutil.rmtree(tmp_path / "home")
    assert (spent("Report"), tenu("time")["minutes"]) == (total, total - 60)
    assert (spent("Report"), tenu.task("Report")["left_min"]) == (total, 140)
    assert [receipt["action"] for receipt in tenu("log")] == ["time.follow"]


def test_a_deleted_row_leaves_the_timesheet_and_not_the_total(row, correct, spent, logged):
    correct(row, "")
    assert (logged(), spent("Report")) == ([], 100)


def test_a_total_that_was_changed_by_hand_stays(tenu, notes, row, spent, logged):
    notes["A.md"] = notes["A.md"].replace("1h40", "5h")
    assert (logged(), spent("Report")) == (["10-12 Report 40"], 300)


def test_another_id_moves_the_time_to_that_task(tenu, row, correct, spent):
    correct(f"| {tenu.id('Report')} ", f"| {tenu.id('Mail')} ")
    assert (spent("Report"), spent("Mail")) == (60, 40)


def test_a_row_added_by_hand_counts_for_the_task_that_it_names(tenu, notes, row, spent, logged):
    notes[LOG] += f"|2026-10-11|9h30|1:15|Mail|||{tenu.id('Mail')}|\n2026-10-10 | | 20 min | Call\n"
    assert logged() == ["10-10 Call 20", "10-11 Mail 75", "10-12 Report 40"]
    assert (spent("Mail"), spent("Mail")) == (75, 75)


@pytest.mark.parametrize(("path", "day"), [(LOG, "10-09"), (LOG.replace("-10", "-09"), "09-30")])
@pytest.mark.parametrize("minutes", [40, 15])
def test_a_copied_row_with_another_day_is_a_new_sitting(notes, row, spent, path, day, minutes):
    copy = row.replace("10-12", day).replace("40m", f"{minutes}m")
    notes[path] = (notes[LOG] if path == LOG else HEAD) + copy
    assert (spent("Report"), spent("Report")) == (100 + minutes, 100 + minutes)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("| 2026-10-32 | | 1h | Call |", "“2026-10-32” is not a day"),
        ("| 2026-10-12 | | 90 | Call |", "“90” is not a length"),
        ("| 2026-10-12 | | 25h | Call |", "“25h” is not a length"),
        ("| 2026-10-12 | noonish | 1h | Call |", "“noonish” is not a time"),
        ("| 2026-10-12 | | 1h | a | b | c | d | e |", "more cells"),
        ("- 2026-10-12 1h Call", "not a row of the table"),
    ],
)
def test_a_line_that_cannot_be_read_is_named_and_the_rest_counts(tenu, notes, row, line, said):
    notes[LOG] += f"{line}\n"
    sheet = tenu("time")
    (problem,) = sheet["problems"]
    assert (sheet["minutes"], problem.startswith(f"{LOG}:8 "), said in problem) == (40, True, True)
    checked = tenu.run("check")
    assert said in checked.out + checked.err


def test_a_table_as_a_person_reshapes_it_is_read_and_added_to(tenu, notes, logged):
    notes[LOG] = (
        "\ufeff---\r\ntags: time\r\n---\r\n"
        "| Tâche | **Durée** | Jour | Notes | Début | Projet | Contexte | Id |\r\n"
        "| :---- | --------: | ---- | ----- | ----- | ------ | -------- | -- |\r\n"
        "| a \\| b | 1\xa0h\xa030 | [[2026-10-05]] | paid | | [[Site]] | | |\r\n"
        "\r\nMy own words.\r\n"
    )
    tenu("spent", "A.md:2", "5m")
    assert logged() == ["10-05 a | b 90", "10-12 Mail 5"]
    assert "\r\n| Mail | 5m | 2026-10-12 |" in notes[LOG]
    assert notes[LOG].endswith("|\r\n\r\nMy own words.\r\n")


@pytest.mark.parametrize(
    "title", ["a | b \\| c", "=1+1", "<% tp.file %> `$= x`", "[due:: 2026-10-13] 📅", "x \\"]
)
def test_a_title_reads_back_from_the_log(tenu, title):
    id = tenu("add", "--literal", title)["task_id"]
    tenu("spent", id, "5m")
    assert [each["title"] for each in tenu("time")["sittings"]] == [title]


def test_rows_are_no_tasks_events_or_search_results(tenu, at):
    tenu("timer", "A.md:1")
    at("09:30")
    tenu("timer", "stop")
    assert [task["path"] for task in tenu("tasks", "--all")] == ["A.md", "A.md"]
    assert [hit["path"] for hit in tenu("search", "report")] == ["A.md"]
    assert "Report" not in tenu.run("agenda").out


def test_a_copy_of_the_log_adds_only_the_sittings_that_it_alone_has(tenu, notes, row, logged):
    before = notes[LOG]
    tenu("spent", "A.md:2", "5m")
    notes[LOG.replace(".md", " 2.md")], notes[LOG] = notes[LOG], before
    assert sorted(logged()) == ["10-12 Mail 5", "10-12 Report 40"]


def test_a_conflict_of_git_counts_each_sitting_once(tenu, notes, at, logged, spent):
    tenu("timer", "A.md:1")
    head, _, ours = notes[LOG].rstrip().rpartition("\n")
    at("09:30")
    tenu("timer", "stop")
    tenu("spent", "A.md:2", "5m")
    theirs = "\n".join(notes[LOG].splitlines()[-2:])
    notes[LOG] = f"{head}\n<<<<<<< HEAD\n{ours}\n=======\n{theirs}\n>>>>>>> origin\n"
    assert (logged(), spent("Report")) == (["10-12 Report 30", "10-12 Mail 5"], 30)
    assert tenu("timer")["running"] is None


def test_a_row_that_is_pasted_twice_counts_once_and_is_named(tenu, notes, row, spent):
    notes[LOG] += row
    assert "same sitting as line 7" in tenu("time")["problems"][0]
    assert (tenu("time")["minutes"], spent("Report")) == (40, 100)
