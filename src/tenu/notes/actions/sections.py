"""Add to a section of a note, or replace it."""

import re
from dataclasses import dataclass

from tenu.core.errors import Conflict, Invalid, NotFound
from tenu.core.saying import Message
from tenu.core.stems import split_words
from tenu.core.text import one_line
from tenu.door.catalogue import AGENTS, ASSISTANT, Outcome, handles
from tenu.notes.queries import read_indexed
from tenu.vault.draft import Draft
from tenu.vault.escape import escape, escape_lines, unescape
from tenu.vault.note import Note
from tenu.vault.outline import read_outline
from tenu.vault.sections import after_text
from tenu.workspace import Workspace


@dataclass(frozen=True)
class AddToNote:
    path: str
    section: str
    """It is started if it is not there. With none, the text goes at the end."""
    text: str


@dataclass(frozen=True)
class ReplaceSection:
    """Its own text is replaced. The sections within it stay."""

    path: str
    section: str
    text: str


@handles(AddToNote, "note.append", "add", callers=AGENTS)
def add_to_note(action: AddToNote, ws: Workspace, draft: Draft) -> Outcome:
    """Add text at the end of a section, as list items if that ends in a list."""
    note, lines = draft.existing(read_indexed(ws, action.path).path), _lines(action.text)
    own = _find(note, action.section) if action.section else range(1, len(note.lines) + 1)
    # For an agent, it is refused where the text would land in a private part.
    if own is not None and not ws.may_see(note, max(own.stop - 1, 1)):
        raise NotFound("inbox.no_section", path=note.path, section=action.section)
    if own is None:
        draft.append(note.path, ["", f"## {escape(action.section)}", "", *lines])
    elif own and (listed := re.match(r"([-*+]) ", note.lines[own[-1] - 1])):
        draft.replace(note.path, own.stop, 0, [f"{listed[1]} {text}" for text in lines if text])
    else:
        draft.replace(note.path, own.stop, 0, ["", *lines])
    key = "inbox.added_to_section" if action.section else "inbox.added_to_note"
    return Outcome(Message(key, path=note.path, section=action.section), {"path": note.path})


@handles(ReplaceSection, "note.replace", "change", callers=ASSISTANT)
def replace_section(action: ReplaceSection, ws: Workspace, draft: Draft) -> Outcome:
    """Replace the text between a heading and the next one."""
    note = draft.existing(read_indexed(ws, action.path).path)
    if (own := _find(note, action.section)) is None:
        raise NotFound("inbox.no_section", path=note.path, section=action.section)
    draft.replace(note.path, own.start, len(own), ["", *_lines(action.text)])
    said = Message("inbox.section_replaced", path=note.path, section=action.section, n=len(own))
    return Outcome(said, {"path": note.path})


def _find(note: Note, section: str) -> range | None:
    """Give the lines from under the heading to the next one, less the blank ones at the end."""
    headings = read_outline(note.lines).headings
    words = split_words(section)
    starts = [each.line + 1 for each in headings if split_words(unescape(each.text)) == words]
    if starts[1:]:
        raise Conflict("inbox.several_sections", path=note.path, section=section)
    if not starts:
        return None
    stop = next((each.line for each in headings if each.line >= starts[0]), len(note.lines) + 1)
    return range(starts[0], after_text(note.lines, stop, starts[0]))


def _lines(text: str) -> list[str]:
    """No line may open a heading, a fence or a comment, which would take in what follows."""
    if not text.strip():
        raise Invalid("inbox.blank")
    tidy = "\n".join(map(one_line, re.split(r"\r\n?|\n", text.strip())))
    return [re.sub(r"^(?=#+ )", r"\\", line) for line in escape_lines(tidy, keep_fences=False)]
