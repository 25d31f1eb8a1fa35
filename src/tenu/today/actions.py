"""Note that someone who was away is back."""

from dataclasses import dataclass

from tenu.core.saying import Message
from tenu.door.catalogue import Outcome, handles
from tenu.door.stores import change_row
from tenu.vault.draft import Draft
from tenu.workspace import Workspace


@dataclass(frozen=True)
class ComeBack:
    closed: bool = True
    """They are through with what waited. If not, it stays in Today until the day ends."""


@handles(ComeBack, "today.back", "change", routine=True, http=["POST /today/back"])
def come_back(action: ComeBack, ws: Workspace, draft: Draft) -> Outcome:
    """Record that the person has seen what happened while they were away."""
    day = str(ws.clock.today())
    change = change_row(ws, "returns", day, {"id": day, "closed": int(action.closed)})
    return Outcome(Message("today.back"), rows=[change])
