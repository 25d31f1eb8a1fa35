"""Read the words of something new: a task, a reminder or an event.

Its details are cut out wherever they stand. Its days and times are then read as those of
`tenu add` are, so that a phrase means the same in both.
"""

import re
from dataclasses import replace
from typing import NamedTuple

from tenu.index.task import REMINDER_CONTEXTS
from tenu.kit.grammar.amounts import may_be_a_time, read_minutes
from tenu.kit.grammar.parsing import find_parts
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.selection import Kind
from tenu.kit.grammar.values import Values
from tenu.kit.grammar.vocabulary import TESTS, count_leading, define, has, strip_trailing
from tenu.kit.grammar.words import Words, capitalise, read_words
from tenu.tasks.doubts import UnclearPhrase
from tenu.tasks.phrase import NewTask
from tenu.tasks.phrases.fields import last_day_of
from tenu.tasks.timing import TimingReader
from tenu.workspace import Workspace

define("JOINT", "to|about|for|of|that [i need to/i have to/i must/i should]|saying|:|,")
define("JOINT", "de|du|pour|que [je dois]|à")
define(
    "JOINT", "called|named|titled|appelé|appelée|intitulé|intitulée|qu'il faut [que je]|i need to"
)
define("JOINT", "afin (de/que je)|pour que je|qui (s'appelle/s'appellerait)")
define(
    "LOOSE END",
    "(is/are) [due]|à (faire/finir/rendre/déposer/caser)|the limit is|for|at|on|by|and|pour|à"
    "|et|,|:|due|it is|c'est|with|avec|de|which is|that is",
)
define(
    "BEFORE A DELAY", "in|within|dans|sous|d'ici|every|toutes les|at|à|vers|by|avant|before|after"
)
define("BEFORE A DELAY", "après|from|to|until|jusqu'à|entre|between|and|et|around|than")
define("AFTER A DELAY", "before|after|ago|from|early|later|earlier|avant|après|plus|à|a day|par")
TESTS["CLOCK"] = lambda word: bool(
    re.fullmatch(r"\d\d?(?:h(?:\d\d)?|:\d\d(?:[ap]m)?|[ap]m)|[ap]m|noon|midi", word.text)
)

_DOTTED_TIME = re.compile(r"^(?:for|at) (\d\d?)\.([0-5]\d)\b")
_DESCRIBING_TIME = re.compile(
    r"(?i)(\b(?:the|my|our|his|her|their) )(\d\d?(?::\d\d)? ?[ap]m|\d\d?:\d\d)(?= \w)"
    r"|(\b(?:(?:le|la|mon|ma|du|au) |l['’])[^\W\d][\w-]+ de )"
    r"(\d\d? ?h(?:\d\d)?)\b(?! à \d)"
)
_INFINITIVES = dict(
    entry.split()
    for entry in [
        "fasse faire",
        " prenne prendre",
        " aille aller",
        " envoie envoyer",
        " renvoie renvoyer",
        "\n    paie payer",
        " achète acheter",
        " rachète racheter",
        " appelle appeler",
        " rappelle rappeler",
        " finisse finir",
        "\n    écrive écrire",
        " relise relire",
        " lise lire",
        " réponde répondre",
        " rende rendre",
        " mette mettre",
        "\n    remplisse remplir",
        " sorte sortir",
        " voie voir",
        " nettoie nettoyer",
        " renouvelle renouveler",
        "\n    récupère récupérer",
        " règle régler",
        " prévienne prévenir",
        " emmène emmener",
        " amène amener",
        " dise dire",
        "\n    vende vendre",
        " choisisse choisir",
        " inscrive inscrire",
        " refasse refaire",
        " tonde tondre",
    ]
)


class New(NamedTuple):
    task: NewTask
    """Its title and its timing. For an event, the day and time are in `due` and `due_time`."""
    values: Values
    """Its other details."""
    phrase: str
    """Its words without those details."""


@rule("detail", '"for|pendant|pour|durant|de|of|lasting|spend"? amount "long"?')
def a_bare_length(said: Said) -> Values | None:
    """ "For half an hour", "a 30 minute", "d'une heure"."""
    amount = said.of("amount")
    minutes = read_minutes(amount)
    is_clear = said.words[0].text in ("for", "pendant", "durant", "lasting", "spend")
    if not minutes or (may_be_a_time(amount) and not is_clear):
        return None
    return Values(minutes=minutes, free_words=not is_clear)


def read_new(ws: Workspace, words: Words, kind: Kind, later: Values) -> New:
    """Read something new from its words, and from the values that were said after them."""
    words, values = cut_details(ws, words, kind)
    hearing = TimingReader(
        ws.clock.wall(), ws.conventions, of_reminder=kind == "reminder", of_event=kind == "event"
    )
    text = phrase = hearing.set_off_date(_DOTTED_TIME.sub(r"at \1:\2", words.text))
    # In "tickets for the 7pm show", the time is the show's. What is in backticks is not read.
    described = _DESCRIBING_TIME.search(text) if kind != "event" else None
    kept = (described[2] or described[4]) if described else ""
    if described:
        text = f"{text[: described.end() - len(kept)]}`{kept}`{text[described.end() :]}"
    task = hearing.read(text)
    title = task.title.replace(f"`{kept}`", kept) if kept else task.title
    values = values.updated_by(later)
    task = hearing.settle_time(task, [text, *map(_with_lead, values.timing)])
    task = replace(task, title=title if kind == "event" else tidy_title(title))
    is_named_later = kind == "event" and values.title
    with_values = _with_values(
        ws, task, replace(values, title=None) if is_named_later else values, kind
    )
    return New(with_values, values, phrase)


def has_a_title(ws: Workspace, words: Words) -> bool:
    """Tell that some words, which may be part of a phrase, say more than when and how long."""
    try:
        return bool(read_new(ws, words, "task", Values()).task.title)
    except UnclearPhrase:
        return False


def cut_details(ws: Workspace, words: Words, kind: Kind) -> tuple[Words, Values]:
    """Return the words without the details that this kind of thing has, and those details."""
    values = Values()
    for first, stop, detail in reversed(find_parts(ws, words, "detail")):
        is_looked_up = detail.slot or detail.beside
        rings_ahead = kind == "reminder" and detail.beside and detail.beside.gap
        is_of_kind = kind in detail.kinds and (kind == "event" or rings_ahead or not is_looked_up)
        if detail.minutes and detail.free_words:
            is_of_kind = _is_own_length(words, first, stop, kind)
        if (
            is_of_kind
            and not (detail.said & values.said)
            and (stop - first < len(words) or kind == "event")
        ):
            words, values = words.without(first, stop), values.updated_by(detail)
    return words, values


def tidy_title(title: str) -> str:
    """Return a title without the words that joined it to the request, with its capital."""
    title = re.sub(r"\s*\(\W*$|\(\W*\)", "", title)  # Its details stood in brackets.
    words = read_words(title)
    tidy = strip_trailing(words, "LOOSE END")
    for _ in range(2):
        tidy = tidy[count_leading(tidy, "JOINT") :]
    if len(tidy) == len(words) and not (len(words) == 1 and words[0].is_quoted):
        return capitalise(title)
    return capitalise(tidy.unquoted)


def as_infinitive(words: Words) -> Words:
    """Turn the verb of "il faut que j'appelle" into that of a title."""
    if not words:
        return words
    typed = words.typed(words[0]).lower()
    known = {read_words(form).folded: verb for form, verb in _INFINITIVES.items()}
    verb = known.get(words[0].text) or (f"{typed}r" if typed.endswith("e") else None)
    return words.keeping([words[0]._replace(mended=verb), *words[1:]])


def _is_own_length(words: Words, first: int, stop: int, kind: Kind) -> bool:
    """Tell a length from a delay, as in "in 20 minutes", and from the middle of a title."""
    before, after = words[:first], words[stop:]
    follows_article = before[-1:].text.lower() == "a" and not has(words[first:stop], "CLOCK")
    is_a_delay = strip_trailing(before, "BEFORE A DELAY") != before and not follows_article
    if is_a_delay or count_leading(after, "AFTER A DELAY"):
        return False
    said = words[first:stop]
    follows_comma = "," in words.message[before[-1].stop : said[0].start] if before else False
    is_short_hour = bool(re.fullmatch(r"\d+h(?:\d\d)?", said.folded))
    if kind == "event":
        follows_day = has(before[-1:], "TIME_WORD") and not has(before, "CLOCK")
        return not (is_short_hour and follows_day and not follows_comma)
    return kind == "task" and (follows_comma or has(said, "ROUGHLY") or not before)


def _with_lead(said: str) -> str:
    """Give "to 3" and "15h", which answer a question, as a phrase would have them."""
    said = re.sub(r"(?i)^(?:to|for|→) ", "", said)
    return f"at {said}" if re.fullmatch(r"\d\d?(?: ?[h:.] ?(?:\d\d)?)?", said) else said


def _with_values(ws: Workspace, task: NewTask, values: Values, kind: Kind) -> NewTask:
    task = replace(
        task,
        title=values.title or task.title,
        estimate_min=values.minutes or task.estimate_min,
        priority=values.priority or task.priority,
        project=values.project or task.project,
        context=REMINDER_CONTEXTS[ws.lang]
        if kind == "reminder"
        else values.context or task.context,
    )
    if kind == "task" and values.when and values.when.days and not task.day:
        task = replace(task, scheduled=values.when.days.first)
    if values.deadline and (due := last_day_of(values.deadline, ws.clock.today())):
        return replace(task, due=due, end_by=values.deadline.time_near(None) or task.end_by)
    return task
