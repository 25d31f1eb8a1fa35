import random

import pytest

WORK = (
    "- [ ] a [est:: 1h] 📅 2026-10-09\n"
    "- [ ] b [est:: 1h] ⏳ 2026-10-09\n"
    "- [ ] c [est:: 2h] ⏳ 2026-10-09\n"
)


@pytest.fixture
def day(tenu, notes):
    notes["A.md"] = WORK
    assert tenu.planned() == ["09:00-10:00 a", "10:05-11:05 b", "13:00-15:00 c"]
    tenu("plan", "validate")


def said(proposal):
    return [change["text"] for change in proposal["changes"]]


@pytest.mark.usefixtures("day")
@pytest.mark.parametrize(
    ("command", "changes"),
    [
        ("move A.md:1 15h30", ["a moves to 15:30-16:30"]),
        (
            "move A.md:3 9h30",
            ["c moves to 09:30-11:30", "a moves to 13:00-14:00", "b moves to 14:05-15:05"],
        ),
        ("drop A.md:1", ["a leaves the rest of the day, and goes on Mon 12 Oct"]),
        ("defer A.md:2 thursday", ["b goes to Thu 15 Oct"]),
        ("left A.md:3 30 min", ["c is shortened to 13:00-13:30", "c has 30 min left"]),
        ("only 2h", ["The whole day's capacity becomes 2h", "c goes to Mon 12 Oct"]),
        ("add Call for 20 min", ["Call comes in at 11:10-11:30"]),
        ("pin A.md:2", []),
        ("replan", []),
    ],
)
def test_an_adjustment_proposes_a_readable_diff_and_changes_nothing_yet(
    tenu, notes, command, changes
):
    before = (tenu.planned(), notes["A.md"])
    assert said(tenu("plan", *command.split())) == changes
    assert (tenu.planned(), notes["A.md"]) == before


@pytest.mark.parametrize("seed", range(12))
def test_the_diff_shown_equals_the_change_made(tenu, notes, seed):
    rng = random.Random(seed)
    notes["A.md"] = "".join(
        f"- [ ] t{n} [est:: {rng.choice([20, 45, 90, 200])}m] {rng.choice(['⏫', ''])}"
        f" {rng.choice('⏳📅')} 2026-10-{rng.choice(['09', '09', '09', '12'])}\n"
        for n in range(7)
    )

    def state():
        blocks = [block for block in tenu("plan")["blocks"] if block["kind"] == "task"]
        spans = {
            task["id"]: [
                f"{b['start'][11:16]}-{b['end'][11:16]}"
                for b in blocks
                if b["task_id"] == task["id"]
            ]
            for task in tenu("tasks")
        }
        return spans, {task["id"]: task for task in tenu("tasks")}

    tenu("plan")
    tenu("plan", "validate", "--no-deferrals")
    for hour in (9, 11, 14):
        tenu.set(now=f"2026-10-09T{hour:02}:10")
        spans, tasks = state()
        for _ in range(2):
            id, at = rng.choice(sorted(tasks)), f"{rng.randint(hour + 1, 17)}:00"
            asked = [
                f"move {id} {at}",
                f"drop {id}",
                f"defer {id} tuesday",
                f"left {id} 30m",
                "only 2h",
            ]
            assert tenu.run("plan", *rng.choice(asked).split()).code in (0, 1)
        for change in tenu("plan", "replan")["changes"]:
            id = change["task_id"]
            if change["kind"] == "left":
                tasks[id]["left_min"] = change["minutes"]
            elif change["kind"] != "capacity":
                assert all(
                    span in change["after"]
                    for span in change["before"]
                    if span[6:] <= f"{hour:02}:10"
                )
                spans[id] = change["after"]
                tasks[id]["scheduled"] = change["to"] or tasks[id]["scheduled"]
        tenu("plan", "validate", "--yes")
        assert state() == (spans, tasks)


def test_validating_anchors_the_tasks_and_can_be_undone(tenu, notes, day):
    assert notes["A.md"].count("<!-- t-") == 3
    assert tenu("plan")["status"] == "validated"
    assert tenu("plan", "--now", "2026-10-09T09:10")["status"] == "in_progress"
    tenu("undo")
    assert (notes["A.md"], tenu("plan")["status"]) == (WORK, "proposed")


@pytest.mark.usefixtures("day")
@pytest.mark.parametrize(("old", "new"), [("c [est:: 2h]", "c [est:: 5h]"), ("[ ] b", "[x] b")])
def test_validating_refuses_if_its_tasks_changed_meanwhile(tenu, notes, old, new):
    tenu("plan", "defer", tenu.id("b"), "monday")
    notes["A.md"] = changed = notes["A.md"].replace(old, new)
    result = tenu.run("plan", "validate")
    assert (result.code, new in result.err, notes["A.md"]) == (3, True, changed)


@pytest.mark.usefixtures("day")
def test_validating_refuses_a_proposal_that_was_replaced_or_overtaken(tenu):
    first = tenu("plan", "move", tenu.id("a"), "16:00")["id"]
    tenu("plan", "move", tenu.id("a"), "17:00")
    assert tenu.run("plan", "validate", "--proposal", first).code == 3
    assert tenu.run("plan", "validate", "--now", "2026-10-09T09:30").code == 3
    tenu("plan", "discard")
    assert tenu("plan", "validate")["changed"] is False


@pytest.mark.parametrize(
    "text", ["- [ ] a ⏫ ⏳ 2026-10-09", "- [ ] p 🔺 ⏳ 2026-10-09\n  - [ ] a"]
)
def test_deferring_a_task_of_high_priority_needs_a_yes(tenu, notes, text):
    notes["A.md"] = text
    tenu("plan", "only", "0")
    result = tenu.run("plan", "validate")
    assert (result.code, "needs your yes" in result.err, notes["A.md"]) == (1, True, text)
    tenu("plan", "validate", "--yes")
    assert (tenu.task("a")["scheduled"], tenu("plan")["overload"]["minutes"]) == ("2026-10-12", 0)


def test_a_plan_validated_without_its_deferrals_still_admits_its_overload(tenu, notes):
    notes["A.md"] = WORK
    tenu("plan", "--capacity", "2h")
    tenu("plan", "validate", "--no-deferrals")
    assert (tenu.task("c")["scheduled"], tenu("plan")["overload"]["minutes"]) == ("2026-10-09", 120)


@pytest.mark.usefixtures("day")
@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("move A.md:2 12:30", "Lunch"),
        ("move A.md:2 8:00", "has passed"),
        ("defer A.md:2 today", "not after"),
    ],
)
def test_an_adjustment_that_cannot_be_honoured_is_refused_with_its_cause(tenu, command, cause):
    result = tenu.run("plan", *command.split(), "--now", "2026-10-09T09:30")
    assert (result.code, cause in result.err) == (1, True)


@pytest.mark.usefixtures("day")
def test_a_new_event_is_noticed_and_moves_only_the_block_in_its_way(tenu, notes):
    notes["2026-10-09.md"] = "- 9:00 - 10:00 Call"
    assert "tenu plan repair" in tenu.run("plan").err
    assert said(tenu("plan", "replan")) == ["a moves to 15:05-16:05"]


@pytest.mark.usefixtures("day")
def test_a_pinned_block_stays_when_another_is_moved_onto_it(tenu):
    tenu("plan", "pin", tenu.id("c"))
    assert "clashes with" in tenu.run("plan", "move", tenu.id("a"), "13:30").err


@pytest.mark.usefixtures("day")
def test_the_person_may_move_the_block_that_is_under_way(tenu):
    tenu.set(now="2026-10-09T09:10")
    assert said(tenu("plan", "move", tenu.id("a"), "16:00")) == ["a moves to 16:00-17:00"]
    tenu("plan", "validate")
    assert tenu.planned() == ["10:05-11:05 b", "13:00-15:00 c", "16:00-17:00 a"]


@pytest.mark.usefixtures("day")
def test_why_admits_that_a_validated_block_no_longer_holds(tenu):
    tenu("postpone", tenu.id("b"), "monday")
    assert "scheduled for Mon 12 Oct" in tenu("why", tenu.id("b"))["reason"]


@pytest.mark.usefixtures("day")
def test_time_left_on_a_block_under_way_is_counted_once(tenu):
    tenu.set(now="2026-10-09T09:45")
    assert said(tenu("plan", "left", tenu.id("a"), "45m"))[0] == "a gets more time, at 11:10-11:40"
    tenu("plan", "validate")
    assert said(tenu("plan", "replan", "--now", "2026-10-09T09:55")) == []


def test_a_proposal_that_is_made_again_alike_keeps_its_id(tenu, notes, api):
    notes["A.md"] = "- [ ] Fence 📅 2026-10-20 ⏳ 2026-10-09\n- [ ] Gate 📅 2026-10-09\n"
    tenu("plan")
    tenu("plan", "defer", tenu.id("Fence"), "2026-10-13")
    seen = api.get("/api/plans/2026-10-09/proposal").json()["id"]
    tenu("plan")
    tenu("plan", "validate", "--proposal", seen)
    assert tenu.task("Fence")["scheduled"] == "2026-10-13"


def test_validating_a_proposal_that_the_day_has_left_behind_says_so(tenu):
    tenu("add", "Fence today")
    tenu("plan")
    tenu("add", "Gate today")
    assert "“Gate” needs time" in tenu.run("plan", "validate").err
