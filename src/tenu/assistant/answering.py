"""Read a message as the answer to the last reply: a yes, a no, a choice or a detail."""

import re
from collections.abc import Mapping
from dataclasses import replace

from tenu.assistant import grammar as g
from tenu.assistant.parts import Parts, Request, ask_which
from tenu.assistant.phrases import bare, fits, flatten, has
from tenu.assistant.specialists import outside, step_plans
from tenu.assistant.targets import when_in
from tenu.core.saying import Message, joined
from tenu.core.stems import count_words_in, key_words
from tenu.door.cards import Card
from tenu.door.queue import decide
from tenu.plan.queries.day import list_needing_yes
from tenu.when.repeat.finding import find_repeat
from tenu.when.schedule_words import spell_repeat
from tenu.workspace import Workspace

_ORDINALS = (
    "first|1st|premiere?|1ere?|1re",
    "second|2nd|deuxieme|seconde|2e|2eme",
    "third|3rd|troisieme|3e|3eme",
    "fourth|4th|quatrieme|4e",
    "fifth|5th|cinquieme|5e",
    "sixth|6th|sixieme|6e",
    "seventh|7th|septieme|7e",
    "eighth|8th|huitieme|8e",
)


def read_verdict(message: str) -> bool | None:
    """Return `True` for a message that is only a yes, `False` for only a no, else `None`."""
    text = message.strip()
    if fits(r"(?:merci|please|thanks|thank you)\W*", text):
        return None
    return fits(g.YES, text) if fits(f"{g.YES}|{g.NO}", text) else None


def read_answer(ws: Workspace, message: str, need: str, options: Mapping[str, str]) -> str | None:
    """Give what the message answers, or `None` if it is about something else."""
    text = bare(message)
    if (options or need == "when") and not fits(r"no \d", text):
        clauses = re.split(r"(?i)[,;]|(?<!anything)(?<!day) but | mais ", text)
        text = ",".join(each for each in clauses if not has(g.NEGATION, each)).strip()
    return _read_affirmed(ws, text, need, options) if text else None


def refuses(ws: Workspace, message: str, need: str, options: Mapping[str, str]) -> bool:
    """Tell whether the message says only which answer is not the one: "not Bob"."""
    rest, count = re.subn(rf"\b(?:{g.NEGATION})\b", "", flatten(bare(message)))
    return bool(count and _read_affirmed(ws, rest.strip(" ,"), need, options))


def _read_affirmed(ws: Workspace, text: str, need: str, options: Mapping[str, str]) -> str | None:
    if options:
        return _choose(ws, text, options)
    if need == "when":
        text = f"à {text}" if fits(r"\d\d? ?h(?: ?\d\d)?", text) else text
        all_day = has("all[ -]day|toute la journee", text)
        timely = all_day or when_in(ws, text) or find_repeat(spell_repeat(text))
        return text if timely and len(text.split()) <= 8 else None
    return text


def settle(request: Request, waiting: list[Card], *, approve: bool) -> Parts:
    """Approve or reject the card that waits. Among several, ask the person which."""
    if chosen := request.answers.get("card"):
        waiting = [card for card in waiting if card.id == chosen]
    if not waiting:
        yield Message("chat.nothing_pending")
        return
    if waiting[1:]:
        yield ask_which("card", {card.id: card.summary for card in waiting})
        yield from waiting
        return
    ws, card, told = request.ws, waiting[0], list[Message]()
    # The card listed these deferrals, and this yes is to it.
    confirmed = [change.task_id for change in list_needing_yes(ws, card)]
    receipt = decide(
        ws,
        card.id,
        approve=approve,
        corrections={"confirmed": confirmed} if confirmed else None,
        terminal=request.terminal,
        tell=told.append,
    )
    yield from told
    step_plan = card.quote if card.type == "step" else receipt.details.get("step_plan")
    if approve and step_plan:
        yield from step_plans.go_on(request, step_plan)
    query = card.payload.get("query")
    yield from outside.follow_up(replace(request, origin="model"), receipt, query)


def _choose(ws: Workspace, text: str, options: Mapping[str, str]) -> str | None:
    keys = [*options]
    around = r"(?:(?:the|number|no|option|le|la|numero) |#)?(?:{})(?: one)?"
    for position, (key, ordinal) in enumerate(zip(keys, _ORDINALS, strict=False), 1):
        if fits(around.format(f"{position}|{ordinal}"), text):
            return key
    if fits(around.format("last|derniere?"), text):
        return keys[-1]
    words = [word for word in key_words(text) if word not in ("one", "celle", "celui")]
    when = when_in(ws, text)
    day = joined(when.date if when.dated else when.time).text(ws.lang) if when else None

    fitting = [
        key
        for key, label in options.items()
        if (words and count_words_in(words, label) == len(words)) or (day and day in label)
    ]
    return fitting[0] if len(fitting) == 1 else None
