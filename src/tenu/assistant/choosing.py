"""Let a model choose the thing that some words are about, when they match none."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass

from tenu.core.errors import TenuError
from tenu.core.text import one_line
from tenu.kit.grammar.matching import Searcher
from tenu.kit.grammar.selection import Kind, Selection
from tenu.kit.grammar.things import Thing
from tenu.kit.grammar.words import Words
from tenu.kit.replying import Part, Request
from tenu.llm.prompts import Prompt

MOST_SHOWN_TO_A_MODEL = 30


@dataclass
class _Choice:
    number: int


def ask_model(request: Request, kinds: Sequence[Kind]) -> Generator[Part, None, Thing | None]:
    """Return the model's choice. It sees numbers, so it can name nothing that was not offered."""
    ws = request.ws
    if not request.has_model:
        return None
    offered = Searcher(ws.for_model).list_all(Selection(Words()), kinds)[:MOST_SHOWN_TO_A_MODEL]
    if not offered:
        return None
    lines = [f"{n}. {one_line(each.label())[:120]}" for n, each in enumerate(offered, 1)]
    system = "Give, in JSON, the number of the one item that the request is about, or 0 if none is."
    prompt = Prompt(system, "\n".join([*lines, f"Request: {request.text}"]), most_tokens=20)
    try:
        number = ws.models.ask_json("route", prompt, _Choice).number
    except TenuError as error:
        yield error.message
        return None
    return offered[number - 1] if 1 <= number <= len(offered) else None
