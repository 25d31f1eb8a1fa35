"""What the consent screen shows, in the app and at a terminal alike."""

from dataclasses import dataclass

from tenu.core.errors import FAILURES, describe_failure
from tenu.missions.client import Offer
from tenu.missions.items import list_items, takes_items
from tenu.wire.missions import USUAL_HOURS, ItemType, Skill
from tenu.workspace import Workspace


@dataclass(frozen=True)
class Pickable:
    id: str
    type: ItemType
    title: str
    size: int
    version: str
    refusal: str | None
    folder: str
    """Of a note, as several may have one title. It is not sent."""


@dataclass(frozen=True)
class Picker:
    items: list[Pickable]
    message: str | None
    """Why there is none."""


def word_terms(ws: Workspace, offer: Offer) -> list[str]:
    """Return the sentences that the person agrees to by sending a mission."""
    hours, default = offer.keep_hours, ""
    if hours is None:
        hours, default = USUAL_HOURS, ws.say("missions.by_default")
    return [
        ws.say("missions.statement_leaves", host=offer.host),
        ws.say("missions.statement_kept", hours=hours, default=default),
        ws.say("missions.statement_readable"),
    ]


def fill_picker(ws: Workspace, skill: Skill) -> Picker:
    """Return the items that the person may choose for a skill, or why there is none."""
    if not takes_items(skill):
        return Picker([], ws.say("missions.takes_none"))
    try:
        found = list_items(ws, skill)
    except FAILURES as error:
        return Picker([], ws.say("missions.unread", cause=describe_failure(error)))
    over = ws.say("missions.over")
    items = [
        Pickable(i.id, i.type, i.title, i.size, i.version, None if i.fits else over, i.folder)
        for i in found
    ]
    return Picker(items, None if items else ws.say("missions.have_none"))
