"""Missions. Sending takes the receipt of a consent, which this process gave a moment before."""

from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter

from tenu.actions.shapes import check_values
from tenu.api.requests import Strict, Ws
from tenu.missions.client import read_offer
from tenu.missions.consent import Picker, fill_picker, state_terms
from tenu.missions.listing import Cancelling, Missions, cancel_mission, list_missions
from tenu.missions.sending import Sent, find_skill, give_consent, send

router = APIRouter()


@dataclass(frozen=True)
class SkillOffered:
    name: str
    title: str
    mode: str


@dataclass(frozen=True)
class MissionOffer:
    """With no skill and no problem, the feature is absent."""

    skills: list[SkillOffered]
    statements: list[str]
    problem: str | None


@dataclass(frozen=True)
class Consenting(Strict):
    skill: str
    request: str
    items: dict[str, str]
    """The version that was shown of each, by id."""
    agreed: Literal[True]


@dataclass(frozen=True)
class ConsentReceipt(Strict):
    receipt: str


@dataclass(frozen=True)
class Cancelled:
    outcome: Cancelling
    message: str


@router.get("/missions/offer")
def missions_offer(ws: Ws) -> MissionOffer:
    offer = read_offer(ws.settings)
    skills = [
        SkillOffered(each.name, each.display_name or each.name, each.mode) for each in offer.skills
    ]
    return MissionOffer(skills, state_terms(ws, offer) if skills else [], offer.problem)


@router.get("/missions/items")
def missions_items(ws: Ws, skill: str) -> Picker:
    return fill_picker(ws, find_skill(ws, skill))


@router.post("/missions/consent")
def missions_consent(ws: Ws, body: Consenting) -> ConsentReceipt:
    skill = find_skill(ws, check_values(body).skill)
    return ConsentReceipt(give_consent(ws, skill, body.request, body.items))


@router.post("/missions")
def missions_send(ws: Ws, body: ConsentReceipt) -> Sent:
    return send(ws, body.receipt)


@router.get("/missions")
def missions(ws: Ws) -> Missions:
    return list_missions(ws)


@router.post("/missions/{id}/cancel")
def mission_cancel(ws: Ws, id: str) -> Cancelled:
    return Cancelled(outcome := cancel_mission(ws, id), ws.say(f"missions.cancel_{outcome}"))
