"""Take a pen to any task and write it back, whether the task is a line or a whole note."""

from tenu.core.errors import Conflict
from tenu.core.saying import Message
from tenu.index.conventions import MARKS
from tenu.index.line import read_line
from tenu.index.reading import read_syntax
from tenu.index.task import Task
from tenu.index.tasknotes.as_line import is_in_properties, line_of
from tenu.tasks.read_back import require_readable
from tenu.tasks.rewrite import Pen
from tenu.vault.draft import Draft
from tenu.workspace import Workspace


def pen_on(ws: Workspace, draft: Draft, task: Task) -> Pen:
    """Return a pen on the line of a task that was read from the draft."""
    note, conventions = draft.existing(task.path), ws.conventions
    if is_in_properties(note, task.line):
        # No note holds this line, so the vault's marks and plugins do not apply to it.
        conventions = conventions._replace(marks=MARKS)
        line = read_line(line_of(note, task))
    else:
        syntax = read_syntax(note, conventions, is_daily=task.place == "daily")
        line = read_line(line_of(note, task), syntax)
    if line is None:
        raise Conflict("vault.keeps_changing", path=task.path)
    return Pen(line, conventions)


def write_pen(ws: Workspace, draft: Draft, task: Task, pen: Pen) -> list[Message]:
    """Put a task's changed line in the draft. Return what else the person should know."""
    if not is_in_properties(draft.existing(task.path), task.line):
        draft.replace(task.path, task.line, 1, [pen.text])
        return []
    from tenu.tasks.tasknotes.writing import write_properties

    former = pen_on(ws, draft, task)
    require_readable(task.title, pen, former)
    return write_properties(ws, draft, task, former.line, pen.line)
