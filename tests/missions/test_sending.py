import json
import os
import pty
import sqlite3

import httpx
import pytest

from tenu.core.errors import Conflict, Invalid
from tenu.hub import accounts
from tenu.missions import consent, sending
from tenu.missions.client import Offer, read_offer
from tenu.missions.consent import fill_picker, word_terms
from tenu.missions.sending import send
from tenu.wire.missions import Skill


def received(hub):
    with sqlite3.connect(hub.folder / "hub.sqlite3") as db:
        rows = db.execute("SELECT json FROM hub_texts WHERE name = 'input'")
        return [json.loads(given) for (given,) in rows]


def test_exactly_what_was_chosen_leaves_and_the_log_names_none_of_it(hub, agree, ws, notes, tenu):
    notes["Boiler.md"] = "It rattles 😀\n"
    notes["Other.md"] = "- [ ] Bleed the radiator\n    with the brass key\n- [ ] Sweep\n"
    notes["99_Assistant/Templates/Polite.md"] = "Make it polite.\n"
    tenu("remember", "I rent my flat")
    titles = ("Boiler", "Bleed the radiator", "Polite", "I rent my flat")
    assert send(ws, agree("Replace it?", *titles)).outcome == "started"
    (given,) = received(hub)
    texts = {item["entityType"]: item["text"].strip() for item in given["items"]}
    assert texts.pop("memory").endswith(": I rent my flat")
    assert texts.pop("todo").split() == ["Bleed", "the", "radiator", "with", "the", "brass", "key"]
    assert texts == {"note": "It rattles 😀", "template": "Make it polite."}
    log = (ws.home / "consents.jsonl").read_text()
    assert [(i["id"], i["size"]) for i in json.loads(log)["items"]] == [
        (i["entityId"], len(i["text"].encode("utf-16-le")) // 2) for i in given["items"]
    ]
    assert not any(word in log for word in (*titles, "Replace", "rattles"))


def test_no_content_is_read_before_the_consent_is_on_disk(agree, ws, notes, monkeypatch):
    notes["Boiler.md"], logged, read_item = "It rattles", [], sending.read_item

    def read(*arguments):
        logged.append((ws.home / "consents.jsonl").exists())
        return read_item(*arguments)

    monkeypatch.setattr(sending, "read_item", read)
    send(ws, agree("Why?", "Boiler"))
    assert logged == [True]


def test_a_receipt_is_good_once(hub, agree, ws):
    send(ws, receipt := agree("Why?"))
    for spent in (receipt, "made up"):
        with pytest.raises(Conflict):
            send(ws, spent)
    assert len(received(hub)) == 1


def test_a_deleted_item_is_dropped_a_changed_one_stops_all_and_none_is_cut(hub, agree, ws, notes):
    notes["A.md"], notes["B.md"], notes["Long.md"] = "one", "two", "a" * 8001
    receipt = agree("Why?", "A", "B")
    notes["A.md"] = "won"
    with pytest.raises(Conflict, match="changed since you saw it: A"):
        send(ws, receipt)
    with pytest.raises(Invalid, match="“Long” has more than 8000"):
        agree("Why?", "Long")
    receipt = agree("Why?", "A", "B")
    (notes.root / "B.md").unlink()
    assert "1 item had been deleted" in send(ws, receipt).message
    assert [[item["text"] for item in given["items"]] for given in received(hub)] == [["won"]]


def test_an_empty_picker_says_which_of_three_reasons(ws, monkeypatch):
    def said(*types):
        return fill_picker(ws, Skill("any", declared_input_types=types)).message

    assert said() == said("hologram") == "This skill takes no items."
    assert said("note", "hologram").startswith("You have no item")
    monkeypatch.setattr(consent, "list_items", lambda *_: (ws.home / "gone").read_text())
    assert said("note").startswith("Your items could not be read")


def test_the_terms_give_the_hubs_own_figure_or_name_the_default(hub, ws):
    hub.set(hub_keep_hours=5)
    assert "or 5 hours after" in word_terms(ws, read_offer(ws.settings))[1]
    assert "72 hours (the default" in word_terms(ws, Offer([]))[1]


def test_with_no_skill_or_no_valid_token_the_feature_is_absent(hub, ws):
    accounts.set_member(hub.hub, "all", "first", member=False)
    assert read_offer(ws.settings).skills == []
    accounts.revoke_token(hub.hub, "first")
    assert read_offer(ws.settings) == Offer([])


@pytest.mark.parametrize(
    ("fault", "outcome"), [(httpx.ConnectError, "not_sent"), (httpx.ReadTimeout, "unknown")]
)
def test_the_outcome_is_told_truly(hub, agree, ws, tenu, monkeypatch, fault, outcome):
    def fail(*_, **__):
        raise fault("")

    receipt = agree("Why?")
    with monkeypatch.context() as patch:
        patch.setattr(httpx.Client, "request", fail)
        assert send(ws, receipt).outcome == outcome
    assert [each["status"] for each in tenu("mission")["missions"]] == ["not_sent"]


@pytest.mark.parametrize("answer", ["y", ""])
def test_at_a_terminal_it_goes_only_after_a_yes(hub, tenu, notes, answer):
    notes["Boiler.md"] = "It rattles"
    assert "at a terminal" in tenu.run("mission", "send", "Why?").err
    keyboard, terminal = pty.openpty()
    process = tenu.spawn("mission", "send", "Why?", stdin=terminal, stdout=terminal)
    os.write(keyboard, f"1\n1\n{answer}\n".encode())
    shown = process.communicate(timeout=60)[1] + os.read(keyboard, 100_000).decode()
    os.close(keyboard), os.close(terminal)
    for said in ("Boiler (10)", "end-to-end", "72 hours", "anyone with access", "unencrypted?"):
        assert said in shown
    assert len(received(hub)) == len(answer) == 1 - process.returncode
