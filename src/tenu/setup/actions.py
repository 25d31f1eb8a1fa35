"""Choose the language that Tenu speaks in a workspace, and end the first run."""

from dataclasses import dataclass

from tenu.core.saying import Lang, Message, joined, say
from tenu.door.catalogue import Outcome, handles
from tenu.door.stores import change_setting
from tenu.vault.draft import Draft
from tenu.workspace import Workspace


@dataclass(frozen=True)
class SetLanguage:
    lang: Lang


@handles(SetLanguage, "settings.language", "change")
def set_language(action: SetLanguage, ws: Workspace, draft: Draft) -> Outcome:
    """Store the language, and say so in that language."""
    said = say(action.lang, "settings.language")
    return Outcome(joined(said), rows=[change_setting(ws, "lang", action.lang)])


@dataclass(frozen=True)
class FinishFirstRun:
    """Stop offering the first run."""


@handles(FinishFirstRun, "setup.finish", "change", routine=True, http=["POST /first-run/finish"])
def finish_first_run(action: FinishFirstRun, ws: Workspace, draft: Draft) -> Outcome:
    """Note that the first run was gone through, or turned down."""
    return Outcome(Message("setup.finished"), rows=[change_setting(ws, "first_run", False)])
