"""Runs: triage, planning and reindexing, with their steps and what became of their cards."""

import json
import sqlite3
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from tenu.core.errors import NotFound
from tenu.door.cards import STATUS
from tenu.workspace import Workspace

RunKind = Literal["triage", "plan", "reindex"]


@dataclass(frozen=True)
class Step:
    subject: str
    done: bool


@dataclass(frozen=True)
class Run:
    """Once its steps are done it is `waiting` on its cards, and `expired` if one was left to."""

    id: str
    kind: RunKind
    origin: str
    status: Literal["running", "waiting", "done", "expired", "failed", "cancelled"]
    started_at: datetime
    steps: list[Step]
    cards: dict[str, int]
    error: str | None


def list_runs(ws: Workspace, limit: int = -1, offset: int = 0) -> list[Run]:
    """List the runs, the latest first."""
    sql = "SELECT * FROM runs ORDER BY number DESC LIMIT ? OFFSET ?"
    return [_load(ws, row) for row in ws.state.execute(sql, (limit, offset)).fetchall()]


def find_run(ws: Workspace, id: str) -> Run:
    """Find a run by its id, such as `run3`."""
    sql = "SELECT * FROM runs WHERE number = ?"
    if not (row := ws.state.execute(sql, (id.removeprefix("run"),)).fetchone()):
        raise NotFound("runs.unknown", id=id)
    return _load(ws, row)


def list_failed_runs(ws: Workspace) -> list[Run]:
    """Give the last run of each kind, if it failed: a later one that worked has made up for it."""
    last = "SELECT max(number) FROM runs WHERE kind = ?"
    sql = f"SELECT * FROM runs WHERE number = ({last}) AND status = 'failed'"
    kinds = ("triage", "plan", "reindex")
    return [_load(ws, row) for kind in kinds for row in ws.state.execute(sql, (kind,)).fetchall()]


def _load(ws: Workspace, row: sqlite3.Row) -> Run:
    id, status = f"run{row['number']}", row["status"]
    sql = f"SELECT {STATUS}, count(*) FROM cards WHERE run = :run GROUP BY 1"
    cards = dict(ws.state.execute(sql, {"now": ws.clock.stamp(), "run": id}).fetchall())
    if status == "done" and "open" in cards:
        status = "waiting"
    elif status == "done" and "expired" in cards:
        status = "expired"
    steps = [Step(name, n < row["steps_done"]) for n, name in enumerate(json.loads(row["steps"]))]
    started = ws.clock.read(row["started_at"])
    return Run(id, row["kind"], row["origin"], status, started, steps, cards, row["error"])
