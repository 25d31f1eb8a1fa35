"""Read a message as the answer to the last reply: a yes, a no, a choice or a detail."""

import re
from collections.abc import Mapping
from dataclasses import replace

from tenu.actions.days import refresh_notes
from tenu.actions.queue import decide
from tenu.assistant import grammar as g
from tenu.assistant.parts import Ask, Parts, Request
from tenu.assistant.phrases import bare, flatten, has, match
from tenu.assistant.specialists import outside, step_plans
from tenu.assistant.targets import when_in
from tenu.core.messages import Message
from tenu.core.stems import key_words, split_words, stems
from tenu.views.cards import Card
from tenu.views.plans import view_proposal
from tenu.when.loose import spell_repeat
from tenu.when.repeat import find_repeat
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
    """Only a message that is a yes or a no, and nothing more."""
    text = message.strip()
    if match(r"(?:merci|please|thanks|thank you)\W*", text) is not None:
        return None
    return (
        True if match(g.YES, text) is not None else False if match(g.NO, text) is not None else None
    )


def read_answer(ws: Workspace, message: str, need: str, options: Mapping[str, str]) -> str | None:
    """Give what the message answers, or `None` if it is about something else."""
    text = bare(message)
    if (options or need == "when") and match(r"no \d", text) is None:
        clauses = re.split(r"(?i)[,;]|(?<!anything)(?<!day) but | mais ", text)
        text = ",".join(each for each in clauses if not has(g.NEGATION, each)).strip()
    return _read_affirmed(ws, text, need, options) if text else None


def refuses(ws: Workspace, message: str, need: str, options: Mapping[str, str]) -> bool:
    """Tell that the message says only which answer is not the one: "not Bob"."""
    rest, count = re.subn(rf"\b(?:{g.NEGATION})\b", "", flatten(bare(message)))
    return bool(count and _read_affirmed(ws, rest.strip(" ,"), need, options))


def _read_affirmed(ws: Workspace, text: str, need: str, options: Mapping[str, str]) -> str | None:
    if options:
        return _choose(ws, text, options)
    if need == "when":
        text = f"à {text}" if match(r"\d\d? ?h(?: ?\d\d)?", text) is not None else text
        all_day = has("all[ -]day|toute la journee", text)
        timely = all_day or when_in(ws, text) or find_repeat(spell_repeat(text))
        return text if timely and len(text.split()) <= 8 else None
    return text


def settle(request: Request, waiting: list[Card], *, approve: bool) -> Parts:
    """A yes is for one card. Among several, the person says which."""
    if chosen := request.answers.get("card"):
        waiting = [card for card in waiting if card.id == chosen]
    if not waiting:
        yield Message("chat.nothing_pending")
        return
    if waiting[1:]:
        options = {card.id: card.summary for card in waiting[:8]}
        yield Ask("card", Message("chat.which", shown=len(options), n=len(waiting)), options)
        yield from waiting
        return
    ws, card, corrections = request.ws, waiting[0], {}
    if card.type == "plan" and (
        proposal := view_proposal(ws, ws.clock.read(card.payload["date"]).date())
    ):
        # The card listed these deferrals, and this yes is to it.
        corrections = {"confirmed": [c.task_id for c in proposal.changes if c.needs_yes]}
    receipt = decide(
        ws, card.id, approve=approve, corrections=corrections, terminal=request.terminal
    )
    told: list[Message] = []
    refresh_notes(ws, [receipt], told.append)
    yield from told
    if approve and (
        path := card.quote if card.type == "step" else receipt.details.get("step_plan")
    ):
        yield from step_plans.go_on(request, path)
    yield from outside.follow_up(
        replace(request, origin="model"), receipt, card.payload.get("query")
    )


def _choose(ws: Workspace, text: str, options: Mapping[str, str]) -> str | None:
    keys = [*options]
    around = r"(?:(?:the|number|no|option|le|la|numero) |#)?(?:{})(?: one)?"
    for position, (key, ordinal) in enumerate(zip(keys, _ORDINALS, strict=False), 1):
        if match(around.format(f"{position}|{ordinal}"), text) is not None:
            return key
    if match(around.format("last|derniere?"), text) is not None:
        return keys[-1]
    words = [word for word in key_words(text) if word not in ("one", "celle", "celui")]
    when = when_in(ws, text)
    day = ws.say("log.sentences", parts=[when.date if when.dated else when.time]) if when else None

    def fits(label: str) -> bool:
        own = {stem for word in split_words(label) for stem in stems(word)}
        return bool(words and all(stems(word) & own for word in words)) or bool(
            day and day in label
        )

    fitting = [key for key, label in options.items() if fits(label)]
    return fitting[0] if len(fitting) == 1 else None
