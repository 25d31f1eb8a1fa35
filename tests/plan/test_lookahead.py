from datetime import timedelta
from itertools import combinations_with_replacement

from hypothesis import given, settings
from hypothesis import strategies as st

from tenu.calendar.event import at_minute
from tenu.index.routine import DayRoutine
from tenu.index.task import Task
from tenu.plan.eligibility import group_tasks
from tenu.plan.lookahead import find_head_starts, find_shortfalls, list_demands
from tenu.plan.situation import Situation
from tenu.plan.timetable import list_rooms
from tests.plan.situations import DAY, ZONE, numbered

windows = st.lists(
    st.tuples(st.integers(0, 5), st.integers(0, 4), st.integers(1, 16).map(lambda n: n * 30)),
    max_size=7,
)
capacities = st.lists(st.sampled_from([0, 120, 240, 360]), min_size=7, max_size=7)


def demands_and_rooms(windows, capacities):
    tasks = [
        Task(
            "", "A.md", 0, "", DAY, DAY + timedelta(a + n), None, minutes, start=DAY + timedelta(a)
        )
        for a, n, minutes in windows
    ]
    routine = tuple(map(DayRoutine, capacities))
    situation = Situation(DAY, at_minute(DAY, 480, ZONE), numbered(tasks), routine=routine)
    return list_demands(situation, group_tasks(situation)), list_rooms(situation)


@settings(max_examples=400)
@given(windows, capacities)
def test_a_risk_is_reported_exactly_when_some_span_holds_more_than_its_capacity(
    windows, capacities
):
    def excess(first, last):
        work = sum(minutes for a, n, minutes in windows if first <= a and a + n <= last)
        return work - sum(capacities[(DAY.weekday() + day) % 7] for day in range(first, last + 1))

    worst = max(excess(*span) for span in combinations_with_replacement(range(14), 2))
    short = sum(minutes for _, minutes in find_shortfalls(*demands_and_rooms(windows, capacities)))
    assert (short > 0) == (worst > 0)
    assert short >= worst


@settings(max_examples=300)
@given(windows, capacities)
def test_head_starts_are_the_least_that_today_must_give(windows, capacities):
    demands, rooms = demands_and_rooms([w for w in windows if w[0] + w[1]], capacities)
    needed = sum(minutes for _, minutes in find_head_starts(demands, rooms))
    if not find_shortfalls(demands, rooms | {DAY: 10_000}):
        assert not find_shortfalls(demands, rooms | {DAY: needed})
        assert not needed or find_shortfalls(demands, rooms | {DAY: needed - 1})


def test_the_week_names_each_deadline_that_cannot_hold_and_by_how_much(tenu, notes):
    notes["A.md"] = (
        "- [ ] Report [est:: 11h] 📅 2026-10-11\n"
        "- [ ] Gym [est:: 1h] 🔁 every Saturday 📅 2026-10-10\n"
        "- [ ] Far [est:: 9h] 📅 2026-12-01\n"
    )
    week = tenu("week")
    loads = {day["date"][8:]: day["load_min"] for day in week["days"] if day["load_min"]}
    assert (len(week["days"]), loads) == (14, {"09": 360, "10": 120, "11": 240, "17": 60})
    assert [(risk["title"], risk["minutes"]) for risk in week["risks"]] == [("Report", 120)]
    assert "short by 120 min" in tenu.run("week").out
    assert tenu("plan")["deadlines_at_risk"] == 1


def test_work_that_must_start_today_comes_before_work_with_no_deadline(tenu, notes):
    notes["A.md"] = "- [ ] Report [est:: 3h] 📅 2026-10-10\n- [ ] Tidy [est:: 4h] ⏳ 2026-10-09\n"
    (block,) = [block for block in tenu("plan")["blocks"] if block["kind"] == "task"]
    assert (block["reason"], block["suggested"]) == (
        "must start today to be ready by Sat 10 Oct",
        False,
    )


def test_a_task_longer_than_any_day_is_begun_today_and_a_tick_counts_that_part(tenu, notes):
    notes["A.md"] = "- [ ] Thesis [est:: 13h] 📅 2026-10-12\n"
    assert tenu.planned() == ["09:00-12:00 Thesis (1/2)"]
    tenu("plan", "validate")
    tenu("plan", "close", "--done", tenu.id("Thesis"))
    assert (tenu.task("Thesis")["status"], tenu.task("Thesis")["left_min"]) == ("open", 600)


def test_what_a_deadline_depends_on_is_pulled_in_too(tenu, notes):
    notes["A.md"] = "- [ ] Draft [est:: 2h] 🆔 a\n- [ ] Send [est:: 1h] ⛔ a 📅 2026-10-10\n"
    assert tenu("why", tenu.id("Draft"))["reason"].startswith("must start today")


def test_days_off_may_be_a_whole_week(tenu):
    tenu("off", "la semaine prochaine")
    assert tenu("off") == [{"first": "2026-10-12", "last": "2026-10-18"}]


def test_nothing_is_deferred_onto_a_day_off(tenu, notes):
    notes["A.md"] = "- [ ] a [est:: 6h] ⏳ 2026-10-09\n- [ ] b [est:: 1h] ⏳ 2026-10-09\n"
    tenu("off", "tomorrow", "2026-10-13")
    assert tenu("off") == [{"first": "2026-10-10", "last": "2026-10-13"}]
    assert [d["to"] for d in tenu("plan")["overload"]["deferrals"]] == ["2026-10-14"]
    assert tenu("plan", "--date", "2026-10-13")["capacity_min"] == 0
    assert tenu.run("plan", "defer", tenu.id("b"), "monday").code == 1
    tenu("off", "2026-10-11", "--clear")
    assert [d["to"] for d in tenu("plan")["overload"]["deferrals"]] == ["2026-10-10"]


def test_a_head_start_that_does_not_fit_whole_takes_the_spare_time_before_any_suggestion(
    tenu, notes
):
    notes["A.md"] = (
        "- [ ] Today [est:: 3h30] 📅 2026-10-09\n"
        "- [ ] Report [est:: 5h] 📅 2026-10-10\n"
        "- [ ] Later [est:: 1h] 📅 2026-10-15\n"
    )
    planned = ["09:00-11:30 Report (1/2)", "13:00-16:30 Today"]
    assert tenu.planned() == planned
    tenu("plan", "validate")
    assert tenu("plan", "replan")["changes"] == []


def test_a_deadline_that_has_passed_is_overdue_in_the_briefing_even_with_no_room(tenu, notes):
    notes["A.md"] = "- [ ] Pay 📅 2026-10-07\n"
    topics = tenu("briefing", "--now", "2026-10-09T19:00")["topics"]
    assert {"title": "Deadlines", "lines": ["Overdue: Pay, since Wed 7 Oct"]} in topics
