"""When a conversation is over, turn the facts that the person stated in it into cards, once."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from tenu.conversations.redaction import public_sentences
from tenu.core.errors import TenuError
from tenu.core.files import digest
from tenu.core.text import fold, one_line
from tenu.door.cards import Card
from tenu.inbox.sentences import split_sentences
from tenu.llm.prompts import Prompt
from tenu.memory.actions.facts import Remember
from tenu.memory.facts import fact_id
from tenu.memory.procedures import offer_fact
from tenu.memory.statements import find_fact
from tenu.workspace import Workspace

QUIET = timedelta(minutes=30)
_EXTRACT = (
    "List, in JSON, the lasting facts that this person states about themselves. Copy each word for"
    " word. Leave out questions, requests and passing moods. The list may be empty."
)


@dataclass
class _Facts:
    quotes: list[str]


def consolidate_ended(ws: Workspace, *, starting: bool = False) -> list[Card]:
    """Make cards of the facts in each conversation that has been quiet for half an hour.

    `starting` takes those that are not quiet yet too: a crash may have left them unfinished.
    """
    since = ws.clock.stamp(timedelta() if starting else -QUIET)
    over = ws.state.execute(
        "SELECT conversation FROM turns JOIN conversations ON conversations.id = conversation"
        " GROUP BY conversation HAVING max(turns.rowid) > consolidated AND max(at) <= ?",
        (since,),
    ).fetchall()
    return [card for (id,) in over for card in consolidate(ws, id)]


def consolidate(ws: Workspace, conversation: str) -> list[Card]:
    """Make cards of the facts stated in a conversation since this was last done.

    A card's id comes from its fact, so doing this again after a crash makes no second one.
    """
    sql = """SELECT turns.rowid, text, json_extract(details, '$.open') FROM turns
        JOIN conversations AS own ON own.id = conversation
        WHERE own.id = ? AND turns.rowid > consolidated"""
    fresh, cards = ws.state.execute(f"{sql} ORDER BY 1", (conversation,)).fetchall(), []
    said = "\n".join(text for _, text, is_open in fresh if is_open)
    for fact in dict.fromkeys(each.strip(" .") for each in _find_facts(ws, said)):
        id = "c" + digest(f"{conversation} {fact_id(fact)}".encode())[:9]
        action = Remember(fact, source=ws.say("chat.source"))
        result = offer_fact(ws, action, "model", id=id, conversation=conversation)
        if isinstance(result, Card) and result.status == "open":
            cards.append(result)
    sql = "UPDATE conversations SET consolidated = max(consolidated, ?) WHERE id = ?"
    ws.state.execute(sql, (fresh[-1][0] if fresh else 0, conversation))
    return cards


def _find_facts(ws: Workspace, said: str) -> Iterator[str]:
    sentences = [each.text for each in split_sentences(said) if len(each.text) <= 300]
    yield from filter(None, map(find_fact, sentences))
    rest = [each for each in sentences if not (find_fact(each) or each.endswith("?"))]
    if rest and ws.settings.llm_url:
        # The rules' facts stand without a model, and nobody is there to be told that it is down.
        with suppress(TenuError):
            if not (rest := public_sentences(ws.for_model, rest)):
                return
            prompt = Prompt(_EXTRACT, "\n".join(rest[-40:]), most_tokens=300)
            for quote in map(one_line, ws.models.ask_json("extract", prompt, _Facts).quotes[:5]):
                if len(quote.split()) >= 3 and any(fold(quote) in fold(each) for each in rest):
                    yield quote
