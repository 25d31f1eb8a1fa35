"""List missions, from the hub and from this home's journal together, and cancel one."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal
from uuid import UUID

from tenu.conversations.store import title_of
from tenu.core.errors import NotFound, TenuError
from tenu.core.rows import read_row
from tenu.missions.client import ASSIGNMENTS, Client
from tenu.missions.journal import Entry, list_entries
from tenu.wire.missions import FINISHED, UNFINISHED, Row
from tenu.workspace import Workspace

Cancelling = Literal["asked", "already_finished", "failed"]


@dataclass(frozen=True)
class Mission:
    id: str
    skill: str
    status: str
    """The hub's, in lower case; else `checking`, `not_sent`, `given_up` or `unknown`."""
    said: str
    steps: int
    started_at: datetime
    seconds: int | None
    title: str | None = None
    """`None` for one that was started on another device."""
    request: str | None = None
    conversation_id: str | None = None
    cause: str | None = None


@dataclass(frozen=True)
class Missions:
    missions: list[Mission]
    problem: str | None
    """Why they may be old."""


def list_missions(ws: Workspace) -> Missions:
    """List the missions, as this home and the hub know them."""
    rows, problem = {}, None
    try:
        rows = {str(row.id): row for row in Client(ws.settings).list_rows()}
    except TenuError as error:
        problem = ws.say("missions.may_be_old", cause=error.message)
    found = [_of_entry(ws, entry, rows.pop(entry.remote or "", None)) for entry in list_entries(ws)]
    found += [Mission(id, row.skill_name, *_progress(ws, row)) for id, row in rows.items()]
    return Missions(sorted(found, key=lambda mission: mission.started_at, reverse=True), problem)


def cancel_mission(ws: Workspace, id: str) -> Cancelling:
    """Ask the hub to stop a mission, named by its id here or on the hub."""
    remote = next((entry.remote for entry in list_entries(ws) if entry.id == id), id)
    try:
        response = Client(ws.settings).call("POST", f"{ASSIGNMENTS}/{UUID(remote or '')}/cancel")
    except ValueError as error:
        raise NotFound("missions.no_such", id=id) from error
    except TenuError:
        return "failed"
    if response.is_success:
        return "asked"
    return "already_finished" if response.status_code == 404 else "failed"


def _of_entry(ws: Workspace, entry: Entry, row: Row | None) -> Mission:
    own = {"sending": "checking", "not_sent": "not_sent", "given_up": "given_up"}.get(entry.state)
    status = own or _name(entry.status or "Queued")
    said = ws.say(f"missions.status_{status}")
    last = (status, said, entry.steps, ws.clock.read(entry.started_at), None)
    opens = entry.conversation if read_row(ws.state, "conversations", entry.conversation) else None
    about = (title_of(entry.request), entry.request, opens, entry.cause)
    return Mission(entry.id, entry.skill, *(_progress(ws, row) if row else last), *about)


def _progress(ws: Workspace, row: Row) -> tuple[str, str, int, datetime, int | None]:
    status, start = _name(row.status), ws.clock.place(row.created_at)
    end = ws.clock.place(row.completed_at) if row.completed_at else ws.clock.now()
    seconds = max(int(end.timestamp() - start.timestamp()), 0)
    return status, ws.say(f"missions.status_{status}"), row.step_count, start, seconds


def _name(status: str) -> str:
    return status.lower() if status in (*UNFINISHED, *FINISHED) else "unknown"
