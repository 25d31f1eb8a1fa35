"""Hours of one's own, routines and days off."""

import pytest

pytestmark = pytest.mark.usefixtures("monday")
PROFILE = "99_Assistant/Profile.md"
HOME = "## Time\n- Hours @home: 18:30-21:00; Sat-Sun 10:00-18:00\n"


def days_of(sittings):
    return [sitting[:2] for sitting in sittings]


def test_a_contexts_tasks_take_nothing_from_the_working_day(tenu, notes):
    notes[PROFILE] = HOME
    notes["Projects/Flat.md"] = "---\ncontext: home\n---\n- [ ] Paint [est:: 1h] 📅 2026-10-12\n"
    tenu("add", "Audit by today for 6h")
    tenu("add", "Fix the tap today for 1h @home")
    assert tenu.planned()[2:] == ["18:30-19:30 Paint", "19:35-20:35 Fix the tap"]
    assert (tenu("plan")["planned_min"], tenu("plan")["overload"]["minutes"]) == (360, 0)


def test_the_evenings_work_may_depend_on_the_days(notes, sittings, shortfalls):
    notes[PROFILE] = HOME
    notes["A.md"] = (
        "- [ ] Post [ctx:: home] ⛔ a 📅 2026-10-12\n- [ ] Print [est:: 1h] 🆔 a\n"
        "- [ ] Audit [est:: 9h] 📅 2026-10-13\n"
    )
    assert (sittings("Post"), shortfalls()) == (["12 18:30-19:15"], {"Post": 0, "Audit": 0})


def test_hours_run_past_midnight_and_avoid_the_next_days_events(tenu, notes):
    notes[PROFILE] = "## Time\n- Hours @studio: 22:00-03:00\n"
    notes["2026-10-13.md"] = "- 01:30 - 02:00 Call Tokyo\n"
    tenu("add", "Mix today for 3h @studio")
    tenu("add", "Master today for 40 min @studio")
    assert tenu.planned() == ["22:00-01:00 Mix", "02:05-02:45 Master"]


def test_last_nights_hours_are_still_there_after_midnight(tenu, notes):
    notes[PROFILE] = "## Time\n- Hours @studio: Mon 22:00-02:00\n"
    tenu.set(now="2026-10-13T00:30")
    tenu("add", "Mix today for 1h @studio")
    assert tenu.planned() == ["00:30-01:30 Mix"]


@pytest.mark.parametrize(
    ("rule", "days"),
    [
        ("twice a week", ["12", "15", "19", "22"]),
        ("3 times a week", ["12", "14", "16", "19", "21", "23"]),
        ("twice a month", ["12", "22"]),
    ],
)
def test_a_routine_is_spread_over_each_period(tenu, sittings, rule, days):
    tenu("add", f"Run {rule} for 45 min")
    assert days_of(sittings("Run")) == days


def test_a_routine_counts_its_ticks_and_makes_up_for_a_missed_day(tenu, sittings):
    tenu("add", "Run 3 times a week for 45 min")
    tenu("plan")
    tenu("plan", "validate")
    tenu("done", tenu.id("Run"))
    assert [block["done"] for block in tenu("plan")["blocks"] if block["task_id"]] == [True]
    tenu.set(now="2026-10-15T07:30")
    assert days_of(sittings("Run"))[:2] == ["15", "16"]
    assert "Run: 1 of 3 this week, and 2 planned" in tenu.run("week").out


def test_a_routine_keeps_its_time(tenu, sittings):
    tenu("add", "Swim twice a week at 7am for 1h")
    assert sittings("Swim")[-2:] == ["19 07:00-08:00", "22 07:00-08:00"]


def test_a_missed_habit_is_planned_once_and_is_not_late(tenu, notes):
    notes["A.md"] = "- [ ] Stretch [est:: 10m] 🔁 every day 📅 2026-10-01\n"
    assert (tenu.planned(), tenu("week")["deadlines"]) == (["09:00-09:10 Stretch"], [])
    assert "overdue" not in (tenu.run("plan").out + tenu.run("briefing").out).lower()


def test_a_day_off_empties_the_validated_plan_and_names_what_then_fails(tenu, notes, sittings):
    tenu("add", "Report by tomorrow for 10h")
    tenu("plan")
    tenu("plan", "validate")
    tenu.set(now="2026-10-12T08:00")
    receipt = tenu("off", "today")
    assert "“Report”, due Tue 13 Oct, is short by 4h." in receipt["summary"]
    assert (tenu.planned(), days_of(sittings())[0]) == ([], "13")
    assert "- [ ]" not in notes["99_Assistant/Plans/2026-10-12.md"]
    tenu("undo")
    assert (len(tenu.planned()), tenu("off")) == (2, [])


def test_falling_ill_at_ten_stops_the_block_under_way(tenu):
    tenu("add", "Report by Friday for 10h")
    tenu("plan")
    tenu("plan", "validate")
    tenu.set(now="2026-10-12T10:00")
    assert "no deadline is lost" in tenu("off", "today")["summary"]
    assert (tenu.planned(), tenu("today")["repair"]) == (["09:00-10:00 Report"], None)


def test_days_off_may_be_a_whole_week(tenu):
    tenu("off", "la semaine prochaine")
    assert tenu("off") == [{"first": "2026-10-19", "last": "2026-10-25"}]


def test_nothing_is_deferred_onto_a_day_off(tenu, notes):
    notes["A.md"] = "- [ ] a [est:: 6h] ⏳ 2026-10-12\n- [ ] b [est:: 1h] ⏳ 2026-10-12\n"
    tenu("off", "tomorrow", "2026-10-14")
    assert [d["to"] for d in tenu("plan")["overload"]["deferrals"]] == ["2026-10-15"]
    assert tenu("plan", "--date", "2026-10-13")["capacity_min"] == 0
    assert tenu.run("plan", "defer", tenu.id("b"), "tomorrow").code == 1
    tenu("off", "2026-10-13", "--clear")
    assert [d["to"] for d in tenu("plan")["overload"]["deferrals"]] == ["2026-10-13"]


def test_postponing_to_a_part_of_a_day_keeps_that_part(tenu, sittings):
    tenu("add", "Call the printer today at 10am")
    tenu("postpone", tenu.id("Call the printer"), "tomorrow afternoon")
    assert sittings() == ["13 13:00-13:45"]


def test_a_night_shift_avoids_an_appointment_after_midnight_and_outlasts_midnight(
    tenu, notes, sittings
):
    notes[PROFILE] = "## Time\n- Hours: 22:00-04:00\n"
    tenu.set(now="2026-10-12T20:00")
    tenu("add", "Docs by Friday for 3h30")
    tenu("add", "Patch tomorrow at 1am for 1h")
    assert sittings() == ["12 22:00-00:55", "13 02:05-02:40", "13 01:00-02:00"]
    tenu("plan")
    tenu("plan", "validate")
    tenu.set(now="2026-10-13T00:30")
    assert tenu.planned() == ["01:00-02:00 Patch"]
    assert tenu("plan", "--date", "2026-10-12")["status"] == "in_progress"


def test_an_evening_habit_holds_on_days_whose_hours_end_sooner(tenu, notes, sittings):
    notes[PROFILE] = HOME
    tenu("add", "Read to the kids every evening for 20 min @home")
    assert sittings()[4:6] == ["16 18:30-18:50", "17 18:00-18:20"]
