"""Choose where in a note a new task goes."""

from collections.abc import Iterator
from datetime import date

from tenu.core.errors import TenuError
from tenu.index.boards import read_lanes
from tenu.index.conventions import Conventions
from tenu.index.reading import read_task_at
from tenu.index.task import CLOSED
from tenu.vault.front_matter import front_matter_length
from tenu.vault.note import Note
from tenu.vault.outline import read_outline
from tenu.vault.sections import after_text, find_section

_SECTIONS = ("tasks", "taches", "todo", "to do", "a faire", "next actions", "actions")


def place_task(note: Note, text: str, conventions: Conventions) -> tuple[int, list[str]]:
    """Give the line number to insert at, and the lines.

    Each place is tried and read back, since the end of a note may be inside a comment or a
    code block that was never closed, or under a "Someday" heading.
    """
    fallback = None
    for line in _places(note):
        above = note.lines[line - 2].strip() if line > 1 else ""
        below = note.lines[line - 1].strip() if line <= len(note.lines) else ""
        lines = ["", text] if above.startswith("#") else [text]
        if below and below[0] not in "#-*+":
            lines.append("")
        at = line + lines.index(text)
        task = read_task_at(note.splice(line, 0, lines), at, conventions, date.min)
        if task and task.status not in CLOSED:
            if not task.someday and task.place != "checklist":
                return line, lines
            fallback = fallback or (line, lines)
    if fallback is None:
        raise TenuError("tasks.no_place", path=note.path)
    return fallback


def _places(note: Note) -> Iterator[int]:
    outline = read_outline(note.lines)
    if lanes := read_lanes(note.lines, outline.headings):
        for lane in (lane for lane in lanes if lane.kind == "open"):
            cards = [item.last_line for item in outline.items if item.line in lane.lines]
            yield max(cards) + 1 if cards else lane.lines.start
        return  # The plugin drops whatever stands outside its lanes.
    if (section := find_section(note.lines, _SECTIONS)) is not None:
        subheadings = (heading.line for heading in outline.headings if heading.line in section)
        yield after_text(note.lines, next(subheadings, section.stop))
    boxes = [item for item in outline.items if "] " in note.lines[item.line - 1][:8]]
    if tops := [item for item in boxes if item.parent is None]:
        yield after_text(note.lines, tops[-1].last_line + 1)
    yield len(note.lines) + 1
    if below_title := [heading.line for heading in outline.headings if heading.level > 1]:
        yield after_text(note.lines, below_title[0])
    yield front_matter_length(note.lines) + 1
