"""Add a fact to the memory note, perhaps in the place of another."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tenu.core.errors import Invalid, TooLarge
from tenu.core.rows import RowChange
from tenu.core.saying import Message
from tenu.core.text import one_line
from tenu.door.catalogue import AGENTS, Outcome, handles
from tenu.door.stores import change_row
from tenu.memory.facts import HEADINGS, Section, fact_id, read_facts, write_fact
from tenu.memory.queries.facts import list_facts, memory_path
from tenu.memory.statements import guess_section
from tenu.memory.traces import Traces
from tenu.vault.draft import Draft
from tenu.vault.note import Note
from tenu.vault.sections import HEADING, after_text
from tenu.workspace import Workspace

LONGEST_FACT = 1_000


@dataclass(frozen=True)
class Remember:
    text: str
    section: Section | None = None
    """By default, it is guessed from the text."""
    source: str = ""
    replaces: str | None = None
    """The id of a fact that this one contradicts."""


@dataclass(frozen=True)
class ResetWeights:
    """Go back to the default weight of each section."""


@handles(Remember, "memory.remember", "add", callers=AGENTS, independent=True)
def remember(action: Remember, ws: Workspace, draft: Draft) -> Outcome:
    """Write a fact in its section of the memory note, and remove the one that it replaces."""
    text = one_line(action.text)
    if not re.search(r"[^\W_]", text):
        raise Invalid("memory.blank")
    if len(text) > LONGEST_FACT:
        raise TooLarge("memory.too_long", most=LONGEST_FACT)
    path = memory_path(ws)
    # The draft has what was remembered just before, but also what is private.
    facts = list_facts(ws) if ws.is_shared else read_facts(draft.note(path))
    known = {fact.id: fact for fact in facts}
    if fact_id(text) in known:
        return Outcome(Message("memory.known", text=text), {"fact": known[fact_id(text)]})
    note = draft.open(path, [f"# {ws.say('notes.memory_title')}"])
    if old := known.get(action.replaces or ""):
        remove_fact(draft, note, old.id)
    section = action.section or (old.section if old else guess_section(text))
    lines = draft.open_section(path, HEADINGS[section], ws.say(f"memory.section_{section}"))
    note = draft.existing(path)
    # It goes before any heading within the section, which may be about something else.
    within = (n for n in lines if HEADING.match(note.lines[n - 1]))
    end = after_text(note.lines, next(within, lines.stop), lines.start)
    written = write_fact(text, ws.clock.today(), action.source[:100] or ws.say("memory.by_you"))
    new = ["", written] if end == lines.start else [written]
    note = draft.replace(path, end, 0, new)
    fact = next((f for f in read_facts(note) if f.line == end + len(new) - 1), None)
    key = "memory.replaced" if old else "memory.remembered"
    summary = Message(key, text=text, old=old and old.text, path=path)
    return Outcome(summary, {"fact": fact}, retire_turns(ws, [old.text] if old else []))


def retire_turns(ws: Workspace, facts: Sequence[str]) -> list[RowChange]:
    """Keep the turns that state facts which no longer hold out of search, and so out of answers."""
    all_traces = [Traces(fact, memory_path(ws)) for fact in facts]
    turns = ws.state.execute("SELECT * FROM turns WHERE searchable").fetchall() if facts else []
    return [
        RowChange("turns", turn["id"], {"searchable": 1}, {"searchable": 0}, partial=True)
        for turn in turns
        if any(traces.blank_row("turns", dict(turn)) for traces in all_traces)
    ]


@handles(ResetWeights, "memory.reset", "change", http=["POST /memory/weights/reset"])
def reset_weights(action: ResetWeights, ws: Workspace, draft: Draft) -> Outcome:
    """Forget what the weights of memory's sections have learned from use."""
    last = ws.state.execute("SELECT coalesce(max(number), 0) FROM uses").fetchone()[0]
    change = change_row(ws, "resets", "weights", {"id": "weights", "last_use": last})
    return Outcome(Message("memory.reset"), rows=[change])


def remove_fact(draft: Draft, note: Note, id: str) -> None:
    """Take the lines of a fact out of the memory note."""
    for fact in reversed(read_facts(note)):
        if fact.id == id:
            draft.replace(note.path, fact.line, fact.last_line - fact.line + 1, [])
