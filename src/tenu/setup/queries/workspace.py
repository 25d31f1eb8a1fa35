"""How a workspace is set up, and the health of its index."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from tenu.core.saying import Lang
from tenu.core.settings import describe_settings
from tenu.core.text import fold
from tenu.documents.library import list_problems
from tenu.door.catalogue import query
from tenu.index.context_hours import NO_HOURS
from tenu.index.profile import Profile, context_lines, rule_lines
from tenu.index.routine import Slot
from tenu.kit.calling import NO_HOST, Host
from tenu.kit.problems import gather_problems
from tenu.plan.note_lines import plan_path
from tenu.vault.note import Note
from tenu.when.clock_times import DAY_MINUTES
from tenu.workspace import Workspace

MOST_PROBLEMS = 100


@dataclass(frozen=True)
class Identity:
    user: str
    vault: str
    """The name of its folder, by which Obsidian knows it."""
    lang: Lang
    tz: str
    person: str
    """Tells this user apart from any other who had the name, with another vault."""
    name_reused: bool
    """Whether the name was once that of someone with another vault."""


@dataclass(frozen=True)
class Problem:
    message: str
    path: str | None


@dataclass(frozen=True)
class IndexHealth:
    notes: int
    tasks: int
    problems: list[Problem]
    problem_count: int


@dataclass(frozen=True)
class Weekday:
    hours: list[str]
    capacity_min: int


@dataclass(frozen=True)
class ContextHours:
    """`hours` is as the profile note words it. `days` has the slots of each day, from Monday."""

    name: str
    hours: str
    days: list[list[str]]


@dataclass(frozen=True)
class WorkingWeek:
    """`hours` and `capacity` are as the profile note words them. `days` start on Monday."""

    hours: str
    capacity: str
    days: list[Weekday]
    contexts: list[ContextHours]


@query("index", "GET /index")
def check_index(ws: Workspace, host: Host = NO_HOST) -> IndexHealth:
    """Count the notes and tasks that were read, and list what could not be."""
    notes, tasks = ws.index.count()
    found = [*host.problems, *gather_problems(ws), *list_problems(ws)]
    problems = [
        Problem(each.text(ws.lang), str(path) if (path := each.values.get("path")) else None)
        for each in found[:MOST_PROBLEMS]
    ]
    return IndexHealth(notes, tasks, problems, len(found))


@query("own_notes", "GET /workspace/notes")
def list_own_notes(ws: Workspace) -> list[str]:
    """List Tenu's notes that exist: the standing ones, today's plan and the last review."""
    standing = ("notes.tasks_file", "notes.profile_file", "notes.memory_file")
    paths = [*map(ws.own_path, standing), plan_path(ws, ws.clock.today())]
    reviews = ws.own_path("notes.reviews_folder")
    written = sorted((ws.vault.root / reviews).glob("*.md"))
    paths += [f"{reviews}/{note.name}" for note in written[-1:]]
    return [path for path in paths if (ws.vault.root / path).is_file()]


@query("routine", "GET /routine")
def describe_week(ws: Workspace) -> WorkingWeek:
    """Give the working hours and the capacity of each weekday, and the hours of contexts."""
    note = ws.vault.read(ws.own_path("notes.profile_file"))
    hours, capacity = (
        "; ".join(rule_lines(note, name).values()) if note else "" for name in ("hours", "capacity")
    )
    profile = ws.profile()
    days = [Weekday([*map(_spell, day.hours)], day.capacity) for day in profile.routine]
    return WorkingWeek(hours, capacity, days, _describe_contexts(note, profile) if note else [])


def _describe_contexts(note: Note, profile: Profile) -> list[ContextHours]:
    """A context whose line cannot be read is listed too, so that it can be corrected."""
    names: dict[str, str] = {}
    phrases: defaultdict[str, list[str]] = defaultdict(list)
    for rule in context_lines(note).values():
        for name in rule.contexts:
            names.setdefault(fold(name), name)
            phrases[fold(name)] += rule.phrases
    contexts = []
    for key, name in names.items():
        days = [[*map(_spell, slots)] for slots in profile.context_hours.get(key, NO_HOURS)]
        contexts.append(ContextHours(name, "; ".join(phrases[key]), days))
    return contexts


def _spell(slot: Slot) -> str:
    end = slot.end - DAY_MINUTES if slot.end > DAY_MINUTES else slot.end
    return "-".join(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in (slot.start, end))


@query("settings", "GET /settings")
def list_settings(ws: Workspace) -> dict[str, Any]:
    """Give the settings. Paths and addresses are changed from the terminal alone."""
    return describe_settings(ws.settings) | {"tz": ws.clock.zone.key, "home": None}
