"""How a specialist changes anything: through policy, as whoever read the message."""

import re
from dataclasses import replace

from tenu.actions import queue
from tenu.actions.task_writing import AddTask, describe_task
from tenu.assistant import grammar as g
from tenu.assistant.parts import Parts, Request
from tenu.assistant.phrases import bare, first_match, match, unquote
from tenu.assistant.targets import when_in
from tenu.core.messages import Message
from tenu.core.text import fold
from tenu.inbox.likeness import Titles
from tenu.tasks.phrase import NewTask, read_phrase
from tenu.tasks.tables import OPEN
from tenu.views.cards import Card

_LEADS = (
    rf"(?:{g.REMIND}|{g.WAKE}|i (?:need|have|must)(?: to)?|il faut(?: que je| que j')?|je dois"
    rf"|don't (?:let me )?forget|(?:{g.ADD} )?{g.A}(?:{g.TASK}|{g.REMINDER}|event|evenement))"
    r"\b ?:? ?(?P<rest>.*)",
    rf"{g.ADD} ?:? (?:(?:an?|une?) )?(?P<rest>.*)",
)
_JOINT = (
    r"(?:(?:to|about|for|of|that|called|named|de|du|pour|que|a|appelee?)\b|d'|qu'|:) ?(?P<rest>.*)"
)


def act(request: Request, action: object, *, confirm: bool = False, **about: object) -> Parts:
    """With `confirm`, it waits for a yes whatever policy says."""
    ws, origin = request.ws, request.origin
    about |= {"conversation": request.conversation}
    if isinstance(action, AddTask) and (confirm or origin != "chat"):
        about = _describe_new(request, action) | about
    result = (queue.propose if confirm else queue.request)(ws, action, origin, **about)  # type: ignore[arg-type]
    if isinstance(result, Card):
        yield result
    elif not result.changed:
        yield Message("log.sentences", parts=[result.summary])


def read_addition(request: Request) -> NewTask:
    """Give what is to be added, without the words that ask for it. Its dates come from code."""
    ws, text, context = request.ws, bare(request.text), None
    if placed := match(
        rf"(?P<before>.*?) (?:{g.IN_LIST}|{g.IN_CALENDAR})\b ?:?(?P<after>.*)", text
    ):
        text = f"{placed['before']} {placed['after']}"
        context = placed.get("list") or placed.get("liste")
    text = (first_match(_LEADS, text) or {"rest": text})["rest"]
    task = read_phrase(text, ws.clock.wall(), ws.conventions)
    title = task.title
    for _ in range(2):
        title = (match(_JOINT, title) or {"rest": title})["rest"]
    if said := request.answers.get("title"):
        title = read_phrase(said, ws.clock.wall(), ws.conventions).title
    for said in filter(None, map(request.answers.get, ("title", "when"))):
        if when := when_in(ws, said):
            day = when.date if when.dated or not task.due else task.due
            task = replace(task, due=day, due_time=when.time or task.due_time)
    title = unquote(re.sub(r" (?:for|at|on|pour|à)$", "", title))
    return replace(task, title=title[:1].upper() + title[1:], context=task.context or context)


def _describe_new(request: Request, task: AddTask) -> dict[str, object]:
    ws = request.ws
    what = describe_task(task, ws)
    kind = "reminder" if fold(task.context or "") in ("reminder", "rappel") else "task"
    parts = [Message(f"cards.{kind}" if what else "cards.bare_task", title=task.title, what=what)]
    twin = Titles(ws.index.rows(f"SELECT id, title FROM tasks WHERE {OPEN}")).likely_twin(
        task.title
    )
    parts += [Message("cards.likely_twin", id=twin[0], title=twin[1])] if twin else []
    summary = ws.say("log.sentences", parts=parts)
    return {"type": kind, "summary": summary, "duplicate_of": twin and twin[0]}
