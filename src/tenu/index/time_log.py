"""Read a month of the time log: a Markdown table with one row for each sitting.

    | Day | Start | Length | Task | Project | Context | Id |
    |---|---|---|---|---|---|---|
    | 2026-10-12 | 09:00 | 1h20 | Quote | Site | desk | 4f2k9x1c <!-- tenu:time 5e0a91 4f2k9x1c 80 --> |

The comment names the sitting, and says how many minutes of it are in which task's total. That is
how a correction is noticed, on any machine and with no home.
"""  # noqa: E501

import re
from collections.abc import Iterator, Sequence
from datetime import date, time
from typing import NamedTuple

from tenu.core.text import fold, one_line
from tenu.index.values import read_moment
from tenu.vault.conflicts import find_hunks
from tenu.vault.escape import link_target, unescape
from tenu.vault.front_matter import front_matter_length
from tenu.vault.note import Note
from tenu.vault.sections import is_fence
from tenu.vault.time_notes import MARK
from tenu.when.clock_times import DAY_MINUTES, read_time
from tenu.when.lengths import read_length

_HEADS = {
    "day": ("day", "date", "jour"),
    "start": ("start", "debut"),
    "length": ("length", "duration", "duree"),
    "title": ("task", "tache"),
    "project": ("project", "projet"),
    "context": ("context", "contexte"),
    "id": ("id",),
}
COLUMNS = tuple(_HEADS)
UNKNOWN_LENGTH = "?"
COMMENT = re.compile(rf"\s*{MARK} (\w+) ([\w-]+) ([0-9]{{1,5}}) -->")
_COLUMN_OF = {head: column for column, heads in _HEADS.items() for head in heads}
_RUNNING = re.compile(r"(?:running|en cours)(?: \(utc([+-])([01][0-9]):([0-5][0-9])\))?")
_BEGINS_WITH_A_DAY = re.compile(r"[\s>*+-]*(?:\[\[)?[0-9]{1,4}[-/.][0-9]{1,2}\b")


class LogRow(NamedTuple):
    """A sitting, or a timer. The index stores it under the same names."""

    path: str
    line: int
    day: date
    start: time | None
    minutes: int | None
    """A timer has none: it runs, or nobody has said yet how long the work took."""
    running: bool
    utc_offset: int | None
    """That of a running timer's start, in minutes."""
    title: str
    project: str | None
    context: str | None
    task_id: str | None
    key: str | None = None
    """Its name, which no other sitting has."""
    counted_for: str | None = None
    counted: int = 0
    """How many of its minutes are in the total of the task `counted_for`."""


class TableLine(NamedTuple):
    number: int
    cells: list[str]
    columns: Sequence[str]
    """The meaning of each cell, by the header above. That of a person's own column is empty."""
    is_header: bool


class Log(NamedTuple):
    rows: list[LogRow]
    problems: list[tuple[int, str, str]]
    """The line, the key of a message, and the text at fault."""


class _Unreadable(Exception):
    """Its arguments are the key of a message, and the text at fault."""


def read_log(note: Note, day_first: bool) -> Log:
    """Return the rows of a note of the log, and name the lines that are not counted."""
    log, in_table = Log([], []), set()
    for line in list_table_lines(note):
        in_table.add(line.number)
        if line.is_header or not any(line.cells):
            continue
        try:
            log.rows.append(_read_row(note.path, line, day_first))
        except _Unreadable as error:
            key, text = error.args
            log.problems.append((line.number, key, text))
    for number, text in _list_text_lines(note):
        if number not in in_table and (_BEGINS_WITH_A_DAY.match(text) or MARK in text):
            log.problems.append((number, "time.not_a_row", one_line(COMMENT.sub("", text))))
    return _without_duplicates(note, log)


def list_table_lines(note: Note) -> Iterator[TableLine]:
    """Return the lines of a note's tables. With no header, the columns are the usual ones."""
    columns: Sequence[str] = COLUMNS
    for number, text in _list_text_lines(note):
        cells = split_cells(text)
        if len(cells) < 2 or (len(cells) < 3 and not text.lstrip().startswith("|")):
            continue
        named = [_COLUMN_OF.get(fold(_unstyled(cell)), "") for cell in cells]
        names_columns = "day" in named and "length" in named
        if names_columns:
            columns = named
        is_rule = all(re.fullmatch(r":?-+:?", cell) for cell in cells)
        yield TableLine(number, cells, columns, names_columns or is_rule)


def split_cells(text: str) -> list[str]:
    """Return the cells of a row, as they are written. Its outer bars may be missing."""
    inside = re.sub(r"(?<!\\)\|$", "", text.strip().removeprefix("|"))
    return [cell.strip() for cell in re.split(r"(?<!\\)\|", inside)]


def _list_text_lines(note: Note) -> Iterator[tuple[int, str]]:
    skipped, is_fenced = front_matter_length(note.lines), False
    for number, text in enumerate(note.lines[skipped:], skipped + 1):
        is_fenced ^= is_fence(text)
        if not is_fenced:
            yield number, text


def _read_row(path: str, line: TableLine, day_first: bool) -> LogRow:
    comment = COMMENT.search(" ".join(line.cells))
    written = (one_line(COMMENT.sub("", cell)) for cell in line.cells)
    cells = dict.fromkeys(COLUMNS, "") | dict(zip(line.columns, written, strict=False))
    if any(line.cells[len(line.columns) :]):
        raise _Unreadable("time.too_many_cells", cells["title"])
    moment = read_moment(_unstyled(cells["day"]), day_first)
    if moment is None:
        raise _Unreadable("time.bad_day", cells["day"])
    start = _read_start(_unstyled(cells["start"])) or moment[1]
    length = fold(_unstyled(cells["length"]))
    running, offset = _RUNNING.fullmatch(length), None
    if running and start is None:
        raise _Unreadable("time.bad_start", cells["start"])
    if running and running[1]:
        offset = int(running[1] + "1") * (int(running[2]) * 60 + int(running[3]))
    row = LogRow(
        path=path,
        line=line.number,
        day=moment[0],
        start=start,
        minutes=None if running or length == UNKNOWN_LENGTH else _read_minutes(length),
        running=bool(running),
        utc_offset=offset,
        title=_as_text(cells["title"]),
        project=link_target(_as_text(cells["project"])) or None,
        context=_as_text(cells["context"]).lstrip("@") or None,
        task_id=_unstyled(cells["id"]).lower().removeprefix("t-") or None,
    )
    if comment:
        return row._replace(key=comment[1], counted_for=comment[2], counted=int(comment[3]))
    return row


def _read_start(text: str) -> time | None:
    if not text.strip("-–—"):
        return None
    start = read_time(re.sub(r"(?<=:[0-9]{2}):[0-9]{2}", "", text))
    if start is None:
        raise _Unreadable("time.bad_start", text)
    return start


def _read_minutes(text: str) -> int:
    minutes = 0 if text == "0" else read_length(text)
    if clock := re.fullmatch(r"([0-9]{1,2}):([0-5][0-9])", text):
        minutes = int(clock[1]) * 60 + int(clock[2])
    if minutes is None or minutes > DAY_MINUTES:
        raise _Unreadable("time.bad_length", text)
    return minutes


def _unstyled(cell: str) -> str:
    return cell.strip("*_` ")


def _as_text(cell: str) -> str:
    return unescape(cell.replace("\\|", "|"))


def _without_duplicates(note: Note, log: Log) -> Log:
    """Keep one version of each sitting, of which a merge may have left two.

    A row that was copied and then changed is another sitting, which no total has yet.
    """
    in_conflict = {position + 1 for hunk in find_hunks(note.lines) for position in hunk.whole}
    kept: list[LogRow] = []
    first_with: dict[str, LogRow] = {}
    # Of two versions of a timer, the one that knows most comes first.
    for row in sorted(log.rows, key=lambda row: (row.minutes is None, row.running)):
        first = first_with.setdefault(row.key, row) if row.key else row
        if first is row:
            kept.append(row)
        elif {first.line, row.line} <= in_conflict:
            continue
        elif _is_same_sitting(first, row):
            log.problems.append((row.line, "time.duplicate", str(first.line)))
        else:
            kept.append(row._replace(key=None, counted_for=None, counted=0))
    return Log(sorted(kept, key=lambda row: row.line), sorted(log.problems))


def _is_same_sitting(first: LogRow, row: LogRow) -> bool:
    if (first.day, first.start, first.task_id) != (row.day, row.start, row.task_id):
        return False
    return row.start is not None or row.minutes == first.minutes
