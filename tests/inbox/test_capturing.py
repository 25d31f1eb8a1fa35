import io

import pytest

from tenu.core.errors import TenuError
from tenu.inbox import triaging


def test_a_capture_decides_nothing_and_a_replay_makes_no_second(tenu, notes):
    item = tenu("capture", "Call Léa tomorrow", "--key", "k", "--at", "2026-10-05T23:30+02:00")
    assert (item["status"], item["captured_at"]) == ("new", "2026-10-05T23:30:00+02:00")
    assert item["received_at"] == "2026-10-09T08:00:00-04:00"
    assert tenu("capture", "Call Léa tomorrow", "--key", "k")["receipt"]["changed"] is False
    assert tenu.run("capture", "Something else", "--key", "k").code == 3
    assert (len(tenu("inbox")), tenu("approvals"), notes.snapshot()) == (1, [], {})


@pytest.mark.parametrize(
    ("data", "code"),
    [("é" * 100_000, 0), ("é" * 100_001, 1), ("x" * 10**6, 1), (" \n", 1)],
    ids=range(4),
)
def test_a_capture_is_kept_whole_or_refused(tenu, monkeypatch, data, code):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data.encode("utf-8-sig"))))
    assert tenu.run("capture", "-").code == code
    assert [item["text"] for item in tenu("inbox")] == [data] * (code == 0)


def test_each_type_of_card_does_what_it_said(tenu, notes):
    texts = (
        "Remind me to pay at 5pm",
        "Lunch with Léa Monday 12:30 for 90 min",
        "Idea: a/b\n---",
        "?",
    )
    for text in texts:
        tenu("capture", text)
    cards = tenu("triage")
    assert [card["type"] for card in cards] == ["reminder", "event", "note", "discard"]
    tenu("approve", "--run", cards[0]["run_id"])
    assert (tenu.task("Pay")["context"], tenu.task("Pay")["due_time"]) == ("reminder", "17:00")
    assert tenu("agenda", "monday")[0]["end"] == "2026-10-12T14:00:00-04:00"
    assert notes["Notes/a b.md"] == "# a/b\n\nIdea: a/b\n---\n"
    assert [item["status"] for item in tenu("inbox", "--all")] == ["done"] * 3 + ["discarded"]


def test_a_likely_duplicate_is_flagged(tenu, notes):
    notes["A.md"] = "- [ ] Call the bank\n"
    tenu("capture", "call bank tomorrow")
    assert tenu("triage")[0]["duplicate_of"] == tenu.id("Call the bank")


def test_triaging_an_item_again_doubles_no_card(tenu):
    id = tenu("capture", "Call Léa. Pay the rent.")["id"]
    first, _ = tenu("triage")
    tenu("approve", first["id"])
    assert (tenu("triage"), tenu("triage", id), len(tenu("approvals"))) == ([], [], 1)


@pytest.mark.parametrize("error", [SystemExit(), TenuError("vault.not_chosen")])
def test_a_run_that_died_or_failed_is_resumed_without_doubling(tenu, monkeypatch, error):
    for text in ("Call Léa", "Pay the rent. Buy milk.", "Fix the tap"):
        tenu("capture", text)
    real = triaging.request

    def dying(ws, action, *args, **about):
        if action.title == "Buy milk":
            raise error
        return real(ws, action, *args, **about)

    with monkeypatch.context() as patch:
        patch.setattr(triaging, "request", dying)
        if isinstance(error, SystemExit):
            with pytest.raises(SystemExit):
                tenu.run("triage")
        else:
            assert tenu.run("triage").code == 1
            assert [alert["code"] for alert in tenu("today")["alerts"]] == ["today.run_failed"]
    (run,) = tenu("runs")
    assert [step["done"] for step in run["steps"]] == [True, False, False]
    tenu("triage") if isinstance(error, SystemExit) else tenu("runs", "resume", run["id"])
    assert [(r["status"], r["cards"]) for r in tenu("runs")] == [("waiting", {"open": 4})]
    assert tenu("today")["alerts"] == []


def test_cancelling_a_run_withdraws_its_cards(tenu):
    tenu("capture", "Call Léa")
    (card,) = tenu("triage")
    assert tenu("runs", "cancel", card["run_id"])["status"] == "cancelled"
    assert (tenu("approvals"), len(tenu("inbox")), tenu.run("approve", card["id"]).code) == (
        [],
        1,
        1,
    )


def test_planning_and_reindexing_are_runs(tenu):
    for command in ("plan", "plan", "reindex"):
        tenu(command)
    assert [(run["kind"], run["origin"], run["status"]) for run in tenu("runs")] == [
        ("reindex", "person", "done"),
        ("plan", "person", "done"),
    ]


def test_a_thought_that_was_captured_twice_is_flagged_the_second_time(tenu):
    tenu("capture", "Renew my passport"), tenu("capture", "renew the passport")
    first, second = tenu("triage")
    assert (first["duplicate_of"], second["duplicate_of"]) == (None, first["id"])
