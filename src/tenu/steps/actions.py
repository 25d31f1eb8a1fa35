"""Write a step plan's note, and record its progress there."""

import re
from dataclasses import dataclass

from tenu.core.errors import Conflict, Invalid
from tenu.core.saying import Message
from tenu.door.catalogue import ASSISTANT, Outcome, handles
from tenu.index.line import read_line
from tenu.notes.actions.adding import free_path
from tenu.steps.queries import BY_TENU, JOURNAL, read_step_plan, steps_folder
from tenu.tasks.actions.writing import LONGEST_ESTIMATE
from tenu.tasks.rewrite import Pen, start_line
from tenu.vault.draft import Draft
from tenu.vault.escape import escape, escape_item
from tenu.vault.front_matter import front_matter_length
from tenu.vault.sections import find_section
from tenu.workspace import Workspace


@dataclass(frozen=True)
class NewStep:
    text: str
    by_tenu: bool = False
    estimate_min: int | None = None


@dataclass(frozen=True)
class AddStepPlan:
    title: str
    steps: tuple[NewStep, ...]
    summary: str = ""
    read: tuple[str, ...] = ()
    """The notes and files that were read first."""


@dataclass(frozen=True)
class RecordStep:
    """The tick and its line in the journal are one edit, so a crash cannot part them."""

    path: str
    entry: str
    tick: str | None = None
    """The text of a step of Tenu's."""
    finished: bool = False


@handles(AddStepPlan, "steps.add", "add", callers=ASSISTANT)
def add_step_plan(action: AddStepPlan, ws: Workspace, draft: Draft) -> Outcome:
    """Write a new step plan as a note, with sections for steps, blockers and a journal."""
    pens = [_start_step(ws, step) for step in action.steps]
    if not (steps := [pen.text for pen in pens if pen]):
        raise Invalid("steps.none")
    path = free_path(ws, draft, steps_folder(ws), action.title)
    lines = ["---", "status: active", "---", "", f"# {escape(action.title)}", ""]
    if summary := escape_item(action.summary):
        lines += [f"> {summary}", ""]
    if names := [escape(f"`{name.replace('`', '')}`") for name in action.read]:
        lines += [f"> {ws.say('steps.read', names=names)}", ""]
    to_do, blockers, journal = (f"## {title}" for title in ws.say("steps.sections").split())
    lines += [to_do, "", *steps, "", blockers, "", journal, ""]
    draft.open(path, [*lines, _entry(ws, ws.say("steps.created"))])
    return Outcome(Message("steps.added", path=path, n=len(steps)), {"step_plan": path})


@handles(RecordStep, "steps.record", "change", routine=True)
def record_step(action: RecordStep, ws: Workspace, draft: Draft) -> Outcome:
    """Add a line to a step plan's journal, and tick a step or finish the plan if asked."""
    note = draft.existing(action.path)
    if action.tick:
        own = (s for s in read_step_plan(ws, note).steps if s.text == action.tick and not s.done)
        step = next(own, None)
        line = read_line(note.lines[step.line - 1]) if step else None
        if not (step and line):
            raise Conflict("vault.note_changed", path=note.path)
        note = draft.replace(note.path, step.line, 1, [Pen(line, ws.conventions).mark("x").text])
    if action.finished:
        head = note.lines[: front_matter_length(note.lines)]
        at = next((n for n, text in enumerate(head, 1) if re.match(r"(?i)status\s*:", text)), 0)
        new = ["status: done"] if head else ["---", "status: done", "---"]
        start = 2 if head else 1
        note = draft.replace(note.path, at or start, 1 if at else 0, new)
    if (journal := find_section(note.lines, JOURNAL)) is None:
        draft.append(note.path, ["", "## Journal", "", _entry(ws, action.entry)])
    elif not any(note.lines[n - 1].endswith(escape(action.entry)) for n in journal) or action.tick:
        draft.replace(note.path, journal.stop, 0, [_entry(ws, action.entry)])
    return Outcome(Message("steps.recorded", path=note.path, entry=action.entry))


def _start_step(ws: Workspace, step: NewStep) -> Pen | None:
    pen = start_line(BY_TENU + step.text if step.by_tenu else step.text, ws.conventions)
    if step.estimate_min is None:
        return pen
    if not 0 < step.estimate_min <= LONGEST_ESTIMATE:
        raise Invalid("tasks.not_a_length", text=str(step.estimate_min))
    return pen and pen.length("est", step.estimate_min)


def _entry(ws: Workspace, text: str) -> str:
    return f"- {ws.clock.now():%Y-%m-%d %H:%M} {escape(text)}"
