"""What Tenu does not know yet of the person, and the questions that it would ask."""

import re
from dataclasses import dataclass
from typing import Literal

from tenu.core.text import fold
from tenu.door.catalogue import query
from tenu.index.profile import rule_lines
from tenu.memory.queries.facts import list_facts
from tenu.memory.statements import own_attribute_in
from tenu.tasks.projects import read_projects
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


@query("memory.gaps", "GET /memory/gaps")
def find_gaps(ws: Workspace) -> Gaps:
    """Say what Tenu does not know yet, as questions for the person."""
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
    subjects, sections = {own_attribute_in(f.text) for f in facts}, {f.section for f in facts}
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
