"""Tell what kind of note holds a task: most have no field, and their place speaks for them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal

from tenu.core.text import fold
from tenu.index.conventions import Conventions
from tenu.index.task import Place
from tenu.index.tasknotes.task_note import read_task_note
from tenu.index.values import read_moment
from tenu.vault.dated_names import read_daily_name, read_weekly_name
from tenu.vault.escape import link_target
from tenu.vault.front_matter import read_properties
from tenu.vault.note import Note, note_name
from tenu.vault.obsidian import DatedNotes

Kind = Literal["project", "goal"]
Properties = Mapping[str, Sequence[str]]

_PROPERTIES = {
    "type": ("type", "obsigate"),
    "project": ("project", "projet"),
    "projects": ("projects", "projets"),
    "goal": ("goal", "goals", "objectif", "objectifs"),
    "status": ("status", "statut", "etat"),
    "context": ("context", "contexte", "ctx"),
    "horizon": ("horizon",),
    "measure": ("measure", "mesure"),
    "progress": ("progress", "progression", "avancement"),
    "date": ("date", "created", "cree"),
}
_KEYS = [key for keys in _PROPERTIES.values() for key in keys]
_KINDS: dict[str, Kind] = {
    "project": "project",
    "projet": "project",
    "goal": "goal",
    "objectif": "goal",
}
_ISO_WEEK = DatedNotes("", "GGGG-[W]WW")
_MEETING = re.compile(r"\b(?:meetings?|reunions?|comptes?[ -]rendus?|stand-?ups?|1[-:]1s?|cr)\b")
_TODO = re.compile(r"[\W\d_]*(?:to[ -]?dos?|tasks|taches|a faire)(?: list)?\W*")
_PROJECTS = re.compile(r"[\W\d_]*(?:projects|projets)")
_ARCHIVE = re.compile(r"[\W\d_]*archive[sd]?")
CHECKLIST = re.compile(
    r"\b(?:shopping|grocer(?:y|ies)|courses|epicerie|achats|packing|valise|bagages|check-?lists?"
    r"|wish ?list|recipes?|recettes?|ingredients|reading list|to read|a lire|to watch|a voir)\b"
)


@dataclass(frozen=True)
class NoteFacts:
    """What a note's path and properties say of it, and so of its tasks."""

    place: Place
    day: date | None
    kind: Kind | None
    """What the note itself is."""
    name: str
    project: str | None
    """The project that its tasks belong to."""
    archived: bool
    properties: Properties


def read_note_facts(note: Note, conventions: Conventions) -> NoteFacts:
    """Work out what kind of note this is, with its date and its project."""
    found = read_properties(note.lines, _KEYS)
    properties = {
        name: values
        for name, keys in _PROPERTIES.items()
        if (values := [value for key in keys for value in found.get(key, ())])
    }
    types = [fold(value) for value in properties.get("type", ())]
    kind = next((_KINDS[name] for name in types if name in _KINDS), None)
    place, day = _read_place(note.path, types, conventions)
    if read_task_note(note, conventions):
        place, day = "todo", None
    if not day and "date" in properties:
        moment = read_moment(properties["date"][0][:10], conventions.day_first)
        day = moment[0] if moment else None

    name, project = note_name(note.path), None
    inside = _inside_projects(note.path, conventions.projects_folder)
    folders = [part for part in inside[:-1] if not _ARCHIVE.fullmatch(fold(part))]
    if folders:
        project = folders[0]
        if len(folders) == 1 and fold(name) in (fold(project), "index", "readme"):
            kind, name = kind or "project", project
    elif inside and not types and not _PROJECTS.fullmatch(fold(name)) and place != "daily":
        kind = None if "project" in properties else "project"
    if kind == "project":
        project = name
        place = "note"
    elif "project" in properties and not kind:
        project = link_target(properties["project"][0])
    archived = len(folders) < len(inside) - 1
    return NoteFacts(place, day, kind, name, project, archived, properties)


def has_late_properties(note: Note) -> bool:
    """Tell whether properties follow a blank line, where Obsidian does not read them."""
    first = next((n for n, text in enumerate(note.lines) if text.strip()), 0)
    return bool(first and read_properties(note.lines[first:], _KEYS))


def is_projects_folder(name: str) -> bool:
    """Tell whether a folder's name means "Projects", in English or French."""
    return bool(_PROJECTS.fullmatch(fold(name)))


def _read_place(path: str, types: list[str], conventions: Conventions) -> tuple[Place, date | None]:
    name, obsidian = fold(note_name(path)), conventions.obsidian
    for notes in obsidian.daily:
        if day := read_daily_name(path, notes, conventions.lang):
            return "daily", day
    for notes in (*obsidian.weekly, _ISO_WEEK):
        if day := read_weekly_name(path, notes, conventions.lang):
            return "weekly", day
    stated = re.search(r"(?<!\d)\d{4}-\d\d-\d\d(?!\d)", name)
    moment = read_moment(stated[0], day_first=True) if stated else None
    day = moment[0] if moment else None
    if _MEETING.search(" ".join([fold(path).replace("_", " "), *types])):
        return "meeting", day
    if day and stated and stated.start() == 0:
        return "daily", day
    if _TODO.fullmatch(name) or path.startswith(f"{conventions.own_folder}/"):
        return "todo", day
    return "checklist" if CHECKLIST.search(fold(path).replace("_", " ")) else "note", day


def _inside_projects(path: str, folder: str | None) -> list[str]:
    """Give the parts of the path below the projects folder, if it is in there."""
    parts = path.split("/")
    if folder is None:
        return parts[1:] if is_projects_folder(parts[0]) else []
    depth = folder.count("/") + 1
    return parts[depth:] if fold("/".join(parts[:depth])) == fold(folder) else []
