"""One turn of a conversation: decide what the message is, carry it out, and build the reply."""

import os
from collections.abc import Generator
from contextlib import closing
from typing import Any

from tenu.assistant.deciding import decide_course
from tenu.assistant.offers import offer
from tenu.assistant.replies import Composer, Update
from tenu.conversations.queries import Reply, find_conversation
from tenu.conversations.store import StoredTurn, add_turn, read_turns, start_conversation
from tenu.core.errors import FAILURES, Invalid, TooLarge, describe_failure
from tenu.core.saying import Message
from tenu.core.text import one_line
from tenu.kit.grammar.courtesy import is_question, tidy
from tenu.kit.grammar.words import read_words
from tenu.kit.replying import Parts, Request
from tenu.llm.prompts import Turn
from tenu.notes.queries import read_indexed
from tenu.workspace import Workspace

LONGEST_MESSAGE = 20_000


def chat(ws: Workspace, message: str, id: str | None = None, **options: Any) -> Reply:
    """Send a message, and return the whole reply. The options are those of `converse`."""
    *_, last = converse(ws, message, id, **options)
    assert last.reply
    return last.reply


def check_message(ws: Workspace, message: str, id: str | None, note: str | None) -> None:
    """Refuse a message that is blank or too long, or whose conversation or note is unknown."""
    if not one_line(message):
        raise Invalid("chat.blank")
    if len(message) > LONGEST_MESSAGE:
        raise TooLarge("chat.too_long", most=LONGEST_MESSAGE)
    if id:
        find_conversation(ws, id)
    elif note:
        read_indexed(ws, note)


def converse(
    ws: Workspace,
    message: str,
    id: str | None = None,
    *,
    note: str | None = None,
    terminal: bool = False,
) -> Generator[Update, None, None]:
    """Send a message, and yield the reply as it is written.

    The last event holds the reply. Closed before that, it stores what had been said and done.
    """
    check_message(ws, message, id, note)
    turns = read_turns(ws.state, id) if id else []
    note = find_conversation(ws, id).note if id else note
    last = turns[-1].details if turns else {}
    conversation = id or os.urandom(6).hex()
    history = _history(ws, id)
    request = Request(ws, conversation, message, history=history, note=note, terminal=terminal)
    course = decide_course(request, last)
    request, is_open = course.request, course.is_open_talk

    start_conversation(ws.state, ws.clock, request.conversation, message, note)
    asks = message.rstrip().endswith("?") or is_question(tidy(read_words(message)))
    said = StoredTurn("user", message, {"open": is_open})
    add_turn(ws.state, ws.clock, request.conversation, said, searchable=is_open and not asks)

    reply = Composer(request, course.routing)
    try:
        yield Update("start", request.conversation)
        try:
            yield from _run(course.run(request), reply)
            if reply.withheld:
                yield from reply.take(Message("chat.nothing_done"))
                if is_open:
                    yield from _run(offer(request), reply)
        except FAILURES as error:
            yield from reply.take(describe_failure(error))
        yield from reply.finish()
    finally:
        stored = reply.store()
    yield Update("reply", reply=stored)


def _run(parts: Parts, reply: Composer) -> Generator[Update, None, None]:
    with closing(parts):  # type: ignore[type-var]
        for part in parts:
            yield from reply.take(part)


def _history(ws: Workspace, id: str | None) -> list[Turn]:
    """Replies are as shown, so with no withheld sentence."""
    if not (id and ws.settings.llm_url):
        return []
    return [Turn(turn.role, turn.text) for turn in read_turns(ws.for_model.state, id)[-20:]]
