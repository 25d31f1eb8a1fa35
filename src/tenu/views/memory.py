"""The memory note as facts, and what Tenu does not know yet."""

import re
from dataclasses import dataclass
from typing import Literal, get_args

from tenu.core.files import digest
from tenu.core.text import fold
from tenu.memory.facts import Fact, read_facts
from tenu.memory.statements import subject_of
from tenu.memory.weights import Profile, read_weights
from tenu.planning.profile import rule_lines
from tenu.tasks.projects import read_projects
from tenu.vault.note import Note
from tenu.vault.private import find_private
from tenu.workspace import Workspace

GapId = Literal[
    "name", "time_zone", "hours", "role", "projects", "goals", "habits", "people", "home"
]
MOST_QUESTIONS = 5
BLOCKING = ("name", "time_zone", "hours")
BLOCKING_WEIGHT = 3
_PEOPLE = (
    r"\b(?:partner|wife|husband|son|daughter|children|manager|boss|colleagues?|people"
    r"|femme|mari|conjointe?|compagn\w+|fils|fille|enfants|collegues?|proches)\b"
)


@dataclass(frozen=True)
class Memory:
    path: str
    text: str
    version: str
    """To be given back with a new text, which is refused if the note has changed since."""
    facts: list[Fact]
    weights: dict[str, dict[str, float]]
    """Of each section, for each profile."""


@dataclass(frozen=True)
class Gap:
    id: GapId
    blocking: bool
    question: str


@dataclass(frozen=True)
class Gaps:
    completeness: int
    """In percent. A blocking gap counts three times."""
    blocking: list[GapId]
    enriching: list[GapId]
    questions: list[Gap]


def memory_path(ws: Workspace) -> str:
    return ws.own_path("notes.memory_file")


def version_of(note: Note | None) -> str:
    return digest(note.encode() if note else b"")[:16]


def list_facts(ws: Workspace) -> list[Fact]:
    note = ws.vault.read(memory_path(ws))
    hidden = find_private(ws.settings.private, note) if note and ws.veiled else ()
    return [fact for fact in read_facts(note) if not any(fact.line in span for span in hidden)]


def view_memory(ws: Workspace) -> Memory:
    note, own = ws.vault.read(path := memory_path(ws)), ws.settings.memory_weights
    weights = {each: read_weights(ws.state, ws.clock, each, own) for each in get_args(Profile)}
    text = "".join(f"{line}\n" for line in note.lines) if note else ""
    return Memory(path, text, version_of(note), read_facts(note), weights)


def find_gaps(ws: Workspace) -> Gaps:
    known = _what_is_known(ws)
    missing = [id for id, is_known in known.items() if not is_known]
    declined = {id for (id,) in ws.state.execute("SELECT id FROM declined")}
    asked = [id for id in missing if id not in declined][:MOST_QUESTIONS]
    weights = {id: BLOCKING_WEIGHT if id in BLOCKING else 1 for id in known}
    return Gaps(
        round(100 * sum(weights[id] for id in known if known[id]) / sum(weights.values())),
        [id for id in missing if id in BLOCKING],
        [id for id in missing if id not in BLOCKING],
        [Gap(id, id in BLOCKING, ws.say(f"memory.ask_{id}")) for id in asked],
    )


def _what_is_known(ws: Workspace) -> dict[GapId, bool]:
    facts, settings = list_facts(ws), ws.settings
    subjects, sections = {subject_of(f.text) for f in facts}, {f.section for f in facts}
    profile = ws.vault.read(ws.own_path("notes.profile_file"))
    projects, goals = read_projects(ws.index)
    said = fold(" ".join(fact.text for fact in facts))
    return {
        "name": bool(settings.names) or "name" in subjects,
        "time_zone": settings.tz is not None,
        "hours": bool(settings.hours or (profile and rule_lines(profile, "hours"))),
        "role": bool({"role", "employer"} & subjects),
        "projects": bool(projects) or "projects" in sections,
        "goals": bool(goals or re.search(r"\b(?:goals?|objectifs?)\b", said)),
        "habits": "preferences" in sections,
        "people": bool(re.search(_PEOPLE, said)),
        "home": "home" in subjects,
    }
