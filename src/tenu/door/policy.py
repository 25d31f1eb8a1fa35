"""Whether an action runs at once or waits as a card, by who asks and what it would do."""

from typing import Literal, get_args

from tenu.door.catalogue import Action, Effect, Origin

Verdict = Literal["run", "delegable", "card", "ask", "never"]
"""`delegable` is a card, unless its domain is delegated. `ask` is a card that is decided singly."""

DELEGABLE_DOMAINS = ("task", "note", "calendar")
_NOT_ADDED_BY_AGENTS = ("calendar", "note", "profile")
"""An event and a day off take the person's time, and a note is in their own words."""
_TABLE: dict[Origin, tuple[Verdict, Verdict, Verdict, Verdict]] = {
    # Add, change, delete, reach outside.
    "person": ("run", "run", "run", "ask"),
    "chat": ("run", "run", "card", "ask"),
    "agent": ("run", "delegable", "card", "never"),
    "classifier": ("delegable", "delegable", "card", "ask"),
    "triage": ("delegable", "delegable", "card", "ask"),
    "model": ("card", "card", "card", "ask"),
    "scheduler": ("card", "card", "card", "never"),
}


def judge(origin: Origin, action: Action) -> Verdict:
    """Return what becomes of an action that this origin asks for."""
    if origin not in action.callers:
        return "never"
    if origin == "scheduler" and action.routine:
        return "run"
    if origin == "agent" and action.effect == "add" and action.domain in _NOT_ADDED_BY_AGENTS:
        return "delegable"
    return _TABLE[origin][get_args(Effect).index(action.effect)]
