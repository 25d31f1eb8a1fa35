"""Read a message as the answer to the last reply: a yes, a no, a choice or a detail."""

from collections.abc import Mapping
from dataclasses import replace

from tenu.assistant.phrases import outside
from tenu.core.saying import Message, joined
from tenu.core.stems import key_words, split_words
from tenu.door.cards import Card
from tenu.door.queue import decide
from tenu.kit.grammar.amounts import read_amount
from tenu.kit.grammar.courtesy import tidy
from tenu.kit.grammar.likeness import is_same_word
from tenu.kit.grammar.time_pieces import read_pieces, when_in
from tenu.kit.grammar.vocabulary import (
    count_leading,
    define,
    find,
    has,
    is_one,
    strip_leading,
    without,
)
from tenu.kit.grammar.words import Words, read_words
from tenu.kit.replying import EVERY_ONE, Parts, Request, ask_which
from tenu.plan.queries.day import list_needing_yes
from tenu.steps.phrases import go_on
from tenu.when.numerals import read_number, read_rank
from tenu.when.reader import Reader
from tenu.when.repeat.finding import find_repeat
from tenu.when.schedule_words import spell_repeat
from tenu.workspace import Workspace

LONGEST_WHEN = 10

define(
    "YES",
    """yes|yep|yeah|yup|y|ok|okay|sure|do it|go [ahead/for it]|approve|confirm|confirmed
    |correct|exactly|(sounds/looks) good|that is (right/it/fine/correct)|please do|oui|ouais
    |d'accord|vas-y|allez-y|fais-le|valide|je (confirme/valide)|confirme|c'est (bon/ça)
    |ça marche|exactement|tout à fait""",
)
define("NEITHER", "(neither/none) [one/of them/of these/of those]|(aucun/aucune) [des deux]")
define("NEITHER", "ni (l'un/l'une) ni l'autre")
define(
    "NOT THAT", "no|nope|nah|n|cancel|never mind|do not|forget it|leave it|non|annule|laisse tomber"
)
define(
    "AROUND A VERDICT", ",|.|!|please|thanks|thank you|merci|stp|svp|perfect|great|parfait|super"
)
define("REFUSING", "not|no|never|except|other than|anything but|any day but|impossible|pas|non|ne")
define("REFUSING", "jamais|sauf|autre que")
define("BUT", ",|;|but|mais")
define("AROUND A CHOICE", "the|one|s|number|no|option|le|la|numéro|celle|celui|#")
define(
    "EACH", "both [of them]|all [of them/three]|les (deux/trois)|tous [les deux]|toutes [les deux]"
)


def read_verdict(message: str) -> bool | None:
    """Return `True` for a message that is only a yes, `False` for only a no, else `None`."""
    words, said = read_words(message), set[str]()
    while words:
        count, name = max(
            (count_leading(words, name), name)
            for name in ("YES", "NOT THAT", "NEITHER", "AROUND A VERDICT")
        )
        if not count:
            return None
        words = words[count:]
        said.add(name)
    said.discard("AROUND A VERDICT")
    return said == {"YES"} if said and ("YES" not in said or len(said) == 1) else None


def read_answer(ws: Workspace, message: str, need: str, options: Mapping[str, str]) -> str | None:
    """Give what the message answers, or `None` if it is about something else."""
    words = read_words(message)
    if (options or need == "when") and not (
        words[:1].folded == "no" and words[1:].folded.isdigit()
    ):
        refusals = find(words, "REFUSING")
        cuts = [cut for cut in find(words, "BUT") if not any(a <= cut[0] < b for a, b in refusals)]
        edges = [0, *(edge for cut in cuts for edge in cut), len(words)]
        clauses = [words[first:stop] for first, stop in zip(edges[::2], edges[1::2], strict=True)]
        kept = [each for each in clauses if not has(each, "REFUSING")]
        words = words if len(kept) == len(clauses) else sum(kept, words[:0])
    if not options and need == "title":
        return strip_leading(words, "CALLED").text or None
    return _read_affirmed(ws, tidy(words), need, options)


def refuses(ws: Workspace, message: str, need: str, options: Mapping[str, str]) -> bool:
    """Tell whether the message says only which answer is not the one: "not Bob"."""
    words = read_words(message)
    rest = without(words, "REFUSING")
    return rest != words and bool(_read_affirmed(ws, tidy(rest), need, options))


def _read_affirmed(
    ws: Workspace, words: Words, need: str, options: Mapping[str, str]
) -> str | None:
    if not words:
        return None
    if options:
        return EVERY_ONE if is_one(words, "EACH") else _choose(ws, words, options)
    text = words.text
    if need == "amount":
        amounts = (words[a:b] for a in range(len(words)) for b in range(len(words), a, -1))
        return next((each.text for each in amounts if read_amount(each)), None)
    if need == "when":
        is_a_moment = has(words, "ALL DAY") or read_pieces(ws, words)[1] or when_in(ws, text)
        is_a_shift = read_amount(strip_leading(words, "AMOUNT_LEAD"))
        is_timely = is_a_moment or is_a_shift or find_repeat(spell_repeat(text))
        return text if is_timely and len(words) <= LONGEST_WHEN else None
    return text


def settle(request: Request, waiting: list[Card], *, approve: bool) -> Parts:
    """Approve or reject the card that waits. Among several, ask the person which."""
    chosen = request.answers.get("0 card")
    if chosen:
        waiting = [card for card in waiting if chosen in (card.id, EVERY_ONE)]
    if not waiting:
        yield Message("chat.nothing_pending")
    elif waiting[1:] and not chosen:
        yield ask_which("card", {card.id: card.summary for card in waiting})
        yield from waiting
    else:
        for card in waiting:
            yield from _decide(request, card, approve=approve, alone=len(waiting) == 1)


def _decide(request: Request, card: Card, *, approve: bool, alone: bool) -> Parts:
    ws, told = request.ws, list[Message]()
    # The card listed these deferrals, and this yes is to it.
    confirmed = [change.task_id for change in list_needing_yes(ws, card)]
    receipt = decide(
        ws,
        card.id,
        approve=approve,
        corrections={"confirmed": confirmed} if confirmed else None,
        terminal=request.terminal,
        alone=alone,
        tell=told.append,
    )
    yield from told
    step_plan = card.quote if card.type == "step" else receipt.details.get("step_plan")
    if approve and step_plan:
        yield from go_on(ws, step_plan)
    query = card.payload.get("query")
    yield from outside.follow_up(replace(request, origin="model"), receipt, query)


def _choose(ws: Workspace, words: Words, options: Mapping[str, str]) -> str | None:
    keys = [*options]
    core = words.keeping(
        w for n, w in enumerate(words) if not has(words[n : n + 1], "AROUND A CHOICE")
    )
    text = core.folded.lstrip("#") or words[-1].text
    for read in (read_rank, read_number):
        reader = Reader({"seconde": "2", "1re": "1"}.get(text, text))
        position = read(reader)
        if position and reader.done and position <= len(keys):
            return keys[position - 1]
    if is_one(core, "RANK -1"):
        return keys[-1]
    when = when_in(ws, core.text.rstrip("'’"))
    day = joined(when.date if when.dated else when.time).text(ws.lang) if when else None
    named = key_words(core.text)

    def fits(label: str) -> bool:
        own = split_words(label)
        has_words = all(any(is_same_word(word, each) for each in own) for word in named)
        return bool((named and has_words) or (day and day in label))

    fitting = [key for key, label in options.items() if fits(label)]
    return fitting[0] if len(fitting) == 1 else None
