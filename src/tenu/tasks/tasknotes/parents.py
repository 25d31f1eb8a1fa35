"""Tell a series what became of an occurrence that the plugin gave a note of its own."""

from tenu.index.tables import OPEN
from tenu.index.task import Status
from tenu.index.tasknotes.as_line import OPEN_LINE
from tenu.index.tasknotes.series import read_series
from tenu.index.tasknotes.task_note import TaskNote, read_link, read_task_note
from tenu.tasks.tasknotes.editing import edit_task_note
from tenu.tasks.tasknotes.occurrences import list_occurrence
from tenu.vault.draft import Draft
from tenu.vault.note import note_name
from tenu.workspace import Workspace


def update_parent(ws: Workspace, draft: Draft, child: TaskNote, status: Status) -> None:
    """List a note's day in its series as completed or as skipped, or take it off those lists."""
    day = child.day(child.names.occurrence_date)
    path = _find_parent(ws, draft, child) if day else None
    if day is None or path is None:
        return
    with edit_task_note(ws, draft, path) as (parent, editor):
        if status in ("done", "cancelled"):
            list_occurrence(ws, parent, editor, day, skipped=status == "cancelled")
        else:
            editor.remove_item(parent.names.complete_instances, str(day))
            editor.remove_item(parent.names.skipped_instances, str(day))


def _find_parent(ws: Workspace, draft: Draft, child: TaskNote) -> str | None:
    link = child.properties.text(child.names.recurrence_parent)
    # The index of a shared workspace has no private note, so none can be changed from here.
    sql = f"SELECT path FROM tasks WHERE ref = ? AND line = ? AND repeat NOT NULL AND {OPEN}"
    paths = [path for (path,) in ws.index.rows(sql, (note_name(read_link(link)), OPEN_LINE))]
    if len(paths) > 1:
        paths = [path for path in paths if f"[[{path[:-3]}" in link or path == link]
    if len(paths) != 1:
        return None
    parent = read_task_note(draft.existing(paths[0]), ws.conventions)
    return paths[0] if parent and read_series(parent) else None
