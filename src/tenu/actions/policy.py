"""Who may do what. It reads only an action's origin, effect and domain."""

from typing import Literal

from tenu.actions.kinds import Effect

Origin = Literal["person", "chat", "agent", "classifier", "triage", "model", "scheduler"]
Verdict = Literal["run", "delegable", "card", "ask", "never"]
"""`delegable` is a card, unless its domain is delegated. `ask` is a card that is decided singly."""

DELEGABLE_DOMAINS = ("task", "note", "calendar")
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
_OF_THE_PERSON_ALONE = ("card", "delegation", "run")
_GENERATED = ("plan", "review", "briefing", "mirror")


def judge(origin: Origin, effect: Effect, domain: str) -> Verdict:
    if domain in _OF_THE_PERSON_ALONE and origin != "person":
        return "never"
    if origin == "scheduler" and effect == "add" and domain in _GENERATED:
        return "run"
    # Editing an event loses what it said, as deleting does.
    effect = "delete" if (domain, effect) == ("calendar", "change") else effect
    return _TABLE[origin][("add", "change", "delete", "outside").index(effect)]
