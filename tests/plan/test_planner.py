import os

import pytest

TODAY = "📅 2026-10-09"
PROFILE = "99_Assistant/Profile.md"


def titles(tenu, *options):
    return [block[12:] for block in tenu.planned(*options)]


def test_what_is_due_goes_by_priority_age_then_goal_and_late_work_follows(tenu, notes):
    notes["A.md"] = (
        f"- [ ] low 🔽 {TODAY}\n- [ ] plain ➕ 2026-10-01 {TODAY}\n"
        f"- [ ] goal [goal:: G] ➕ 2026-10-01 {TODAY}\n- [ ] old ➕ 2026-01-01 {TODAY}\n"
        f"- [ ] medium 🔼 {TODAY}\n- [ ] late ⏬ 📅 2026-10-08\n"
    ).replace("- [ ] ", "- [ ] [est:: 10m] ")
    assert titles(tenu) == ["medium", "old", "goal", "plain", "low", "late"]


def test_blocks_fill_the_gaps_from_now_on_and_assume_45_minutes(tenu, notes):
    notes["2026-10-09.md"] = "- 14:30 - 15:00 Call\n- [ ] a\n- [ ] b [est:: 20m]\n"
    tenu.set(now="2026-10-09T14:02")
    assert tenu.planned() == ["14:05-14:25 b", "15:05-15:50 a"]
    blocks = {block["title"]: block for block in tenu("plan")["blocks"]}
    assert (blocks["a"]["assumed"], blocks["b"]["assumed"]) == (True, False)
    assert (blocks["Call"]["kind"], blocks["Call"]["source"]) == ("event", "2026-10-09.md:1")


def test_a_task_longer_than_any_gap_is_split_into_labelled_parts(tenu, notes):
    notes["A.md"] = f"- [ ] Thesis [est:: 5h10] {TODAY}\n"
    assert tenu.planned() == ["09:00-12:00 Thesis (1/2)", "13:00-15:10 Thesis (2/2)"]


def test_a_task_with_a_time_is_fixed_there_or_its_clash_is_named(tenu, notes):
    notes["2026-10-09.md"] = "- 15:00 Dentist\n- [ ] 19:00 Late\n- [ ] 15:15 Clashing\n"
    assert tenu.planned() == ["19:00-19:30 Late"]
    assert (
        tenu("why", tenu.id("Clashing"))["reason"]
        == "fixed at 15:15, where it clashes with “Dentist”"
    )


def test_an_overnight_event_takes_from_both_days(tenu, notes):
    notes["2026-10-09.md"] = "- 11:15am - 12:00pm Appel\n- 22:30 - 00:30 Train\n"

    def events(day):
        blocks = tenu("plan", "--date", day)["blocks"]
        return [(b["start"][8:16], b["end"][8:16]) for b in blocks if b["kind"] == "event"]

    assert events("today") == [("09T11:15", "09T12:00"), ("09T22:30", "10T00:00")]
    assert events("tomorrow") == [("10T00:00", "10T00:30")]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("- [!] a\n  - blocked: no key", "blocked: no key"),
        ("- [ ] a [waiting:: Marc]", "waiting on Marc"),
        (f"- [ ] a ⛔ x {TODAY}\n- [!] b 🆔 x", "depends on “b”, due today"),
        ("- [ ] a 🛫 2026-10-12", "does not start before Mon 12 Oct"),
        ("- [ ] a\n  - [ ] b", "its subtasks are planned in its place"),
        (f"- [x] p\n  - note\n    - [ ] a {TODAY}", "it is under a closed task, due today"),
        ("## Someday / Maybe\n### Far\n- [ ] a", "put off to some day"),
        ("---\ntype: project\nstatus: paused\n---\n- [/] a", "its project, A, is not active"),
        ("- [x] a", "it is done"),
    ],
)
def test_why_gives_the_reason_that_a_task_is_out(tenu, notes, text, reason):
    notes["A.md"] = text
    why = tenu("why", tenu.id("a"))
    assert (why["planned"], why["reason"]) == (False, reason)
    assert reason in tenu.run("why", tenu.id("a")).out


def test_a_finished_dependency_holds_nothing_back(tenu, notes):
    notes["A.md"] = f"- [ ] a ⛔ x {TODAY}\n- [x] b 🆔 x"
    assert tenu("why", tenu.id("a"))["reason"] == "due today, 45 min assumed"


def test_leaves_are_planned_under_their_parents_name_and_deadline(tenu, notes):
    notes["A.md"] = (
        f"- [ ] Move {TODAY}\n  - [x] Call\n  - [ ] Pack\n    - [ ] Books\n  - [ ] Clean\n"
    )
    assert titles(tenu) == ["Move › Pack › Books", "Move › Clean"]


def test_energy_counts_only_by_a_rule_in_the_profile(tenu, notes):
    notes["A.md"] = f"- [ ] Hard [energy:: high] {TODAY}\n"
    assert tenu.planned() == ["09:00-09:45 Hard"]
    notes[PROFILE] = "## Time\n- Low energy: 9:00-11:00\n"
    assert tenu.planned() == ["11:00-11:45 Hard"]


def test_focus_hours_go_to_demanding_work(tenu, notes):
    notes[PROFILE] = "## Time\n- Focus: 9:00-11:00\n- Gap: 0\n"
    notes["A.md"] = f"- [ ] Small [est:: 10m] 📅 2026-10-01\n- [ ] Deep [est:: 2h] {TODAY}\n"
    assert tenu.planned() == ["09:00-11:00 Deep", "11:00-11:10 Small"]


def test_spare_time_gets_five_suggestions_at_most_and_two_from_a_note(tenu, notes):
    for name in ("2026-W41", "TODO", "Work/Tasks", "Ideas"):
        notes[f"{name}.md"] = "".join(f"- [ ] {name} {n}\n" for n in range(125))
    plan = tenu("plan")
    assert [title.split()[0] for title in titles(tenu)] == [
        *["2026-W41"] * 2,
        *["TODO"] * 2,
        "Work/Tasks",
    ]
    assert (plan["overload"]["minutes"], plan["left_out"]) == (0, [])
    assert sum(group["count"] for group in plan["left_out_counts"]) == 495
    assert len(tenu.run("plan").out.splitlines()) < 25
    assert len(tenu("plan", "--all")["left_out"]) == 495


def test_old_lists_and_colleagues_actions_stay_out(tenu, notes):
    notes["Liste de courses.md"] = "- [ ] Huile d'olive\n"
    notes["Saturday.md"] = "- [ ] Milk\n"
    notes["Old ideas.md"] = "- [ ] Paint the shed\n"
    os.utime(notes.root / "Old ideas.md", (1.6e9, 1.6e9))
    notes["2026-10-08 Team meeting.md"] = (
        "- [ ] **Marc** - send the quote\n- [ ] @Zoé : book a room\n"
    )
    tenu.set(names="Zoé")
    assert titles(tenu) == ["@Zoé : book a room"]


def test_a_leftover_is_offered_once_and_without_its_copies(tenu, notes):
    notes["2026-10-06.md"] = "- [ ] Copied\n- [ ] Finished later\n- [ ] Today too\n"
    notes["2026-10-07.md"] = "- [ ] copied\n- [x] Finished later\n"
    notes["2026-10-09.md"] = "- [ ] Today too\n"
    assert titles(tenu) == ["Today too", "copied"]
    tenu.set(now="2026-10-12T08:00")
    assert titles(tenu) == ["Today too"]
