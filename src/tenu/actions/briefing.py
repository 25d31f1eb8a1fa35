"""Write a briefing as a note."""

from dataclasses import dataclass

from tenu.actions.generated import write_generated
from tenu.actions.kinds import Outcome, handles
from tenu.core.messages import Message
from tenu.vault.draft import Draft
from tenu.vault.escape import escape, escape_item
from tenu.views.briefing import gather_briefing
from tenu.views.review import Period
from tenu.workspace import Workspace


@dataclass(frozen=True)
class WriteBriefing:
    period: Period
    opening: str = ""
    """A model's words, which have passed the guard."""


@handles(WriteBriefing, "briefing.write", "add", routine=True)
def write_briefing(action: WriteBriefing, ws: Workspace, draft: Draft) -> Outcome:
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
