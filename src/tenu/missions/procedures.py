"""Missions for the app. Sending takes the receipt of a consent given a moment before."""

from dataclasses import dataclass
from typing import Literal

from tenu.door.catalogue import procedure, query
from tenu.kit.calling import Strict
from tenu.missions.client import read_offer
from tenu.missions.consent import Picker, fill_picker, word_terms
from tenu.missions.listing import Cancelling, cancel_mission, list_missions
from tenu.missions.sending import Sent, find_skill, give_consent, send
from tenu.workspace import Workspace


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


@query("missions.offer", "GET /missions/offer")
def describe_offer(ws: Workspace) -> MissionOffer:
    """Give the hub's skills, and the terms that a consent agrees to."""
    offer = read_offer(ws.settings)
    skills = [
        SkillOffered(each.name, each.display_name or each.name, each.mode) for each in offer.skills
    ]
    return MissionOffer(skills, word_terms(ws, offer) if skills else [], offer.problem)


@query("missions.items", "GET /missions/items")
def list_sendable(ws: Workspace, skill: str) -> Picker:
    """List what a skill could be given."""
    return fill_picker(ws, find_skill(ws, skill))


@procedure("missions.consent", "POST /missions/consent")
def consent(ws: Workspace, body: Consenting) -> ConsentReceipt:
    """Record a consent to one mission. Nothing is sent yet."""
    skill = find_skill(ws, body.skill)
    return ConsentReceipt(give_consent(ws, skill, body.request, body.items))


@procedure("missions.send", "POST /missions")
def send_consented(ws: Workspace, body: ConsentReceipt) -> Sent:
    """Send the mission that a consent was given for."""
    return send(ws, body.receipt)


@procedure("mission.cancel", "POST /missions/{id}/cancel")
def cancel(ws: Workspace, id: str) -> Cancelled:
    """Ask the hub to cancel a mission, and say how that went."""
    outcome = cancel_mission(ws, id)
    return Cancelled(outcome, ws.say(f"missions.cancel_{outcome}"))


query("missions", "GET /missions")(list_missions)
