"""Plans as the state database keeps them."""

import json
import sqlite3
from dataclasses import dataclass
from datetime import date

from tenu.core.plain import to_json
from tenu.core.rows import RowChange, read_row
from tenu.planning.plan import Plan, load_plan


@dataclass(frozen=True)
class StoredPlan:
    plan: Plan
    capacity: int | None
    """What was asked for in place of the routine's."""
    lines: tuple[str, ...]
    """What Tenu last wrote in the plan's note, to tell it from what the person wrote there."""


def read_stored(db: sqlite3.Connection, day: date) -> StoredPlan | None:
    if not (row := read_row(db, "plans", str(day))):
        return None
    body = json.loads(row["body"])
    return StoredPlan(load_plan(body["plan"]), body["capacity"], tuple(body["lines"]))


def store_plan(db: sqlite3.Connection, stored: StoredPlan) -> RowChange:
    id = str(stored.plan.date)
    return RowChange("plans", id, read_row(db, "plans", id), {"id": id, "body": to_json(stored)})


def suggested_between(db: sqlite3.Connection, first: date, before: date) -> frozenset[str]:
    rows = db.execute(
        "SELECT json_extract(block.value, '$.task_id')"
        " FROM plans, json_each(body, '$.plan.blocks') AS block"
        " WHERE plans.id >= ? AND plans.id < ? AND json_extract(block.value, '$.suggested')",
        (str(first), str(before)),
    )
    return frozenset(row[0] for row in rows)
