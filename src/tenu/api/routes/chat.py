"""Conversations."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends
from fastapi.sse import EventSourceResponse

from tenu.actions.conversations import DeleteConversation
from tenu.actions.shapes import check_values
from tenu.api.requests import Page, Strict, Ws, expose
from tenu.assistant.chat import chat, check_message, converse
from tenu.assistant.offers import propose_task
from tenu.assistant.replies import Update
from tenu.automation.consolidation import consolidate
from tenu.views.cards import Card
from tenu.views.conversations import (
    Conversation,
    Honesty,
    Reply,
    Transcript,
    count_honesty,
    find_conversation,
    list_conversations,
    read_transcript,
)
from tenu.views.gaps import Gap, find_gaps

router = APIRouter()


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


def _start(ws: Ws, body: ChatMessage) -> Iterator[Iterator[Update]]:
    """A dependency can refuse before the stream begins, and is closed before the workspace."""
    check_message(ws, check_values(body).message, body.conversation_id, body.note)
    with closing(converse(ws, body.message, body.conversation_id, note=body.note)) as updates:
        yield updates


@router.post("/chat")
def chat_once(ws: Ws, body: ChatMessage) -> Reply:
    return chat(ws, check_values(body).message, body.conversation_id, note=body.note)


@router.post("/chat/stream", response_class=EventSourceResponse)
def chat_stream(updates: Annotated[Iterator[Update], Depends(_start)]) -> Iterator[Update]:
    """Closing the connection stops the reply. What was said and done by then is kept."""
    yield from updates


expose(router, "DELETE /conversations/{id}", DeleteConversation, id="id")


@router.get("/chat/honesty")
def chat_honesty(ws: Ws) -> Honesty:
    return count_honesty(ws)


@router.get("/conversations")
def conversations(ws: Ws, page: Page) -> list[Conversation]:
    return page.cut(list_conversations(ws))


@router.get("/conversations/{id}")
def conversation(ws: Ws, id: str) -> Transcript:
    return read_transcript(ws, id)


@router.post("/conversations/{id}/propose-task")
def conversation_propose_task(ws: Ws, id: str) -> Card:
    return propose_task(ws, id)


@router.post("/conversations/{id}/end")
def conversation_end(ws: Ws, id: str) -> Ending:
    return Ending(consolidate(ws, find_conversation(ws, id).id), find_gaps(ws).questions)
