"""When a model claims to have done something, offer a card for it from the person's own words."""

from contextlib import suppress
from dataclasses import replace

from tenu.assistant.acting import act
from tenu.conversations.queries import find_conversation
from tenu.conversations.store import read_turns
from tenu.core.errors import TenuError
from tenu.door.cards import Card
from tenu.inbox.rules import triage
from tenu.kit.grammar.courtesy import drop_polite, is_question, tidy
from tenu.kit.grammar.parsing import load_grammar
from tenu.kit.grammar.steps import Do
from tenu.kit.grammar.values import Values
from tenu.kit.grammar.vocabulary import strip_leading
from tenu.kit.grammar.words import read_words
from tenu.kit.replying import Parts, Request
from tenu.memory.phrases import remember_fact
from tenu.tasks.actions.writing import AddTask
from tenu.tasks.phrase import NewTask
from tenu.tasks.phrases.new_things import read_new
from tenu.workspace import Workspace

LONGEST_TASK_WORDS = 30


def offer(request: Request) -> Parts:
    """Propose the fact or the task that the person's message holds, if it holds one.

    Nothing is taken from the model's sentence: its titles and dates are its own invention.
    """
    request, ws = replace(request, origin="model"), request.ws
    for found in triage(request.text, ws.clock.wall(), ws.conventions):
        if found.type == "fact":
            yield from remember_fact(request, found.task.title)
            return
    if task := _find_task(request):
        yield from act(request, Do(AddTask(**vars(task))))


def propose_task(ws: Workspace, id: str) -> Card:
    """Make a card for the last task spoken of in a conversation, or else for its last message."""
    find_conversation(ws, id)
    load_grammar()
    said = [turn.text for turn in read_turns(ws.state, id) if turn.role == "user"]
    requests = [Request(ws, id, text, origin="model") for text in reversed(said) if len(text) > 4]
    if not requests:
        raise TenuError("tasks.no_title")
    request = next((each for each in requests if _find_task(each)), requests[0])
    task = _find_task(request) or NewTask(tidy(read_words(request.text)).text[:200])
    (card,) = act(request, Do(AddTask(**vars(task)), about={"quote": request.text[:600]}))
    assert isinstance(card, Card)
    return card


def _find_task(request: Request) -> NewTask | None:
    ws, words = request.ws, drop_polite(tidy(read_words(request.text)))
    if len(words) < 2 or is_question(words):
        return None
    for found in triage(request.text, ws.clock.wall(), ws.conventions):
        if found.type in ("task", "reminder", "event"):
            return found.task
    with suppress(TenuError):
        task = read_new(ws, strip_leading(words, "NEED"), "task", Values()).task
        return task if len(words) <= LONGEST_TASK_WORDS and task.title and task.day else None
    return None
