"""The missions that were sent from here, and how far each has come."""

import os
from dataclasses import dataclass
from typing import Literal
from uuid import UUID

from tenu.wire.missions import Skill
from tenu.workspace import Workspace

LOCK = "missions.lock"
"""Held while sending, so that an entry which a pass finds `sending` has lost its sender."""
State = Literal["sending", "pending", "written", "collected", "not_sent", "given_up"]


@dataclass(frozen=True)
class Created:
    id: UUID


@dataclass(frozen=True)
class Entry:
    id: str
    hub: str
    conversation: str
    skill: str
    request: str
    started_at: str
    state: State
    remote: str | None
    status: str | None
    steps: int
    cause: str | None


def add_entry(ws: Workspace, id: str, hub: str, skill: Skill, request: str) -> None:
    """Record that a mission is about to be sent."""
    row = (id, hub, os.urandom(6).hex(), skill.name, request, ws.clock.stamp())
    ws.state.execute(
        "INSERT INTO missions VALUES (?, ?, ?, ?, ?, ?, 'sending', NULL, NULL, 0, NULL)", row
    )


def update_entry(ws: Workspace, id: str, **values: object) -> None:
    """Set some columns of a mission's entry. Nothing is written if they are already so."""
    changes = ", ".join(f"{name} = :{name}" for name in values)
    differs = " OR ".join(f"{name} IS NOT :{name}" for name in values)
    ws.state.execute(
        f"UPDATE missions SET {changes} WHERE id = :id AND ({differs})", {"id": id, **values}
    )


def list_entries(ws: Workspace, where: str = "TRUE") -> list[Entry]:
    """Return the entries that meet an SQL condition, the latest first."""
    return [
        Entry(*row)
        for row in ws.state.execute(f"SELECT * FROM missions WHERE {where} ORDER BY rowid DESC")
    ]
