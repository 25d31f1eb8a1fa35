"""Settle on one target: by its words, by the model, or by asking."""

from collections.abc import Generator
from dataclasses import dataclass, replace

from tenu.assistant.parts import Part, Request, ask_which
from tenu.assistant.phrases import fits
from tenu.assistant.targets import Domain, Target, find_targets, list_targets
from tenu.core.errors import TenuError
from tenu.core.saying import Message
from tenu.core.text import one_line
from tenu.llm.prompts import Prompt

MOST_SHOWN_TO_A_MODEL = 30


@dataclass
class _Choice:
    number: int


def choose_target(
    request: Request, named: str, domain: Domain
) -> Generator[Part, None, tuple[Request, Target] | None]:
    """Return the task or event that is `named`, or yield a question and return `None`.

    The request that comes back with it has the origin of whoever chose.
    """
    ws, chosen = request.ws, request.answers.get("target")
    if not chosen and fits(r"it|that|this|le|la|ca", named):
        chosen = request.last_task
    fitting = find_targets(ws, named, domain, or_all=True)
    if chosen:
        fitting = [each for each in fitting or list_targets(ws, domain) if each.key == chosen]
    elif not fitting and (guess := (yield from _ask_model(request, domain))):
        return replace(request, origin="model"), guess
    if len(fitting) == 1 and (chosen or find_targets(ws, named, domain)):
        return request, fitting[0]
    if fitting:
        yield ask_which("target", {each.key: each.label for each in fitting})
    else:
        yield Message(f"chat.no_such_{domain}", name=named)
    return None


def _ask_model(request: Request, domain: Domain) -> Generator[Part, None, Target | None]:
    """It sees numbers, so it can name nothing that was not offered."""
    ws = request.ws
    if not ws.settings.llm_url:
        return None
    if not (offered := list_targets(ws.for_model, domain)[:MOST_SHOWN_TO_A_MODEL]):
        return None
    lines = [f"{n}. {one_line(each.label)[:120]}" for n, each in enumerate(offered, 1)]
    system = "Give, in JSON, the number of the one item that the request is about, or 0 if none is."
    prompt = Prompt(system, "\n".join([*lines, f"Request: {request.text}"]), most_tokens=20)
    try:
        number = ws.models.ask_json("route", prompt, _Choice).number
    except TenuError as error:
        yield error.message
        return None
    return offered[number - 1] if 1 <= number <= len(offered) else None
