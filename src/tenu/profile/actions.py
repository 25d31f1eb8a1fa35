"""Change the lists of the profile note: what is ignored, days off, hours and capacity."""

from dataclasses import dataclass
from datetime import date

from tenu.core.clock import YEARS
from tenu.core.errors import Invalid, NotFound
from tenu.core.saying import Message
from tenu.core.text import fold, one_line
from tenu.door.catalogue import Outcome, handles
from tenu.index.context_hours import ContextRule, apply_context_rule, mention, read_context_name
from tenu.index.profile import (
    IGNORED_SECTION,
    TIME_SECTION,
    apply_phrases,
    context_lines,
    days_off_lines,
    ignored_lines,
    rule_lines,
)
from tenu.index.routine import DEFAULT_ROUTINE, split_phrases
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
    contexts: dict[str, str] | None = None
    """The hours of some contexts, by name. Empty hours remove a context's; the others stay."""


@handles(Ignore, "profile.ignore", "change")
def ignore(action: Ignore, ws: Workspace, draft: Draft) -> Outcome:
    """Add a note or a folder to those that plans ignore."""
    path = find_path(ws, action.path)
    note = draft.note(ws.own_path("notes.profile_file"))
    if note and fold(path) in map(fold, ignored_lines(note).values()):
        return Outcome(Message("plan.already_ignored", path=path))
    add_line(ws, draft, IGNORED_SECTION, "notes.ignored_title", escape(path))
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
        add_line(ws, draft, TIME_SECTION, "notes.time_title", line)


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
    """Replace the profile's lines about working hours, capacity, or the hours of contexts."""
    path = ws.own_path("notes.profile_file")
    for name, given in (("hours", action.hours), ("capacity", action.capacity)):
        if given is None:
            continue
        phrases = split_phrases(one_line(given))
        apply_phrases(DEFAULT_ROUTINE, name, phrases)
        note, worded = draft.note(path), "; ".join(phrases)
        former = rule_lines(note, name) if note else {}
        if worded == "; ".join(former.values()):
            continue
        text = ws.say(f"notes.rule_{name}", phrases=worded)
        for line in reversed(former):
            draft.replace(path, line, 1, [f"- {text}"] if phrases and line == min(former) else [])
        if not former:
            add_line(ws, draft, TIME_SECTION, "notes.time_title", text)
    for context, hours in (action.contexts or {}).items():
        _set_context_hours(ws, draft, read_context_name(context), one_line(hours))
    return Outcome(Message("plan.routine_set", path=path))


def _set_context_hours(ws: Workspace, draft: Draft, context: str, hours: str) -> None:
    """Leave one line for this context, or none. A line that it shared stays for the others."""
    rule = ContextRule((context,), tuple(split_phrases(hours)))
    if rule.phrases and apply_context_rule({}, rule) is None:
        raise Invalid("profile.not_hours", value=hours, context=mention(context))
    path = ws.own_path("notes.profile_file")
    note = draft.note(path)
    lines = context_lines(note) if note else {}
    former = {n: old for n, old in lines.items() if fold(context) in map(fold, old.contexts)}
    stated = tuple(phrase for old in former.values() for phrase in old.phrases)
    if rule.phrases and rule.phrases == stated:
        return
    if rule.phrases and not former:
        add_line(ws, draft, TIME_SECTION, "notes.time_title", _word_rule(ws, rule))
    for line, old in reversed(former.items()):
        others = tuple(name for name in old.contexts if fold(name) != fold(context))
        kept = [old._replace(contexts=others)] if others else []
        if rule.phrases and line == min(former):
            kept.append(rule)
        draft.replace(path, line, 1, [f"- {_word_rule(ws, each)}" for each in kept])


def _word_rule(ws: Workspace, rule: ContextRule) -> str:
    contexts = [mention(context) for context in rule.contexts]
    return ws.say("profile.context_hours", contexts=contexts, phrases="; ".join(rule.phrases))


def add_line(
    ws: Workspace, draft: Draft, section: tuple[str, ...], title_key: str, text: str
) -> None:
    """Add a list item to a section of the profile note, starting either if it is not there."""
    note = draft.open(ws.own_path("notes.profile_file"), [f"# {ws.say('notes.profile_title')}"])
    lines = draft.open_section(note.path, section, ws.say(title_key))
    draft.replace(note.path, lines.stop, 0, [f"- {text}"] if lines else ["", f"- {text}"])


def find_path(ws: Workspace, given: str) -> str:
    """Return the path of the note or the folder that the person names."""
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
