"""Delete a conversation, or mark that of a mission as seen."""

from dataclasses import dataclass

from tenu.actions.kinds import Outcome, handles
from tenu.actions.stores import change_row
from tenu.core.messages import Message
from tenu.core.rows import RowChange
from tenu.vault.draft import Draft
from tenu.views.conversations import find_conversation
from tenu.workspace import Workspace


@dataclass(frozen=True)
class DeleteConversation:
    id: str


@dataclass(frozen=True)
class SeeMission:
    conversation: str


@handles(DeleteConversation, "conversation.delete", "delete")
def delete_conversation(action: DeleteConversation, ws: Workspace, draft: Draft) -> Outcome:
    found = find_conversation(ws, action.id)
    sql = "SELECT * FROM turns WHERE conversation = ? ORDER BY rowid"
    turns = ws.state.execute(sql, (found.id,))
    rows = [RowChange("turns", turn["id"], dict(turn), None) for turn in turns]
    rows.append(change_row(ws, "conversations", found.id, None))
    return Outcome(Message("chat.deleted", title=found.title), rows=rows)


@handles(SeeMission, "mission.seen", "change")
def see_mission(action: SeeMission, ws: Workspace, draft: Draft) -> Outcome:
    return Outcome(Message("missions.seen", id=action.conversation))
