"""Promises, time, estimates and odds of the week of Monday 5 October, live and frozen."""

import asyncio
import os
from datetime import datetime

import pytest

from tenu.mcp.server import Server

MONDAY, THURSDAY, NEXT_MONDAY = "2026-10-05T08:00", "2026-10-08T08:00", "2026-10-12T08:00"
WEEK = """\
- [x] Quote [due:: 2026-10-06] [est:: 1h] [spent:: 2h] [completion:: 2026-10-06]
- [x] Invoice [due:: 2026-10-06] [est:: 3h] [spent:: 4h] [completion:: 2026-10-07]
- [ ] Audit [due:: 2026-10-07]
- [ ] Slides [due:: 2026-10-09]
- [-] Fair [due:: 2026-10-06]
- [ ] Pills [ctx:: reminder] [due:: 2026-10-06]
- [ ] Stretch [repeat:: every day] [due:: 2026-10-06]
- [ ] Gym [scheduled:: 2026-10-06]
"""


def review(tenu):
    return tenu("review", "week", "--date", "2026-10-05")


def outcomes(tenu):
    return {each["title"]: each["outcome"] for each in review(tenu)["promises"]}


def for_agent():
    call = Server({}).call_tool("plan_review", {"period": "week", "date": "2026-10-05"})
    return asyncio.run(call).structured_content


def test_only_deadlines_are_promises_and_the_week_is_said_in_words(tenu, notes):
    notes["A.md"] = WEEK
    kept = {"Quote": "kept", "Invoice": "missed", "Audit": "missed", "Slides": "to_come"}
    assert outcomes(tenu) == kept
    tenu("spent", tenu.id("Slides"), "30m")
    lessons = review(tenu)["lessons"]
    assert (lessons["spent_min"], lessons["estimate_ratio"]) == (390, 1.5)
    note = notes["99_Assistant/Reviews/2026-W41.md"]
    for said in (tenu.run("review", "week").out, note, tenu.run("chat", "/review week").out):
        assert "Promises: 1 kept, 2 missed, 1 to come" in said
        assert "you said 4h for 2 tasks, and it took 6h, about 50% more" in said
    assert tenu.run("review", "day", "--open", "odds").code == 2


@pytest.mark.parametrize("in_editor", [False, True])
@pytest.mark.parametrize(
    ("when", "expected"), [("2026-10-07T10:00", {}), (THURSDAY, {"Audit": "missed"})]
)
def test_a_deadline_is_missed_if_it_is_moved_after_it_passed(
    tenu, notes, in_editor, when, expected
):
    notes["A.md"] = "- [ ] Audit [due:: 2026-10-07]\n"
    tenu.set(now=MONDAY)
    id = tenu.id("Audit")
    tenu.set(now=when)
    if in_editor:
        notes["A.md"] = "- [ ] Audit [due:: 2026-10-30]\n"
        saved = datetime.fromisoformat(f"{when}-04:00").timestamp()
        os.utime(notes.root / "A.md", (saved, saved))
    else:
        tenu("edit", id, "--due", "2026-10-30")
    tenu.set(now="2026-10-10T08:00")
    assert outcomes(tenu) == expected


@pytest.mark.parametrize(
    "seen_by", [[("schedule", "run", "plan")], [("plan",), ("plan", "validate")], [("week",)]]
)
def test_the_first_odds_are_kept_and_judged(tenu, notes, seen_by):
    notes["A.md"] = "- [ ] Audit [due:: 2026-10-07] [est:: 1h]\n"
    tenu.set(now=MONDAY)
    for command in seen_by:
        tenu(*command)
    tenu("edit", tenu.id("Audit"), "--title", "Big audit", "--est", "60h")
    tenu("schedule", "run", "deadlines")
    tenu.set(now=THURSDAY)
    found = review(tenu)
    (promise,) = found["promises"]
    assert (promise["title"], promise["outcome"]) == ("Big audit", "missed")
    assert promise["odds"] > 0.9
    assert found["lessons"]["brier"] == pytest.approx(promise["odds"] ** 2, abs=0.001)


def test_a_week_is_frozen_before_the_first_edit_of_the_next(tenu, notes):
    notes["A.md"] = WEEK
    id = tenu.id("Quote")
    tenu.set(now=NEXT_MONDAY)
    tenu("reopen", id)
    before = review(tenu)
    assert (before["frozen"], before["lessons"]["kept"], before["lessons"]["missed"]) == (
        True,
        1,
        3,
    )
    notes["A.md"] = "- [ ] Other [due:: 2026-10-06]\n"
    assert review(tenu) == before


def test_a_week_that_an_agent_read_stays_frozen_through_a_repair(tenu, notes, tmp_path):
    notes["A.md"] = WEEK
    tenu.set(now=NEXT_MONDAY)
    before = for_agent()
    notes["A.md"] = ""
    (tmp_path / "home/state.sqlite3").write_bytes(b"damaged" * 1000)
    tenu("repair")
    assert len(before["promises"]) == 4
    assert for_agent() == before


def test_a_clock_that_was_ahead_freezes_nothing_for_good(tenu, notes):
    notes["A.md"] = WEEK
    tenu("review", "week", "--date", "2026-10-05", "--now", NEXT_MONDAY)
    tenu("done", tenu.id("Slides"))
    tenu.set(now=NEXT_MONDAY)
    tenu("reopen", tenu.id("Slides"))
    assert outcomes(tenu)["Slides"] == "kept"


def test_a_tick_in_a_plans_note_is_followed_before_the_week_is_frozen(tenu, notes):
    notes["A.md"] = "- [ ] Slides [due:: 2026-10-09] [est:: 1h]\n"
    tenu("plan")
    tenu("plan", "validate")
    path = "99_Assistant/Plans/2026-10-09.md"
    notes[path] = notes[path].replace("- [ ]", "- [x]")
    tenu.set(now=NEXT_MONDAY)
    assert outcomes(tenu) == {"Slides": "kept"}
    assert review(tenu)["lessons"]["planned_min"] == 60


@pytest.mark.parametrize("deleted", [False, True])
@pytest.mark.parametrize("private_from", ["the start", "after freezing"])
def test_a_private_task_stays_out_of_an_agents_week(tenu, notes, private_from, deleted):
    notes["A.md"] = "- [ ] Audit [due:: 2026-10-07]\n"
    notes["Journal/B.md"] = WEEK.replace("] Quote", "] Secret").splitlines()[0]
    if private_from == "the start":
        tenu("config", "set", "private", "Journal")
        assert [each["title"] for each in for_agent()["promises"]] == ["Audit"]
    tenu.set(now=NEXT_MONDAY)
    assert outcomes(tenu) == {"Secret": "kept", "Audit": "missed"}
    if deleted:
        notes["Journal/B.md"] = ""
    tenu("config", "set", "private", "Journal")
    shared = for_agent()
    assert "Secret" not in str(shared)
    assert [shared["lessons"][key] for key in ("kept", "missed", "spent_min")] == [0, 1, 0]


def test_a_forgotten_fact_leaves_a_frozen_week(tenu, notes):
    notes["A.md"] = "- [ ] Change the door code 4821 [due:: 2026-10-07]\n"
    tenu("remember", "The door code is 4821")
    tenu.set(now=NEXT_MONDAY)
    assert "4821" in str(review(tenu))
    notes["A.md"] = ""
    tenu("forget", "door code")
    tables = tenu("export")["state"]["tables"]
    assert "code 4821" not in str([review(tenu), tables["promises"], tables["reviews"]])
    assert review(tenu)["lessons"]["missed"] == 1
