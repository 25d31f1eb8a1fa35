"""When a model claims to have done something, offer a card for it from the person's own words."""

from dataclasses import replace

from tenu.assistant import grammar as g
from tenu.assistant.acting import act
from tenu.assistant.additions import read_addition
from tenu.assistant.parts import Parts, Request
from tenu.assistant.phrases import bare, fits
from tenu.assistant.specialists import notes
from tenu.conversations.queries import find_conversation
from tenu.conversations.store import read_turns
from tenu.core.errors import TenuError
from tenu.door.cards import Card
from tenu.inbox.rules import triage
from tenu.tasks.actions.writing import AddTask
from tenu.tasks.phrase import NewTask
from tenu.workspace import Workspace


def offer(request: Request) -> Parts:
    """Propose the fact or the task that the person's message holds, if it holds one.

    Nothing is taken from the model's sentence: its titles and dates are its own invention.
    """
    request, ws = replace(request, origin="model"), request.ws
    for found in triage(request.text, ws.clock.wall(), ws.conventions):
        if found.type == "fact":
            yield from notes.remember(request, found.task.title)
            return
    if task := _find_task(request):
        yield from act(request, AddTask(**vars(task)))


def propose_task(ws: Workspace, id: str) -> Card:
    """Make a card for the last task spoken of in a conversation, or else for its last message."""
    find_conversation(ws, id)
    said = [turn.text for turn in read_turns(ws.state, id) if turn.role == "user"]
    requests = [Request(ws, id, text, origin="model") for text in reversed(said) if len(text) > 4]
    if not requests:
        raise TenuError("tasks.no_title")
    request = next((each for each in requests if _find_task(each)), requests[0])
    task = _find_task(request) or NewTask(bare(request.text)[:200])
    (card,) = act(request, AddTask(**vars(task)), quote=request.text[:600])
    assert isinstance(card, Card)
    return card


def _find_task(request: Request) -> NewTask | None:
    ws, text = request.ws, bare(request.text)
    length = len(text.split())
    if length < 2 or fits(f"{g.QUESTION}.*", text):
        return None
    for found in triage(request.text, ws.clock.wall(), ws.conventions):
        if found.type in ("task", "reminder", "event"):
            return found.task
    task = read_addition(request) if length <= 30 else None
    return task if task and task.title and task.day else None
