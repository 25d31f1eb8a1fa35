"""Many cards approved with one write of each note."""

import pytest

from tenu.door import queue, together
from tenu.door.queue import propose
from tenu.memory.actions.facts import Remember
from tenu.notes.actions.adding import AddNote
from tenu.tasks.actions.writing import AddTask
from tests.door.test_journal import kill_at

TASKS = "99_Assistant/Tasks.md"
CAPTURES = (
    "I need to call the bank by Monday.",
    "I need to call the bank by Monday!",
    "Marc will send the quote.",
    "Meeting with Léa on 12 November at 3pm.",
    "Idea: a shorter logo.",
    "Lunch with Omar on 13 November at noon.",
    "Idea: a shorter logo!",
    "...",
)


@pytest.fixture(autouse=True)
def few_are_many(monkeypatch):
    monkeypatch.setattr(queue, "MOST_APPROVED_SINGLY", 1)


def queue_all(ws, *actions):
    return [propose(ws, action, "model", summary="…").id for action in actions]


def test_the_notes_and_receipts_are_those_of_approving_one_by_one(tenu, notes, monkeypatch):
    monkeypatch.setattr(together, "LARGEST_GROUP", 5)
    notes[TASKS] = "# Tasks\r\n\r\n- [ ] Call the bank [due:: 2026-10-12]\r\n"
    before = notes.snapshot()
    for text in CAPTURES:
        tenu("capture", text)
    cards = tenu("triage")
    assert {card["type"] for card in cards} >= {"task", "event", "note", "discard"}

    def undo_all(decisions):
        for decision in reversed(decisions):
            tenu("undo", decision["receipt"]["id"])
        assert notes.snapshot() == before
        assert tenu("approvals") == cards

    def told(decisions):
        receipts = [decision["receipt"] for decision in decisions]
        return [(r["summary"], r["task_id"], [e["line"] for e in r["edits"]]) for r in receipts]

    singly = [tenu("approve", card["id"])[0] for card in cards]
    written = {path: text for path, text in notes.snapshot().items() if path.endswith(".md")}
    undo_all(singly)
    at_once = tenu("approve", "--run", "run1")
    assert told(at_once) == told(singly)
    assert written.items() < notes.snapshot().items()
    assert len(tenu("agenda", "2026-11-12")) == 1
    assert {each["receipt"]["task_id"] for each in at_once} - {None} < {
        task["id"] for task in tenu("tasks")
    }
    undo_all(at_once)


def test_a_note_is_backed_up_once_and_any_card_can_be_undone(tenu, notes, ws):
    notes[TASKS] = "# Tasks\n"
    decisions = tenu("approve", *queue_all(ws, *(AddTask(f"Task {n}") for n in range(5))))
    assert [file.read_text() for file in ws.home.rglob("*.bak")] == ["# Tasks\n"]
    tenu("undo", decisions[2]["receipt"]["id"])
    assert sorted(task["title"] for task in tenu("tasks")) == [f"Task {n}" for n in (0, 1, 3, 4)]
    assert [card["id"] for card in tenu("approvals")] == [decisions[2]["id"]]


def test_a_card_that_fails_stops_no_other_and_leaves_nothing(tenu, notes, ws, monkeypatch):
    notes["99_Assistant/Memory.md"] = "# Memory\n"
    monkeypatch.setattr("os.access", lambda path, mode: path.name != "Memory.md")
    refused, unwritable = AddNote("Plan", "", "a:b"), Remember("I prefer mornings")
    ids = queue_all(ws, AddTask("Pain"), refused, unwritable, AddTask("Lait"))
    result = tenu.run("approve", *ids, ids[0].upper(), "nothing")
    assert result.code == 1
    assert sorted(task["title"] for task in tenu("tasks")) == ["Lait", "Pain"]
    errors = {card["id"]: card["error"] for card in tenu("approvals")}
    assert list(errors) == ids[1:3]
    assert "a:b" in errors[ids[1]]
    assert "read-only" in errors[ids[2]]


def test_one_fact_on_two_cards_is_remembered_once(tenu, notes, ws):
    facts = Remember("I prefer mornings"), Remember("I prefer mornings!"), Remember("I like tea")
    tenu("approve", *queue_all(ws, *facts))
    assert notes["99_Assistant/Memory.md"].count("I prefer mornings") == 1
    assert tenu("approvals") == []


def test_two_names_of_one_file_are_not_written_over_each_other(tenu, notes, ws):
    notes["Notes/Keep.md"] = ""
    (notes.root / "Link").symlink_to("Notes")
    tenu("approve", *queue_all(ws, AddNote("Plan", "One", "Notes"), AddNote("Plan", "Two", "Link")))
    assert "One" in notes["Notes/Plan.md"]
    assert "Two" in notes["Notes/Plan 2.md"]


@pytest.mark.parametrize(
    ("step", "tasks", "waiting"),
    [
        ("tenu.vault.folder stage 1 after", 0, 22),
        ("tenu.vault.folder publish 2 before", 21, 1),
        ("tenu.door.together finish 10 before", 21, 0),
    ],
)
def test_after_a_kill_each_card_has_acted_with_its_receipt_or_still_waits(
    tenu, notes, ws, step, tasks, waiting
):
    ids = queue_all(ws, *(AddTask(f"Task {n}") for n in range(21)), AddNote("Plan", "", "Notes"))
    kill_at(step, "approve", *ids)
    if tasks:
        notes[TASKS] += "\nTyped since.\n"
    assert (len(tenu("tasks")), len(tenu("approvals"))) == (tasks, waiting)
    approved = [each for each in tenu("log", "--limit", 99) if each["action"] == "card.approve"]
    assert len(approved) == 22 - waiting
    tenu("approve", *ids)
    assert len(tenu("tasks")) == 21
    assert sorted(notes.snapshot()) == [TASKS, "Notes/Plan.md"]
