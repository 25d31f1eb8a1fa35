"""How the chat changes anything: through policy, as whoever read the message."""

from collections.abc import Sequence
from dataclasses import replace

from tenu.core.errors import TooLarge
from tenu.door import queue
from tenu.door.actions.batch import MOST_CHANGES, batch
from tenu.inbox.task_cards import describe_new_task, index_titles
from tenu.kit.grammar.steps import Do
from tenu.kit.replying import Parts, Request, tell_result
from tenu.tasks.actions.writing import AddTask


def act(request: Request, asked: Do) -> Parts:
    """Hand an action to the door, and yield what the reply must say of it."""
    ws, origin = request.ws, "model" if asked.by_model else request.origin
    about = {**asked.about, "conversation": request.conversation}
    if isinstance(asked.action, AddTask) and (asked.confirm or origin != "chat"):
        about = describe_new_task(ws, asked.action, index_titles(ws)) | about
    hand_over = queue.propose if asked.confirm else queue.request
    yield from tell_result(hand_over(ws, asked.action, origin, **about))


def act_on_all(request: Request, asked: Sequence[Do]) -> Parts:
    """Hand over several actions as one, so that they have one card and one undo."""
    together: list[Do] = []
    for each in asked:
        if each.is_alone:
            yield from act(request, each)
        elif all(each.action != other.action for other in together):
            together.append(each)
    if len(together) > MOST_CHANGES:
        raise TooLarge("chat.too_many", n=len(together), most=MOST_CHANGES)
    if len(together) == 1:
        yield from act(request, together[0])
    elif together:
        if any(each.by_model for each in together):
            request = replace(request, origin="model")
        confirm = any(each.confirm for each in together)
        yield from act(request, Do(batch([each.action for each in together]), confirm))
