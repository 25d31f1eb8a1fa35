"""What each release stored opens whole."""

import json
import zipfile
from pathlib import Path

HERE = Path(__file__).parent


def find_lost_rows(then, now):
    """A row may have gained columns, and nothing else."""
    return [
        (table, row)
        for table, rows in then["tables"].items()
        for row in rows
        if not any(row.items() <= kept.items() for kept in now["tables"][table])
    ]


def test_every_row_of_the_first_release_is_there_and_still_works(tenu, bl, notes):
    with zipfile.ZipFile(HERE / "vault-1.zip") as vault:
        vault.extractall(notes.root)
    tenu("restore", HERE / "backup-1.zip")
    assert "Fix the shop" in bl.titles()
    then, now = json.loads((HERE / "export-1.json").read_text("utf-8")), tenu("export")
    for part in ("state", "backlog"):
        assert find_lost_rows(then[part], now[part]) == []

    assert tenu("plan")["status"] == "validated"
    assert len(tenu("conversations", tenu("conversations")[0]["id"])["turns"]) == 2
    assert tenu("config")["card_days"] == 9
    tenu("undo")
    assert tenu.task("Buy ink")["status"] == "open"
    for card in tenu("approvals"):
        tenu("approve", card["id"])
    assert tenu.task("Call the framer")["due"] == "2026-10-10"


def test_a_home_of_the_first_release_opens_in_place(tenu, notes, tmp_path):
    with zipfile.ZipFile(HERE / "home-1.zip") as stored:
        stored.extractall(tmp_path)
    then, now = json.loads((tmp_path / "state.json").read_text("utf-8")), tenu("export")["state"]
    assert find_lost_rows(then, now) == []
    assert (tenu("check"), len(tenu("devices"))) == ([], 1)
    assert tenu("config", "--home", tmp_path / "laptop")["private"] == ["Journal"]

    tenu("undo")
    assert "Bread" not in str(tenu("tasks"))
    plan = "99_Assistant/Plans/2026-10-09.md"
    notes[plan] = notes[plan].replace("- [ ]", "- [x]", 1)
    assert [block["done"] for block in tenu("plan")["blocks"] if block["task_id"]][:2] == [
        True,
        False,
    ]
    assert notes[plan].endswith("<!-- tenu:end -->\n")
    tenu("forget", "peanuts")
    assert "peanuts" not in str([tenu("export"), tenu("conversations")])
    (tmp_path / "home/state.sqlite3").unlink()
    tenu("repair")
    assert [item["text"] for item in tenu("inbox")] == ["The door code is 4821"]


def test_a_home_of_0_2_opens_in_place(tenu, bl, notes, tmp_path, monkeypatch):
    """It holds a day and a half of the French month, whose servers are gone."""
    with zipfile.ZipFile(HERE / "home-2.zip") as stored:
        stored.extractall(tmp_path)
    monkeypatch.setenv("BACKLOG_DIR", str(tmp_path / "backlog"))
    tenu.set(now="2026-10-13T13:40", tz="Europe/Paris", lang="fr")
    then, now = json.loads((tmp_path / "export.json").read_text("utf-8")), tenu("export")
    for part in ("state", "backlog"):
        assert find_lost_rows(then[part], now[part]) == []
    assert (tenu("check"), tenu("config")["private"]) == ([], ["Journal"])
    assert bl.titles() == ["Réparer la boutique"]
    assert "arachides" in str(tenu("memory"))
    assert "Point avec Claire Morel" in str(tenu("agenda"))
    assert (tenu("plan")["status"], tenu("timer")["running"]["minutes"]) == ("in_progress", 40)

    tenu("undo")
    assert "pain" not in notes["99_Assistant/Taches.md"]
    (moved,) = [card for card in tenu("approvals") if card["action"] == "task.edit"]
    tenu("approve", moved["id"])
    assert tenu.task("Réaliser le site")["due"] == "2026-10-26"
