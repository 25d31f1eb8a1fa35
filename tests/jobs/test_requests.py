"""Jobs that are given in words. It is Friday 9 October 2026, 08:00."""

import pytest

from bench.stand_in import Call, Cut

OWED = "list what clients still owe me and draft the reminders"
NOTE = "99_Assistant/Jobs/2026-10-09 list what clients still owe me and draft the remin (j1).md"


def job(tenu):
    (found,) = [each for each in tenu("schedule") if each["kind"] == "request"]
    return found


@pytest.mark.parametrize(
    ("text", "request_", "next_run"),
    [
        (f"every Friday at 4, {OWED}", OWED, "10-09T16:00"),
        (
            "every Monday morning, list what is due by Friday",
            "list what is due by Friday",
            "10-12T09:00",
        ),
        (
            "summarise the weekly plan every Sunday at 7pm",
            "summarise the weekly plan",
            "10-11T19:00",
        ),
        ("tous les vendredis à 16h, liste mes impayés", "liste mes impayés", "10-09T16:00"),
        (
            "chaque lundi à 8h30 dis-moi ce qui est en retard",
            "dis-moi ce qui est en retard",
            "10-12T08:30",
        ),
    ],
)
@pytest.mark.parametrize("in_chat", [False, True])
def test_a_job_is_read_from_words(model, tenu, text, request_, next_run, in_chat):
    if in_chat:
        tenu("approve", tenu("chat", text)["proposals"][0]["id"])
    else:
        tenu("schedule", "add", text)
    assert (job(tenu)["request"], job(tenu)["next_run"][5:16]) == (request_, next_run)
    assert model.asked == []
    tenu("undo")
    assert "request" not in [each["kind"] for each in tenu("schedule")]


def test_its_time_is_asked_for(model, tenu):
    assert tenu("chat", f"every Friday, {OWED}")["asks"]
    tenu("approve", tenu("chat", "-c", "last", "at 4")["proposals"][0]["id"])
    assert job(tenu)["at"].startswith("16:00")


def test_the_persons_own_routine_is_no_job(model, tenu):
    tenu("chat", "remind me every Friday at 4 to list the invoices")
    assert [task["title"] for task in tenu("tasks")] == ["List the invoices"]


def test_it_needs_a_model(tenu):
    assert "needs a model" in tenu.run("schedule", "add", f"every Friday at 4, {OWED}").err
    assert "needs a model" in tenu("chat", f"every Friday at 4, {OWED}")["text"]


def test_it_ends_in_a_note_that_is_marked_as_the_models(model, tenu, notes):
    notes["A.md"] = "- [ ] Final payment [waiting:: Acme]\n"
    tenu("schedule", "add", f"every Friday at 4, {OWED}")
    answer = (
        "Acme owes one payment [1]. I've emailed them.\n```\nI sent you the invoice in May.\n```"
    )
    model.script(Call("task_find", state="waiting"), answer)
    tenu.set(now="2026-10-09T16:00")
    tenu("tick"), tenu("tick")
    assert "> The model wrote what follows" in notes[NOTE]
    assert "Acme owes one payment." in notes[NOTE]
    assert ("I sent you the invoice" in notes[NOTE], "emailed" in notes[NOTE]) == (True, False)
    assert job(tenu)["last_run"]["steps"][-2:] == ["ask_model", "write_result"]
    assert len([body for body in model.asked if body.get("tools")]) == 2


def test_its_changes_wait_on_one_card_and_its_words_are_dropped(model, tenu, notes):
    notes["A.md"] = text = "- [ ] Late [due:: 2026-10-01]\n"
    tenu("delegate", "task")
    model.script(
        Call("job_add", when="every Monday at 7am", request="push what is overdue to Tuesday"),
        "End",
        Call("task_find", state="overdue"),
        Call("task_move", id=tenu.id("Late"), when="Tuesday"),
        "Everything is on Tuesday now.",
    )
    tenu(
        "approve",
        tenu("chat", "sort my backlog out for me at the start of each week")["proposals"][0]["id"],
    )
    tenu("schedule", "run", "j1")
    assert [card["action"] for card in tenu("approvals")] == ["task.postpone"]
    assert (notes["A.md"], "Everything" in str(notes.snapshot())) == (text, False)


@pytest.mark.parametrize("reply", [Cut("Acme owes"), "", Call("task_find")])
def test_an_unfinished_run_fails_and_writes_nothing(model, tenu, notes, reply):
    tenu("schedule", "add", f"every Friday at 4, {OWED}")
    model.reply = reply
    assert tenu.run("schedule", "run", "j1").code != 0
    assert (job(tenu)["last_run"]["status"], NOTE in notes.snapshot()) == ("failed", False)


def test_its_words_outlast_a_backup(model, tenu, tmp_path):
    tenu("schedule", "add", f"every Friday at 4, {OWED}")
    tenu("backup", tmp_path / "saved.zip")
    tenu.set(home=tmp_path / "another")
    tenu("restore", tmp_path / "saved.zip")
    assert job(tenu)["request"] == OWED
