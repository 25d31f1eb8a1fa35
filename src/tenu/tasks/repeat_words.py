"""Take a repeat rule from what a person typed: from a whole phrase, or from a field of its own."""

import re
from datetime import datetime
from typing import TYPE_CHECKING

from tenu.index.conventions import Conventions
from tenu.kit.phrases import CutPhrase
from tenu.when.repeat.finding import may_hold_rule
from tenu.workspace import Workspace

if TYPE_CHECKING:
    from tenu.when.repeat.sentence import FoundRule

# Nobody cancels the same thing each month: in "Cancel Netflix monthly", the word names a plan.
_PLAN_OF_ONE_THING = (
    r"(?i)(?:^|\bto |: )(?:cancel|unsubscribe|(?:re)?subscribe|downgrade|terminate|sign up for)"
    r" (?:\S+ ){0,3}?(?P<thing>\S+) (?P<plan>(?:dai|week|month|quarter|year)ly)\b"
)


def take_rule(phrase: CutPhrase, now: datetime, conventions: Conventions) -> "FoundRule | None":
    """Cut out a repeat rule, with its exceptions and its end, wherever they stand."""
    if not may_hold_rule(phrase.unread):
        return None
    from tenu.when.repeat.sentence import find_rule

    _hide_name_of_plan(phrase)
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


def _hide_name_of_plan(phrase: CutPhrase) -> None:
    named = re.search(_PLAN_OF_ONE_THING, phrase.unread) if phrase.mentions("ly") else None
    # "Cancel unused subscriptions monthly" is a habit. "Canal Plus" is no plural.
    if named and not re.fullmatch(r"[a-z]+[^su]s", named["thing"]):
        phrase.hide(*named.span("plan"))
