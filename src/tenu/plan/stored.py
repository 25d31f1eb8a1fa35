"""What the state database keeps of a day: the plan agreed, and the one proposed."""

import json
import sqlite3
from datetime import date
from typing import Any, Literal, NamedTuple

from tenu.core.plain import to_json
from tenu.core.rows import RowChange, read_row
from tenu.index.routine import Slot
from tenu.plan.changes import Change
from tenu.plan.plan import Plan, load_plan
from tenu.plan.situation import Terms

Fate = Literal["validated", "changed", "ignored"]


class Agreed(NamedTuple):
    """A plan that was validated, or that stood when its day was closed."""

    plan: Plan
    terms: Terms
    fate: Fate


class Proposal(NamedTuple):
    """A plan that waits to be validated, with what validating it would change."""

    plan: Plan
    terms: Terms
    changes: tuple[Change, ...]
    seen: dict[str, int]
    """A checksum of the line of each task that it concerns."""
    adjusted: bool
    """The person has had a hand in it, so it is no longer made afresh each time."""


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


def days_left_open(db: sqlite3.Connection, before: date) -> list[date]:
    """Return the days before this one that have a proposal, or a plan not yet closed."""
    rows = db.execute(
        "SELECT id FROM proposals WHERE id < :day UNION"
        " SELECT id FROM plans WHERE id < :day AND NOT closed",
        {"day": str(before)},
    )
    return sorted(date.fromisoformat(row[0]) for row in rows)


def suggested_between(db: sqlite3.Connection, first: date, before: date) -> frozenset[str]:
    """Return the ids of the tasks that the plans of these days suggested."""
    rows = db.execute(
        "SELECT json_extract(block.value, '$.task_id')"
        " FROM (SELECT id, body FROM plans UNION ALL SELECT id, body FROM proposals) AS days,"
        " json_each(days.body, '$.plan.blocks') AS block"
        " WHERE days.id >= ? AND days.id < ? AND json_extract(block.value, '$.suggested')",
        (str(first), str(before)),
    )
    return frozenset(row[0] for row in rows)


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
    terms = body["terms"]
    terms["pinned"] = {id: [Slot(*slot) for slot in own] for id, own in terms["pinned"].items()}
    terms["deferred"] = {id: date.fromisoformat(to) for id, to in terms["deferred"].items()}
    return body | {"plan": load_plan(body["plan"]), "terms": Terms(**terms)}


def _load_change(stored: dict[str, Any]) -> Change:
    stored["before"], stored["after"] = tuple(stored["before"]), tuple(stored["after"])
    stored["to"] = stored["to"] and date.fromisoformat(stored["to"])
    return Change(**stored)
