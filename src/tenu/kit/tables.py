"""Lay rows out as a table for the terminal."""

import shutil
import sys
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from tenu.core.text import printable

Cell = str | tuple[str, str]
"""Text, or text and its style. Neither is read as markup."""


def lay_out(heads: str, rows: Iterable[Sequence[Cell]], wrapped: Sequence[int]) -> list[str]:
    """Return the lines of a table, without its empty columns.

    `heads` are separated by `|`. Only the columns in `wrapped` give way on a narrow screen.
    """
    cells = [[(cell, "") if isinstance(cell, str) else cell for cell in row] for row in rows]
    used = [n for n in range(heads.count("|") + 1) if any(row[n][0] for row in cells)]
    table = Table(box=None, pad_edge=False, header_style="bold")
    for n in used:
        table.add_column(heads.split("|")[n], no_wrap=n not in wrapped, overflow="fold")
    for row in cells:
        table.add_row(*(Text(printable(row[n][0]), row[n][1]) for n in used))
    console = Console(width=shutil.get_terminal_size().columns if sys.stdout.isatty() else 400)
    with console.capture() as capture:
        console.print(table)
    return [line.rstrip() for line in capture.get().rstrip("\n").split("\n")]
