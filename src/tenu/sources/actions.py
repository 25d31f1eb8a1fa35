"""Store what the person says of their sources, in the profile note."""

from collections import Counter
from dataclasses import dataclass

from tenu.core.errors import Invalid
from tenu.core.saying import Message
from tenu.door.catalogue import Outcome, handles
from tenu.index.profile import IGNORED_SECTION, SOURCES_SECTION, ignored_lines, source_lines
from tenu.index.sources import Role, find_source, source_key
from tenu.profile.actions import add_line, find_path
from tenu.sources.guessing import guess_role
from tenu.sources.queries import assign_notes, read_boxes, read_choices
from tenu.vault.draft import Draft
from tenu.vault.escape import escape
from tenu.workspace import Workspace


@dataclass(frozen=True)
class ChooseSources:
    choices: dict[str, Role | None]
    """By the path of a folder or a note. `None` takes an earlier choice back."""


@handles(ChooseSources, "sources.choose", "change", http=["PATCH /sources"])
def choose_sources(action: ChooseSources, ws: Workspace, draft: Draft) -> Outcome:
    """Say which folders and notes hold tasks, checklists or archives. No other note changes."""
    if not action.choices:
        raise Invalid("sources.none_given")
    before = read_choices(ws)
    # A choice can be taken back when its note is gone.
    choices = {
        given if role is None and source_key(given) in before else find_path(ws, given): role
        for given, role in action.choices.items()
    }
    named = {*map(source_key, choices)}
    archives = {key: role for key, role in before.items() if role == "archive" and key not in named}
    for path, role in choices.items():
        if role != "archive" and (holder := find_source(archives, path)):
            raise Invalid("sources.inside_archive", path=path, folder=holder)
    boxes = read_boxes(ws)
    guesses = {path: guess_role(path, own, ws.clock.today()) for path, own in boxes.items()}
    sources = assign_notes(guesses, before)
    for path, role in choices.items():
        if role and before.get(source_key(path)) == role:
            continue
        _remove_lines(ws, draft, path)
        if role == "archive":
            kept = [each for each in sources if choices.get(each) != "archive" and each != path]
            for part in _without(path, sources.get(path, ()), kept):
                add_line(ws, draft, IGNORED_SECTION, "notes.ignored_title", escape(part))
        elif role:
            line = ws.say(f"sources.line_{role}", path=escape(path))
            add_line(ws, draft, SOURCES_SECTION, "sources.title", line)
    counts = Counter(choices.values())
    said = [Message(f"sources.count_{role or 'none'}", n=n) for role, n in counts.items()]
    return Outcome(Message("sources.chosen", counts=said, path=ws.own_path("notes.profile_file")))


def _remove_lines(ws: Workspace, draft: Draft, path: str) -> None:
    if not (note := draft.note(ws.own_path("notes.profile_file"))):
        return
    stated = {line: own for line, (own, _) in source_lines(note).items()} | ignored_lines(note)
    for line in sorted(stated, reverse=True):
        if source_key(stated[line]) == source_key(path):
            draft.replace(note.path, line, 1, [])


def _without(folder: str, notes: list[str] | tuple[()], kept: list[str]) -> list[str]:
    """Name a folder's notes by the widest paths that hold none of the sources that are `kept`.

    What is ignored takes in all that is under it, and would take those too.
    """
    if not notes:
        return [folder]
    widest = []
    for note in notes:
        parts = note.split("/")
        above = ("/".join(parts[:n]) for n in range(folder.count("/") + 1, len(parts) + 1))
        widest.append(next(p for p in above if not any(k.startswith(f"{p}/") for k in kept)))
    return [*dict.fromkeys(widest)]
