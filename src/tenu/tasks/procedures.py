"""Add a task from a request, and take an agent's changes to one."""

from datetime import date
from typing import Any

from tenu.door.catalogue import Tool, procedure
from tenu.door.payloads import body_of
from tenu.door.receipts import Receipt
from tenu.door.submitting import submit
from tenu.kit.calling import Phrase
from tenu.kit.for_agents import ask_for_agent
from tenu.tasks.actions.status import CompleteTasks
from tenu.tasks.actions.writing import AddTask, EditTasks
from tenu.tasks.finding import find_task
from tenu.workspace import Workspace

Fields: Any = body_of(AddTask)
Changes: Any = body_of(EditTasks, "ids", "keep_id")


@procedure("task.add", "POST /tasks")
def add_from_request(ws: Workspace, body: Phrase | Fields) -> Receipt:
    """Add a task, from a phrase or from its fields."""
    if isinstance(body, Phrase):
        return submit(ws, AddTask.from_phrase(ws, body.text))
    return submit(ws, AddTask(**vars(body)))


@procedure("task.update", tool=Tool("task_update", "change"))
def ask_to_edit(ws: Workspace, id: str, changes: Changes) -> object:
    """Set any field of a task, with exact dates; `clear` removes fields. `seen` has values as you
    saw them, and refuses the change if they differ. If `done` is false, it waits as a card."""
    return ask_for_agent(ws, EditTasks(_whole_id(ws, id), **vars(changes)))


@procedure("task.complete", tool=Tool("task_complete", "change"))
def ask_to_complete(ws: Workspace, id: str, on: date | None = None) -> object:
    """Ask to tick a task. If `done` is false, it waits as a card, and is still open."""
    return ask_for_agent(ws, CompleteTasks(_whole_id(ws, id), on))


def _whole_id(ws: Workspace, id: str) -> tuple[str]:
    """By the time that a card is approved, `NOTE.md:LINE` may be another task."""
    return (find_task(ws.index, ws.vault, ws.clock.today(), id).id,)
