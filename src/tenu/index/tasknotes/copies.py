"""Tell the copy of a task note from another task that has a like name."""

from tenu.index.conventions import Conventions
from tenu.index.tasknotes import own_fields
from tenu.index.tasknotes.as_line import OPEN_LINE, PAST_LINE
from tenu.index.tasknotes.task_note import read_task_note
from tenu.vault.conflicts import find_repeated_lines
from tenu.vault.note import Note
from tenu.vault.properties import Properties


def find_copied_lines(note: Note, original: Note, conventions: Conventions) -> set[int]:
    """Return the lines that are read in the original, or none if the note is no copy of it.

    All task notes look alike, and the plugin numbers the files of tasks that share a title. So
    only the moment of its creation, or Tenu's id, shows that a task note is a copy.
    """
    task_note = read_task_note(note, conventions)
    if task_note is None:
        return find_repeated_lines(note, original)
    own, other = task_note.properties, Properties(original.lines)
    id, created = own.text(own_fields.ID), own.text(task_note.names.date_created)
    has_same_id = id and id == other.text(own_fields.ID)
    has_same_moment = ":" in created and created == other.text(task_note.names.date_created)
    if not (has_same_id or has_same_moment):
        return set()
    return {OPEN_LINE, PAST_LINE, *find_repeated_lines(note, original)}
