"""Answer a question of the gap report, or decline it for good."""

from dataclasses import dataclass

from tenu.core.errors import Invalid
from tenu.core.rows import RowChange, read_row
from tenu.core.saying import Message
from tenu.core.settings import read_setting
from tenu.core.text import one_line
from tenu.door.catalogue import Outcome, handles
from tenu.door.stores import change_setting
from tenu.memory.actions.facts import Remember, remember
from tenu.memory.facts import Section
from tenu.memory.queries.gaps import GapId
from tenu.profile.actions import SetRoutine, set_routine
from tenu.vault.draft import Draft
from tenu.workspace import Workspace

_SECTIONS: dict[str, Section] = {
    "projects": "projects",
    "goals": "projects",
    "habits": "preferences",
}


@dataclass(frozen=True)
class AnswerGap:
    id: GapId
    text: str


@dataclass(frozen=True)
class DeclineGap:
    id: GapId


@handles(AnswerGap, "memory.answer", "add", http=["POST /memory/gaps/answer"])
def answer_gap(action: AnswerGap, ws: Workspace, draft: Draft) -> Outcome:
    """Store an answer where Tenu reads it: the settings, the profile note, or memory."""
    if not (text := one_line(action.text)):
        raise Invalid("memory.blank")
    if action.id == "hours":
        return set_routine(SetRoutine(hours=text), ws, draft)
    if action.id == "time_zone":
        read_setting("tz", text, "time_zone")
        return Outcome(Message("memory.zone_set", zone=text), rows=[change_setting(ws, "tz", text)])
    fact = ws.say(f"memory.fact_{action.id}", text=text)
    outcome = remember(Remember(fact, _SECTIONS.get(action.id, "identity")), ws, draft)
    if action.id == "name" and not ws.settings.names:
        return outcome._replace(rows=[change_setting(ws, "names", [text])])
    return outcome


@handles(DeclineGap, "memory.decline", "add", http=["POST /memory/gaps/decline"])
def decline_gap(action: DeclineGap, ws: Workspace, draft: Draft) -> Outcome:
    """Record that a question is never to be asked again."""
    former = read_row(ws.state, "declined", action.id)
    row = former or {"id": action.id, "at": ws.clock.stamp()}
    return Outcome(Message("memory.declined"), rows=[RowChange("declined", action.id, former, row)])
