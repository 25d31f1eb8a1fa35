"""Rewrite the generated part of a note, and keep whatever the person wrote in it."""

import json
import re
from collections.abc import Collection, Sequence

from tenu.actions.stores import change_row
from tenu.core.plain import to_json
from tenu.core.rows import RowChange, read_row
from tenu.vault.draft import Draft
from tenu.vault.managed import BEGIN, END, SIGN, find_managed
from tenu.workspace import Workspace


def last_generated(ws: Workspace, path: str) -> list[str] | None:
    row = read_row(ws.state, "generated", path)
    return json.loads(row["lines"]) if row else None


def write_generated(
    ws: Workspace, draft: Draft, path: str, title: str, lines: Sequence[str], spent: Collection[str]
) -> tuple[list[str], RowChange]:
    """Move the person's lines below the generated part, and give them, with what to remember.

    `spent` are lines that the person changed, and that have had their effect.
    """
    row = {"id": path, "lines": to_json(lines)}
    remembered = change_row(ws, "generated", path, row)
    note = draft.open(path, [f"# {title}", "", BEGIN, *lines, END])
    if (managed := find_managed(note.lines)) is None:
        draft.append(path, ["", BEGIN, *lines, END])
        return [], remembered
    former = last_generated(ws, path)
    known = {text.strip() for text in (*lines, *(former or ()), *spent, "")}
    theirs = [
        text
        for text in note.lines[managed.start - 1 : managed.stop - 1]
        # With no record of what was generated, Tenu's lines are told by their form.
        if text.strip() not in known and not (former is None and (SIGN in text or text[0] == ">"))
    ]
    kept = [_as_words(text) if SIGN in text else text for text in theirs]
    end = note.lines[managed.stop - 1]
    draft.replace(path, managed.start, len(managed) + 1, [*lines, end, *kept])
    return kept, remembered


def _as_words(text: str) -> str:
    """Quote a block's line, so that it becomes neither a second task nor an event."""
    return "> " + re.sub(rf"^\s*[-*+]\s| *{SIGN}.*?-->", "", text)
