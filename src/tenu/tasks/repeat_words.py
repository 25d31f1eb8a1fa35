"""Take a repeat rule from what a person typed: from a whole phrase, or from a field of its own."""

from datetime import datetime
from typing import TYPE_CHECKING

from tenu.index.conventions import Conventions
from tenu.kit.phrases import CutPhrase
from tenu.when.repeat.finding import may_hold_rule
from tenu.workspace import Workspace

if TYPE_CHECKING:
    from tenu.when.repeat.sentence import FoundRule


def take_rule(phrase: CutPhrase, now: datetime, conventions: Conventions) -> "FoundRule | None":
    """Cut out a repeat rule, with its exceptions and its end, wherever they stand."""
    if not may_hold_rule(phrase.unread):
        return None
    from tenu.when.repeat.sentence import find_rule

    found = find_rule(phrase.unread, now, conventions.lang, day_first=conventions.day_first)
    if found is None:
        return None
    for span in found.spans:
        phrase.cut(*span, "repeat")
    return found


def settle_typed_rule(ws: Workspace, text: str) -> str:
    """Return a rule that was typed alone, with a date for an end such as `until Friday`."""
    from tenu.when.repeat.sentence import settle_rule

    return settle_rule(text, ws.clock.wall(), ws.lang, day_first=ws.conventions.day_first)
