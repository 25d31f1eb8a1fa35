"""Which rows of each database a shared workspace reads.

Each table is hidden behind a view of the same name, so a query needs no condition of its own.
A table that is not named here reads as empty: a new one is private until it is given a rule.
"""

import sqlite3
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from tenu.index.tables import TABLES
from tenu.redaction.mail import IS_CARD_OF_MAIL, IS_MARKED, MAY_BE_RUN_ON_MAIL


class Rule(NamedTuple):
    """The part of a table that is shared. Its SQL calls the table `own`."""

    where: str = "TRUE"
    columns: Mapping[str, str] = {}
    """What is read in place of some columns."""


ALL = Rule()
NOTHING = Rule("FALSE")


def _outside_private_parts(line: str) -> Rule:
    inside = f"path = own.path AND first <= {line} AND {line} < before"
    return Rule(f"NOT EXISTS (SELECT 1 FROM main.private WHERE {inside})")


def _unless_private(text: str, **blanks: str) -> dict[str, str]:
    """Return columns that read as these blanks, in rows whose text may quote a private part."""
    return {name: f"iif({text}, {name}, {blank})" for name, blank in blanks.items()}


INDEX = {
    **dict.fromkeys(
        ("tasks", "timed_lines", "problems"), _outside_private_parts("coalesce(line, 0)")
    ),
    **dict.fromkeys(("notes", "people"), _outside_private_parts("0")),
    "sizes": Rule(
        f"{_outside_private_parts('0').where} AND (id IS NULL OR id IN (SELECT id FROM tasks))"
    ),
    # The log's notes are private as a whole. A row is shared if its task is known to be public.
    "sittings": Rule(
        """task_id IN (SELECT id FROM tasks)
        AND NOT EXISTS (SELECT 1 FROM main.private WHERE path = own.path AND name != '')"""
    ),
    "revision": ALL,
}

SEARCH = {
    "passages": Rule("NOT private"),
    "words": Rule("(SELECT NOT private FROM main.passages WHERE id = own.rowid)"),
    "stems": Rule(
        """EXISTS (SELECT 1 FROM temp.words WHERE words MATCH '"' || own.term || '"')""",
        {"doc": "NULL", "cnt": "NULL"},
    ),
    "names": Rule("NOT private"),
    "marks": ALL,
    "vectors": ALL,
}

# A change to the profile may name a protected time that has since gone.
# A card, its approval and a batch name such a change in their payload or their details.
_PUBLIC_RECEIPT = f"""action NOT LIKE 'profile.%' AND details || payload NOT LIKE '%"profile.%'
    AND NOT {IS_MARKED} AND may_quote(summary, details, payload)"""
_PUBLIC_MOVES = """json_object('postponed', (
    SELECT json_group_array(json(value)) FROM json_each(details, '$.postponed')
    WHERE is_public_task(json_extract(value, '$.task_id'))
))"""
_PUBLIC_CARD = """type != 'profile' AND payload NOT LIKE '%"name": "profile.%'
    AND may_quote(summary, payload, quote, error)"""
_FIRST_PUBLIC_TURN = "SELECT text FROM turns WHERE conversation = own.id ORDER BY at, rowid LIMIT 1"

STATE = {
    # These hold no word of any note.
    **dict.fromkeys(("jobs", "delegations", "declined", "uses", "resets", "tokens"), ALL),
    # The capture of a document is its path.
    "inbox": Rule("channel != 'mail' AND (channel != 'document' OR NOT is_private_path(text))"),
    "calendars": Rule("NOT is_private_path(id)"),
    # Enough of a connected calendar to read its events, and nothing that leads to its server.
    "dav_accounts": Rule(columns={"url": "''", "user": "''"}),
    "dav_status": Rule(columns={"homes": "'[]'", "problem": "NULL"}),
    "dav_collections": Rule(
        "NOT is_private_path(name)", {"url": "''", "token": "NULL", "problem": "NULL"}
    ),
    "dav_choices": ALL,
    # What Tenu publishes is read from the plan, which has a rule of its own.
    "dav_items": Rule(
        "collection IN (SELECT id FROM dav_collections) AND uid NOT GLOB 'tenu-plan-*'"
    ),
    **dict.fromkeys(("plans", "proposals"), Rule(columns={"body": "redact_plan(body)"})),
    "turns": Rule(f"NOT {IS_MARKED} AND is_public_turn(role, text, details)", {"details": "'{}'"}),
    "conversations": Rule(
        f"EXISTS ({_FIRST_PUBLIC_TURN})",
        {"title": f"title_of(({_FIRST_PUBLIC_TURN}))", "note": "NULL"},
    ),
    # Of a private receipt, it stays known that a day was planned or a public task postponed.
    # It then reads as routine, which no list of activity shows.
    "receipts": Rule(
        f"""action = 'plan.propose' OR json_extract(details, '$.postponed') NOT NULL
        OR {_PUBLIC_RECEIPT}""",
        _unless_private(_PUBLIC_RECEIPT, summary="''", details=_PUBLIC_MOVES, routine="TRUE")
        | _unless_private(f"action = 'plan.propose' OR {_PUBLIC_RECEIPT}", payload="'{}'")
        | {"edits": "'[]'", "rows": "'[]'", "digests": "'{}'"},
    ),
    # A private card is still counted, and still says what became of its capture.
    # That of a mail is not there at all, as its capture is not.
    "cards": Rule(
        f"NOT {IS_CARD_OF_MAIL}",
        columns=_unless_private(
            _PUBLIC_CARD, summary="''", payload="'{}'", quote="NULL", error="NULL"
        )
        | {"duplicate_of": "NULL"},
    ),
    "promises": Rule("may_quote(title) OR is_public_task(task_id)"),
    "job_pauses": ALL,
    "reminder_pauses": Rule("may_quote(title) OR is_public_task(task_id)"),
    "notices": Rule("may_quote(title, body, link)"),
    "deliveries": Rule("may_quote(key, error)"),
    "runs": Rule(f"may_quote(steps, error) AND NOT {MAY_BE_RUN_ON_MAIL}"),
    "job_runs": Rule("may_quote(steps, error)"),
    "sync": Rule("name = 'problem' AND may_quote(value)"),
}

_READ_BY_ROWID = ("cards", "conversations", "inbox", "job_runs", "missions", "turns", "words")
"""A view has no `rowid` unless it is given one as a column."""

INDEX_PREFIX = "WITH " + ", ".join(
    f"{table} AS NOT MATERIALIZED"
    f" (SELECT * FROM main.{table} AS own WHERE {INDEX.get(table, NOTHING).where}) "
    for table in TABLES
)
"""Put before a query, this does the work of views. The index needs it, as it reads changed notes
into its tables through the same connection."""


def hide_private_rows(
    db: sqlite3.Connection,
    rules: Mapping[str, Rule],
    functions: Mapping[str, Callable[..., Any]] | None = None,
) -> None:
    """Make a connection read-only, and filter all that it reads. The rules call the functions."""
    db.set_authorizer(lambda *_: sqlite3.SQLITE_OK)  # That of a stand-in state would refuse a view.
    for name, function in (functions or {}).items():
        db.create_function(name, -1, function)
    tables = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    for (table,) in db.execute(tables).fetchall():
        rule = rules.get(table, NOTHING)
        if rule == ALL:
            continue
        names = [column[1] for column in db.execute(f"PRAGMA main.table_xinfo({table})")]
        columns = ", ".join(
            f'{rule.columns.get(name, f"own.{name}")} AS "{name}"' for name in names
        )
        if table in _READ_BY_ROWID:
            columns += ", own.rowid AS rowid"
        select = f"SELECT {columns} FROM main.{table} AS own WHERE {rule.where}"
        db.execute(f"CREATE TEMP VIEW {table} AS {select}")
    db.execute("PRAGMA query_only = ON")
