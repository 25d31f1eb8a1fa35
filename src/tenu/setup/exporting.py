"""Write all that is not in the vault as JSON, a row at a time, so that memory stays flat."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

from tenu import __version__
from tenu.core.database import check_whole, connect, list_tables, schema_version
from tenu.core.home import CONSENTS, STATE
from tenu.core.plain import to_json
from tenu.core.rebuilding import SIGN_INS
from tenu.core.rows import Row
from tenu.core.settings import describe_settings
from tenu.workspace import Workspace

Pieces = Iterable[str]
"""The JSON text of one value, in pieces."""


def export_all(ws: Workspace, backlog: Path) -> Pieces:
    """Return the export, without sign-ins or forgotten facts. `backlog` is a database's file.

    What cannot be read is found now, so that a failure prints no half of an export.
    """
    if backlog.is_file():
        with closing(connect(backlog)) as db:
            check_whole(db)
    parts = {
        "version": [to_json(__version__)],
        "settings": [to_json(describe_settings(ws.settings))],
        "state": _export_database(ws.home / STATE),
        "consents": [to_json(_read_consents(ws.home))],
        "backlog": _export_database(backlog),
    }
    return _as_object(parts)


def _export_database(path: Path) -> Iterator[str]:
    if not path.is_file():
        yield "null"
        return
    with closing(connect(path)) as db:
        db.row_factory = sqlite3.Row
        db.execute("BEGIN")  # Every table is then of the same moment.
        names = [name for name in list_tables(db) if name not in SIGN_INS]
        tables = _as_object({name: _export_table(db, name) for name in names})
        yield from _as_object({"schema": [to_json(schema_version(db))], "tables": tables})


def _export_table(db: sqlite3.Connection, name: str) -> Iterator[str]:
    yield "["
    separator = ""
    for row in map(dict, db.execute(f'SELECT * FROM "{name}"')):
        yield separator + to_json(_unless_sealed(row) if name == "receipts" else row)
        separator = ", "
    yield "]"


def _unless_sealed(receipt: Row) -> Row:
    if "sealed" in json.loads(receipt["details"]):  # It holds a fact that was forgotten.
        return receipt | {"payload": "{}", "edits": "[]", "rows": "[]"}
    return receipt


def _read_consents(home: Path) -> list[object]:
    log = home / CONSENTS
    return [*map(json.loads, log.read_bytes().splitlines())] if log.exists() else []


def _as_object(members: dict[str, Pieces]) -> Iterator[str]:
    yield "{"
    separator = ""
    for name, value in members.items():
        yield f"{separator}{to_json(name)}: "
        yield from value
        separator = ", "
    yield "}"
