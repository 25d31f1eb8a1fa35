"""Delete a conversation."""

from dataclasses import dataclass

from tenu.conversations.queries import find_conversation
from tenu.core.rows import RowChange
from tenu.core.saying import Message
from tenu.door.catalogue import Outcome, handles
from tenu.door.stores import change_row
from tenu.vault.draft import Draft
from tenu.workspace import Workspace


@dataclass(frozen=True)
class DeleteConversation:
    id: str


@handles(DeleteConversation, "conversation.delete", "delete", http=["DELETE /conversations/{id}"])
def delete_conversation(action: DeleteConversation, ws: Workspace, draft: Draft) -> Outcome:
    """Delete a conversation with all its turns."""
    found = find_conversation(ws, action.id)
    sql = "SELECT * FROM turns WHERE conversation = ? ORDER BY rowid"
    turns = ws.state.execute(sql, (found.id,))
    rows = [RowChange("turns", turn["id"], dict(turn), None) for turn in turns]
    rows.append(change_row(ws, "conversations", found.id, None))
    return Outcome(Message("chat.deleted", title=found.title), rows=rows)
