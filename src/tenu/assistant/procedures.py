"""Chat, for the app and for scripts."""

from dataclasses import dataclass

from tenu.assistant.chat import chat
from tenu.assistant.offers import propose_task
from tenu.conversations.queries import Reply, find_conversation
from tenu.door.cards import Card
from tenu.door.catalogue import procedure
from tenu.inbox.consolidation import consolidate
from tenu.kit.calling import Strict
from tenu.memory.queries.gaps import Gap, find_gaps
from tenu.workspace import Workspace


@dataclass(frozen=True)
class ChatMessage(Strict):
    message: str
    conversation_id: str | None = None
    note: str | None = None
    """The path of the note that a new conversation is about."""


@dataclass(frozen=True)
class Ending:
    cards: list[Card]
    questions: list[Gap]


@procedure("chat.once", "POST /chat")
def reply_at_once(ws: Workspace, body: ChatMessage) -> Reply:
    """Send a message, and give the whole reply."""
    return chat(ws, body.message, body.conversation_id, note=body.note)


@procedure("conversation.end", "POST /conversations/{id}/end")
def end_conversation(ws: Workspace, id: str) -> Ending:
    """Turn a conversation's facts into cards, and give the questions that Tenu has."""
    return Ending(consolidate(ws, find_conversation(ws, id).id), find_gaps(ws).questions)


procedure("conversation.propose_task", "POST /conversations/{id}/propose-task")(propose_task)
