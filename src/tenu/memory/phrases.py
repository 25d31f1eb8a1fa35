"""Remember and forget facts from the chat."""

from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.steps import Do, Results, Step, Work, operation, phrase
from tenu.kit.grammar.time_pieces import when_in
from tenu.kit.grammar.vocabulary import count_leading, define, is_one
from tenu.kit.grammar.words import capitalise
from tenu.kit.replying import EVERY_ONE, Parts, Request, ask_which, tell_result
from tenu.memory.actions.facts import Remember
from tenu.memory.actions.forgetting import Forget
from tenu.memory.naming import find_named_facts
from tenu.memory.procedures import offer_fact
from tenu.memory.queries.facts import list_facts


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
define("NOTHING IN MEMORY", "it|that|this|them|all|everything|ça|cela|le|la|les|tout|pas|moi")
define("WHAT IS KNOWN", "who|where|what you know|qui|où|ce que tu sais")
define("OWN OR KNOWN", "my|our|what|who|where|everything|mon|ma|mes|notre|nos|ce que|qui|où|tout")


@rule("sentence", '"forget [about]|oubli~" text')
def forget_what_is_known(said: Said) -> Step | None:
    """ "Forget my dentist" is about a fact. "Forget the dentist" is first an appointment."""
    text = said.of("text")
    if is_one(text, "NOTHING IN MEMORY"):
        return None
    if not find_named_facts(list_facts(said.ws), text.text):
        is_of_a_fact = count_leading(text, "WHAT IS KNOWN")
        return Step("forget", texts={"text": text}, weight=-4) if is_of_a_fact else None
    weight = 5 if count_leading(text, "OWN OR KNOWN") else -4
    return Step("forget", texts={"text": text}, weight=weight)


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
    """Forget a fact, after a yes. If the words fit several, ask which."""
    named, chosen = work.step.text("text"), work.request.answers.get("target")
    facts = find_named_facts(list_facts(work.ws), named)
    if len(facts) < 2:
        yield Do(Forget(named))
    elif chosen:
        wanted = [fact for fact in facts if chosen in (fact.id, EVERY_ONE)]
        yield from (Do(Forget(fact.id), is_alone=True) for fact in wanted)
    else:
        yield ask_which("target", {fact.id: fact.text for fact in facts})
