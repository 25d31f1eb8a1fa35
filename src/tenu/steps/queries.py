"""Step plans, read from their notes, which are the truth."""

import re
from dataclasses import dataclass

from tenu.core.errors import NotFound
from tenu.core.text import fold
from tenu.door.catalogue import query
from tenu.index.line import read_line
from tenu.vault.escape import unescape
from tenu.vault.front_matter import read_properties
from tenu.vault.note import Note, note_name
from tenu.vault.sections import find_section
from tenu.workspace import Workspace

STEPS, BLOCKERS, JOURNAL = ("steps", "etapes"), ("blockers", "blocages"), ("journal",)
BY_TENU = "@Tenu: "
_ACTIVE = ("active", "actif", "")
_BLOCKER = re.compile(r"\s*(?>(?:[-*+]\s)?)(?!\[[xX-]\]|~~)(?:\[.\]\s)?(\S.*)")
"""Any line that is neither ticked nor struck out."""


@dataclass(frozen=True)
class PlanStep:
    line: int
    text: str
    by_tenu: bool
    done: bool


@dataclass(frozen=True)
class StepPlan:
    path: str
    title: str
    status: str
    active: bool
    steps: list[PlanStep]
    blockers: list[str]


def steps_folder(ws: Workspace) -> str:
    """Return the folder that holds the step plans."""
    return ws.own_path("notes.steps_folder")


@query("step_plans", "GET /step-plans")
def list_step_plans(ws: Workspace) -> list[StepPlan]:
    """List the step plans, with their steps and what blocks each."""
    sql = (
        "SELECT path FROM notes WHERE path > ?1 || '/' AND path < ?1 || '0' AND name NOT NULL"
        " ORDER BY path"
    )
    notes = (ws.vault.read(path) for (path,) in ws.index.rows(sql, (steps_folder(ws),)))
    return [read_step_plan(ws, note) for note in notes if note]


def find_step_plans(ws: Workspace, name: str) -> list[StepPlan]:
    """Find step plans by path, or by words of their title. With no name, give the active ones."""
    plans, words = list_step_plans(ws), fold(name).split()
    fitting = [plan for plan in plans if all(word in fold(plan.title) for word in words)]
    at_path = [plan for plan in plans if plan.path == name]
    found = at_path or [plan for plan in fitting if plan.active or words]
    if not found:
        raise NotFound("steps.unknown", name=name)
    return found


def read_step_plan(ws: Workspace, note: Note) -> StepPlan:
    """Read a step plan from its note."""
    status = " ".join(read_properties(note.lines, ["status"]).get("status", ()))
    steps = []
    for number in find_section(note.lines, STEPS) or ():
        if line := read_line(note.lines[number - 1], ws.conventions.syntax):
            text = re.sub(r"(?i)^@tenu\s*:\s*", "", line.title())
            done = ws.conventions.status_of(line.mark) in ("done", "cancelled", None)
            steps.append(PlanStep(number, text, text != line.title(), done))
    listed = (note.lines[number - 1] for number in find_section(note.lines, BLOCKERS) or ())
    blockers = [unescape(found[1].rstrip()) for found in map(_BLOCKER.match, listed) if found]
    active = fold(status) in _ACTIVE
    return StepPlan(note.path, note_name(note.path), status, active, steps, blockers)
