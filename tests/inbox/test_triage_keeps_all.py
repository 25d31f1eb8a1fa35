"""No word of a capture is lost by triage, and a triage can be undone whole."""

import pytest

from tenu.core.errors import TenuError
from tenu.inbox import triaging

TASKS = "99_Assistant/Tasks.md"


def triage(tenu, *texts):
    for text in texts:
        tenu("capture", text)
    return tenu("triage")


@pytest.mark.parametrize(
    "text",
    [
        "I need to call the plumber.\nThe door code is 4821.",
        "I need to call the plumber. The door code is 4821.",
        "The door code is 4821, so I need to call the plumber.",
        "Door code 4821:\n- [ ] Call the plumber",
        "# Door 4821\nCall the plumber",
        "- [x] Get the code, 4821\n- [ ] Call the plumber",
        "| Action | Code |\n|--|--|\n| Call the plumber | 4821 |",
        "Call the plumber\n| Door | 4821 |",
        "Call the plumber\nI need to " + "go on and on " * 50 + "about 4821",
        "Remind me to call the plumber tomorrow at 9am\n4821",
        "Je dois appeler le plombier.\nLe code de la porte est 4821.",
    ],
    ids=range(11),
)
def test_what_no_card_covers_reaches_a_note(tenu, text):
    cards = triage(tenu, text)
    assert "4821" in cards[-1]["quote"] or len(text) > 600
    tenu("approve", "--run", cards[0]["run_id"])
    assert "4821" in tenu.run("search", "4821").out
    assert (len(tenu("tasks")), tenu("inbox")) == (1, [])


@pytest.mark.parametrize(
    "text",
    [
        "I need to call the plumber tomorrow at 9am for 20 min @phone",
        "By Friday, Marc will send the quote. He will also post it.",
        "Don't forget to water the plants\n\n---\n\nWater the plants",
        "Remind me to call Mum",
        "Actions:\n1. Order tickets (Jo, 20 Oct)\n2. Book the room",
        "| Who | Action | Due |\n|--|--|--|\n| Jo | Posters | 30 Oct |",
        "Lunch with Léa Monday 12:30 for 90 min",
        "Remember that I prefer tea",
        "Marc se charge du devis. N'oublie pas d'appeler Léa demain.",
    ],
    ids=range(9),
)
def test_a_capture_that_its_cards_cover_gets_no_note(tenu, text):
    assert "note" not in [card["type"] for card in triage(tenu, text)]


def test_the_rest_waits_as_a_card_then_returns_to_the_inbox_and_is_never_doubled(tenu):
    task, rest = triage(tenu, "I need to call the plumber.\nThe door code is 4821.")
    tenu("approve", task["id"])
    assert tenu("triage", rest["item_id"]) == []
    tenu.set(now="2026-10-20T08:00")
    assert [item["id"] for item in tenu("inbox")] == [rest["item_id"]]
    assert [card["quote"] for card in tenu("triage")] == ["The door code is 4821."]


def test_a_note_that_is_made_a_task_keeps_what_the_title_cannot_hold(tenu):
    (card,) = triage(tenu, "The tap is dripping\nThe door code is 4821")
    (decision,) = tenu("approve", card["id"], "--set", "type=task")
    assert "Created the note" in decision["receipt"]["summary"]
    assert [task["title"] for task in tenu("tasks")] == ["The tap is dripping"]
    assert "4821" in tenu.run("search", "door code").out


def test_undo_reverses_a_whole_triage_and_then_goes_further_back(tenu):
    cards = triage(tenu, "Call Léa. Pay the rent.", "Idea: a zine")
    undone = tenu("undo")
    assert "Triaged 2 captures into 3 cards." in undone["summary"]
    assert (tenu("approvals"), len(tenu("inbox"))) == ([], 2)
    assert tenu.run("approve", cards[0]["id"]).code == 1

    tenu("undo", undone["id"])
    assert (tenu("approvals"), tenu("inbox")) == (cards, [])
    tenu("undo"), tenu("undo")
    assert [item["text"] for item in tenu("inbox")] == ["Call Léa. Pay the rent."]
    assert len(tenu("triage")) == 2


def test_undoing_a_triage_takes_back_what_it_did_under_a_delegation(tenu, notes):
    tenu("delegate", "task", "--per-day", "3", "--until", "tomorrow")
    triage(tenu, "Fix the tap")
    before = (notes[TASKS], tenu("approvals"))
    assert len(triage(tenu, "Call Léa. Pay the rent. Buy milk.")) == 1
    tenu("undo")
    assert (notes[TASKS], tenu("approvals")) == before
    tenu("undo"), tenu("undo")
    assert (tenu("tasks"), tenu("approvals"), len(tenu("inbox"))) == ([], [], 1)


def test_a_triage_is_not_undone_from_under_a_decision(tenu):
    first, second = triage(tenu, "Call Léa. Pay the rent.")
    receipt = tenu("log")[0]["id"]
    tenu("approve", first["id"])
    assert "Undo that decision first" in tenu.run("undo", receipt).err
    assert (len(tenu("tasks")), tenu("approvals")) == (1, [second])
    tenu("undo"), tenu("undo", receipt)
    assert (tenu("tasks"), tenu("approvals"), len(tenu("inbox"))) == ([], [], 1)


def test_a_triage_that_failed_half_way_is_undone_too(tenu, monkeypatch):
    real = triaging.request

    def failing(ws, action, *args, **about):
        if action.title == "Buy milk":
            raise TenuError("vault.not_chosen")
        return real(ws, action, *args, **about)

    monkeypatch.setattr(triaging, "request", failing)
    tenu("capture", "Call Léa"), tenu("capture", "Pay the rent. Buy milk.")
    assert tenu.run("triage").code == 1
    tenu("undo")
    assert (tenu("approvals"), len(tenu("inbox"))) == ([], 2)


def test_a_triage_is_undone_from_the_chat(tenu):
    tenu("capture", "Call Léa")
    conversation = tenu("chat", "/triage")["conversation_id"]
    tenu("chat", "--conversation", conversation, "undo")
    assert (tenu("approvals"), len(tenu("inbox"))) == ([], 1)
