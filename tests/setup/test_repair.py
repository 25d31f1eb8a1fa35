"""`state.sqlite3` is damaged in the middle of a day."""

import random
import sqlite3
from contextlib import closing

import pytest


def overwrite(state):
    state.write_bytes(b"not a database" * 500)


def spoil_table(name):
    def spoil(state):
        with closing(sqlite3.connect(state)) as db:
            sql = "SELECT rootpage FROM sqlite_master WHERE tbl_name = ?"
            pages = [page for (page,) in db.execute(sql, (name,))]
        with state.open("r+b") as file:
            for page in pages:
                file.seek((page - 1) * 4096)
                file.write(random.Random(0).randbytes(4096))

    return spoil


DAMAGES = {
    "overwritten": overwrite,
    "deleted": lambda state: state.unlink(),
    "emptied": lambda state: state.write_bytes(b""),
    "cut short": lambda state: state.write_bytes(state.read_bytes()[:30_000]),
    "receipts": spoil_table("receipts"),
    "inbox": spoil_table("inbox"),
    "turns": spoil_table("turns"),
}


@pytest.fixture
def state(tenu, notes, tmp_path):
    notes["Garden.md"] = "The tulips are by the wall.\n"
    tenu("capture", "I need to call the plumber.")
    tenu.set(now="2026-10-10T08:00")
    tenu("approve", tenu("triage")[0]["id"])
    tenu("capture", "The door code is 4821")
    tenu("add", "Bread")
    tenu("undo")
    tenu("chat", "what is due today?")
    return tmp_path / "home/state.sqlite3"


@pytest.mark.parametrize("damage", DAMAGES.values(), ids=DAMAGES)
def test_notes_are_read_captures_are_kept_and_one_command_mends_it(tenu, state, damage):
    log, items = tenu("log"), tenu("inbox", "--all")
    damage(state)

    assert [task["title"] for task in tenu("tasks")] == ["Call the plumber"]
    assert tenu("search", "tulips")[0]["path"] == "Garden.md"
    tenu.set(automatic="true")
    if damage is not DAMAGES["turns"]:  # Else nothing shows the damage, and the day is planned.
        assert tenu("today")["errors"] == {}
    for command in ("week", "agenda", "projects", "memory", "briefing", "review", "check", "log"):
        tenu(command)
    items.append(tenu("capture", "While it is damaged"))
    log.insert(0, items[-1].pop("receipt"))
    assert [check["fix"] for check in tenu("doctor") if check["name"] == "state"] == ["tenu repair"]

    assert tenu("repair")["repaired"]
    assert (tenu("log"), tenu("inbox", "--all"), tenu("approvals")) == (log, items, [])
    assert tenu.run("add", "Milk").err == ""
    assert not tenu("repair")["repaired"]


def test_other_changes_wait_and_the_damaged_file_is_kept(tenu, notes, state, tmp_path):
    overwrite(state)
    before = notes.snapshot()
    for command in (["add", "Milk"], ["undo"], ["backup", tmp_path / "saved.zip"], ["chat", "hi"]):
        result = tenu.run(*command)
        assert (result.code, "tenu repair" in result.err) == (1, True)
    assert "tenu repair" in tenu.run("tasks").err
    assert notes.snapshot() == before
    aside = tmp_path / tenu("repair")["set_aside"]
    assert (aside / "state.sqlite3").read_bytes().startswith(b"not a database")


def test_what_has_no_receipt_is_taken_from_the_pages_that_are_sound(tenu, state):
    tenu("devices", "add", "script")
    before = tenu("conversations"), tenu("devices")
    spoil_table("inbox")(state)
    assert tenu("repair")["repaired"]
    assert (tenu("conversations"), tenu("devices")) == before


def test_an_older_copy_serves_when_the_latest_is_damaged_too(tenu, state):
    items = tenu("inbox", "--all")
    overwrite(state)
    overwrite(state.parent / "copies/state-2026-10-10.sqlite3")
    tenu("repair")
    assert tenu("inbox", "--all") == items


def test_the_server_reads_and_captures_and_says_what_to_do(tenu, state, serve):
    spoil_table("receipts")(state)
    api = serve()
    assert api.post("/api/inbox", json={"text": "From the phone"}).status_code in (200, 201)
    assert "tenu repair" in api.get("/api/today").text
    tenu("repair")
    assert api.post("/api/tasks", json={"title": "Milk"}).is_success
    assert tenu("inbox")[-1]["text"] == "From the phone"
