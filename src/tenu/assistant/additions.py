"""Read what a message asks to add."""

import re
from dataclasses import replace

from tenu.assistant import grammar as g
from tenu.assistant.parts import Request
from tenu.assistant.phrases import bare, first_match, match, unquote
from tenu.assistant.targets import Domain
from tenu.tasks.phrase import NewTask
from tenu.tasks.timing import TimingReader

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


def read_addition(request: Request, kind: Domain = "task") -> NewTask:
    """Give what is to be added, without the words that ask for it. Its dates come from code."""
    ws, text, context = request.ws, bare(request.text), None
    if placed := match(
        rf"(?P<before>.*?) (?:{g.IN_LIST}|{g.IN_CALENDAR})\b ?:?(?P<after>.*)", text
    ):
        text = f"{placed['before']} {placed['after']}"
        context = placed.get("list") or placed.get("liste")
    text = (first_match(_LEADS, text) or {"rest": text})["rest"]
    hearing = TimingReader(
        ws.clock.wall(), ws.conventions, of_reminder=kind == "reminder", of_event=kind == "calendar"
    )
    text = hearing.set_off_date(text)
    # In "tickets for the 7pm show", the time is the show's. What is in backticks is not read.
    described = _DESCRIBING_TIME.search(text) if kind != "calendar" else None
    kept = (described[2] or described[4]) if described else ""
    if described:
        text = f"{text[: described.end() - len(kept)]}`{kept}`{text[described.end() :]}"
    task = hearing.read(text)
    title = task.title.replace(f"`{kept}`", kept) if kept else task.title
    for _ in range(2):
        title = (match(_JOINT, title) or {"rest": title})["rest"]
    if said := request.answers.get("title"):
        title = hearing.read(said).title
    task = hearing.settle_time(task, [text, *filter(None, [said]), *request.whens])
    title = unquote(re.sub(r" (?:for|at|on|pour|à)$", "", title))
    return replace(task, title=title[:1].upper() + title[1:], context=task.context or context)
