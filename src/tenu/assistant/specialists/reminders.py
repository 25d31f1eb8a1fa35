"""Add and list reminders. They are dated tasks, and are changed as tasks are."""

import re
from dataclasses import replace
from datetime import datetime, time

from tenu.assistant import grammar as g
from tenu.assistant.acting import act
from tenu.assistant.additions import read_addition
from tenu.assistant.parts import Ask, Parts, Request
from tenu.assistant.phrases import has
from tenu.assistant.specialists import tasks
from tenu.assistant.targets import list_within, when_in
from tenu.core.saying import Message
from tenu.index.task import REMINDER_CONTEXTS
from tenu.reminders.due import list_reminders
from tenu.tasks.actions.writing import AddTask
from tenu.tasks.phrase import NewTask
from tenu.when.quotas import find_quota


def add(request: Request) -> Parts:
    """Add the reminders that a message asks for.

    In "to call at 9 and to write at 10", each part that has its own time is a reminder.
    """
    parts = re.split(
        r",? (?:and|et) (?=(?:to |de |d['’]|at |à |remind me|rappelle-moi))", request.text
    )
    whens = [when_in(request.ws, part) for part in parts]
    if not parts[1:] or not all(whens):
        yield from _add_one(request)
        return
    day = next((str(when.date) for when in whens if when and when.dated), "")
    for part, when in zip(parts, whens, strict=True):
        answers = {"when": day} if day and when and not when.dated else {}
        yield from _add_one(replace(request, text=part, answers=answers))


def _add_one(request: Request) -> Parts:
    task, ws = read_addition(request, "reminder"), request.ws
    if not task.title and has(f"{g.WAKE}|alarme?|reveil", request.text):
        task = replace(task, title=ws.say("chat.alarm"))
    if not task.title:
        yield Ask("title", Message("chat.what_reminder"))
    elif not task.due and find_quota(task.title):
        # "Three times a week" gives no moment at which to ring.
        yield from tasks.add(request)
    elif not task.due or _has_passed(task, ws.clock.wall()):
        yield Ask("when", Message("chat.remind_when", title=task.title))
    else:
        context = REMINDER_CONTEXTS[ws.lang]
        yield from act(request, AddTask(**vars(replace(task, context=context))))


def _has_passed(task: NewTask, now: datetime) -> bool:
    moment = datetime.combine(task.due or now, task.due_time or time.max)
    return moment < now.replace(second=0, microsecond=0) and not task.repeat


def list_set(request: Request) -> Parts:
    """List the reminders that are set, or those of the day that is named."""
    found, when = list_reminders(request.ws), when_in(request.ws, request.text)
    if when and when.dated and not has("week|semaine", request.text):
        found = list_within(found, when.date, when.date)
    yield from tasks.show(request, found, "reminder")
