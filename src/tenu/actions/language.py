"""Choose the language that Tenu speaks in a workspace."""

from dataclasses import dataclass

from tenu.actions.kinds import Outcome, handles
from tenu.actions.stores import SETTINGS_TABLE, current_row
from tenu.core.messages import Lang, Message, say
from tenu.core.rows import RowChange
from tenu.vault.draft import Draft
from tenu.workspace import Workspace


@dataclass(frozen=True)
class SetLanguage:
    lang: Lang


@handles(SetLanguage, "settings.language", "change")
def set_language(action: SetLanguage, ws: Workspace, draft: Draft) -> Outcome:
    former = current_row(ws, SETTINGS_TABLE, "lang")
    change = RowChange(SETTINGS_TABLE, "lang", former, {"value": action.lang})
    said = say(action.lang, "settings.language")
    return Outcome(Message("log.sentences", parts=[said]), rows=[change])
