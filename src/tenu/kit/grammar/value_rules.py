"""How values are said, in any order. Features add their own, such as a project or a place."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from tenu.kit.grammar.amounts import Amount, may_be_a_time, read_amount
from tenu.kit.grammar.periods import Moment, Period, read_moment, read_whole_period
from tenu.kit.grammar.rules import Said, means, rule
from tenu.kit.grammar.values import Aspect, Offset, Values
from tenu.kit.grammar.vocabulary import define, define_each, has, without
from tenu.kit.grammar.words import Words, capitalise
from tenu.when.repeat.finding import read_repeat
from tenu.when.schedule_words import spell_repeat
from tenu.when.steps import DAY, WEEK
from tenu.workspace import Workspace

SHORTEST_BARE_MINUTES = 10

field_of = define_each(
    "FIELD",
    {
        "title": "name|title|subject|nom|titre|intitulé|libellé",
        "minutes": "duration|length|[time] estimate|estimated (time/duration)|time allowed"
        "|estimation|durée"
        "|durée (estimée/prévue)|temps (estimé/prévu)|time needed|estimé",
        "deadline": (
            "deadline|due [date]|échéance|date (limite/butoir/d'échéance/de rendu/de remise)"
        ),
        "when": "time|date|day|date and time|scheduled date|heure|jour|horaire|date prévue",
        "start": "start [time/date]|beginning|début|(heure/date) de début",
        "end": "end [time]|finish time|fin|heure de fin",
        "priority": "priority|importance|priorité",
        "project": "project|projet",
        "context": "context|contexte",
        "place": "location|place|venue|address|room|lieu|endroit|adresse|salle",
        "repeat": "repeat [rule]|recurrence|repetition|frequency|récurrence|répétition|fréquence",
        "left_min": "time (left/remaining)|remaining time|temps restant|reste à faire",
    },
)
_lead_of = define_each(
    "AMOUNT_LEAD",
    {"by": "by|+|de|of", "to": "[down/up] to|à|jusqu'à|at|→", "for": "for|pendant|pour|durant|sur"},
)
_WAYS: dict[str, tuple[Aspect | None, int]] = {
    "later|later on|back|out|off|late|plus tard|après|de retard|en retard": ("time", 1),
    "earlier|sooner|early|plus tôt|avant|d'avance|en avance": ("time", -1),
    "forward|forwards|ahead": ("time", 0),
    "up": (None, -1),
    "longer|more|extra|de plus|en plus|plus (long/longue/longtemps)|supplémentaires": ("length", 1),
    "shorter|less|moins|de moins|en moins|plus (court/courte)": ("length", -1),
}
_way_of = define_each("WAY", {way: phrases for phrases, way in _WAYS.items()})
define("LINK", "to|as|into|is [now]|should be|will be|:|→|à|en|par|pour|au|est|sera|c'est|devient")
define(
    "TAKES",
    """[it/that/which] [will/should/would/is going to/s going to/might/may] [probably/only/now]
    (take/takes/last/lasts/run/runs) [me/for] [more like/closer to/about]|lasting|taking
    |[will] (need/needs)|[is] estimated [at]|estimate [of/it at/:]|duration [of/:]
    |[ça/il/elle/qui] [me] (prend/prendra/dure/durera)
    |[ça/il/elle/qui] (va/devrait) [me] (prendre/durer)|(j'en ai/y en a/il y en a) pour
    |(il faut/faut) compter|allow|(is/are) more like|durer|durée [de/:]
    |[est] (estimé/estimée) [à]|estimation [de/:]|prévois|prévoir|prévoyez|comptez|compte
    |compter|ne (dure/durera) que""",
)
define(
    "DUE",
    """[it is/is/are/is now/which is] due [date]
    |[with] [a/the/new] (deadline/due date/limit) [is/of/:/is now]
    |[avec] [une/l'/nouvelle/la] (échéance/date limite/deadline) [est/:/c'est]
    |[est/c'est] (à rendre/dû/à finir/à faire/à terminer/à déposer/à envoyer)""",
)
define(
    "STARTS",
    "[to/it/should/will/must/has to/needs to] [now] (start/starts/begin/begins)"
    "|(commence/commencer/débute)",
)
define(
    "STARTS",
    "[il/elle/ça] (commence/commencera/démarre)"
    "|(doit/doivent/va/vont/devra) (commencer/démarrer)|pour (commencer/qu'il commence)",
)
define(
    "ENDS",
    "[to/it/should/will/so it/so that it/must/has to/needs to] [now] (end/ends/finish"
    "/finishes)|ending",
)
define("ENDS", "(needs/has) to (run/go/last) (until/till)|doit durer jusqu'à")
define(
    "ENDS",
    "[should/must/will/to] (run/runs/go/goes/last/lasts) [on] (until/till)"
    "|(dure/durera/ira) jusqu'à",
)
define(
    "ENDS", "[pour/il/elle/ça/doit/va] (finir/finit/finira/terminer/se termine/se terminera)|fin"
)
define(
    "INSTEAD_OF",
    "instead of|rather than|[and] not|au lieu (de/du)|plutôt que [de/le]|à la place (de/du)"
    "|[et] (non/pas/non pas/non plus)",
)
define("MORE", "more|another|extra|additional")
define("MORE LIKE", "more like")
define("REPEATS", "every|each|daily|weekly|monthly|yearly|tous|toutes|chaque|weekdays|un|une")
define("CALLED", "called|named|titled|entitled|appelé|appelée|nommé|nommée|intitulé|intitulée")
define(
    "CALLED",
    "qui (s'appelle/s'appellerait/s'appellera)|with the (title/name)|(call/name/title) it"
    "|appelle-(le/la)",
)

TEXT_FIELDS: dict[str, Callable[[Workspace, Words], Values | None]] = {
    "title": lambda ws, words: Values(title=capitalise(words.unquoted), free_words=1),
    "minutes": lambda ws, words: _read_bare_minutes(words),
    "repeat": lambda ws, words: _read_repeat(words),
}
"""What reads the new value of a field that has been named, from any words."""


@rule("values", "value")
def one_value(said: Said) -> Values:
    """A value alone."""
    values: Values = said.parts["value"]
    return values


@rule("values", "value AND? values")
def more_values(said: Said) -> Values | None:
    """Several values, no two of which are for the same field."""
    first: Values = said.parts["value"]
    rest: Values = said.parts["values"]
    if (first.said & rest.said) - {"when"} or (first.offset and rest.timing == ("later",)):
        return None
    if first.shift and rest.when and rest.when.days:
        return None
    if first.when and rest.when and not _add_up(first.when, rest):
        return None
    if first.deadline and rest.when:  # They are two values here, and no correction.
        return replace(replace(first, deadline=None).updated_by(rest), deadline=first.deadline)
    return first.updated_by(rest)


def _add_up(first: Moment, rest: Values) -> bool:
    """A day and a time are two values only if another value stands between them."""
    assert rest.when
    clash = (first.days and rest.when.days) or (first.hour and rest.when.hour)
    return not clash and len(rest.said) > 1


@rule("value", "when")
def a_moment(said: Said) -> Values | None:
    """A day, a time or both."""
    moment = read_moment(said.ws, said.words)
    if moment is None:
        return None
    may_be_a_length = bool(moment.hour and moment.hour.either_half and not moment.days)
    return Values(when=moment, timing=(said.words.text,), free_words=may_be_a_length)


@rule("value", "DUE when", "STARTS when", "ENDS when")
def a_moment_with_a_role(said: Said) -> Values | None:
    """A deadline, a start or an end."""
    moment = read_moment(said.ws, said.of("when"))
    if moment is None or "DUE" in said:
        return moment and Values(deadline=moment)
    return Values(start=moment) if "STARTS" in said else Values(end=moment)


@rule("value", "AMOUNT_LEAD? amount WAY?")
def an_amount(said: Said) -> Values | None:
    """An amount by which to move or lengthen, or a new length."""
    amount = read_amount(said.of("amount"))
    if amount is None or may_be_a_time(said.of("amount")):
        return None
    lead: Literal["", "by", "to", "for"] = ""
    if "AMOUNT_LEAD" in said:
        lead = _lead_of(said.of("AMOUNT_LEAD"))  # type: ignore[assignment]
    aspect, direction = _way_of(said.of("WAY")) if "WAY" in said else (None, None)
    if _is_more(said.of("amount")):
        lead, direction = "by", 1
    return Values(offset=Offset(amount, lead, aspect), direction=direction)


@rule("value", "(STARTS | ENDS) amount WAY")
def a_start_or_end_moves(said: Said) -> Values | None:
    """ "Start an hour later", "finir 15 min plus tôt"."""
    amount, (_, direction) = read_amount(said.of("amount")), _way_of(said.of("WAY"))
    if not (amount and amount.minutes and direction):
        return None
    if "ENDS" in said:
        return Values(more_minutes=amount.minutes * direction, free_words=-1)
    return Values(shift=amount.times(direction), free_words=-1)


for _phrases, _step in {
    "(next/following) day|day after|lendemain|jour (suivant/d'après)": DAY,
    "day before|previous day|veille|jour (précédent/d'avant)": DAY * -1,
    "following week|week after|semaine (suivante/d'après)": WEEK,
    "week before|previous week|semaine (précédente/d'avant)": WEEK * -1,
}.items():
    means("value", Values(shift=Amount(step=_step), free_words=-1), f'"to|à|au"? THE? "{_phrases}"')


@rule("value", "WAY amount")
def a_bare_shift(said: Said) -> Values | None:
    """ "Back 15" is in minutes."""
    number, (aspect, direction) = said.of("amount").folded, _way_of(said.of("WAY"))
    if not (re.fullmatch(r"[1-9]?[05]", number) and int(number) and aspect == "time" and direction):
        return None
    return Values(shift=Amount(int(number) * direction), free_words=-2)


@rule("value", "WAY")
def a_way(said: Said) -> Values:
    """The "back" of "push it back an hour"."""
    return Values(direction=_way_of(said.words)[1], free_words=1)


@rule(
    "value",
    "TAKES amount WAY?",
    'AMOUNT_LEAD? amount "long|de durée|in (total/all)|au total|en tout"',
)
def a_length(said: Said) -> Values | None:
    """How long it takes, or how much longer."""
    amount = read_amount(said.of("amount"))
    if not (amount and amount.minutes):
        return None
    if "WAY" not in said and not _is_more(said.words):
        return Values(minutes=amount.minutes)
    aspect, direction = _way_of(said.of("WAY")) if "WAY" in said else ("length", 1)
    return Values(more_minutes=amount.minutes * direction) if aspect == "length" else None


@rule("value", '"to|à|repeat|repeats|repeating|to repeat|revienne|se répète"? REPEATS text?')
def a_rule(said: Said) -> Values | None:
    """A rule by which it repeats."""
    return _read_repeat(said.of("REPEATS") + said.of("text"))


@rule("value", "CALLED text")
def a_title(said: Said) -> Values:
    """A new title."""
    return Values(title=capitalise(said.of("text").unquoted), free_words=len(said.of("text")))


@rule("value", "INSTEAD_OF when")
def a_former_value(said: Said) -> Values:
    """ "Instead of Tuesday", "au lieu de 4"."""
    return Values(former=read_whole_period(said.ws, said.of("when")) or Period(), free_words=-1)


means(
    "value",
    Values(),
    "\"from now on|going forward|désormais|dorénavant|à l'avenir|each|chacun|chacune|de temps"
    '|now|too|then|again|maintenant|à présent|cette fois|this time"',
)


def _is_more(words: Words) -> bool:
    return has(without(words, "MORE LIKE"), "MORE")


def _read_bare_minutes(words: Words) -> Values | None:
    amount = read_amount(words)
    if amount and amount.minutes:
        return Values(minutes=amount.minutes)
    is_minutes = words.folded.isdigit() and SHORTEST_BARE_MINUTES <= int(words.folded[:6]) < 1000
    return Values(minutes=int(words.folded)) if is_minutes else None


def _read_repeat(words: Words) -> Values | None:
    text = spell_repeat(words.text)
    return Values(repeat=text, timing=(text,)) if read_repeat(text) else None
