import base64
import sqlite3

import pytest


@pytest.fixture
def on(tenu, tmp_path, hub):
    """Calling it goes to the device of that name."""

    def on(device):
        tenu.set(home=tmp_path / device)
        return tenu

    return on


@pytest.fixture
def shared(on):
    """The id of a conversation that the devices `a` and `b` both have."""
    id = on("a")("chat", "what is planned in zanzibar today?")["conversation_id"]
    phrase = on("a")("sync", "start")["phrase"]
    assert on("b")("sync", "join", phrase.upper()) == {"received": 2, "sent": 0}
    return id


def said(tenu, id):
    return [turn["text"] for turn in tenu("conversations", id)["turns"] if not turn["reply"]]


def test_messages_from_two_devices_are_both_kept_and_the_hub_reads_none(shared, on, hub, tmp_path):
    for minute, device in enumerate("ab", 1):
        on(device).set(now=f"2026-10-09T09:0{minute}")
        on(device)("chat", "-c", shared, f"hello from {device}")
    for device in "aba":
        on(device)("sync")
    assert said(on("a"), shared) == said(on("b"), shared)
    assert said(on("a"), shared)[1:] == ["hello from a", "hello from b"]
    key = (tmp_path / "a/sync.key").read_text()
    assert not any(map(hub.holds, ("zanzibar", "hello", shared, key)))


def test_a_deletion_spreads(shared, on):
    on("a")("conversations", shared, "--delete")
    for device in "abab":
        on(device)("sync")
    assert on("a")("conversations") == on("b")("conversations") == []


def test_a_wrong_phrase_and_tampering_are_clear_errors(shared, on, hub):
    assert "twelve" in on("c").run("sync", "join", "two words").err.lower()
    assert "key" in on("c").run("sync", "join", "abandon " * 11 + "about").err
    phrase = on("a")("sync", "phrase")["phrase"]
    with sqlite3.connect(hub.folder / "hub.sqlite3") as db:
        db.execute("UPDATE hub_sealed SET erases = 1 WHERE number = 3")
    result = on("c").run("sync", "join", phrase)
    assert (result.code, "altered" in result.err) == (1, True)
    assert len(said(on("c"), shared)) == 1


def test_the_hub_refuses_plaintext(hub):
    names = {"conversation": "a" * 32, "id": "b" * 32}
    text = b"A conversation that anyone could read, long enough to pass for a sealed one"
    for more in (
        {"data": text.decode()},
        {"data": base64.b64encode(b"\xf1" + text).decode()},
        {"messages": [text.decode()]},
    ):
        assert hub.call("POST", "/conversations", [names | more]).status_code == 400
    assert hub.call("GET", "/conversations").json() == []
