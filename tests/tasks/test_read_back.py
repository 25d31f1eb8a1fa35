"""A receipt says what the line now reads as, and a line that would read otherwise is refused."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

TWO_TIMES = "- [ ] a [scheduled:: 2026-10-12T09:00] [due:: 2026-10-14T10:00]"


@pytest.fixture(autouse=True)
def monday(tenu, isolated):
    tenu.set(now="2026-10-12T07:30", tz="Europe/Paris")


@pytest.mark.parametrize(
    ("path", "text", "cause"),
    [
        ("Someday.md", "- [ ] a", "someday"),
        ("A.md", "## Un jour\n- [ ] a", "someday"),
        ("A.md", "- [ ] parent #someday\n  - [ ] a", "someday"),
        ("A.md", "- [ ] a 🛫 2026-10-20", "Tue 20 Oct"),
        ("A.md", "- [ ] a [start:: 2026-10-20]\n  - [ ] child", "Tue 20 Oct"),
        ("A.md", "- [ ] parent 🛫 2026-10-20\n  - [ ] a", "Tue 20 Oct"),
    ],
)
def test_a_task_is_not_postponed_to_a_day_that_cannot_hold_it(tenu, notes, path, text, cause):
    notes[path] = text
    result = tenu.run("postpone", tenu.id("a"), "tomorrow")
    assert (result.code, notes[path]) == (1, text)
    assert cause in result.err


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("- [!] a", "blocked"),
        ("- [ ] a [waiting:: Marc]", "waiting on Marc"),
        ("- [ ] a ⛔ x1\n- [ ] b 🆔 x1", "depends on “b”"),
        ("---\ntype: project\nstatus: paused\n---\n- [ ] a", "is not active"),
    ],
)
def test_the_receipt_says_what_still_keeps_a_task_out_of_its_day(tenu, notes, text, reason):
    notes["A.md"] = text
    summary = tenu("postpone", tenu.id("a"), "tomorrow")["summary"]
    assert summary.startswith("Scheduled for Tue 13 Oct: “a”. “a” stays out")
    assert reason in summary


@pytest.mark.parametrize(
    ("fields", "when", "said"),
    [
        ("⏳ 2026-10-12", ["tomorrow"], "Postponed to Tue 13 Oct:"),
        ("⏳ 2026-10-20", ["tomorrow"], "Brought forward to Tue 13 Oct:"),
        ("📅 2026-10-20", ["tomorrow"], "Scheduled for Tue 13 Oct:"),
        ("📅 2026-10-20", ["tomorrow", "--deadline"], "Brought forward to Tue 13 Oct:"),
        ("#someday", ["tomorrow"], "Scheduled for Tue 13 Oct:"),
        (
            "[scheduled:: 2026-10-13T15:00]",
            ["tomorrow 9am"],
            "Brought forward to Tue 13 Oct, at 09",
        ),
        ("[scheduled:: 2026-10-12T15:00]", ["tomorrow"], "Postponed to Tue 13 Oct, at 15:00:"),
    ],
)
def test_only_a_task_that_moved_later_is_postponed(tenu, notes, fields, when, said):
    notes["A.md"] = f"- [ ] a {fields}"
    assert tenu("postpone", "A.md:1", *when)["summary"].startswith(said)
    assert len(tenu("review", "week")["postponed"]) == said.startswith("Postponed")
    assert len(tenu.planned("--date", "tomorrow")) == 1


def test_tasks_that_move_different_ways_are_told_apart(tenu, notes):
    notes["A.md"] = "- [ ] a\n"
    notes["2026-10-20.md"] = "- [ ] b\n"
    receipt = tenu("postpone", "A.md:1", "2026-10-20.md:1", "demain", "--lang", "fr")
    assert receipt["summary"] == "Avancé au mar. 13 oct. : « b ». Reporté au mar. 13 oct. : « a »."


@pytest.mark.parametrize(
    ("command", "scheduled", "due"),
    [
        (["postpone", "A.md:1", "friday 4pm", "--deadline"], "16T16:00", "16T16:00"),
        (["postpone", "A.md:1", "tomorrow 4pm"], "13T16:00", "14T10:00"),
        (["edit", "A.md:1", "--time", "11:00"], "12T11:00", "14T10:00"),
    ],
)
def test_each_of_two_dates_has_its_own_time(tenu, notes, command, scheduled, due):
    notes["A.md"] = TWO_TIMES
    tenu(*command)
    assert f"[scheduled:: 2026-10-{scheduled}] [due:: 2026-10-{due}]" in notes["A.md"]
    assert (tenu("check"), tenu.task("a")["due"]) == ([], f"2026-10-{due[:2]}")


def test_removing_the_only_tag_removes_it(tenu, notes):
    notes["A.md"] = "- [ ] Call Sam #phone 📅 2026-10-14"
    assert "“Call Sam”" in tenu("edit", "A.md:1", "--title", "Call Sam")["summary"]
    assert notes["A.md"] == "- [ ] Call Sam 📅 2026-10-14"


@pytest.mark.parametrize(
    ("path", "text", "options"),
    [
        ("A.md", "---\nproject: Site\n---\n- [ ] a [project:: Shop]", ["--project", "none"]),
        ("A.md", "- [ ] a", ["--project", "Shop|Site"]),
        ("A.md", "- [ ] a", ["--title", "#someday"]),
        ("2026-10-12.md", "- [ ] a ⏳ 2026-10-14", ["--scheduled", "none"]),
        ("2026-10-12.md", "- [ ] a", ["--title", "10:00 train to book"]),
        ("2026-10-12.md", "- [ ] 10:00 - 11:00 a", ["--est", "none"]),
    ],
)
def test_an_edit_that_would_read_otherwise_is_refused(tenu, notes, path, text, options):
    notes[path] = text
    assert (tenu.run("edit", tenu.id("a"), *options).code, notes[path]) == (1, text)


def test_the_receipt_of_an_edit_names_what_was_set_and_removed(tenu, notes):
    notes["A.md"] = "- [ ] a 📅 2026-10-14"
    receipt = tenu("edit", "A.md:1", "--due", "none", "--energy", "low")
    assert receipt["summary"] == "Changed “a”: low energy, due date removed."


SPELLINGS = (
    "",
    "[{key}:: 2026-10-14]",
    "[{key}:: 2026-10-14T{hour}:00]",
    "({key}:: [[2026-10-14|the day]] {hour}:00)",
    "{emoji} 10/14/2026 {hour}h",
)
COMMANDS = (
    "postpone,friday",
    "postpone,friday 4pm",
    "postpone,friday 4pm,--deadline",
    "edit,--due,friday 4pm",
    "edit,--time,16:00",
    "edit,--time,none",
    "edit,--scheduled,friday",
    "done",
)


@settings(max_examples=60)
@given(
    due=st.sampled_from(SPELLINGS),
    scheduled=st.sampled_from(SPELLINGS),
    more=st.sampled_from(["", "[time:: 08:00]", "🔁 every week"]),
    command=st.sampled_from(COMMANDS),
)
def test_no_action_writes_a_date_that_cannot_be_read(tenu, notes, due, scheduled, more, command):
    due = due.format(key="due", emoji="📅", hour="10")
    scheduled = scheduled.format(key="scheduled", emoji="⏳", hour="09")
    notes["A.md"] = f"- [ ] a {scheduled} {due} {more}\n"
    verb, *words = command.split(",")
    (task,) = tenu(verb, "A.md:1", *words)["details"]["tasks"]
    assert tenu("check") == []
    if "4pm" in command or "16:00" in command:
        assert task["due_time"] == "16:00"


def test_a_deferral_reads_as_scheduled_only_once_it_is_on_the_line(tenu, notes):
    notes["A.md"] = "- [ ] a ⏫ 📅 2026-10-12\n- [ ] b 📅 2026-10-12\n"
    (proposed,) = tenu("plan", "defer", tenu.id("a"), "tomorrow")["plan"]["left_out"]
    assert proposed["reason"] == "will go to Tue 13 Oct if you validate that, due today"
    tenu("plan", "validate", "--no-deferrals")
    plan = tenu("plan")
    assert [out["code"] for out in plan["left_out"] + plan["left_out_counts"]] == ["dropped"] * 2
    assert tenu.task("a")["scheduled"] is None
