"""Erase a forgotten fact from every file of the home, so that nothing can bring it back."""

import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path

from tenu.core.copies import FOLDER, Change, copying, discard_partial_copies, read_changes
from tenu.core.database import check_whole, connect, discard, is_damage, transaction
from tenu.core.files import write_durably
from tenu.core.packages import listeners
from tenu.core.rows import write_row
from tenu.memory.facts import Fact
from tenu.memory.queries.facts import memory_path
from tenu.memory.traces import Traces
from tenu.workspace import Workspace


def erase_fact(ws: Workspace, fact: Fact, named_by: str) -> None:
    """Erase a fact from the state, its copies and logs, and the former versions of notes.

    The fact is already out of the note. The caller holds the lock.

    The state comes last: until then, an erasure that was cut short can be asked for again.
    """
    # A copy that was under way would appear after the erasure, with the fact in it.
    with copying(ws.home):
        discard_partial_copies(ws.home)
        _erase_everywhere(ws, fact, Traces(fact.text, memory_path(ws), named_by))


def _erase_everywhere(ws: Workspace, fact: Fact, traces: Traces) -> None:
    folders = [ws.home / FOLDER, *ws.home.glob("replaced-*")]
    for folder in folders:
        for copy in {*folder.glob("state*.sqlite3"), *folder.glob("before-version-*.sqlite3")}:
            _erase_from_copy(copy, fact, traces)
        for log in folder.glob("changes-*.jsonl"):
            changes = [_erase_from_change(change, fact, traces) for change in read_changes(log)]
            write_durably(log, "".join(f"\n{json.dumps(change)}" for change in changes).encode())
    for path in (memory_path(ws), f"{ws.settings.folder}/Briefings"):
        for backup in (ws.vault.backups.folder / path).rglob("*.bak"):
            text = backup.read_bytes().decode()
            if (blanked := traces.mentions.blank(text, reworded=True)) != text:
                write_durably(backup, blanked.encode())
    displaced = ws.vault.displaced
    for record in displaced.records():
        if traces.mentions.blank(record.base) != record.base:
            displaced.let_go(record)
    _erase_from_database(ws.state, fact, traces)
    for listener in listeners("fact erased"):
        listener(ws, fact.id)


def _erase_from_database(db: sqlite3.Connection, fact: Fact, traces: Traces) -> None:
    with transaction(db):
        for change in [*traces.find(db)]:
            write_row(db, change)
        db.execute(
            "UPDATE receipts SET payload = '{}', edits = '[]', rows = '[]',"
            " details = json_set(details, '$.erased', 1)"
            " WHERE json_extract(details, '$.forgotten') = ?",
            (fact.id,),
        )
    # Deleted text would stay in the file's free pages, and in its write-ahead log.
    db.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")


def _erase_from_copy(copy: Path, fact: Fact, traces: Traces) -> None:
    times = copy.stat()
    try:
        with closing(connect(copy)) as db:
            db.row_factory = sqlite3.Row
            check_whole(db)
            _erase_from_database(db, fact, traces)
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        discard(copy)  # Nothing can be taken out of a damaged file.
    else:
        os.utime(copy, ns=(times.st_atime_ns, times.st_mtime_ns))  # Copies are ordered by it.


def _erase_from_change(change: Change, fact: Fact, traces: Traces) -> Change:
    receipt = change["receipt"] | traces.blank_row("receipts", change["receipt"])
    details = json.loads(receipt["details"])
    if details.get("forgotten") == fact.id:
        erased = json.dumps(details | {"erased": 1})
        receipt |= {"payload": "{}", "edits": "[]", "rows": "[]", "details": erased}
    # A replay needs only what each row became.
    rows = [row | {"old": None} for row in change["rows"]]
    for row in rows:
        row["new"] = traces.mentions.blank_within(row["new"], reworded=row["table"] == "turns")
    return change | {"receipt": receipt, "rows": rows}
