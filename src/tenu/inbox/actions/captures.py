"""Capture a thought, deciding nothing about it; and discard one."""

import os
from dataclasses import dataclass
from datetime import datetime, timezone
from typing import Any

from tenu.core.errors import Conflict, Invalid, NotFound, TooLarge
from tenu.core.files import digest
from tenu.core.rows import RowChange, read_row
from tenu.core.saying import Message
from tenu.core.settings import read_setting
from tenu.core.text import one_line
from tenu.door.catalogue import AGENTS, ASSISTANT, Outcome, handles
from tenu.inbox.queries import find_item
from tenu.vault.draft import Draft
from tenu.workspace import Workspace

LONGEST_CAPTURE = 100_000
LONGEST_KEY = 200


@dataclass(frozen=True)
class Capture:
    text: str
    captured_at: datetime | None = None
    """By default now. With no offset, it is a time in `zone`."""
    key: str | None = None
    """A capture that is sent again with the same key is kept once."""
    zone: str | None = None
    channel: str = "cli"


@dataclass(frozen=True)
class DiscardItem:
    id: str


@dataclass(frozen=True)
class MarkTriaged:
    id: str
    run: str
    outdated: tuple[str, ...] = ()
    """The cards of earlier mails that this one has overtaken."""


@handles(Capture, "inbox.capture", "add", callers=AGENTS, despite_damage=True)
def capture(action: Capture, ws: Workspace, draft: Draft) -> Outcome:
    """Keep a thought in the inbox. Sent again with the same key, it is kept once."""
    if len(action.text) > LONGEST_CAPTURE:
        raise TooLarge("inbox.too_long", length=len(action.text), most=LONGEST_CAPTURE)
    if len(action.key or "") > LONGEST_KEY:
        raise TooLarge("inbox.key_too_long", most=LONGEST_KEY)
    if not one_line(action.text):
        raise Invalid("inbox.blank")
    key = action.key or os.urandom(16).hex()
    id = id_of_capture(key)
    if known := read_row(ws.state, "inbox", id):
        if known["text"] != action.text:
            raise Conflict("inbox.key_taken", key=key)
        return Outcome(Message("inbox.already_captured", id=id), {"item": id})
    at = _place(ws, action)
    row = {"id": id, "key": key, "text": action.text, "status": "new", "channel": action.channel}
    row |= {"captured_at": at.isoformat(), "zone": str(at.tzinfo), "received_at": ws.clock.stamp()}
    summary = Message("inbox.captured", text=_opening(action.text))
    return Outcome(summary, {"item": id}, [RowChange("inbox", id, None, row)])


@handles(
    DiscardItem,
    "inbox.discard",
    "delete",
    callers=ASSISTANT,
    http=["DELETE /inbox/{id}"],
    independent=True,
)
def discard_item(action: DiscardItem, ws: Workspace, draft: Draft) -> Outcome:
    """Take a capture out of the inbox, making nothing of it."""
    return _set_status(ws, action.id, "discarded", "inbox.discarded")


@handles(MarkTriaged, "inbox.triaged", "change", routine=True)
def mark_triaged(action: MarkTriaged, ws: Workspace, draft: Draft) -> Outcome:
    """Record that a run has made a capture's cards.

    Its cards that expired are closed for good, as newer ones now stand for it.
    """
    outcome = _set_status(ws, action.id, "triaged", "inbox.triaged")
    sql = "SELECT * FROM cards WHERE item = ? AND status = 'open' AND expires_at <= ?"
    expired = [*map(dict, ws.state.execute(sql, (action.id, ws.clock.stamp())))]
    expired += filter(None, (read_row(ws.state, "cards", id) for id in action.outdated))
    closed = [RowChange("cards", row["id"], row, row | {"status": "expired"}) for row in expired]
    details = {**outcome.details, "run": action.run, "was": find_item(ws, action.id).status}
    if action.outdated:
        details["outdated"] = action.outdated
    return outcome._replace(details=details, rows=[*outcome.rows, *closed])


def id_of_capture(key: str) -> str:
    """Return the id that a capture with this key has, or would have."""
    return f"i{digest(key.encode())[:10]}"


def _set_status(ws: Workspace, id: str, status: str, key: str) -> Outcome:
    if not (row := read_row(ws.state, "inbox", id)):
        raise NotFound("inbox.unknown", id=id)
    change = RowChange("inbox", id, row, row | {"status": status})
    return Outcome(Message(key, text=_opening(row["text"])), {"item": id}, [change])


def _place(ws: Workspace, action: Capture) -> datetime:
    """Keep the capture's own clock: "tomorrow" means the day after the one that it was there."""
    at = action.captured_at or ws.clock.now()
    zone: Any = read_setting("tz", action.zone, "zone") if action.zone else ws.clock.zone
    if at.tzinfo is None:
        return at.replace(tzinfo=zone)
    # Browsers write UTC, which says nothing of where the person was.
    offset = at.utcoffset()
    if offset and not action.zone and offset != at.astimezone(zone).utcoffset():
        return at.astimezone(timezone(offset))
    return at.astimezone(zone)


def _opening(text: str) -> str:
    words = one_line(text[:200])
    return words if len(words) <= 60 else words[:59] + "…"
