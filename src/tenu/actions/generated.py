"""Rewrite the generated part of a note, and keep whatever the person wrote in it."""

import re
from collections.abc import Collection, Sequence

from tenu.vault.draft import Draft
from tenu.vault.managed import BEGIN, END, SIGN, find_managed


def write_generated(
    draft: Draft, path: str, title: str, lines: Sequence[str], former: Collection[str] | None
) -> list[str]:
    """Move the person's lines below the generated part, and give them.

    `former` is what was last generated. If that is not known, Tenu's lines are told by their form.
    """
    note = draft.open(path, [f"# {title}", "", BEGIN, *lines, END])
    if (managed := find_managed(note.lines)) is None:
        draft.replace(path, len(note.lines) + 1, 0, ["", BEGIN, *lines, END])
        return []
    known = {text.strip() for text in (*lines, *(former or ()), "")}
    theirs = [
        text
        for text in note.lines[managed.start - 1 : managed.stop - 1]
        if text.strip() not in known and not (former is None and (SIGN in text or text[0] == ">"))
    ]
    # A block's line that was reworded is kept as words, so that it does not become a second task.
    kept = [re.sub(rf"\[.\] | *{SIGN}.*?-->", "", t) if SIGN in t else t for t in theirs]
    end = note.lines[managed.stop - 1]
    draft.replace(path, managed.start, len(managed) + 1, [*lines, end, *kept])
    return kept
