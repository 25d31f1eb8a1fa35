"""Write a plan's note, and read what the person has since done to its blocks."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, NamedTuple, Protocol

from tenu.core.errors import NotFound, TenuError
from tenu.core.rows import RowChange
from tenu.core.saying import Message, Tell
from tenu.door.catalogue import Outcome, handles
from tenu.door.receipts import Receipt
from tenu.door.submitting import submit
from tenu.notes.generated import add_to_stamp, read_generated, write_generated
from tenu.plan.note_lines import block_line, plan_path, write_plan_lines
from tenu.plan.plan import Block, Plan
from tenu.plan.progress import with_progress
from tenu.plan.queries.day import current_plan
from tenu.plan.stored import read_agreed
from tenu.vault.draft import Draft
from tenu.vault.managed import SIGN
from tenu.vault.note import Note
from tenu.vault.stamps import AGREED, checksum
from tenu.when.clock_times import Times, read_times
from tenu.workspace import Workspace

if TYPE_CHECKING:
    from tenu.door.cards import Card

FOLLOW_UP = "wait"
# The Tasks plugin adds a done date to whatever it ticks.
_DONE_DATE = re.compile(r"\s*(?:✅ \S+|\[completion:: \S+\])")


class OnDay(Protocol):
    """Any action that concerns one day's plan."""

    @property
    def date(self) -> date:
        """The day of the plan."""


class BlockLine(NamedTuple):
    text: str
    sign: str
    ticked: bool
    times: Times
    words: str


class BlockEdit(NamedTuple):
    was: BlockLine
    now: BlockLine
    meaning: str | None
    """Of a tick in another machine's plan: `FOLLOW_UP`, the minutes then left, or "" for done."""


@dataclass(frozen=True)
class WritePlanNote:
    date: date
    followed: tuple[str, ...] = ()
    """The lines whose tick or time has had its effect."""
    refused: tuple[str, ...] = ()


@handles(WritePlanNote, "plan.note", "add", routine=True)
def write_plan_note(action: WritePlanNote, ws: Workspace, draft: Draft) -> Outcome:
    """Bring a day's note up to date with its plan."""
    if not (plan := current_plan(ws, action.date)):
        if not (action.followed or action.refused):
            raise NotFound("plan.no_proposal", day=action.date)
        # The plan is another machine's.
        add_to_stamp(draft, plan_path(ws, action.date), action.followed)
        return Outcome(Message("plan.note_written", day=action.date), {"kept": []})
    details, rows = draft_plan_note(ws, draft, plan, action.followed, action.refused)
    return Outcome(Message("plan.note_written", day=action.date), details, rows)


def draft_plan_note(
    ws: Workspace,
    draft: Draft,
    plan: Plan,
    followed: Collection[str] = (),
    refused: Collection[str] = (),
) -> tuple[dict[str, object], list[RowChange]]:
    """Draft a plan's note, unless it holds an edit that must be followed first.

    Give the details for a receipt, such as the person's lines that were `kept`, and the rows.
    """
    path = plan_path(ws, plan.date)
    note = draft.note(path)
    edited = list(find_edited_blocks(ws, note))
    if any(edit.now.text not in (*followed, *refused) for edit in edited):
        # A tick has only just come: it must be followed before it is written over.
        return {"kept": []}, []
    stored = read_agreed(ws.state, plan.date)
    is_agreed = plan.status != "proposed" and not (stored and stored.fate == "ignored")
    if note and not is_agreed:
        part = read_generated(ws, note)
        if part.own is None and (AGREED in part.marks or (part.marks and plan.status == "closed")):
            add_to_stamp(draft, path, followed)
            return {"kept": [], "agreed_elsewhere": plan.status == "proposed"}, []
    spent = [now.text for was, now, _ in edited if now.text in followed and now.words == was.words]
    title, plan = ws.say("plan.title", day=plan.date), with_progress(ws, plan)
    marks = {checksum(block_line(block)): _meaning_of_tick(block) for block in plan.work}
    if is_agreed:
        marks[AGREED] = ""
    lines = write_plan_lines(plan, ws.lang)
    kept, row = write_generated(ws, draft, path, title, lines, spent, marks)
    return {"kept": kept}, [row]


def find_edited_blocks(ws: Workspace, note: Note | None) -> Iterator[BlockEdit]:
    """Give each block whose tick or time is not as Tenu wrote it.

    In a plan that another machine wrote, only ticks are known for what they are.
    """
    if note is None:
        return
    part = read_generated(ws, note)
    if not (changed := [text for text in part.lines if not part.is_generated(text)]):
        return
    written = {line.sign: line for line in map(_read_block_line, part.own or ()) if line}
    for now in filter(None, map(_read_block_line, changed)):
        if part.own is None:
            was = _before_tick(now)
            if was and checksum(was.text) in part.marks:
                yield BlockEdit(was, now, part.marks[checksum(was.text)])
        else:
            was = written.pop(now.sign, None)
            if was and (was.ticked, *_bounds(was)) != (now.ticked, *_bounds(now)):
                yield BlockEdit(was, now, None)


def _meaning_of_tick(block: Block) -> str:
    if block.follow_up:
        return FOLLOW_UP
    return f"{block.later_min}" if block.later_min else ""


def _before_tick(now: BlockLine) -> BlockLine | None:
    box = "[ ]" if now.ticked else "[x]"
    return _read_block_line(re.sub(r"\[[ xX]\]", box, _DONE_DATE.sub("", now.text), count=1))


def _bounds(line: BlockLine) -> tuple[int, int | None]:
    return line.times.start, line.times.end


def _read_block_line(text: str) -> BlockLine | None:
    match = re.fullmatch(rf"\s*[-*+]\s+\[([ xX])\]\s+(.*){SIGN}(\S+) -->(.*)", text)
    if not match or not (times := read_times(match[2])):
        return None
    after = _DONE_DATE.sub("", match[4])
    words = f"{match[2][times.length :].strip()} {after.strip()}"
    return BlockLine(text, match[3], match[1] != " ", times, words)


def write_note(ws: Workspace, action: OnDay, tell: Tell, origin: str = "person") -> Receipt | None:
    """Submit an action that writes the plan's note, or return `None` if that cannot be done.

    A note that cannot be written, in a read-only vault say, must not cost the plan.
    """
    path = plan_path(ws, action.date)
    try:
        receipt = submit(ws, action, origin)
    except (OSError, TenuError) as error:
        if isinstance(error, TenuError) and not error.message.key.startswith("vault."):
            raise
        cause = error.strerror if isinstance(error, OSError) else error.message
        tell(Message("plan.note_not_written", path=path, cause=cause))
        return None
    for text in receipt.details["kept"]:
        tell(Message("plan.line_kept", path=path, text=text))
    if not isinstance(action, WritePlanNote) and receipt.details.get("agreed_elsewhere"):
        tell(Message("plan.agreed_elsewhere", path=path))
    return receipt


def write_note_after(ws: Workspace, card: "Card", receipt: Receipt, tell: Tell) -> Receipt:
    """Bring a day's note up to date, once a card has changed its plan."""
    if day := receipt.details.get("plan"):
        write_note(ws, WritePlanNote(date.fromisoformat(day)), tell)
    return receipt
