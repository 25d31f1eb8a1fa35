"""The plan's note as a way to act, and the end of a day."""

import pytest

from tenu.kit.session import Session

NOTE = "99_Assistant/Plans/2026-10-09.md"


@pytest.fixture(params=["proposed", "validated"])
def status(tenu, notes, request):
    notes["A.md"] = "".join(f"- [ ] {name} [est:: 1h] ⏳ 2026-10-09\n" for name in "abc")
    tenu("plan")
    if request.param == "validated":
        tenu("plan", "validate")
    return request.param


def retype(notes, old, new):
    assert old in notes[NOTE]
    notes[NOTE] = notes[NOTE].replace(old, new)


def test_a_tick_in_the_note_completes_the_task_at_the_next_planning_command(tenu, notes, status):
    retype(notes, "- [ ] 09:00", "- [x] 09:00")
    tenu("reindex")
    assert tenu.task("a")["status"] == "open"
    assert "Done: “a”" in tenu.run("plan").err
    (receipt,) = [each for each in tenu("log") if each["action"] == "task.done"]
    assert (receipt["origin"], tenu.task("a")["status"]) == ("person", "done")
    tenu("undo")
    tenu("plan")
    assert (tenu.task("a")["status"], "[x]" in notes[NOTE]) == ("open", False)


@pytest.mark.parametrize("status", ["validated"], indirect=True)
def test_the_note_follows_the_task_and_unticking_reopens_it(tenu, notes, status):
    tenu("done", tenu.id("a"))
    tenu("plan")
    retype(notes, "- [x] 09:00", "- [ ] 09:00")
    tenu("week")
    assert tenu.task("a")["status"] == "open"


def test_a_time_changed_in_the_note_moves_the_block_and_its_length_the_task(tenu, notes, status):
    retype(notes, "09:00 - 10:00", "15h30-16h")
    assert tenu.planned() == ["10:05-11:05 b", "13:00-14:00 c", "15:30-16:00 a"]
    assert (tenu("plan")["status"], tenu.task("a")["left_min"]) == (status, 30)
    assert notes[NOTE].endswith("<!-- tenu:end -->\n")
    assert [each["undoable"] for each in tenu("log") if each["action"] == "plan.move"] == [True]


@pytest.mark.parametrize("status", ["validated"], indirect=True)
def test_swapping_two_blocks_in_the_note_replans_nothing_else(tenu, notes, status):
    tenu.set(now="2026-10-09T10:02")
    retype(notes, "10:05 - 11:05 b", "13:00 - 14:00 b")
    retype(notes, "13:00 - 14:00 c", "10:05 - 11:05 c")
    assert tenu.planned() == ["09:00-10:00 a", "10:05-11:05 c", "13:00-14:00 b"]


def test_moving_a_fixed_task_in_the_note_changes_its_time(tenu, notes):
    tenu("add", "Call today 2pm for 20 min")
    tenu("plan")
    retype(notes, "14:00 - 14:20", "16:00 - 16:20")
    assert (tenu.planned(), tenu.task("Call")["due_time"]) == (["16:00-16:20 Call"], "16:00")


@pytest.mark.parametrize("typed", ["after lunch", "12:15 - 13:15"])
def test_a_line_that_cannot_be_followed_is_kept_with_a_warning(tenu, notes, status, typed):
    retype(notes, "09:00 - 10:00", typed)
    assert typed in tenu.run("plan").err
    assert typed in notes[NOTE].partition("<!-- tenu:end -->")[2]
    assert (tenu.planned()[0], len(tenu("tasks")), tenu("agenda")) == ("09:00-10:00 a", 3, [])


def test_closing_asks_about_each_leftover_and_is_one_undo(tenu, notes, status, monkeypatch):
    before, answers = notes["A.md"], iter("dtr-")
    monkeypatch.setattr(Session, "interactive", True)
    monkeypatch.setattr("click.termui.visible_prompt_func", lambda _: next(answers))
    assert "1 done, 1 for tomorrow, 1 dropped" in tenu.run("plan", "close").out
    assert [(tenu.task(name)["status"], tenu.task(name)["scheduled"]) for name in "abc"] == [
        ("done", "2026-10-09"),
        ("open", "2026-10-10"),
        ("cancelled", "2026-10-09"),
    ]
    assert (tenu("plan")["status"], tenu.run("plan", "replan").code) == ("closed", 1)
    tenu("undo")
    assert (notes["A.md"], tenu("plan")["status"]) == (before, status)


def test_dropping_one_occurrence_keeps_the_series(tenu, notes):
    notes["A.md"] = "- [ ] Gym 🔁 every week 📅 2026-10-09\n"
    tenu("plan")
    tenu("plan", "close", "--drop", tenu.id("Gym"))
    assert tenu.task("Gym")["due"] == "2026-10-16"


def test_a_day_left_open_closes_with_the_next_plan(tenu, notes, status):
    retype(notes, "- [ ] 09:00", "- [x] 09:00")
    tenu.set(now="2026-10-12T08:00")
    assert tenu.planned() == ["09:00-10:00 b", "10:05-11:05 c"]
    assert tenu("plan", "--date", "2026-10-09")["status"] == "closed"
    review = tenu("review", "day", "--date", "2026-10-09")
    assert [[task["title"] for task in review[key]] for key in ("done", "not_done")] == [
        ["a"],
        ["b", "c"],
    ]
    assert review["plans"]["ignored" if status == "proposed" else "validated"] == ["2026-10-09"]
    tenu("plan", "close", "--date", "friday", "--done", tenu.id("b"))
    assert tenu.task("b")["closed_on"] == "2026-10-09"


def test_a_long_wait_comes_back_as_a_follow_up_and_a_tick_restarts_it(tenu, notes):
    notes["A.md"] = "- [ ] Quote [est:: 3h]\n"
    tenu("wait", "A.md:1", "Marc", "--now", "2026-10-02T08:00")
    assert tenu.planned("--now", "2026-10-08T08:00") == []
    assert tenu.planned() == ["09:00-09:10 Follow up with Marc: Quote"]
    retype(notes, "- [ ] 09:00", "- [x] 09:00")
    assert tenu.planned() == []
    assert (tenu.task("Quote")["status"], tenu.task("Quote")["waiting_since"]) == (
        "open",
        "2026-10-09",
    )


def test_closing_counts_no_task_that_was_put_off_and_names_what_it_drops(tenu, notes):
    notes["A.md"] = "".join(f"- [ ] {name} ⏳ 2026-10-09\n" for name in "abc")
    tenu.set(capacity="Sat-Sun off")
    tenu("plan"), tenu("plan", "validate"), tenu("postpone", tenu.id("a"), "2026-10-14")
    closed = tenu("plan", "close", "--tomorrow", tenu.id("b"), "--drop", tenu.id("c"))
    assert closed["summary"].endswith("1 dropped, 0 not done. Cancelled: “c”.")
    assert tenu.task("b")["scheduled"] == "2026-10-12"


def test_a_week_remembers_the_days_on_which_a_task_slipped_before_it_was_done(tenu, notes):
    notes["A.md"] = "- [ ] a 📅 2026-10-07\n"
    tenu("done", tenu.id("a"))
    week = tenu("review", "week")
    assert [[each["days"] for each in week[key]] for key in ("done", "not_done", "done_late")] == [
        [["2026-10-09"]],
        [],
        [["2026-10-07"]],
    ]
