"""Keep the cards that the person could not decide, because they were away."""

from dataclasses import dataclass
from datetime import timedelta

from tenu.core.rows import RowChange
from tenu.core.saying import Message
from tenu.door.absences import list_unseen_cards
from tenu.door.catalogue import Outcome, handles
from tenu.vault.draft import Draft
from tenu.workspace import Workspace


@dataclass(frozen=True)
class KeepCards:
    pass


@handles(KeepCards, "card.keep", "change", routine=True)
def keep_cards(action: KeepCards, ws: Workspace, draft: Draft) -> Outcome:
    """Give their full time again to the cards that an absence would cost."""
    until = ws.clock.stamp(timedelta(ws.settings.card_days))
    rows = [
        RowChange("cards", card["id"], card, card | {"expires_at": until})
        for card in list_unseen_cards(ws)
    ]
    return Outcome(Message("cards.kept", n=len(rows)), rows=rows)
