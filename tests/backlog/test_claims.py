"""Claims, ETAs and answers. The clock starts at 08:00 in Toronto, 12:00 UTC."""

import pytest

A, B = ("--session", "a"), ("--session", "b")


@pytest.fixture
def held(bl):
    bl("session", "--id", "a", "--label", "The login work", "--surface", "code")
    return bl("claim", bl.add("Fix the login"), *A, "--eta", "1h")["id"]


@pytest.mark.parametrize(
    "command",
    [
        ["claim"],
        ["update", "--log", "mine"],
        ["update", "--status", "ready"],
        ["done"],
        ["drop", "--reason", "no"],
        ["schedule", "--in", "1d"],
    ],
)
def test_only_the_holder_changes_a_live_claim_short_of_force(bl, held, command):
    before = bl("show", held)
    assert "held by a (The login work)" in bl.refusal(*command, held, *B)
    assert bl("show", held) == before
    bl(*command, held, *B, "--force")
    assert "Forced past the live claim of a (The login work)" in bl.log(held)


def test_updates_keep_a_claim_alive_and_24_quiet_hours_end_it(bl, held):
    bl.set(now="2026-10-10T07:00")
    bl("update", held, *A, "--log", "Still at it")
    bl.set(now="2026-10-11T06:59")
    assert "held by a" in bl.refusal("claim", held, *B)
    assert bl("open", *B)["elsewhere"]["ids"] == []
    bl.set(now="2026-10-11T07:01")
    assert "stale claim of a" in bl.run("open", *B).out
    assert bl("claim", held, *B)["worked_by"] == ["a", "b"]
    assert bl.log(held)[-1] == "Taken over from a (The login work), quiet for 1d"
    assert "held by b" in bl.refusal("done", held, *A)


def test_ready_releases_a_claim(bl, held):
    assert bl("update", held, *A, "--status", "ready")["claimed_by"] is None
    assert bl("claim", held, *B)["claimed_by"] == "b"


def test_the_eta_counts_from_the_claim(bl):
    bl.add("A")
    bl.set(now="2026-10-09T09:00")
    assert "LATE by 30m" in bl.run("open", *A).out
    assert bl("claim", 1, *A)["due_at"] == "2026-10-09T13:30:00Z"


def test_a_change_of_eta_needs_a_reason(bl, held):
    assert "needs a reason" in bl.refusal("update", held, *A, "--eta", "2h")
    assert "--eta-reason" in bl.refusal("claim", held, *A, "--eta", "2h")
    task = bl("update", held, *A, "--eta", "2h", "--eta-reason", "Two bugs")
    assert (task["due_at"], bl.log(held)[-1]) == ("2026-10-09T14:00:00Z", "ETA 1h → 2h: Two bugs")


def test_waiting_is_never_late_and_the_answer_restarts_the_eta(bl, held):
    bl("update", held, *A, "--status", "waiting_user", "--next", "Which colour?")
    bl.set(now="2026-10-09T18:00")
    assert not bl("show", held)["late"]
    task = bl("answer", held, "Bleu")
    assert (task["status"], task["due_at"]) == ("ready", "2026-10-09T23:00:00Z")
    assert task["log"][-1] == {
        "at": "2026-10-09T22:00:00Z",
        "session": "owner",
        "msg": "Answer: Bleu",
    }
    assert "not waiting" in bl.refusal("answer", held, "Vert")


def test_stats_hold_the_first_eta_against_the_time_worked(bl, held):
    bl("update", held, *A, "--eta", "3h", "--eta-reason", "Harder", "--status", "waiting_user")
    bl.set(now="2026-10-09T10:00")
    bl("update", held, *A, "--status", "in_progress")
    bl.set(now="2026-10-09T11:30")
    bl("done", held, *A)
    expected = {"done": 1, "on_time": 0, "eta_minutes": 60, "actual_minutes": 90}
    assert bl("stats")["all"] == {**expected, "median_ratio": 1.5}


def test_next_takes_the_best_task_that_nothing_holds_back(bl):
    bl.add("Groundwork", "--priority", "P3")
    bl.add("Release", "--priority", "P0", "--depends-on", 1)
    bl.add("Notes of the release", "--priority", "P0", "--parent", 2)
    bl.add("Small fix", "--priority", "P1")
    bl.add("Not sorted yet", "--priority", "P0", "--status", "inbox")
    assert "depends on T-0001" in bl.refusal("claim", 3, *A)
    taken = []
    for _ in range(4):
        taken.append(bl("next", *B)["title"])
        bl("done", bl("open", *B)["own"]["ids"][0], *B)
    assert taken == ["Small fix", "Groundwork", "Notes of the release", "Release"]
    assert "No task is ready" in bl.refusal("next", *B)


def test_whoever_takes_an_answered_task_sees_the_answer(bl):
    bl.add("Site", "--status", "waiting_user", "--next", "Delete the old page?")
    bl("answer", 1, "No")
    assert "answered: No (to: Delete the old page?)" in bl.run("next", *B).out


@pytest.mark.parametrize("status", ["waiting_user", "blocked", "in_progress"])
def test_next_leaves_what_is_under_a_parent_that_is_stopped_or_held(bl, status):
    bl.add("Delete the old data", "--parent", bl.add("Migrate", "--status", status))
    assert "No task is ready" in bl.refusal("next", *B)


def test_a_dependency_that_was_not_met_is_named(bl):
    bl.add("Deploy", "--depends-on", bl.add("Test"))
    assert "DONE BEFORE T-0001" in bl.run("done", bl.add("Tell", "--depends-on", 1), *A).out
    bl("drop", 1, *A, "--reason", "No time")
    assert "needed the DROPPED T-0001" in bl.run("next", *A).out


def test_a_claimed_task_is_never_left_hidden_by_a_schedule(bl):
    bl.add("Child", "--parent", bl.add("Later"))
    bl("schedule", 1, *A, "--in", "3d")
    assert "T-0001 is scheduled" in bl.refusal("claim", 2, *A)
    bl("claim", 1, *A)
    assert bl.titles() == ["Later", "Child"]
