"""Tell what a message is about when the grammar cannot read it: by the classifier, or the model."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from tenu.conversations.queries import Route, RoutedBy
from tenu.core.errors import TenuError
from tenu.core.stems import split_words
from tenu.kit.grammar import courtesy
from tenu.kit.grammar.parsing import load_grammar
from tenu.kit.grammar.words import read_words
from tenu.llm.classifier import classify, list_features
from tenu.llm.prompts import Prompt
from tenu.workspace import Workspace

LONGEST_READ = 400
_SYSTEM = (
    "Give, in JSON, the route of this message to a personal assistant, from: {routes}."
    " `add` creates, `list` reads, and `change` completes, moves or deletes."
    " Questions and anything else are `conversation`."
)


class Routing(NamedTuple):
    route: Route
    by: RoutedBy
    confidence: float | None = None


@dataclass
class _Answer:
    route: Route


def route_message(ws: Workspace, message: str, *, may_ask_model: bool = True) -> Routing:
    """Return the route of a message, and what chose it."""
    routes, kinds = _classify(message)
    kind, other, *_ = sorted(kinds, key=kinds.__getitem__, reverse=True)
    best = max((route for route in routes if route.endswith(kind)), key=routes.__getitem__)
    settings, score = ws.settings, kinds[kind]
    if score >= settings.route_confidence and score - kinds[other] >= settings.route_margin:
        return Routing(best, "classifier", round(score, 2))
    try:
        prompt = Prompt(_SYSTEM.format(routes=", ".join(get_args(Route))), message, most_tokens=30)
        if settings.llm_url and may_ask_model:
            return Routing(ws.models.ask_json("route", prompt, _Answer).route, "model")
    except TenuError:
        pass  # Whatever answers meets the same model, and says what is wrong with it.
    return Routing("conversation", "default")


def chance_of(message: str, kind: Literal["add", "conversation"]) -> float:
    """Return the probability that a message asks to add something, or is only talk."""
    return _classify(message)[1][kind]


def _classify(message: str) -> tuple[dict[Route, float], dict[str, float]]:
    """Give the probability of each route, and of each kind of route.

    A message that may add a reminder or an event is sure to add something, and gets a card anyway.
    """
    routes, kinds = classify("router", describe(message)), defaultdict[str, float](float)
    for route, probability in routes.items():
        kinds[route.rpartition(".")[2]] += probability
    return routes, kinds


def describe(message: str) -> list[str]:
    """Return the features of a message that the classifier reads."""
    load_grammar()  # The features' own phrases tell which words are fillers.
    words = read_words(message[:LONGEST_READ])
    request = courtesy.drop_polite(courtesy.drop_fillers(courtesy.drop_greetings(words)))
    return list_features(split_words((request or words).text))
