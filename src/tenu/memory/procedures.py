"""The way into and out of memory, for every surface: conflicts are looked for first."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from tenu.core.errors import NotFound, TenuError
from tenu.core.text import one_line
from tenu.door.cards import Card
from tenu.door.catalogue import Origin, Tool, procedure
from tenu.door.payloads import body_of
from tenu.door.queue import propose, request
from tenu.door.receipts import Receipt
from tenu.door.submitting import submit
from tenu.kit.for_agents import tell_agent
from tenu.memory.actions.facts import Remember
from tenu.memory.actions.forgetting import Forget, find_fact_to_forget
from tenu.memory.conflicts import find_conflict
from tenu.memory.erasing import erase_fact
from tenu.memory.facts import Section, fact_id
from tenu.memory.mentions import Mentions
from tenu.memory.queries.facts import list_facts
from tenu.workspace import Workspace

MOST_PLACES_NAMED = 10


def offer_fact(ws: Workspace, fact: Remember, origin: Origin, **about: Any) -> Receipt | Card:
    """Remember a fact, or queue its card, as policy says for this origin.

    A fact that conflicts with an older one waits as a card, whoever states it.
    """
    if fact_id(one_line(fact.text)) in {each.id for each in list_facts(ws)}:
        return submit(ws, fact, origin)  # It changes nothing, and says so.
    fact, columns = check_fact(ws, fact)
    hand_over = propose if fact.replaces else request
    return hand_over(ws, fact, origin, **about | columns)


def check_fact(ws: Workspace, fact: Remember) -> tuple[Remember, dict[str, Any]]:
    """Return a new fact with the one that it would replace, if any, and the columns of its card."""
    text = one_line(fact.text)
    known = [] if fact.section == "history" else list_facts(ws)
    old = find_conflict(text, known, is_decision=fact.section == "decisions")
    if old is None:
        return fact, {"type": "fact", "summary": ws.say("memory.card", text=text)}
    summary = ws.say("memory.contradiction", old=old.text, new=text)
    return replace(fact, replaces=old.id), {"type": "contradiction", "summary": summary}


def forget_fact(ws: Workspace, action: Forget, *, erase: bool = False) -> Receipt:
    """Forget a fact, and say which of the person's notes and captures still state it.

    The receipt that is given names the fact, this once. The one that is stored does not.
    """
    with ws.lock():
        fact = find_fact_to_forget(ws, action.fact)
        try:
            receipt = submit(ws, action)
        except NotFound:
            if not erase:
                raise
            receipt = Receipt(None, "memory.forget", "", ws.clock.now(), "person")
        if erase:
            erase_fact(ws, fact, action.fact)
    said = ws.say("memory.erased") if erase else ws.say("memory.forgot_this", text=fact.text)
    if places := _find_in_own_words(ws, Mentions(fact.text)):
        said = f"{said.rstrip('.')}. {ws.say('memory.still_in', places=places[:MOST_PLACES_NAMED])}"
    return replace(receipt, summary=said, undoable=receipt.undoable and not erase)


def _find_in_own_words(ws: Workspace, mentions: Mentions) -> list[str]:
    """Name the person's notes and captures that still seem to say a fact. They are not changed."""
    captures = ws.state.execute("SELECT id, text FROM inbox ORDER BY rowid")
    places = [id for id, text in captures if mentions.is_in(text)]
    for (path,) in ws.index.rows("SELECT path FROM notes WHERE name NOT NULL ORDER BY path"):
        with suppress(TenuError, OSError):
            note = ws.vault.read(path)
            if note and any(map(mentions.is_in, (path, *note.lines))):
                places.append(path)
    return places


NewFact: Any = body_of(Remember, "replaces")


@dataclass(frozen=True)
class Offered:
    """It was done, or it waits."""

    receipt: Receipt | None
    card: Card | None


@procedure("memory.add", "POST /memory")
def remember_from_request(ws: Workspace, body: NewFact) -> Offered:
    """Remember a fact. One that conflicts with an older fact waits as a card."""
    result = offer_fact(ws, Remember(**vars(body)), "person")
    return Offered(result, None) if isinstance(result, Receipt) else Offered(None, result)


@procedure("memory.suggest", tool=Tool("memory_add", "add"))
def remember_for_agent(
    ws: Workspace, text: str, section: Section | None = None, inferred: bool = False
) -> object:
    """Remember one lasting fact about the person, in their words. Set `inferred` if they did not
    state it: it then waits for their approval, as does one that conflicts with an older fact."""
    action = Remember(text, section, "agent")
    return tell_agent(ws, offer_fact(ws, action, "model" if inferred else "agent"))


@procedure("memory.forget", "DELETE /memory/facts/{id}")
def forget_from_request(ws: Workspace, action: Forget) -> Receipt:
    """Forget a fact. Erasing one is left to the terminal."""
    return forget_fact(ws, action)
