"""Write a briefing as a note."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from tenu.core.errors import TenuError
from tenu.core.saying import Message
from tenu.door.catalogue import SCHEDULER, Outcome, handles
from tenu.door.submitting import submit
from tenu.memory.actions.forgetting import find_fact_to_forget
from tenu.memory.mentions import Mentions
from tenu.notes.generated import rewrite_generated, write_generated
from tenu.review.facts import Period
from tenu.review.queries.briefing import gather_briefing
from tenu.vault.draft import Draft
from tenu.vault.escape import escape, escape_item
from tenu.workspace import Workspace


@dataclass(frozen=True)
class WriteBriefing:
    period: Period
    opening: str = ""
    """A model's words, which have passed the guard."""


@handles(WriteBriefing, "briefing.write", "add", routine=True, callers=SCHEDULER)
def write_briefing(action: WriteBriefing, ws: Workspace, draft: Draft) -> Outcome:
    """Write the briefing of the day or of the week in its note."""
    briefing = gather_briefing(ws, action.period)
    opening = ws.say("briefing.opening", text=escape(action.opening))
    lines = [f"> {opening}", ""] if action.opening else []
    for topic in briefing.topics:
        items = [f"> - {escape_item(text)}" for text in topic.lines]
        lines += [f"> [!note] {topic.title}", *items, ""]
    name = f"{briefing.date:%G-W%V}" if action.period == "week" else briefing.date
    path = f"{ws.settings.folder}/Briefings/{name}.md"
    lines = lines or [f"> {ws.say('briefing.nothing')}", ""]
    row = write_generated(ws, draft, path, briefing.title, lines, ())[1]
    return Outcome(Message("briefing.written", path=path), {"path": path}, [row])


@dataclass(frozen=True)
class BlankBriefings:
    fact_id: str


@handles(BlankBriefings, "briefing.blank", "change", routine=True)
def draft_blanked_briefings(action: BlankBriefings, ws: Workspace, draft: Draft) -> Outcome:
    """Blank each mention of a forgotten fact in the generated parts of the briefings."""
    mentions, rows = Mentions(find_fact_to_forget(ws, action.fact_id).text), []
    blank = partial(mentions.blank, reworded=True)
    sql = "SELECT path FROM notes WHERE instr(path, ?) = 1 AND name NOT NULL"
    for (path,) in ws.index.rows(sql, (f"{ws.settings.folder}/Briefings/",)):
        rows += rewrite_generated(ws, draft, path, blank)
    return Outcome(Message("memory.briefings_blanked"), rows=rows)


def blank_briefings(ws: Workspace, fact_id: str) -> None:
    """Take a fact that was just forgotten out of the briefings' notes."""
    with suppress(TenuError, OSError):  # The fact is forgotten, even in a read-only vault.
        submit(ws, BlankBriefings(fact_id))
