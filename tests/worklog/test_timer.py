"""The timer, and time that is recorded afterwards."""

import re
import shutil

import pytest


def test_a_timer_records_its_time_on_the_line_and_in_the_log(tenu, notes, at, logged):
    id = tenu.id("Report")
    tenu("timer", id)
    at("10:20")
    assert tenu("timer")["running"]["minutes"] == 80
    assert "Timing “Report”: 1h20, since 09:00." in tenu.run("today").out
    assert tenu("timer", "stop")["summary"] == "Stopped the timer of “Report”: 1h20."
    assert "[spent:: 1h20]" in notes["A.md"]
    row = f"| 2026-10-12 | 09:00 | 1h20 | Report | Site | desk | {id} "
    assert row in notes["99_Assistant/Time/2026-10.md"]
    assert (tenu.id("Report"), tenu("timer")["running"]) == (id, None)
    assert logged() == ["10-12 Report 80"]


def test_starting_another_task_stops_the_first_and_the_same_changes_nothing(tenu, at, logged):
    tenu("timer", tenu.id("Report"))
    at("09:10")
    assert not tenu("timer", tenu.id("Report"))["changed"]
    at("09:30")
    tenu("timer", tenu.id("Mail"))
    assert (logged(), tenu("timer")["running"]["title"]) == (["10-12 Report 30"], "Mail")
    tenu("undo")
    assert (logged(), tenu("timer")["running"]["minutes"]) == ([], 30)


@pytest.mark.parametrize(
    "command",
    [
        ("done", "A.md:1"),
        ("cancel", "A.md:1"),
        ("chat", "mark the report as done"),
        ("plan", "close", "--done", "A.md:1"),
        ("plan", "close", "--drop", "A.md:1"),
    ],
)
def test_closing_a_task_stops_its_timer_in_the_same_receipt(tenu, notes, at, spent, command):
    notes["A.md"] = "- [ ] Report [est:: 1h] 📅 2026-10-12\n"
    tenu("plan")
    tenu("timer", "A.md:1")
    at("09:45")
    assert "Stopped the timer of “Report”: 45 min." in tenu.run(*command).out
    assert (spent("Report"), tenu("timer")["running"]) == (45, None)
    tenu("undo")
    assert (spent("Report"), tenu("timer")["running"]["minutes"]) == (None, 45)


def test_a_series_keeps_the_time_on_the_occurrence_that_took_it(tenu, notes, at):
    notes["A.md"] = "- [ ] Invoices 🔁 every week 📅 2026-10-12\n- [ ] Mail\n"
    tenu("timer", "A.md:1")
    at("09:25")
    tenu("done", "A.md:1", "A.md:2")
    found = {(t["title"], t["status"]): t["spent_min"] for t in tenu("tasks", "--all")}
    assert found == {("Invoices", "open"): None, ("Invoices", "done"): 25, ("Mail", "done"): None}


def test_a_routine_has_its_time_on_the_done_line_of_the_day(tenu, notes, at, correct):
    def totals():
        return {task["status"]: task["spent_min"] for task in tenu("tasks", "--all")}

    notes["A.md"] = "- [ ] Run [every:: 3 times a week] [est:: 30m]\n"
    id = tenu.id("Run")
    tenu("spent", id, "50m", "--date", "yesterday")
    tenu("spent", id, "10m")
    tenu("timer", id)
    assert totals() == {"open": None}
    at("09:25")
    tenu("done", id)
    assert totals() == {"open": None, "done": 35}
    tenu("spent", id, "5m")
    correct("| 10m |", "| 20m |")
    assert (totals(), tenu("timer")["overruns"]) == ({"open": None, "done": 50}, [])


def test_a_timer_outlasts_the_home(tenu, tmp_path, at, spent):
    tenu("timer", tenu.id("Report"))
    shutil.rmtree(tmp_path / "home")
    at("09:40")
    tenu("timer", "stop")
    assert spent("Report") == 40


@pytest.mark.parametrize(
    ("start", "end", "doubt"),
    [
        ("2026-10-12T18:00", "2026-10-13T08:00", "overnight"),
        ("2026-10-12T23:30", "2026-10-13T05:00", "overnight"),
        ("2026-10-12T09:00", "2026-10-12T19:00", "long"),
        ("2026-10-12T09:00", "2026-10-12T08:00", "clock"),
    ],
)
@pytest.mark.parametrize("command", [("timer", "stop"), ("timer", "A.md:2"), ("done", "A.md:1")])
def test_a_forgotten_timer_is_asked_about_and_never_counted(
    tenu, at, logged, spent, start, end, doubt, command
):
    at(start)
    tenu("timer", "A.md:1")
    at(end)
    assert [timer["doubt"] for timer in tenu("today")["timers"]["forgotten"]] == [doubt]
    said = tenu.run(*command).out
    assert "How long did you work?" in said
    assert "tenu timer correct LENGTH" in said
    assert (logged(), spent("Report")) == ([], None)
    tenu("timer", "correct", "25m")
    assert (logged(), spent("Report"), tenu("timer")["forgotten"]) == (["10-12 Report 25"], 25, [])


def test_a_length_of_nothing_discards_a_timer(tenu, at, logged):
    tenu("timer", "A.md:1")
    at("2026-10-13T08:00")
    tenu("timer", "stop", "0")
    assert (logged(), tenu("timer")["forgotten"]) == ([], [])


def test_work_past_midnight_counts_for_both_days_and_months(tenu, at, logged, spent):
    at("2026-10-31T23:20")
    tenu("timer", "A.md:1")
    at("2026-11-01T00:30")
    tenu("timer", "stop")
    assert (logged(), spent("Report")) == (["10-31 Report 40", "11-01 Report 30"], 70)


@pytest.mark.parametrize(
    ("start", "end", "zone", "minutes"),
    [
        ("2026-10-25T02:40+02:00", "2026-10-25T02:10+01:00", "Europe/Paris", 30),
        ("2026-10-25T02:10+01:00", "2026-10-25T02:50+01:00", "Europe/Paris", 40),
        ("2026-03-29T01:45", "2026-03-29T03:15", "Europe/Paris", 30),
        ("2026-10-12T09:00", "2026-10-12T08:50", "Europe/London", 50),
    ],
)
def test_a_change_of_the_clocks_or_of_zone_adds_nothing(tenu, spent, start, end, zone, minutes):
    tenu("timer", "A.md:1", "--now", start)
    tenu("timer", "stop", "--now", end, "--tz", zone)
    assert spent("Report") == minutes


@pytest.mark.parametrize(
    ("edit", "title", "state"),
    [
        (lambda text: text.replace("Report", "Long report"), "Long report", "open"),
        (lambda text: re.sub(r" <!--.*-->", " ⏫", text), "Report", "open"),
        (lambda text: text.replace("[ ]", "[x]", 1), "Report", "closed"),
        (lambda text: text.partition("\n")[2], "Report", "gone"),
    ],
)
def test_a_timer_follows_what_an_editor_does_to_its_task(
    tenu, notes, at, logged, spent, edit, title, state
):
    tenu("timer", "A.md:1")
    notes["A.md"] = edit(notes["A.md"])
    at("09:30")
    assert tenu("timer")["running"]["task_state"] == state
    tenu("timer", "stop")
    assert logged() == [f"10-12 {title} 30"]
    assert state == "gone" or spent(title) == 30


def test_nobody_knows_when_work_ended_on_a_task_ticked_in_an_editor(tenu, notes, at, logged):
    tenu("timer", "A.md:1")
    notes["A.md"] = notes["A.md"].replace("[ ]", "[x]", 1)
    at("14:00")
    tenu("timer", "A.md:2")
    assert (logged(), [timer["title"] for timer in tenu("timer")["forgotten"]]) == ([], ["Report"])


def test_another_machine_stops_the_timer(tenu, tmp_path, at, spent):
    tenu("timer", "A.md:1")
    at("09:30")
    tenu("timer", "stop", "--home", tmp_path / "other")
    assert (spent("Report"), tenu("timer")["running"]) == (30, None)


def test_of_two_timers_that_a_merge_leaves_the_earlier_is_asked_about(tenu, notes, at):
    tenu("timer", "A.md:1")
    other = f"| 2026-10-12 | 09:30 | running | Mail | | | {tenu.id('Mail')} |\n"
    notes["99_Assistant/Time/2026-10.md"] += other
    at("10:00")
    timers = tenu("timer")
    assert (timers["running"]["title"], timers["running"]["minutes"]) == ("Mail", 30)
    assert [(each["title"], each["doubt"]) for each in timers["forgotten"]] == [
        ("Report", "replaced")
    ]


def test_new_time_lowers_what_is_left_until_it_is_used_up(tenu, notes):
    notes["A.md"] = "- [ ] Report [est:: 4h] [left:: 1h]\n"
    assert tenu("spent", "A.md:1", "40m")["summary"].endswith("20 min left.")
    assert tenu("spent", "A.md:1", "30", "min")["summary"].endswith("how much more does it need?")
    assert (tenu.task("Report")["left_min"], tenu.task("Report")["spent_min"]) == (None, 70)


def test_what_is_left_is_stated_as_of_now_even_while_the_timer_runs(tenu, at):
    tenu("timer", "A.md:1")
    at("10:00")
    tenu("edit", "A.md:1", "--left", "2h")
    at("10:10")
    tenu("timer", "stop")
    assert (tenu.task("Report")["left_min"], tenu.task("Report")["spent_min"]) == (110, 70)


def test_a_task_past_its_estimate_is_asked_what_is_left(tenu, at):
    question = "“Report” has taken 2h30, for an estimate of 2h. How much is left?"
    tenu("timer", "A.md:1")
    at("11:30")
    assert question in tenu("timer", "stop")["summary"]
    assert question in tenu.run("today").out
    tenu("edit", "A.md:1", "--left", "30m")
    assert tenu("timer")["overruns"] == []


def test_a_total_that_cannot_be_read_is_kept_and_added_to_once_corrected(tenu, notes, spent):
    notes["A.md"] = "- [ ] Report [spent:: about an hour]\n"
    assert "A.md:1" in tenu("spent", "A.md:1", "20m")["summary"]
    assert spent("Report") is None
    notes["A.md"] = notes["A.md"].replace("about an hour", "1h")
    assert spent("Report") == 80


@pytest.mark.parametrize(
    ("command", "said"),
    [
        (("spent", "A.md:1", "40"), "40"),
        (("spent", "A.md:1", "0"), "1 minute to 24 hours"),
        (("spent", "A.md:1", "30h"), "1 minute to 24 hours"),
        (("spent", "A.md:1", "1h", "--date", "tomorrow"), "still to come"),
        (("spent", "zzzz9999", "1h"), "zzzz9999"),
        (("timer", "stop", "1h"), "No timer is running"),
        (("timer", "correct", "1h"), "No timer was forgotten"),
        (("timer", "A.md:1", "A.md:2"), "one task"),
        (("time", "2026-10-12..2026-10-01"), "before it begins"),
        (("time", "whenever"), "whenever"),
    ],
)
def test_bad_input_is_refused_and_writes_nothing(tenu, notes, command, said):
    before, result = notes.snapshot(), tenu.run(*command)
    assert (result.code != 0, said in result.err, notes.snapshot()) == (True, True, before)


def test_in_french_the_log_is_french_and_either_language_reads_it(tenu, notes, at, spent):
    tenu("timer", "A.md:1", "--lang", "fr")
    log = notes["99_Assistant/Temps/2026-10.md"]
    assert "| Jour | Début | Durée |" in log
    assert "| en cours (UTC+02:00) |" in log
    at("09:15")
    tenu("timer", "stop")
    assert spent("Report") == 15
