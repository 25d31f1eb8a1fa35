"""Word the card of a new task, for triage and for the chat alike."""

from typing import Any

from tenu.core.saying import Message, joined
from tenu.inbox.duplicates import Titles
from tenu.index.tables import OPEN
from tenu.index.task import REMINDER_CONTEXTS
from tenu.tasks.actions.writing import describe_task
from tenu.tasks.phrase import NewTask
from tenu.workspace import Workspace


def index_titles(ws: Workspace) -> Titles:
    """Return the titles of the open tasks, ready to be searched for a duplicate."""
    return Titles(ws.index.rows(f"SELECT id, title FROM tasks WHERE {OPEN}"))


def describe_new_task(ws: Workspace, task: NewTask, titles: Titles) -> dict[str, Any]:
    """Give the card's type and summary, and the open task that it probably repeats."""
    what = describe_task(task, ws)
    type = "reminder" if (task.context or "").lower() in REMINDER_CONTEXTS.values() else "task"
    said = [Message(f"cards.{type}" if what else "cards.bare_task", title=task.title, what=what)]
    if duplicate := titles.find_duplicate(task.title):
        said.append(Message("cards.likely_twin", title=duplicate[1]))
    repeated = duplicate[0] if duplicate else None
    return {"type": type, "summary": joined(*said).text(ws.lang), "duplicate_of": repeated}
