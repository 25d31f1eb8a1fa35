"""What the state database keeps of a day: the plan agreed, the one proposed, and wishes."""

import json
import sqlite3
from collections.abc import Mapping
from datetime import date
from typing import Any, Literal, NamedTuple

from tenu.core.plain import to_json
from tenu.core.rows import RowChange, read_row
from tenu.index.routine import Slot
from tenu.plan.changes import Change
from tenu.plan.plan import Plan, load_plan
from tenu.plan.situation import Sittings, Terms

Fate = Literal["validated", "changed", "ignored"]
Ahead = Mapping[str, Sittings]
"""The sittings of the days after a plan's own, by date: the former schedule of the next plan."""


class Agreed(NamedTuple):
    """A plan that was validated, or that stood when its day was closed."""

    plan: Plan
    terms: Terms
    fate: Fate
    ahead: Mapping[str, Sittings] = {}


class Proposal(NamedTuple):
    """A plan that waits to be validated, with what validating it would change."""

    plan: Plan
    terms: Terms
    changes: tuple[Change, ...]
    seen: dict[str, int]
    """A checksum of the line of each task that it concerns."""
    adjusted: bool
    """The person has had a hand in it, so it is no longer made afresh each time."""
    ahead: Mapping[str, Sittings] = {}


def read_agreed(db: sqlite3.Connection, day: date) -> Agreed | None:
    """Return the plan that was agreed for a day, if any."""
    body = _read(db, "plans", day)
    return Agreed(**body) if body else None


def read_proposal(db: sqlite3.Connection, day: date) -> Proposal | None:
    """Return the proposal that waits for a day, if any."""
    if not (body := _read(db, "proposals", day)):
        return None
    body["changes"] = tuple(map(_load_change, body["changes"]))
    return Proposal(**body)


def store_agreed(db: sqlite3.Connection, day: date, agreed: Agreed) -> RowChange:
    """Return the change of row that stores a day's agreed plan."""
    return _store(db, "plans", day, agreed)


def store_proposal(db: sqlite3.Connection, day: date, proposal: Proposal | None) -> RowChange:
    """Return the change of row that stores a day's proposal, or removes it."""
    return _store(db, "proposals", day, proposal)


def read_wishes(db: sqlite3.Connection, day: date) -> Terms:
    """Return what was asked of a day from the week view, before the day had a plan of its own."""
    row = read_row(db, "wishes", str(day))
    return _load_terms(json.loads(row["body"])) if row else Terms()


def store_wishes(db: sqlite3.Connection, day: date, terms: Terms) -> RowChange:
    """Return the change of row that stores a day's wishes."""
    row = {"id": str(day), "body": to_json(terms._replace(capacity=None, released=())._asdict())}
    return RowChange("wishes", str(day), read_row(db, "wishes", str(day)), row)


def days_with_something(db: sqlite3.Connection, first: date, before: date) -> list[date]:
    """Return those of these days that have a plan, a proposal or wishes."""
    rows = db.execute(
        "SELECT id FROM (SELECT id FROM plans UNION SELECT id FROM proposals"
        " UNION SELECT id FROM wishes) WHERE id >= ? AND id < ? ORDER BY id",
        (str(first), str(before)),
    )
    return [date.fromisoformat(row[0]) for row in rows]


def read_ahead(db: sqlite3.Connection, day: date) -> Ahead:
    """Return the sittings that the last plan made, up to this day, gave to the days after it."""
    row = db.execute(
        "SELECT json_extract(body, '$.ahead') FROM (SELECT id, body, 0 AS waits FROM plans"
        " UNION ALL SELECT id, body, 1 FROM proposals)"
        " WHERE id <= :day AND id > date(:day, '-14 days') ORDER BY id DESC, waits LIMIT 1",
        {"day": str(day)},
    ).fetchone()
    return _load_ahead(json.loads(row[0])) if row and row[0] else {}


def days_left_open(db: sqlite3.Connection, before: date) -> list[date]:
    """Return the days before this one that have a proposal, or a plan not yet closed."""
    rows = db.execute(
        "SELECT id FROM proposals WHERE id < :day UNION"
        " SELECT id FROM plans WHERE id < :day AND NOT closed",
        {"day": str(before)},
    )
    return sorted(date.fromisoformat(row[0]) for row in rows)


def suggested_between(db: sqlite3.Connection, first: date, before: date) -> dict[str, date]:
    """Return the first of these days on which a plan suggested each task, by the task's id."""
    rows = db.execute(
        "SELECT json_extract(block.value, '$.task_id'), min(days.id)"
        " FROM (SELECT id, body FROM plans UNION ALL SELECT id, body FROM proposals) AS days,"
        " json_each(days.body, '$.plan.blocks') AS block"
        " WHERE days.id >= ? AND days.id < ? AND json_extract(block.value, '$.suggested')"
        " GROUP BY 1",
        (str(first), str(before)),
    )
    return {id: date.fromisoformat(day) for id, day in rows}


def _store(
    db: sqlite3.Connection, table: str, day: date, value: Agreed | Proposal | None
) -> RowChange:
    row: dict[str, object] | None = None
    if value:
        row = {"id": str(day), "body": to_json(value._asdict() | {"terms": value.terms._asdict()})}
        row |= {"closed": int(value.plan.status == "closed")} if table == "plans" else {}
    return RowChange(table, str(day), read_row(db, table, str(day)), row)


def _read(db: sqlite3.Connection, table: str, day: date) -> dict[str, Any] | None:
    if not (row := read_row(db, table, str(day))):
        return None
    body: dict[str, Any] = json.loads(row["body"])
    body["ahead"] = _load_ahead(body.get("ahead", {}))
    return body | {"plan": load_plan(body["plan"]), "terms": _load_terms(body["terms"])}


def _load_terms(stored: dict[str, Any]) -> Terms:
    stored["deferred"] = {id: date.fromisoformat(to) for id, to in stored["deferred"].items()}
    stored["pinned"] = _load_sittings(stored["pinned"])
    return Terms(**stored)


def _load_ahead(stored: dict[str, Any]) -> Ahead:
    return {day: _load_sittings(sittings) for day, sittings in stored.items()}


def _load_sittings(stored: dict[str, Any]) -> Sittings:
    return {id: [Slot(*slot) for slot in slots] for id, slots in stored.items()}


def _load_change(stored: dict[str, Any]) -> Change:
    stored["before"], stored["after"] = tuple(stored["before"]), tuple(stored["after"])
    stored["to"] = stored["to"] and date.fromisoformat(stored["to"])
    return Change(**stored)
