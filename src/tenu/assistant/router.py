"""Route a message: by rules, else by the classifier, else by the model."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple, get_args

from tenu.assistant.phrases import bare
from tenu.assistant.rules import route_by_rule
from tenu.conversations.queries import Route, RoutedBy
from tenu.core.errors import TenuError
from tenu.core.stems import split_words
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


def route_message(ws: Workspace, message: str) -> Routing:
    """Return the route of a message, and what chose it."""
    if route := route_by_rule(ws, message):
        return Routing(route, "rule")
    best, score, second = _classify(message)
    settings = ws.settings
    if score >= settings.route_confidence and score - second >= settings.route_margin:
        return Routing(best, "classifier", round(score, 2))
    try:
        prompt = Prompt(_SYSTEM.format(routes=", ".join(get_args(Route))), message, most_tokens=30)
        if settings.llm_url:
            return Routing(ws.models.ask_json("route", prompt, _Answer).route, "model")
    except TenuError:
        pass  # The specialist that answers meets the same model, and says what is wrong with it.
    return Routing("conversation", "default")


def _classify(message: str) -> tuple[Route, float, float]:
    """Give the best route, the probability of its kind, and that of the next kind.

    A message that may add a reminder or an event is sure to add something, and gets a card anyway.
    """
    routes, kinds = classify("router", describe(message)), defaultdict[str, float](float)
    for route, probability in routes.items():
        kinds[route.rpartition(".")[2]] += probability
    kind, other, *_ = sorted(kinds, key=kinds.__getitem__, reverse=True)
    best = max((route for route in routes if route.endswith(kind)), key=routes.__getitem__)
    return best, kinds[kind], kinds[other]


def describe(message: str) -> list[str]:
    """Return the features of a message that the classifier reads."""
    return list_features(split_words(bare(message[:LONGEST_READ])))
