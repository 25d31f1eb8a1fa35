"""How a specialist changes anything: through policy, as whoever read the message."""

from typing import Any

from tenu.assistant.parts import Parts, Request
from tenu.core.saying import joined
from tenu.door import queue
from tenu.door.cards import Card
from tenu.door.receipts import Receipt
from tenu.inbox.task_cards import describe_new_task, index_titles
from tenu.tasks.actions.writing import AddTask


def act(request: Request, action: object, *, confirm: bool = False, **about: Any) -> Parts:
    """Hand an action to the door, and yield what the reply must say of it.

    With `confirm`, it waits for a yes whatever policy says.
    """
    ws, origin = request.ws, request.origin
    about |= {"conversation": request.conversation}
    if isinstance(action, AddTask) and (confirm or origin != "chat"):
        about = describe_new_task(ws, action, index_titles(ws)) | about
    hand_over = queue.propose if confirm else queue.request
    yield from tell_result(hand_over(ws, action, origin, **about))


def tell_result(result: Receipt | Card) -> Parts:
    """Yield a card, or the summary of a receipt that changed nothing.

    A receipt that changed something is told by the reply itself.
    """
    if isinstance(result, Card):
        yield result
    elif not result.changed:
        yield joined(result.summary)
