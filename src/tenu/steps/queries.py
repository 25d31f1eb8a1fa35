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
    """By its path, or by words of its title. No name fits every active one."""
    plans, words = list_step_plans(ws), fold(name).split()
    fitting = [plan for plan in plans if all(word in fold(plan.title) for word in words)]
    found = [plan for plan in plans if plan.path == name] or [
        p for p in fitting if p.active or words
    ]
    if not found:
        raise NotFound("steps.unknown", name=name)
    return found


def read_step_plan(ws: Workspace, note: Note) -> StepPlan:
    status = " ".join(read_properties(note.lines, ["status"]).get("status", ()))
    steps = []
    for number in find_section(note.lines, STEPS) or ():
        if line := read_line(note.lines[number - 1]):
            text = re.sub(r"(?i)^@tenu\s*:\s*", "", title := line.title())
            done = ws.conventions.status_of(line.mark) in ("done", "cancelled", None)
            steps.append(PlanStep(number, text, text != title, done))
    listed = (note.lines[number - 1] for number in find_section(note.lines, BLOCKERS) or ())
    blockers = [
        unescape(m[1])
        for text in listed
        if (m := re.match(r"\s*(?:[-*+] )?+(?!\[[xX-]\]|~~)(?:\[.\] )?(\S.*)", text))
    ]
    return StepPlan(
        note.path, note_name(note.path), status, fold(status) in _ACTIVE, steps, blockers
    )
