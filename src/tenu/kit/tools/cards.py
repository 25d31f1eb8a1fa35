"""Make one card of all that a model collected."""

from typing import Any

from tenu.door.actions.batch import as_one
from tenu.door.cards import Card
from tenu.door.queue import propose
from tenu.kit.tools.toolbox import Toolbox
from tenu.workspace import Workspace


def propose_collected(ws: Workspace, toolbox: Toolbox, **about: Any) -> Card:
    """Queue the card. No delegation approves it, as an order planted in a note may be behind it.

    Its summary has a line for each change, and its quotation any text that would go in a note.
    """
    texts = (getattr(action, "text", "") for action in toolbox.actions)
    quote = "\n\n".join(filter(None, texts)) or None
    card = propose(ws, as_one(toolbox.actions), "model", quote=quote, **about)
    assert isinstance(card, Card)
    return card
