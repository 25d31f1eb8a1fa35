"""How a specialist changes anything: through policy, as whoever read the message."""

import re
from dataclasses import replace
from datetime import timedelta

from tenu.actions import queue
from tenu.actions.task_writing import AddTask, describe_task
from tenu.assistant import grammar as g
from tenu.assistant.parts import Parts, Request
from tenu.assistant.phrases import bare, first_match, flatten, match, unquote
from tenu.assistant.targets import Domain, when_in
from tenu.core.messages import Message
from tenu.core.text import fold
from tenu.inbox.likeness import Titles
from tenu.tasks.phrase import NewTask, read_phrase
from tenu.tasks.tables import OPEN
from tenu.views.cards import Card
from tenu.when.loose import spell_repeat, usual_time, within_part
from tenu.when.reader import split_words
from tenu.when.repeat import find_repeat, read_repeat
from tenu.workspace import Workspace

_LEADS = (
    rf"(?:{g.REMIND}|{g.REMEMBER_TO}|{g.WAKE}|i (?:need|have|must)(?: to)?"
    r"|il faut(?: que je| que j')?|je dois"
    rf"|don't (?:let me )?forget|(?:{g.ADD} )?{g.A}(?:{g.TASK}|{g.REMINDER}|event|evenement))"
    r"\b ?:? ?(?P<rest>.*)",
    rf"{g.ADD} ?:? (?:(?:an?|une?) )?(?P<rest>.*)",
)
_JOINT = (
    r"(?:(?:to|about|for|of|that|called|named|de|du|pour|que|a|appelee?)\b|d'|qu'|:) ?(?P<rest>.*)"
)
_DESCRIBING_TIME = re.compile(
    r"(?i)(\b(?:the|my|our|his|her|their) )(\d\d?(?::\d\d)? ?[ap]m|\d\d?:\d\d)(?= \w)"
    r"|(\b(?:(?:le|la|mon|ma|du|au) |l['’])[^\W\d][\w-]+ de )"
    r"(\d\d? ?h(?:\d\d)?)\b(?! à \d)"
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


def read_addition(request: Request, kind: Domain = "task") -> NewTask:
    """Give what is to be added, without the words that ask for it. Its dates come from code."""
    ws, text, context = request.ws, bare(request.text), None
    if placed := match(
        rf"(?P<before>.*?) (?:{g.IN_LIST}|{g.IN_CALENDAR})\b ?:?(?P<after>.*)", text
    ):
        text = f"{placed['before']} {placed['after']}"
        context = placed.get("list") or placed.get("liste")
    text = (first_match(_LEADS, text) or {"rest": text})["rest"]
    text = _set_off_date(ws, text)
    # In "tickets for the 7pm show", the time is the show's. What is in backticks is not read.
    described = _DESCRIBING_TIME.search(text) if kind != "calendar" else None
    kept = (described[2] or described[4]) if described else ""
    if described:
        text = f"{text[: described.end() - len(kept)]}`{kept}`{text[described.end() :]}"
    task = _read(ws, text, kind)
    title = task.title.replace(f"`{kept}`", kept) if kept else task.title
    for _ in range(2):
        title = (match(_JOINT, title) or {"rest": title})["rest"]
    if said := request.answers.get("title"):
        title = _read(ws, said, kind).title
    task = _settle_time(ws, task, [text, *filter(None, [said]), *request.whens], kind)
    title = unquote(re.sub(r" (?:for|at|on|pour|à)$", "", title))
    return replace(task, title=title[:1].upper() + title[1:], context=task.context or context)


def _settle_time(ws: Workspace, task: NewTask, sayings: list[str], kind: Domain) -> NewTask:
    """Take the request, then each answer. A time alone keeps the day, and a day alone the time."""
    day, at, repeat, part = None, None, None, ""
    for said in sayings:
        read = _read(ws, said, kind)
        words = _without(said, read.title)
        dated = bool(read.due) and _names_a_day(ws, spell_repeat(said) if read.repeat else said)
        if usual_time(words) or (dated and read.due_time):
            at, part = None, ""
        part = f"{part} {words}"
        day = read.due if dated else day
        at, repeat = read.due_time or at, read.repeat or repeat
    at = within_part(at, part) if at else usual_time(part) if kind == "reminder" else None
    if not (day or at or repeat):
        return task
    now, rule = ws.clock.wall(), read_repeat(repeat or "")
    day = day or now.date() + timedelta(at is not None and at <= now.time())
    return replace(task, due=rule.first(day) if rule else day, due_time=at, repeat=repeat)


def _read(ws: Workspace, text: str, kind: Domain) -> NewTask:
    """For a reminder with no day of its own, "on weekdays" is a rule."""
    if kind == "reminder" and not _names_a_day(ws, spelled := spell_repeat(text)):
        text = spelled
    return read_phrase(text, ws.clock.wall(), ws.conventions)


def _names_a_day(ws: Workspace, text: str) -> bool:
    """The weekday of a repeat rule does not count."""
    start, stop = find_repeat(text) or (0, 0)
    when = when_in(ws, f"{text[:start]} {text[stop:]}")
    return bool(when and when.dated)


def _without(text: str, title: str) -> str:
    """Give the words that did not end up in the title."""
    words = split_words(text)
    for word in split_words(title):
        if word in words:
            words.remove(word)
    return " ".join(words)


def _set_off_date(ws: Workspace, text: str) -> str:
    """In "dans 2h de sortir", the "de" belongs to the order, and makes no length of "2h"."""
    joints = [] if find_repeat(text) else [*re.finditer(r" (?:de |d'|que |qu')", flatten(text))]
    for joint in reversed(joints[:4]):
        head = text[: joint.start()]
        if (when := when_in(ws, head)) and when.span == (0, len(head)):
            return f"{head},{text[joint.start() :]}"
    return text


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
