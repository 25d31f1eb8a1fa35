"""Write a plan's note, and read what the person has since done to its blocks."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from tenu.actions.generated import last_generated, write_generated
from tenu.actions.kinds import Outcome, handles
from tenu.core.errors import NotFound
from tenu.core.messages import Message
from tenu.core.rows import RowChange
from tenu.planning.plan import Plan
from tenu.vault.draft import Draft
from tenu.vault.managed import SIGN, find_managed
from tenu.vault.note import Note
from tenu.views.plan_note import plan_path, write_plan_lines
from tenu.views.plans import current_plan, with_progress
from tenu.when.timed import Times, read_times
from tenu.workspace import Workspace


class BlockLine(NamedTuple):
    text: str
    sign: str
    ticked: bool
    times: Times
    words: str


@dataclass(frozen=True)
class WritePlanNote:
    date: date
    followed: tuple[str, ...] = ()
    """The lines whose tick or time has had its effect."""
    refused: tuple[str, ...] = ()


@handles(WritePlanNote, "plan.note", "add", routine=True)
def write_plan_note(action: WritePlanNote, ws: Workspace, draft: Draft) -> Outcome:
    if not (plan := current_plan(ws, action.date)):
        raise NotFound("plan.no_proposal", day=action.date)
    kept, rows = draft_plan_note(ws, draft, plan, action.followed, action.refused)
    return Outcome(Message("plan.note_written", day=action.date), {"kept": kept}, rows)


def draft_plan_note(
    ws: Workspace,
    draft: Draft,
    plan: Plan,
    followed: Collection[str] = (),
    refused: Collection[str] = (),
) -> tuple[list[str], list[RowChange]]:
    path = plan_path(ws, plan.date)
    edited = list(find_edited_blocks(ws, draft.note(path)))
    if any(now.text not in (*followed, *refused) for _, now in edited):
        return [], []  # A tick has only just come: it must be followed before it is written over.
    spent = [now.text for was, now in edited if now.text in followed and now.words == was.words]
    title = ws.say("plan.title", day=plan.date)
    lines = write_plan_lines(with_progress(ws, plan), ws.lang)
    kept, row = write_generated(ws, draft, path, title, lines, spent)
    return kept, [row]


def find_edited_blocks(ws: Workspace, note: Note | None) -> Iterator[tuple[BlockLine, BlockLine]]:
    """Give each block whose tick or time is not as Tenu wrote it: as it was, and as it is."""
    if note is None:
        return
    generated = last_generated(ws, note.path) or []
    texts = [note.lines[line - 1] for line in find_managed(note.lines) or ()]
    if not (changed := [text for text in texts if text not in generated]):
        return
    written = {line.sign: line for line in map(_read_block_line, generated) if line}
    for now in filter(None, map(_read_block_line, changed)):
        was = written.pop(now.sign, None)
        if was and (was.ticked, *_bounds(was)) != (now.ticked, *_bounds(now)):
            yield was, now


def _bounds(line: BlockLine) -> tuple[int, int | None]:
    return line.times.start, line.times.end


def _read_block_line(text: str) -> BlockLine | None:
    match = re.fullmatch(rf"\s*[-*+]\s+\[([ xX])\]\s+(.*){SIGN}(\S+) -->(.*)", text)
    if not match or not (times := read_times(match[2])):
        return None
    # The Tasks plugin adds a done date to whatever it ticks.
    after = re.sub(r"✅ \S+|\[completion:: \S+\]", "", match[4])
    words = f"{match[2][times.length :].strip()} {after.strip()}"
    return BlockLine(text, match[3], match[1] != " ", times, words)
