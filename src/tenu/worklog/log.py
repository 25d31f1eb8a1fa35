"""Add rows to the log and change them, in the columns that each table has."""

import re
from collections.abc import Mapping, Sequence
from datetime import date, datetime, time

from tenu.core.errors import Conflict, Invalid
from tenu.core.files import digest
from tenu.index.task import Task
from tenu.index.time_log import COLUMNS, COMMENT, LogRow, TableLine, list_table_lines, read_log
from tenu.vault.draft import Draft
from tenu.vault.escape import escape
from tenu.vault.note import Note
from tenu.vault.time_notes import MARK
from tenu.workspace import Workspace

Cells = Mapping[str, str]
"""What is written in some cells of a row, by column."""
_NO_TASK = "-"


def month_path(ws: Workspace, day: date) -> str:
    """Return the path of the note that takes a day's sittings."""
    return f"{ws.own_path('notes.time_folder')}/{day:%Y-%m}.md"


def describe_work(work: Task | LogRow) -> Cells:
    """Return the cells that say what was worked on."""
    id = work.id if isinstance(work, Task) else work.task_id
    names = {"title": work.title, "project": work.project, "context": work.context, "id": id}
    return {column: escape(name or "").replace("|", "&#124;") for column, name in names.items()}


def write_running(ws: Workspace, start: datetime) -> str:
    """Return the length of a timer that runs. Its offset outlasts any change of the clocks."""
    offset = f"{start:%z}"
    return ws.say("time.running_cell", offset=f"{offset[:3]}:{offset[3:5]}")


def add_row(
    ws: Workspace, draft: Draft, day: date, start: time | None, cells: Cells, counted: int
) -> None:
    """Add a row to its month. `counted` is how many of its minutes are in its task's total."""
    title = ws.say("time.log_title", month=f"{day:%Y-%m}")
    note = draft.open(month_path(ws, day), [f"# {title}", "", ws.say("time.log_help")])
    table = [*list_table_lines(note)]
    if not table or not {*COLUMNS} <= {*table[-1].columns}:
        header = _join(ws.say("time.log_heads").split("|"))
        note = draft.append(note.path, ["", header, "|" + "---|" * len(COLUMNS)])
        table = [*list_table_lines(note)]
    if not table or not {*COLUMNS} <= {*table[-1].columns}:
        raise Invalid("tasks.no_place", path=note.path)  # The note ends inside a block of code.
    cells = {"day": str(day), "start": f"{start:%H:%M}" if start else "", **cells}
    written = [cells.get(column, "") for column in table[-1].columns]
    key = _make_key(ws, note, written)
    written[-1] = f"{written[-1]} {_write_comment(key, cells['id'], counted)}".lstrip()
    draft.replace(note.path, table[-1].number + 1, 0, [_join(written)])


def change_row(ws: Workspace, draft: Draft, row: LogRow, cells: Cells, counted: int) -> None:
    """Change some cells of a row, and what its comment says was counted."""
    note, line = draft.existing(row.path), _find_line(ws, draft, row)
    written = [COMMENT.sub("", cell) for cell in line.cells]
    written += [""] * (len(line.columns) - len(written))
    for position, column in enumerate(line.columns):
        written[position] = cells.get(column, written[position])
    key = row.key or _make_key(ws, note, [*written, str(line.number)])
    comment = _write_comment(key, cells.get("id") or row.task_id, counted)
    text = note.lines[line.number - 1]
    if not cells and COMMENT.search(text):
        text = COMMENT.sub(f" {comment}", text)  # The person's own spacing stays.
    else:
        text = _join([*written[:-1], f"{written[-1]} {comment}".lstrip()])
    draft.replace(row.path, line.number, 1, [text])


def remove_row(ws: Workspace, draft: Draft, row: LogRow) -> None:
    """Take a row out of the log."""
    draft.replace(row.path, _find_line(ws, draft, row).number, 1, [])


def _find_line(ws: Workspace, draft: Draft, row: LogRow) -> TableLine:
    """The index says which note to open. The note itself says where the row is."""
    note = draft.existing(row.path)
    rows = read_log(note, ws.conventions.day_first).rows
    same = [each.line for each in rows if _says(each) == _says(row) and row.key in (None, each.key)]
    if not same:
        raise Conflict("time.row_changed", path=row.path, line=row.line)
    number = min(same, key=lambda line: abs(line - row.line))
    return next(line for line in list_table_lines(note) if line.number == number)


def _says(row: LogRow) -> tuple[object, ...]:
    return row.day, row.start, row.minutes, row.running, row.task_id


def _make_key(ws: Workspace, note: Note, cells: Sequence[str]) -> str:
    return digest("\n".join([ws.clock.stamp(), *note.lines, *cells]).encode())[:6]


def _write_comment(key: str, task_id: str | None, counted: int) -> str:
    fit = task_id and re.fullmatch(r"\w[\w-]*", task_id)
    return f"{MARK} {key} {task_id if fit else _NO_TASK} {counted} -->"


def _join(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |"
