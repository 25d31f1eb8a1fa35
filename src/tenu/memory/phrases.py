"""Remember and forget facts from the chat."""

from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.steps import Do, Results, Step, Work, operation, phrase
from tenu.kit.grammar.time_pieces import when_in
from tenu.kit.grammar.vocabulary import count_leading
from tenu.kit.grammar.words import capitalise
from tenu.kit.replying import Parts, Request, tell_result
from tenu.memory.actions.facts import Remember
from tenu.memory.actions.forgetting import Forget
from tenu.memory.procedures import offer_fact


@rule(
    "sentence",
    '"(remember/keep in mind/do not forget) that|remember :'
    "|(retiens/retenir/retenez/mémoris~/souviens-toi"
    "/rappelle-toi/n'oublie pas) (que/:)\" text",
    '"note [down] that|make a note that|not~ que" text',
)
def remember_that(said: Said) -> Step | None:
    """ "Remember that the gate code is 4412". "Note that I have to…" is a task."""
    text, is_note = said.of("text"), said.words[0].text.startswith(("not", "make"))
    if is_note and (count_leading(text, "NEED") or when_in(said.ws, text.text)):
        return None
    return Step("remember", texts={"text": text}, is_verbatim=True, weight=5)


phrase("forget", '"forget that|oubli~ que" text', is_verbatim=True, weight=5)
phrase("forget", '"forget about" text', weight=-4)


@operation("remember", "note")
def remember(work: Work) -> Results:
    """Remember a fact."""
    yield from remember_fact(work.request, work.step.text("text"))


def remember_fact(request: Request, fact: str) -> Parts:
    """Remember a fact, with the chat as its source."""
    action = Remember(capitalise(fact), source=request.ws.say("chat.source"))
    result = offer_fact(request.ws, action, request.origin, conversation=request.conversation)
    yield from tell_result(result)


@operation("forget", "note")
def forget(work: Work) -> Results:
    """Forget a fact, after a yes."""
    yield Do(Forget(work.step.text("text")))
