"""Take the person's consent, and send exactly what it covers, once."""

import json
import os
import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal
from uuid import UUID, uuid4

from tenu.core.errors import Conflict, Invalid, NotFound, TenuError
from tenu.core.files import locked, sync_folder
from tenu.core.home import CONSENTS
from tenu.core.plain import to_json
from tenu.core.saying import Message, joined
from tenu.core.text import count_units
from tenu.missions.client import ASSIGNMENTS, Client, NoAnswer, error_code_of, read_offer
from tenu.missions.items import OfferedItem, list_items, read_item
from tenu.missions.journal import LOCK, Created, add_entry, update_entry
from tenu.wire import missions as wire
from tenu.workspace import Workspace

GOOD_FOR_SECONDS = 600
_Outcome = Literal["started", "not_sent", "unknown"]


@dataclass(frozen=True)
class _Consent:
    id: str
    home: object
    url: str | None
    skill: wire.Skill
    request: str
    items: tuple[OfferedItem, ...]
    gone: int
    given_at: float


@dataclass(frozen=True)
class Sent:
    outcome: _Outcome
    message: str
    id: str | None = None


_receipts: dict[str, _Consent] = {}
"""In memory, so that no other process can use one."""


def find_skill(ws: Workspace, name: str) -> wire.Skill:
    """Return the hub's skill of this name, or raise `NotFound`."""
    offer = read_offer(ws.settings)
    if not (skill := next((each for each in offer.skills if each.name == name), None)):
        raise NotFound("missions.no_skill", name=name, cause=offer.problem or "")
    return skill


def give_consent(ws: Workspace, skill: wire.Skill, request: str, seen: Mapping[str, str]) -> str:
    """Record the person's consent to one mission, and return the receipt that `send` takes.

    `seen` are the versions of the chosen items as they were shown, by id.
    """
    items = tuple(item for item in list_items(ws, skill) if item.id in seen)
    _refuse_changed([item for item in items if item.version != seen[item.id]])
    if code := wire.check_sizes(request, [item.size for item in items]):
        raise Invalid(
            f"missions.refused_{code}",
            title=max(items, key=lambda item: item.size).title if items else "",
        )
    about = (ws.home, ws.settings.hub_url, skill, request, items, len(seen) - len(items))
    consent = _Consent(str(uuid4()), *about, time.monotonic())
    _log(ws, consent)
    receipt = secrets.token_urlsafe(24)
    _receipts[receipt] = consent
    return receipt


def send(ws: Workspace, receipt: str) -> Sent:
    """Send the mission that a consent covers. Its receipt is spent, whatever comes of it."""
    consent = _receipts.pop(receipt, None)
    own = consent and (consent.home, consent.url) == (ws.home, ws.settings.hub_url)
    if not (consent and own) or time.monotonic() - consent.given_at > GOOD_FOR_SECONDS:
        raise Conflict("missions.no_consent")
    hub = Client(ws.settings)
    ws.index.refresh()
    read = {item: found for item in consent.items if (found := read_item(ws, item))}
    _refuse_changed([item for item, (_, version) in read.items() if version != item.version])
    items = tuple(
        wire.Item(item.type, UUID(item.id), text, item.title) for item, (text, _) in read.items()
    )
    body = {
        "skillName": consent.skill.name,
        "inputJson": json.dumps(wire.to_wire(wire.Input(1, consent.request, items))),
    }

    # Stored first, so that a crash from here on leaves an entry for a later pass to settle.
    with locked(ws.home / LOCK):
        add_entry(ws, consent.id, hub.url, consent.skill, consent.request)
        outcome, said = _post(ws, hub, consent.id, body)
    if gone := consent.gone + len(consent.items) - len(items):
        said = joined(said, Message("missions.items_gone", n=gone))
    return Sent(outcome, said.text(ws.lang), consent.id)


def _post(ws: Workspace, hub: Client, id: str, body: object) -> tuple[_Outcome, Message]:
    try:
        response = hub.call("POST", ASSIGNMENTS, body, **{"Idempotency-Key": id})
        if response.is_success:
            update_entry(ws, id, state="pending", remote=str(hub.read(Created, response).id))
            return "started", Message("missions.started")
        cause = Message("missions.hub_refused", code=error_code_of(response))
    except NoAnswer as error:
        return "unknown", Message("missions.unknown", cause=error.message)
    except TenuError as error:
        cause = error.message
    update_entry(ws, id, state="not_sent", cause=cause.text(ws.lang))
    return "not_sent", Message("missions.not_sent", cause=cause)


def _refuse_changed(items: list[OfferedItem]) -> None:
    if items:
        raise Conflict("missions.changed", titles=[item.title for item in items])


def _log(ws: Workspace, consent: _Consent) -> None:
    """It has no title and no content, and is on the disk before any is read."""
    items = [{"type": item.type, "id": item.id, "size": item.size} for item in consent.items]
    sizes = {
        "items": len(items),
        "characters": sum(item.size for item in consent.items),
        "request": count_units(consent.request),
    }
    record = {
        "id": consent.id,
        "at": ws.clock.now(),
        "skill": consent.skill.name,
        "mode": consent.skill.mode,
    }
    with (ws.home / CONSENTS).open("a", encoding="utf-8") as log:
        log.write(to_json({**record, "totals": sizes, "items": items}) + "\n")
        log.flush()
        os.fsync(log.fileno())
    sync_folder(ws.home)
