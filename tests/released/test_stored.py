"""What the first release stored opens whole."""

import json
import zipfile
from pathlib import Path

HERE = Path(__file__).parent


def test_every_row_of_the_first_release_is_there_and_still_works(tenu, bl, notes):
    with zipfile.ZipFile(HERE / "vault-1.zip") as vault:
        vault.extractall(notes.root)
    tenu("restore", HERE / "backup-1.zip")
    assert "Fix the shop" in bl.titles()
    then, now = json.loads((HERE / "export-1.json").read_text("utf-8")), tenu("export")
    for part in ("state", "backlog"):
        for table, rows in then[part]["tables"].items():
            kept = now[part]["tables"][table]
            assert [row for row in rows if not any(row.items() <= k.items() for k in kept)] == []

    assert tenu("plan")["status"] == "validated"
    assert len(tenu("conversations", tenu("conversations")[0]["id"])["turns"]) == 2
    assert tenu("config")["card_days"] == 9
    tenu("undo")
    assert tenu.task("Buy ink")["status"] == "open"
    for card in tenu("approvals"):
        tenu("approve", card["id"])
    assert tenu.task("Call the framer")["due"] == "2026-10-10"
