"""What every change of a task note does: set its status, and date the change."""

from collections.abc import Iterator
from contextlib import contextmanager

from tenu.core.errors import Conflict, TenuError
from tenu.core.saying import Message
from tenu.index.task import Status
from tenu.index.tasknotes.meanings import find_choice, is_someday, status_meaning, status_value
from tenu.index.tasknotes.task_note import TaskNote, read_task_note
from tenu.vault.draft import Draft
from tenu.vault.property_editor import PropertyEditor
from tenu.workspace import Workspace


@contextmanager
def edit_task_note(
    ws: Workspace, draft: Draft, path: str
) -> Iterator[tuple[TaskNote, PropertyEditor]]:
    """Give a task note as it reads before a change, and its editor. Then date the change."""
    task_note = read_task_note(draft.existing(path), ws.conventions)
    if task_note is None:
        raise Conflict("vault.keeps_changing", path=path)
    editor = PropertyEditor(draft, path)
    former = editor.properties
    yield task_note, editor
    now, names = editor.properties, task_note.names
    # The date is the plugin's, so a change to Tenu's own properties does not move it.
    is_changed = any(former.items(name) != now.items(name) for name in (*names, "tags"))
    if is_changed and task_note.moment(names.date_modified):
        editor.set(names.date_modified, ws.clock.now().isoformat(timespec="milliseconds"))


def write_status(task_note: TaskNote, editor: PropertyEditor, status: Status) -> None:
    """Write the vault's status of this meaning, unless the note has one. Refuse if none exists."""
    settings, name = task_note.settings, task_note.names.status
    choice = find_choice(settings.statuses, editor.properties.text(name) or "open")
    if status_meaning(choice) == status and not is_someday(choice):
        return
    value = status_value(settings, status)
    if value is None:
        wanted = Message(f"tasknotes.status_{status}")
        raise TenuError("tasknotes.no_status", title=task_note.title, status=wanted)
    # A vault whose statuses are `true` and `false` shows the property as a checkbox.
    editor.set(name, {"true": True, "false": False}.get(value.lower(), value))
