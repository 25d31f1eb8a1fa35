"""Capture a thought, and triage the inbox, from the chat."""

from tenu.core.saying import Message, joined
from tenu.door.cards import list_cards
from tenu.inbox.actions.captures import Capture
from tenu.inbox.procedures import triage_inbox
from tenu.kit.grammar.steps import Do, Results, Work, operation, phrase
from tenu.kit.replying import Progress

phrase("capture", '"+" text?', is_verbatim=True, weight=9)
phrase("triage", '"/ (triage/trier)|triage [my/the] inbox|tri~ (ma/la) boîte"', weight=9)


@operation("capture", "note")
def capture(work: Work) -> Results:
    """Keep all that follows the sign."""
    yield Do(Capture(work.request.text.strip()[1:].strip(), channel="chat"))


@operation("triage", "note")
def triage(work: Work) -> Results:
    """Turn the captures into cards."""
    yield Progress(Message("chat.triaging"))
    run = triage_inbox(work.ws, origin="chat")
    if not run:
        yield Message("inbox.nothing_to_triage")
        return
    if run.error:
        yield joined(run.error)
    yield from list_cards(work.ws, run.id)
