"""What the week plan aims for: deadlines, margins, late work, calm, and free weekends."""

import pytest

pytestmark = pytest.mark.usefixtures("monday")
PROFILE = "99_Assistant/Profile.md"


def test_long_work_starts_at_once_and_ends_with_time_to_spare(tenu, notes, sittings):
    notes["TODO.md"] = (
        "- [ ] Paint the shed\n- [ ] Learn chess\n- [ ] Report [est:: 12h] 📅 2026-10-15"
    )
    assert sittings() == ["12 09:00-12:00", "12 13:00-16:00", "13 09:00-12:00", "13 13:00-16:00"]
    (deadline,) = tenu("week")["deadlines"]
    assert deadline["finish"] == "2026-10-13T16:00:00+02:00"
    assert (deadline["due"], deadline["short_min"], deadline["margin_min"]) == (
        "2026-10-15",
        0,
        720,
    )
    assert "ends Tue 13 Oct at 16:00, with 12h to spare" in tenu.run("week").out


def test_work_too_long_for_its_day_gets_the_day_and_its_shortfall_is_said(tenu, shortfalls):
    tenu("add", "Audit by today for 7h")
    plan = tenu("plan")
    assert (plan["planned_min"], plan["overload"]["minutes"], shortfalls()) == (
        360,
        60,
        {"Audit": 60},
    )
    assert "“Audit”, due Mon 12 Oct, is short by 1h." in tenu.run("plan").out


def test_old_chores_never_take_the_time_of_a_tender(tenu, notes, shortfalls):
    chores = "".join(f"- [ ] Chore {n} 📅 2026-08-1{n}\n" for n in range(9))
    notes["A.md"] = chores + "- [ ] Tender [est:: 3h] ⏫ 📅 2026-10-12\n"
    assert tenu.planned()[0] == "09:00-12:00 Tender"
    assert (tenu("plan")["overload"]["deferrals"], shortfalls()) == ([], {"Tender": 0})
    assert sorted(card["type"] for card in tenu("approvals")) == ["overdue", "plan"]


def test_a_time_to_end_by_is_not_a_time_to_start(tenu):
    tenu("add", "Report by today for 4h !high")
    tenu("add", "Send the quote by 11am for 1h")
    assert tenu.planned()[0] == "09:00-10:00 Send the quote"


def test_a_time_to_end_by_that_is_too_near_is_short(tenu, shortfalls):
    tenu("add", "Send the quote by 10am for 90 min")
    assert shortfalls() == {"Send the quote": 30}


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("Call the printer this afternoon", "12 13:00-13:45"),
        ("Call the printer tonight", "12 18:00-18:45"),
        ("Call the printer tomorrow after 3pm", "13 15:00-15:45"),
    ],
)
def test_a_window_is_kept(tenu, sittings, phrase, expected):
    tenu("add", phrase)
    assert sittings() == [expected]


def test_an_intention_is_planned_on_its_day_and_rolls_on_without_being_late(tenu, sittings):
    tenu("add", "Gym on Thursday")
    assert (tenu.planned(), sittings(), tenu("week")["deadlines"]) == ([], ["15 09:00-09:45"], [])
    tenu.set(now="2026-10-16T07:30")
    assert tenu.planned() == ["09:00-09:45 Gym"]
    assert "overdue" not in tenu.run("plan").out


def test_an_intention_keeps_its_day_against_a_margin_but_not_against_a_deadline(tenu, sittings):
    tenu("add", "Gym today for 2h")
    tenu("add", "Report by tomorrow for 10h")
    assert [sitting[:2] for sitting in sittings("Gym")] == ["12"]
    tenu("edit", tenu.id("Report"), "--est", "12h")
    assert [sitting[:2] for sitting in sittings("Gym")] == ["14"]


def test_one_hopeless_task_sinks_no_other(notes, shortfalls):
    notes["A.md"] = "- [ ] Huge [est:: 30h] 📅 2026-10-13\n" + "".join(
        f"- [ ] Small {n} [est:: 3h] 📅 2026-10-14\n" for n in range(5)
    )
    assert {title for title, short in shortfalls().items() if short} == {"Huge"}


@pytest.mark.parametrize(("mark", "lost"), [("", {"Long"}), ("⏫", {"One", "Two"})])
def test_the_fewest_are_given_up_by_their_priority(notes, shortfalls, mark, lost):
    notes["A.md"] = (
        f"- [ ] Long [est:: 6h] {mark} 📅 2026-10-12\n"
        "- [ ] One [est:: 2h] 📅 2026-10-12\n- [ ] Two [est:: 2h] 📅 2026-10-12\n"
    )
    assert {title for title, short in shortfalls().items() if short} == lost


def test_a_parents_deadline_is_kept_whole_or_given_up_whole(notes, shortfalls):
    parts = "".join(f"  - [ ] Part {n} [est:: 2h]\n" for n in range(4))
    notes["A.md"] = f"- [ ] Bid 📅 2026-10-12\n{parts}- [ ] Quote [est:: 3h] 📅 2026-10-12\n"
    assert shortfalls() == {"Bid": 300, "Quote": 0}


def test_late_work_waits_for_a_margin_and_no_longer(tenu, notes, sittings):
    notes["A.md"] = "- [ ] Late [est:: 1h] 📅 2026-10-08\n- [ ] Report [est:: 12h] 📅 2026-10-14\n"
    assert [sitting[:2] for sitting in sittings("Late")] == ["14"]
    tenu("edit", tenu.id("Report"), "--due", "2026-10-23")
    assert [sitting[:2] for sitting in sittings("Late")] == ["12"]


def test_late_work_goes_by_importance_then_recency(tenu, notes):
    notes["A.md"] = "- [ ] Old 📅 2026-10-01\n- [ ] New 📅 2026-10-10\n- [ ] Key ⏫ 📅 2026-09-28\n"
    assert [block[12:] for block in tenu.planned()] == ["Key", "New", "Old"]


def test_a_weekend_is_spared_unless_a_deadline_needs_it(tenu, sittings, shortfalls):
    tenu("add", "Thesis by October 23 for 40h")
    assert not {"17", "18"} & {sitting[:2] for sitting in sittings()}
    tenu("edit", tenu.id("Thesis"), "--due", "2026-10-19")
    assert {"17", "18"} <= {sitting[:2] for sitting in sittings()}
    assert shortfalls() == {"Thesis": 0}


def test_what_is_meant_for_a_free_saturday_is_planned_there(tenu, notes, sittings):
    notes[PROFILE] = "## Time\n- Capacity: Sat-Sun off\n"
    tenu("add", "Clear the garage on Saturday for 3h")
    assert sittings() == ["17 09:00-12:00"]


def test_what_a_deadline_depends_on_comes_first(notes, sittings, tenu):
    notes["A.md"] = "- [ ] Send [est:: 1h] ⛔ a 📅 2026-10-13\n- [ ] Draft [est:: 2h] 🆔 a\n"
    assert (sittings("Draft"), sittings("Send")) == (["12 09:00-11:00"], ["12 13:00-14:00"])
    assert tenu("why", tenu.id("Draft"))["reason"] == "another task depends on it"


@pytest.mark.parametrize(
    "other", ["- [!] Key 🆔 a", "- [ ] Key 🆔 a ⛔ b"], ids=["blocked", "circle"]
)
def test_a_deadline_that_is_held_up_is_not_called_safe(tenu, notes, sittings, other):
    notes["A.md"] = f"- [ ] Send 🆔 b ⛔ a 📅 2026-10-13\n{other}\n"
    (deadline,) = tenu("week")["deadlines"]
    assert (deadline["short_min"], deadline["finish"], sittings()) == (45, None, [])
    assert "held up by" in deadline["outlook"]


def test_coming_occurrences_take_their_time(notes, shortfalls):
    notes["A.md"] = (
        "- [ ] Rounds [est:: 2h] [time:: 09:00] 🔁 every day ⏳ 2026-10-12\n"
        "- [ ] Report [est:: 13h] 📅 2026-10-14\n"
    )
    assert shortfalls() == {"Report": 60}


def test_a_deadline_months_ahead_is_seen_in_time(tenu, shortfalls):
    tenu("add", "Book by December 18 for 400h")
    assert shortfalls() == {"Book": (400 - 50 * 6 - 18 * 2) * 60}
    assert len(tenu("week")["days"]) == 14


def test_ticking_a_part_lessens_what_is_left(tenu, notes):
    notes["A.md"] = "- [ ] Thesis [est:: 13h] 📅 2026-10-16\n"
    tenu("plan")
    tenu("plan", "validate")
    tenu("plan", "close", "--done", tenu.id("Thesis"))
    assert (tenu.task("Thesis")["status"], tenu.task("Thesis")["left_min"]) == ("open", 420)


def test_a_day_validated_in_advance_does_not_finish_work_that_the_eve_left_undone(tenu):
    tenu("add", "Report by Friday for 8h")
    assert tenu.planned("--date", "tomorrow") == ["09:00-11:00 Report"]
    tenu("plan", "validate", "--date", "tomorrow")
    tenu.set(now="2026-10-13T11:00")
    tenu("plan", "close", "--done", tenu.id("Report"))
    assert (tenu.task("Report")["status"], tenu.task("Report")["left_min"]) == ("open", 360)


def test_a_small_new_task_moves_no_block_of_other_days(tenu, sittings):
    tenu("add", "Thesis by November 30 for 60h")
    tenu("plan")
    before = sittings("Thesis")
    tenu("add", "Call the bank on Wednesday for 30 min")
    assert [s for s in sittings("Thesis") if s[:2] != "14"] == [s for s in before if s[:2] != "14"]


def test_every_surface_gives_the_same_week(tenu, notes, api):
    notes["A.md"] = "- [ ] Audit [est:: 20h] 📅 2026-10-13\n"
    week = tenu("week")
    assert [(risk["title"], risk["minutes"]) for risk in week["risks"]] == [("Audit", 480)]
    assert api.get("/api/week").json() == week
    assert tenu("plan")["risks"] == api.get("/api/today").json()["risks"] == week["risks"]
    assert tenu("plan")["blocks"] == week["days"][0]["blocks"]
    topics = {topic["title"]: topic["lines"] for topic in tenu("briefing")["topics"]}
    assert topics["Deadlines"] == ["At risk: Audit, due Tue 13 Oct, lacks 8h"]


@pytest.mark.parametrize(("others", "is_checked"), [(999, True), (1000, False)])
def test_only_the_route_leaves_very_many_deadlines_unchecked(tenu, notes, api, others, is_checked):
    notes["A.md"] = "- [ ] Audit [est:: 20h] 📅 2026-10-13\n"
    notes["Far.md"] = "".join(f"- [ ] Far {n} 📅 2028-01-03\n" for n in range(others))
    risks = tenu("plan")["risks"]
    assert [risk["title"] for risk in risks] == ["Audit"]
    today = api.get("/api/today").json()
    assert (today["is_checked"], today["risks"]) == (is_checked, risks if is_checked else None)
    assert api.get("/api/today?check=true").json()["risks"] == tenu("today")["risks"] == risks


def test_a_deadline_that_has_passed_is_overdue_in_the_briefing_even_with_no_room(tenu, notes):
    notes["A.md"] = "- [ ] Pay 📅 2026-10-07\n"
    topics = tenu("briefing", "--now", "2026-10-09T19:00")["topics"]
    assert {"title": "Deadlines", "lines": ["Overdue: Pay, since Wed 7 Oct"]} in topics


def test_a_deadline_that_is_short_gets_the_day_if_the_others_keep_their_margin(tenu, shortfalls):
    tenu("add", "Audit by today for 7h !highest")
    tenu("add", "Slides by Friday for 15h !low")
    tenu("add", "Run 3 times a week for 45 min")
    assert shortfalls() == {"Audit": 60, "Slides": 0}


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("- [ ] P [est:: 10h] 📅 2026-10-14\n  - [ ] Mail [est:: 10m]\n", 600),
        ("- [ ] P [est:: 20m] 📅 2026-10-14\n" + "  - [ ] Socks\n" * 4, 20),
        ("- [ ] P [est:: 5h] 📅 2026-10-14\n  - [x] All of it [est:: 5h]\n", 5),
        ("- [ ] P [est:: 5h] 📅 2026-10-14\n  - [x] A [est:: 2h]\n  - [ ] B\n", 180),
    ],
)
def test_a_parents_estimate_covers_its_subtasks(tenu, notes, text, minutes):
    notes["A.md"] = text
    assert sum(day["load_min"] for day in tenu("week")["days"]) == minutes


def test_work_due_tonight_takes_the_evening(tenu, sittings, shortfalls):
    tenu.set(now="2026-10-12T18:30")
    tenu("add", "Send the form today by 11pm for 15 min")
    assert (sittings(), shortfalls()) == (["12 18:30-18:45"], {"Send the form": 0})


def test_a_monthly_deadline_gets_a_margin_and_a_weekly_appointment_keeps_its_day(notes, sittings):
    notes["A.md"] = (
        "- [ ] VAT [est:: 2h] 🔁 every month 📅 2026-10-16\n"
        "- [ ] Gym [est:: 1h] 🔁 every week 📅 2026-10-16\n"
    )
    assert (sittings("VAT"), sittings("Gym")[0]) == (["15 09:00-11:00"], "16 09:00-10:00")


def test_a_part_ticked_in_a_mere_proposal_has_used_its_hours(tenu, notes):
    tenu("add", "Thesis by October 23 for 20h")
    tenu("plan")
    tenu.set(now="2026-10-12T12:10")
    path = "99_Assistant/Plans/2026-10-12.md"
    notes[path] = notes[path].replace("- [ ] 09:00", "- [x] 09:00")
    assert tenu.planned() == tenu.planned() == ["09:00-12:00 Thesis", "13:00-16:00 Thesis"]


def test_validating_changes_no_margin(tenu):
    tenu("add", "Quote by 5pm for 1h")
    tenu("add", "Report by Thursday for 9h")
    before = tenu("week")["deadlines"]
    tenu("plan")
    tenu("plan", "validate")
    for was, now in zip(before, tenu("week")["deadlines"], strict=True):
        assert (now["finish"], now["margin_min"]) == (was["finish"], was["margin_min"])
        assert now["odds"] == pytest.approx(was["odds"], abs=0.03)


def test_urgent_overdue_work_goes_before_an_early_start_on_a_safe_deadline(tenu, notes):
    notes["A.md"] = (
        "- [ ] Cover [est:: 6h] ⏳ 2026-10-12 📅 2026-10-23\n"
        "- [ ] Tax [est:: 1h] ⏫ 📅 2026-10-09\n"
    )
    assert [block for block in tenu.planned() if "Tax" in block] == ["09:00-10:00 Tax"]


@pytest.mark.parametrize(
    ("phrase", "title", "minutes"),
    [
        ("Report by Friday 2h", "Report", 120),
        ("Piscine deux fois par semaine 1h @maison", "Piscine", 60),
        ("Invoice by Wednesday noon 20 min", "Invoice", 20),
    ],
)
def test_a_length_after_the_day_is_the_estimate(tenu, phrase, title, minutes):
    tenu("add", phrase)
    assert tenu.task(title)["estimate_min"] == minutes
