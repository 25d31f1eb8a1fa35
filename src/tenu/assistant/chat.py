"""One turn of a conversation: route the message, run its specialist, and build the reply."""

import os
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import replace
from typing import Any

from tenu.assistant import grammar as g
from tenu.assistant.answering import read_answer, read_verdict, refuses, settle
from tenu.assistant.correcting import correct, read_correction, undo
from tenu.assistant.offers import offer
from tenu.assistant.parts import Parts, Request
from tenu.assistant.phrases import bare, fits
from tenu.assistant.replies import Composer, Update
from tenu.assistant.router import Routing, route_message
from tenu.assistant.rules import route_by_rule
from tenu.assistant.specialists import (
    calendar,
    conversation,
    day_plan,
    notes,
    outside,
    reminders,
    schedule,
    step_plans,
    tasks,
    time_spent,
)
from tenu.conversations.queries import Reply, Route, find_conversation, load_cards
from tenu.conversations.store import StoredTurn, add_turn, read_turns, start_conversation
from tenu.core.errors import FAILURES, Invalid, TooLarge, describe_failure
from tenu.core.saying import Message
from tenu.core.text import one_line
from tenu.door.catalogue import Origin
from tenu.llm.prompts import Turn
from tenu.notes.queries import read_indexed
from tenu.workspace import Workspace

LONGEST_MESSAGE = 20_000
SPECIALISTS: dict[Route, Callable[[Request], Parts]] = {
    "task.add": tasks.add,
    "task.list": tasks.list_open,
    "task.change": tasks.change,
    "calendar.add": calendar.add,
    "calendar.list": calendar.list_events,
    "calendar.change": calendar.change,
    "reminder.add": reminders.add,
    "reminder.list": reminders.list_set,
    "reminder.change": lambda request: tasks.change(request, "reminder"),
    "day_plan": day_plan.answer,
    "briefing": schedule.brief,
    "schedule": schedule.answer,
    "note": notes.answer,
    "step_plan": step_plans.answer,
    "time": time_spent.answer,
    "shell": outside.shell,
    "web_search": outside.web_search,
    "conversation": conversation.answer,
}
_ORIGINS: dict[str, Origin] = {"rule": "chat", "classifier": "classifier"}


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
    request = Request(ws, id or os.urandom(6).hex(), message, note=note, terminal=terminal)
    request = replace(request, history=_history(ws, id), last_task=last.get("task"))
    routing, request, specialist = _understand(request, last)

    start_conversation(ws.state, ws.clock, request.conversation, message, note)
    is_open = specialist is conversation.answer
    asks = message.rstrip().endswith("?") or fits(f"{g.QUESTION}.*", bare(message))
    said = StoredTurn("user", message, {"open": is_open})
    add_turn(ws.state, ws.clock, request.conversation, said, searchable=is_open and not asks)

    reply = Composer(request, routing)
    try:
        yield Update("start", request.conversation)
        try:
            yield from _run(specialist(request), reply)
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


def _understand(
    request: Request, last: dict[str, Any]
) -> tuple[Routing, Request, Callable[[Request], Parts]]:
    """`last` are the details of the last reply, which the message may be an answer to."""
    ws, asked = request.ws, last.get("asked", {})
    verdict = read_verdict(request.text)
    if fits(g.UNDO, bare(request.text)) and not asked:
        return Routing("conversation", "rule"), request, undo
    neither = fits(f"{g.NEITHER}|{g.UNDO}", bare(request.text))
    if asked and (neither or (verdict is False and asked["need"] != "card")):
        return Routing(last["route"], "rule"), request, _saying("chat.left")
    # A new command is no answer, unless it names one of the options.
    may_answer = (
        asked and verdict is None and (asked["options"] or not route_by_rule(ws, request.text))
    )
    reading = (ws, request.text, asked.get("need", ""), asked.get("options", {}))
    if may_answer and ((answer := read_answer(*reading)) or refuses(*reading)):
        # With no answer, the same request leads to the same question.
        request = _take_up(request, asked)
        request = request.with_answer(asked["need"], answer) if answer else request
        if (verdict := read_verdict(request.text)) is None:
            return Routing(last["route"], last["routed_by"]), request, SPECIALISTS[last["route"]]
    if verdict is not None:
        proposed = load_cards(ws, last.get("proposals", ()))
        waiting = [card for card in proposed if card.status == "open"]
        if not waiting and fits("cancel|annule", bare(request.text)):
            return Routing("conversation", "rule"), request, undo
        routing = Routing(last["route"] if waiting else "conversation", "rule")
        return routing, request, lambda each: settle(each, waiting, approve=bool(verdict))
    if when := read_correction(ws, request.text):
        if "read" not in last:
            return Routing("conversation", "rule"), request, _saying("chat.how_to_change")
        return (
            Routing(last["route"], last["routed_by"]),
            _take_up(request, last["read"]).with_answer("when", when),
            lambda each: correct(each, last, SPECIALISTS[last["route"]]),
        )
    routing = route_message(ws, request.text)
    request = replace(request, origin=_ORIGINS.get(routing.by, "model"))
    return routing, request, SPECIALISTS[routing.route]


def _take_up(request: Request, read: dict[str, Any]) -> Request:
    return replace(request, text=read["text"], origin=read["origin"], answers=read["answers"])


def _saying(key: str) -> Callable[[Request], Parts]:
    return lambda _: (message for message in [Message(key)])


def _history(ws: Workspace, id: str | None) -> list[Turn]:
    """Replies are as shown, so with no withheld sentence."""
    if not (id and ws.settings.llm_url):
        return []
    return [Turn(turn.role, turn.text) for turn in read_turns(ws.for_model.state, id)[-20:]]
