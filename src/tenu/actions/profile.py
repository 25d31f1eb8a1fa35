"""Keep notes and folders out of the plan, by a list in the profile note."""

from dataclasses import dataclass

from tenu.actions.kinds import Outcome, handles
from tenu.core.errors import Invalid, NotFound
from tenu.core.messages import Message
from tenu.core.text import fold
from tenu.planning.profile import IGNORED_SECTION, ignored_lines
from tenu.vault.draft import Draft
from tenu.vault.escape import escape
from tenu.vault.note import note_name
from tenu.vault.sections import find_section
from tenu.workspace import Workspace


@dataclass(frozen=True)
class Ignore:
    path: str
    """A note or a folder. The name of a note will do if only one has it."""


@dataclass(frozen=True)
class StopIgnoring:
    path: str


@handles(Ignore, "profile.ignore", "change")
def ignore(action: Ignore, ws: Workspace, draft: Draft) -> Outcome:
    path = _find_path(ws, action.path)
    note = draft.note(ws.own_path("notes.profile_file"))
    if note and fold(path) in map(fold, ignored_lines(note).values()):
        return Outcome(Message("plan.already_ignored", path=path))
    add_profile_line(ws, draft, IGNORED_SECTION, "notes.ignored_title", escape(path))
    return Outcome(Message("plan.ignored", path=path))


@handles(StopIgnoring, "profile.stop_ignoring", "change")
def stop_ignoring(action: StopIgnoring, ws: Workspace, draft: Draft) -> Outcome:
    wanted, note = fold(action.path).strip("/"), draft.note(ws.own_path("notes.profile_file"))
    for line, path in ignored_lines(note).items() if note else ():
        if note and wanted in (fold(path), fold(path).removesuffix(".md"), fold(note_name(path))):
            draft.replace(note.path, line, 1, [])
            return Outcome(Message("plan.no_longer_ignored", path=path))
    raise NotFound("plan.not_ignored", path=action.path)


def add_profile_line(
    ws: Workspace, draft: Draft, section: tuple[str, ...], title_key: str, text: str
) -> None:
    note = draft.open(ws.own_path("notes.profile_file"), [f"# {ws.say('notes.profile_title')}"])
    if find_section(note.lines, section) is None:
        note = draft.replace(note.path, len(note.lines) + 1, 0, ["", f"## {ws.say(title_key)}"])
    if (lines := find_section(note.lines, section)) is None:
        raise Invalid("tasks.no_place", path=note.path)
    draft.replace(note.path, lines.stop, 0, [""] * (not lines) + [f"- {text}"])


def _find_path(ws: Workspace, given: str) -> str:
    relative = given.replace("\\", "/").removeprefix(ws.vault.root.as_posix()).removeprefix("./")
    wanted = fold(relative).strip("/")
    named = []
    for (path,) in ws.index.rows("SELECT path FROM notes ORDER BY path"):
        folded = fold(path)
        if wanted in (folded, folded.removesuffix(".md")):
            return str(path)
        if wanted and folded.startswith(wanted + "/"):
            return "/".join(path.split("/")[: wanted.count("/") + 1])
        if wanted.removesuffix(".md") == fold(note_name(path)):
            named.append(path)
    if len(named) > 1:
        raise Invalid("vault.several_notes", name=given, paths=named[:10])
    if not named:
        raise NotFound("vault.no_such_note", path=given)
    return str(named[0])
