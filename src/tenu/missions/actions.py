"""Mark the conversation of a mission as seen."""

from dataclasses import dataclass

from tenu.core.saying import Message
from tenu.door.catalogue import SCHEDULER, Outcome, handles
from tenu.vault.draft import Draft
from tenu.workspace import Workspace


@dataclass(frozen=True)
class SeeMission:
    conversation: str


@handles(SeeMission, "mission.seen", "change", callers=SCHEDULER)
def see_mission(action: SeeMission, ws: Workspace, draft: Draft) -> Outcome:
    """Change nothing: approving a mission's card only puts it away."""
    return Outcome(Message("missions.seen", id=action.conversation))
