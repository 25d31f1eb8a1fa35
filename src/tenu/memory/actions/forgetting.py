"""Take a fact out of memory, and out of everything that would still show it."""

import json
from dataclasses import dataclass
from functools import partial

from tenu.core.errors import Conflict, NotFound
from tenu.core.packages import listeners
from tenu.core.rows import RowChange
from tenu.core.saying import Message
from tenu.door.catalogue import ASSISTANT, Outcome, handles
from tenu.memory.actions.facts import remove_fact
from tenu.memory.facts import Fact, read_facts
from tenu.memory.naming import find_named_facts
from tenu.memory.queries.facts import list_facts, memory_path
from tenu.memory.traces import Traces
from tenu.vault.draft import Draft
from tenu.vault.note import Note
from tenu.workspace import Workspace


@dataclass(frozen=True)
class Forget:
    fact: str
    """Its id, or words that no other fact has."""


@handles(Forget, "memory.forget", "delete", callers=ASSISTANT)
def forget(action: Forget, ws: Workspace, draft: Draft) -> Outcome:
    """Remove a fact from the memory note, and blank it wherever the state quotes it.

    Its receipt is sealed: it keeps the words for an undo, and shows them to nobody.
    """
    fact, path = find_fact_to_forget(ws, action.fact), memory_path(ws)
    if note := draft.note(path):
        remove_fact(draft, note, fact.id)
    traces = Traces(fact.text, path, action.fact).find(ws.state)
    # Briefings follow by themselves, and are not to come back by an undo.
    rows = [row for row in traces if row.table != "generated" and not _is_sealed(ws, row)]
    if not (draft.edits or rows):
        raise NotFound("memory.unknown", name=action.fact)
    summary = Message("memory.forgotten", text=fact.text)
    details = {"sealed": True, "forgotten": fact.id}
    return Outcome(summary, details, rows, then=partial(_announce, fact.id))


def find_fact_to_forget(ws: Workspace, named: str) -> Fact:
    """Return the one fact that an id or some words name.

    One that is no longer in the note may still be in receipts and conversations.
    """
    current = find_named_facts(list_facts(ws), named)
    found = current or find_named_facts(_list_former_facts(ws), named)
    if len(found) > 1:
        # The words of a fact that was forgotten are not shown again.
        shown = [f"{fact.id} ({fact.text})" if current else fact.id for fact in found[:8]]
        raise Conflict("memory.several", facts=shown)
    if not found:
        raise NotFound("memory.unknown", name=named)
    return found[0]


def _list_former_facts(ws: Workspace) -> list[Fact]:
    """Give every fact that a receipt shows to have been in the note."""
    path, lines = memory_path(ws), ["# Memory"]
    sql = "SELECT edits FROM receipts WHERE instr(edits, ?)"
    for (edits,) in ws.state.execute(sql, (path,)).fetchall():
        for edit in json.loads(edits):
            if edit["path"] == path:
                lines += [*edit["old"], "", *edit["new"], ""]
    return read_facts(Note(path, tuple(lines)))


def _is_sealed(ws: Workspace, change: RowChange) -> bool:
    sql = "SELECT 1 FROM receipts WHERE number = ? AND json_extract(details, '$.sealed')"
    return change.table == "receipts" and bool(ws.state.execute(sql, (change.id,)).fetchone())


def _announce(fact_id: str, ws: Workspace) -> None:
    for listener in listeners("fact forgotten"):
        listener(ws, fact_id)
