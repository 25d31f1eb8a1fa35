"""Change the lists of the profile note: what is ignored, days off, hours and capacity."""

from dataclasses import dataclass
from datetime import date

from tenu.core.clock import YEARS
from tenu.core.errors import Invalid, NotFound
from tenu.core.saying import Message
from tenu.core.text import fold, one_line
from tenu.door.catalogue import Outcome, handles
from tenu.index.profile import (
    IGNORED_SECTION,
    TIME_SECTION,
    apply_phrases,
    days_off_lines,
    ignored_lines,
    rule_lines,
)
from tenu.index.routine import DEFAULT_ROUTINE
from tenu.vault.draft import Draft
from tenu.vault.escape import escape
from tenu.vault.note import note_name
from tenu.workspace import Workspace


@dataclass(frozen=True)
class Ignore:
    path: str
    """A note or a folder. The name of a note will do if only one has it."""


@dataclass(frozen=True)
class StopIgnoring:
    path: str


@dataclass(frozen=True)
class ClearDaysOff:
    including: date


@dataclass(frozen=True)
class SetRoutine:
    """Each is phrases such as `09:00-18:00; Fri 09:00-13:00`. An empty one restores the default."""

    hours: str | None = None
    capacity: str | None = None


@handles(Ignore, "profile.ignore", "change")
def ignore(action: Ignore, ws: Workspace, draft: Draft) -> Outcome:
    """Add a note or a folder to those that plans ignore."""
    path = _find_path(ws, action.path)
    note = draft.note(ws.own_path("notes.profile_file"))
    if note and fold(path) in map(fold, ignored_lines(note).values()):
        return Outcome(Message("plan.already_ignored", path=path))
    _add_line(ws, draft, IGNORED_SECTION, "notes.ignored_title", escape(path))
    return Outcome(Message("plan.ignored", path=path))


@handles(StopIgnoring, "profile.stop_ignoring", "change")
def stop_ignoring(action: StopIgnoring, ws: Workspace, draft: Draft) -> Outcome:
    """Remove a note or a folder from those that plans ignore."""
    wanted = fold(action.path).strip("/")
    if note := draft.note(ws.own_path("notes.profile_file")):
        for line, path in ignored_lines(note).items():
            if wanted in (fold(path), fold(path).removesuffix(".md"), fold(note_name(path))):
                draft.replace(note.path, line, 1, [])
                return Outcome(Message("plan.no_longer_ignored", path=path))
    raise NotFound("plan.not_ignored", path=action.path)


def add_days_off(ws: Workspace, draft: Draft, first: date, last: date) -> None:
    """Add a span of days off to the profile, unless it is already there."""
    if last < first or first.year not in YEARS or last.year not in YEARS:
        raise Invalid("calendar.bad_span")
    if (first, last) not in ws.profile().days_off:
        line = ws.say("notes.days_off", first=str(first), last=str(last))
        _add_line(ws, draft, TIME_SECTION, "notes.time_title", line)


@handles(ClearDaysOff, "profile.clear_days_off", "change")
def clear_days_off(action: ClearDaysOff, ws: Workspace, draft: Draft) -> Outcome:
    """Remove the span of days off that includes a day."""
    if note := draft.note(ws.own_path("notes.profile_file")):
        for line, (first, last) in days_off_lines(note, ws.settings.day_first).items():
            if first <= action.including <= last:
                draft.replace(note.path, line, 1, [])
                return Outcome(Message("plan.days_off_cleared", first=first, last=last))
    raise NotFound("plan.not_off", day=action.including)


@handles(SetRoutine, "profile.routine", "change", http=["PATCH /routine"])
def set_routine(action: SetRoutine, ws: Workspace, draft: Draft) -> Outcome:
    """Replace the profile's lines about working hours or capacity."""
    path = ws.own_path("notes.profile_file")
    for name, given in vars(action).items():
        if given is None:
            continue
        phrases = [phrase for part in given.split(";") if (phrase := one_line(part))]
        apply_phrases(DEFAULT_ROUTINE, name, phrases)
        note, worded = draft.note(path), "; ".join(phrases)
        former = rule_lines(note, name) if note else {}
        if worded == "; ".join(former.values()):
            continue
        text = ws.say(f"notes.rule_{name}", phrases=worded)
        for line in reversed(former):
            draft.replace(path, line, 1, [f"- {text}"] if phrases and line == min(former) else [])
        if not former:
            _add_line(ws, draft, TIME_SECTION, "notes.time_title", text)
    return Outcome(Message("plan.routine_set", path=path))


def _add_line(
    ws: Workspace, draft: Draft, section: tuple[str, ...], title_key: str, text: str
) -> None:
    note = draft.open(ws.own_path("notes.profile_file"), [f"# {ws.say('notes.profile_title')}"])
    lines = draft.open_section(note.path, section, ws.say(title_key))
    draft.replace(note.path, lines.stop, 0, [f"- {text}"] if lines else ["", f"- {text}"])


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
