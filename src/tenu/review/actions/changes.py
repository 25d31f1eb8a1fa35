"""Offer a review's changes as cards, and carry out those that are approved."""

import re
from dataclasses import dataclass
from typing import Literal

from tenu.core.errors import Conflict, Invalid
from tenu.core.saying import Message
from tenu.door.catalogue import SCHEDULER, Outcome, handles
from tenu.profile.actions import SetRoutine, set_routine
from tenu.review.changes.capacity import restate_capacity, usual_capacity
from tenu.review.changes.cards import rows_to_offer
from tenu.review.changes.postponed import can_be_split, size_steps
from tenu.tasks.actions.status import mark_cancelled, tell_ended_series
from tenu.tasks.rewrite import start_line
from tenu.tasks.targets import Target, change_tasks, read_tasks, report
from tenu.vault.draft import Draft
from tenu.when.clock_times import DAY_MINUTES
from tenu.workspace import Workspace


@dataclass(frozen=True)
class OfferChanges:
    """It has no field: the evidence is always that of the last weeks."""


@dataclass(frozen=True)
class SetUsualCapacity:
    minutes: int
    was: int
    """The capacity that the card spoke of. If it has changed since, that is a conflict."""


@dataclass(frozen=True)
class SettlePostponed:
    id: str
    choice: Literal["split", "drop"] = "split"


@handles(
    OfferChanges,
    "review.offer",
    "add",
    routine=True,
    callers=SCHEDULER,
    http=["POST /reviews/cards"],
)
def offer_changes(action: OfferChanges, ws: Workspace, draft: Draft) -> Outcome:
    """Leave in the queue the changes that the last weeks give evidence for: three at most."""
    return Outcome(Message("review.offered"), rows=rows_to_offer(ws))


@handles(SetUsualCapacity, "review.capacity", "change")
def set_usual_capacity(action: SetUsualCapacity, ws: Workspace, draft: Draft) -> Outcome:
    """Set the capacity of ordinary weekdays in the profile. Days with their own keep it."""
    if not 0 < action.minutes <= DAY_MINUTES:
        raise Invalid("review.not_a_capacity")
    usual = usual_capacity(ws.profile().routine)
    if usual != action.was or not usual:
        raise Conflict("review.capacity_changed", minutes=usual)
    set_routine(SetRoutine(capacity=restate_capacity(ws, action.minutes)), ws, draft)
    path = ws.own_path("notes.profile_file")
    return Outcome(Message("review.capacity_set", minutes=action.minutes, path=path))


@handles(SettlePostponed, "review.postponed", "change")
def settle_postponed(action: SettlePostponed, ws: Workspace, draft: Draft) -> Outcome:
    """Give a task two subtasks, a short first step and the rest. With `drop`, cancel it."""

    def settle(target: Target) -> int:
        target.require_open()
        if action.choice == "drop":
            return mark_cancelled(ws, target)
        return _split(ws, target)

    changes = change_tasks(ws, draft, [action.id], settle)
    if action.choice == "drop":
        return report("tasks.cancelled", changes, *tell_ended_series(changes))
    first, rest = size_steps(changes[0].before)
    return report("review.split", changes, first=first, rest=rest)


def _split(ws: Workspace, target: Target) -> int:
    task, draft = target.task, target.draft
    if not can_be_split(ws, task):
        raise Conflict("review.cannot_split", title=task.title)
    below = _lines_under(target)
    items = [text for text in below if text.lstrip(" \t>")[:2] in ("- ", "* ", "+ ")]
    own_indent = re.sub(r"[^\s>]", " ", target.pen.text[: target.pen.line.box - 1])
    indent = _indent_of(items[0]) if items else own_indent
    if target.is_note:
        indent = ""
    steps = []
    for key, minutes in zip(("review.first_step", "review.rest"), size_steps(task), strict=True):
        if pen := start_line(ws.say(key), ws.conventions):
            steps.append(indent + pen.length("est", minutes).text)
    target.write(target.pen.anchor(task.id))
    if target.is_note:
        note = draft.append(task.path, steps)
    else:
        note = draft.replace(task.path, target.line + 1 + len(below), 0, steps)
    children = [each for each in read_tasks(ws, note) if each.parent_id == task.id]
    if sum(child.status == "open" for child in children) != len(steps):
        raise Conflict("review.cannot_split", title=task.title)
    return target.line


def _lines_under(target: Target) -> list[str]:
    """Return the lines that follow a task and are indented under it."""
    depth, lines = len(_indent_of(target.pen.text).expandtabs(4)), []
    for text in target.note.lines[target.line :]:
        if not text.strip(" \t>") or len(_indent_of(text).expandtabs(4)) <= depth:
            break
        lines.append(text)
    return lines


def _indent_of(text: str) -> str:
    return text[: len(text) - len(text.lstrip(" \t>"))]
