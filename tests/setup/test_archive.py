import json
import shutil

import pytest


@pytest.fixture
def saved(tenu, bl, tmp_path):
    tenu("config", "set", "hub_token", "zanzibar")
    tenu("add", "Pain")
    tenu("capture", "A thought")
    tenu("devices", "add", "script")
    bl.add("Fix the shop")
    return tenu("backup", tmp_path / "saved.zip")["file"]


def test_a_lost_home_and_backlog_come_back_whole_and_signed_out(saved, tenu, bl, tmp_path):
    before = tenu("export")
    for folder in (tmp_path / "home", bl.folder):
        shutil.rmtree(folder)
    assert tenu("restore", saved)["backlog"]
    assert tenu("export") == before
    assert ("zanzibar" in str(before), tenu("devices"), bl.titles()) == (
        False,
        [],
        ["Fix the shop"],
    )
    assert tenu.run("backup", saved).code == 3


def test_an_export_is_printed_whole_or_not_at_all(saved, tenu, bl):
    text = tenu.run("export").out
    assert text == json.dumps(json.loads(text), ensure_ascii=False) + "\n"
    (bl.folder / "backlog.sqlite3").write_bytes(b"ruined" * 1000)
    result = tenu.run("export")
    assert (result.code, result.out) == (1, "")


def test_a_damaged_state_is_set_aside_and_a_live_backlog_stays(saved, tenu, bl, tmp_path):
    bl.add("Later")
    (tmp_path / "home/state.sqlite3").write_bytes(b"damaged" * 999)
    aside = tmp_path / tenu("restore", saved)["set_aside"]
    assert (aside / "state.sqlite3").read_bytes() == b"damaged" * 999
    assert (len(tenu("inbox")), len(bl.titles())) == (1, 2)
    tenu("restore", saved, "--backlog")
    assert bl.titles() == ["Fix the shop"]


def test_a_file_that_is_no_whole_backup_changes_nothing(saved, tenu, tmp_path):
    tenu("capture", "Another")
    whole = (tmp_path / saved).read_bytes()
    for data in (b"", whole[:-100], whole[:200] + bytes(200) + whole[400:]):
        (tmp_path / saved).write_bytes(data)
        assert "is not a whole backup" in tenu.run("restore", saved).err
    assert len(tenu("inbox")) == 2


@pytest.mark.parametrize("damaged", [b"", b"no database" * 500])
def test_a_damaged_backlog_is_named_and_spares_the_backup_of_the_rest(saved, tenu, bl, damaged):
    titles, board = bl.titles(), (bl.folder / "BOARD.md").read_bytes()
    (bl.folder / "backlog.sqlite3").write_bytes(damaged)
    for command in (["list"], ["add", "--session", "a", "--title", "New"], ["init"]):
        assert "backlog.sqlite3 is damaged" in bl.refusal(*command)
    assert (bl.folder / "BOARD.md").read_bytes() == board

    result = tenu.run("backup", partial := f"{saved}.partial")
    assert (result.code, "is not in the backup" in result.err) == (1, True)
    tenu("restore", partial)
    tenu("restore", saved, "--backlog")
    assert bl.titles() == titles


def test_a_restore_keeps_what_has_happened_since(tenu, notes, tmp_path):
    tenu("config", "set", "card_days", "9")
    tenu("capture", "I need to call the plumber.")
    (card,) = tenu("triage")
    conversation = tenu("chat", "what is due today?")["conversation_id"]
    saved = tenu("backup", tmp_path / "saved.zip")["file"]
    tenu("approve", card["id"])
    tenu("capture", "A newer thought")
    tenu("conversations", conversation, "--delete")
    tenu("config", "set", "card_days", "3")
    bread = tenu("add", "Bread")["id"]

    tenu("restore", saved)
    assert [item["text"] for item in tenu("inbox")] == ["A newer thought"]
    assert (tenu("config")["card_days"], tenu("conversations")[0]["id"]) == (9, conversation)
    assert not tenu("approve", card["id"])[0]["receipt"]["changed"]
    assert tenu("add", "Milk")["id"] != bread
    tenu("undo", bread)
    assert [task["title"] for task in tenu("tasks")] == ["Call the plumber", "Milk"]


def test_a_restore_into_a_new_home_makes_no_second_note(tenu, notes, tmp_path):
    tenu("capture", "I need to call the plumber.\nThe door code is 4821.")
    tenu("triage")
    saved = tenu("backup", tmp_path / "saved.zip")["file"]
    tenu("approve", "--run", "run1")
    tenu.set(home=tmp_path / "new")
    tenu("restore", saved)
    assert tenu("approvals") == []


def test_a_restore_into_a_new_home_repeats_no_card_and_no_number(tenu, tmp_path):
    tenu("add", "Bread")
    tenu("capture", "I need to call the plumber.")
    tenu("capture", "I need to call the framer.")
    plumber, framer = tenu("triage")
    saved = tenu("backup", tmp_path / "saved.zip")["file"]
    lost = tenu("approve", plumber["id"])[0]["receipt"]["id"]
    shutil.rmtree(tmp_path / "home")
    milk = tenu("add", "Milk")["id"]
    tenu("capture", "In the new home")

    assert "Withdrew 1 card" in tenu.run("restore", saved).out
    assert [card["id"] for card in tenu("approvals")] == [framer["id"]]
    assert "In the new home" in [item["text"] for item in tenu("inbox")]
    tenu("add", "Eggs")
    assert [tenu.run("undo", id).code for id in (lost, milk)] == [1, 3]
    titles = ["Bread", "Call the plumber", "Milk", "Eggs"]
    assert [task["title"] for task in tenu("tasks")] == titles
