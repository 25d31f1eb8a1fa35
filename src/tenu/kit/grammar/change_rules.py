"""How people ask to change or remove something, be it a task or an event.

Any verb goes with any selection and any values. The verb only settles what an amount does.
"""

from dataclasses import replace
from typing import Any, NamedTuple

from tenu.kit.grammar.amounts import read_amount, read_minutes
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.selection import IT, read_selection
from tenu.kit.grammar.steps import Step, make_step, phrase
from tenu.kit.grammar.value_rules import TEXT_FIELDS, field_of
from tenu.kit.grammar.values import Aspect, Offset, Values
from tenu.kit.grammar.verbs import starts_with_verb
from tenu.kit.grammar.vocabulary import count_leading, define, define_each, has, is_one


class Verb(NamedTuple):
    aspect: Aspect | None = None
    direction: int | None = None
    may_add: bool = False
    """It is also how people add something new, as "schedule" is."""


verb_of = define_each(
    "VERB",
    {
        Verb("time"): """move|moving|shift|reschedule|rescheduling|rebook|bump|slide|switch|transfer
            |replan|shove|relocate|carry [over]|roll [over]|déplac~|décal~|boug~|replanifi~|reprogramm~
            |(fais/faire/faites) (glisser/passer)|try|vois|essaie|tass~|recal~|bascul~|transfér~|remets|remettre|remettez|déplaciez|décaliez|glisse""",
        Verb("time", 1): """push [back/out]|pushing [back]|postpone|postponing|delay|defer|punt|kick
            |put (off/back)|move back|report~|repouss~|retard~|recul~|différ~|pouss~|prorog~""",
        Verb("time", -1): """bring [forward]|move up|pull [in/forward]|advance|prepone|avanc~
            |devanc~|rapproch~""",
        Verb("length", 1): """extend|lengthen|stretch|increase|raise|bump up|prolong~|rallong~
            |allong~|augment~|mont~|remont~|étends|étendre""",
        Verb("length", -1): """shorten|cut [down]|trim|reduce|decrease|shrink|lower|écourt~|diminu~
            |raccourci|raccourcis|raccourcir|raccourcissez|réduis|réduire|réduisez|baiss~|abrèg~""",
        Verb(): """change|changing|set|update|make|modify|edit|adjust|correct|mark|flag|tag|label|fix
            |downgrade|upgrade|promote|demote|reassign|réaffect~|alter|amend|revise|give|have|(fais/faites) en sorte que|chang~|modifi~|pass~|règl~|ajust~|corrig~|marqu~|rends|(mets/mettre) à jour
            |définis|définir|donn~|fais|faire|ramèn~""",
        Verb(may_add=True): """put|stick|pop|chuck|coll~|caser|hold|pencil [in]|schedule|plan|slot [in]|do|work on|file|assign|add|attach|link
            |mets|met|mettre|mettez|planifi~|programm~|cal~|plac~|fix~|prévois|prévoir|prévoyez|rang~
            |class~|rattach~|ajout~|affect~|associ~""",
    },
)
_became = define_each(
    "BECAME",
    {
        Verb(): """is [now/going to be/on for/set for/happening]|s [now/going to be]|are [now]|will [now] be|should [both/all] be|:|→
            |(needs/has) to be|becomes|est [maintenant/prévu/prévue]|sont|sera|seront|c'est|ce sera
            |(a/aura/ait) lieu|est rendu|est rendue|[est/sont] à (avancer/décaler/déplacer/reporter/repousser/mettre)|c'est rendu|soit|devient|doit être|se (tient/tiendra/fera/passe)|will (take place/happen)""",
        Verb(
            "time"
        ): """[has/have/got/was/is/has been/have been/is being/has now] (moved/rescheduled/changed/shifted/relocated)
            |moves|is moving|goes|(can/could/should/must) (go/move)|(est/a été) (renvoyé/renvoyée)|[est/sont/a été/ont été] (déplacé/déplacée/déplacés/décalé/décalée/décalés)
            |passe|passent|a (changé/bougé)|est (passé/passée)|(needs/has) to move|should move|bouge""",
        Verb(
            "time", 1
        ): """[has/got/was/is/has been/is being/must be/should be] (pushed/postponed/delayed/bumped/deferred)
            |[has] slipped|slips|can wait|will have to wait|is running|peut attendre|attendra|glisse
            |[est/sont/a été/ont été] (reporté/reportée/reportés/repoussé/repoussée/retardé/retardée)""",
        Verb("time", -1): "[got/was/is/has been] brought forward|[est/a été] (avancé/avancée)",
        Verb("length", 1): "[got/was/is/has been] extended|[est/a été] (prolongé/prolongée)",
    },
)
define("OF", "of|for|on|to|from|de|du|des|pour|sur|à|au")
define("THE", "the|my|its|a|an|le|la|les|mon|ma|sa|son|un|une|[the/a] new|[la] nouvelle|[le] nouveau")
define("IT IS", "it is|c'est")
define("SAYS", "say|read")
define("NO START", "to|in|at|à|au|dans|up (a/an)")
define("RENAME", "rename|retitle|relabel|reword|renomm~|rebaptis~|retitr~")
define("ADD", "add|adding|tack on|put|give|ajout~|rajout~|mets|mettre|mettez|donn~")
define("REMOVE", "remove|delete|drop|clear|take [off/away/out]|cut|shave [off]|knock|unset|erase")
define("REMOVE", "enlèv~|retir~|supprim~|effac~|ôt~|vir~|retranch~|fais sauter|subtract")
define("CANCEL", "cancel|cancelling|canceling|drop|call off|scrap|abandon|annul~|abandonn~")
define("CANCEL", "annulation (de/du/des)|décommand~|laiss~ (tomber/faire)|cancell~|annuliez")
define(
    "DELETE",
    """delete|deleting|remove|removing|erase|clear [out]|get rid of|bin|trash|kill|nuke|ditch|axe|wipe
    |strike [out]|wipe out|get rid|lose|biff~|débarrass~ [moi/nous] (de/du/des)|ôt~|skip|scratch|free up|empty|take (off/out)|forget [about]|never mind|turn off|supprim~|effac~|enlèv~
    |retir~|vir~|dégag~|libèr~|vid~|zapp~|oubli~|saut~|fais sauter|désactiv~|supprimiez|flush~
    |stop reminding me [to/about/of]|arrête de me rappeler [de]""",
)
define(
    "CANCELLED",
    """[is/are/was/got/has been/have been/is being] (cancelled/canceled/called off/scrapped/dropped)
    |is (off/dead)|(is/are/s) (not/no longer) (happening/needed/necessary/relevant) [anymore/any more]
    |(need/needs) (cancelling/canceling/deleting)|(can/may/should/must) be (cancelled/canceled/deleted/removed)|s off
    |(peut/peuvent/doit) être (annulé/annulée/supprimé/supprimée)|(est/sont) à (annuler/supprimer)|fell through|can go
    |(is/are) not (happening/needed/necessary/relevant) (anymore/any more)|[ne] se (fera/fait/tiendra) (pas/plus)|will not (happen/take place)
    |[est/sont/a été/ont été/c'est] (cancellé/cancellée/annulé/annulée/annulés/annulées/abandonné/abandonnée)|saute
    |[est] (tombe/tombé/tombée) à l'eau|[ne] (a/aura) (pas/plus) lieu|[ne] (est/sont) plus (nécessaire/utile/d'actualité)""",
)
define(
    "NO_NEED",
    """[i/we] (do not/no longer) (need/have) [to]|no need (to/for)|no more|i (will not/can not) (make/attend/go to)
    |[there is] no|[we/i] [have] decided against|i will not be (attending/going to)|i am not (going to/attending/doing)|i can not make it to|[je n'ai/j'ai/on a] (plus/pas) besoin de
    |[ce n'est/c'est] (pas/plus) la peine de|je [ne] (vais/irai) (pas/plus) (à/au/chez)|pas de
    |je [ne] (peux/pourrai) (pas/plus) (aller/assister/venir/être) (à/au/chez)""",
)


def settle(values: Values, verb: Verb, field: str | None = None) -> Values | None:
    """Return the values with each in its field, or `None` if they do not go with the verb."""
    direction = values.direction
    if direction is None or (direction == 0 and verb.direction is not None):
        direction = verb.direction
    values = replace(values, direction=direction)
    if field in ("deadline", "end"):
        values = replace(values, timing=())
    if values.offset:
        changes = _settle_offset(values.offset, verb, field, direction)
        if changes is None:
            return None
        values = replace(values, offset=None, **changes)
    when = values.when
    if when and field is None and when.lead == "until" and when.hour and verb.aspect != "time":
        field = "end"
    if when and field is None and verb.aspect == "length":
        field = "end" if when.hour and not when.days else "deadline"
    if when and field is None and when.is_deadline:
        field = "deadline"
    if when and field in ("deadline", "start", "end"):
        changes = {"when": None, field: when}
        values = replace(values, **changes)
    about = {"when": {"when", "shift", "slot", "beside"}, "start": {"start", "shift"}}.get(
        field or ""
    )
    about = about or {field, f"{field}_shift", f"more_{field}", "more_minutes" * (field == "end")}
    return values if field is None or about & values.said else None


def _settle_offset(
    offset: Offset, verb: Verb, field: str | None, direction: int | None
) -> dict[str, Any] | None:
    amount, aspect = offset.amount, offset.aspect or verb.aspect
    sign = direction or 1
    if field == "left_min":
        return {field: amount.minutes} if amount.minutes else None
    if field in ("minutes", "end"):
        aspect = "length"
    elif field in ("deadline", "when", "start") or (aspect == "length" and amount.step):
        field, aspect = field or "deadline", "time"
    if aspect == "time" or (aspect is None and (amount.step or direction == -1)):
        is_a_length = offset.lead == "to" or (offset.lead == "for" and verb.direction is None)
        if is_a_length:
            return {"minutes": amount.minutes} if offset.lead == "for" and amount.minutes else None
        if direction == 0:
            return {}  # People mean either way by "forward", so Tenu asks.
        return {"deadline_shift" if field == "deadline" else "shift": amount.times(sign)}
    if not amount.minutes:
        return None
    if offset.lead != "to" and (direction or field == "end"):
        return {"more_minutes": amount.minutes * sign}
    return {"minutes": amount.minutes}


def _edit(said: Said, verb: Verb, values: Values | None, **options: Any) -> Step | None:
    if values is None:
        return None
    what = said.of("what")
    if count_leading(what, "INDEFINITE") or count_leading(what, "NO START"):
        return None
    if values.said & {"place", "title"} and read_selection(said.ws, what).is_plural and not (has(what, "ALL") and what[1:] and not has(what[-1:], "SMALL")):
        return None
    if values.project and values.said - {"project"} and not read_selection(said.ws, what).names:
        if not is_one(what, "IT"):
            return None  # In "the tasks of project Site to high priority", Site selects them.
    may_be_new = verb.may_add and not (
        values.former or values.said - {"when", "minutes", "slot", "beside", "repeat", "people", "place", "offset"}
    )
    may_be_new = may_be_new and not count_leading(what, "DEFINITE")
    return make_step("edit", said, values=values, may_be_new=may_be_new, **options)


def _field(said: Said) -> str | None:
    return field_of(said.of("FIELD")) if "FIELD" in said else None


@rule(
    "sentence",
    "VERB what values",
    "VERB THE? FIELD OF what values",
    "VERB what THE? FIELD values",
    "VERB values what",
    "VERB values THE FIELD OF what",
    "VERB what THE FIELD OF values",
    'VERB (THE? FIELD OF)? what "in" values',
    '"could|can|peut" what "go|move|be|be (moved/pushed)|passer" values',
)
def change_to_values(said: Said) -> Step | None:
    """ "Move X to Friday", "change the length of X to an hour", "décale d'un jour X"."""
    verb = verb_of(said.of("VERB")) if "VERB" in said else Verb("time")
    values = said.parts["values"]
    comes_last = said.of("what")[-1] == said.words[-1]
    if comes_last and (verb.may_add or not count_leading(said.of("what"), "DEFINITE")):
        if not values.said - {"when", "offset"}:
            return None
    if comes_last and values.said & {"place", "people", "title"}:
        return None
    settled = settle(values, verb, _field(said))
    return _edit(said, verb, settled, weight=-comes_last) if settled and settled.said else None


@rule(
    "sentence",
    "VERB what WAY?",
    "VERB THE? FIELD OF what",
    "VERB what FIELD",
    'VERB what "to|to another day|à un autre jour|à plus tard|by|to later|a bit|un peu"',
    "VERB what WAY amount",
)
def change_to_nothing_yet(said: Said) -> Step | None:
    """A change that does not say to what. Tenu then asks."""
    verb, field = verb_of(said.of("VERB")), _field(said)
    if field == "priority" and verb.direction:
        step = verb.direction if verb.aspect == "length" else 1
        return _edit(said, verb, Values(priority_step=step))
    if verb.aspect is None and (field is None or verb.may_add):
        return None
    asked = field or ("minutes" if verb.aspect == "length" else "when")
    step = _edit(said, verb, Values(direction=verb.direction), weight=-2)
    return step and replace(step, operation="edit" if asked == "when" else "ask value")


@rule(
    "sentence",
    "(VERB | RENAME) THE? FIELD OF what LINK text",
    "VERB what FIELD LINK? text",
    "RENAME what LINK text",
    "RENAME what text",
    '"call|name|title|appell~|appeler|nomm~|intitul~" what text',
)
def change_to_text(said: Said) -> Step | None:
    """ "Rename X to Y", "set the location of X to room 4"."""
    field, text = _field(said) or "title", said.of("text")
    is_unlinked = "LINK" not in said and "FIELD" not in said
    what = said.of("what")
    is_article = is_one(what, "CLITIC") and what.message[what[0].start - 1] != "-"
    is_pronoun = read_selection(said.ws, what).is_pronoun and not is_article
    if field not in TEXT_FIELDS or (is_unlinked and not (text[0].is_quoted or is_pronoun)):
        return None
    if count_leading(text, "LINK") and "LINK" not in said:
        return None
    is_naming = is_unlinked and "RENAME" not in said
    return _edit(
        said, Verb(), TEXT_FIELDS[field](said.ws, text), tone="news" if is_naming else "order"
    )


@rule("sentence", '"change|replace|chang~|remplac~" what "to|with|by|into|en|par" text')
def change_to_other_words(said: Said) -> Step | None:
    """ "Change buy milk to buy oat milk": words in quotes, or with some of the old, are a title."""
    text, old = said.of("text"), read_selection(said.ws, said.of("what"))
    new = read_selection(said.ws, text)
    is_reworded = not {each.words for each in old.names}.isdisjoint(t.words for t in new.names)
    if new.period or not (text[0].is_quoted or is_reworded or starts_with_verb(text.text)):
        return None
    return _edit(said, Verb(), TEXT_FIELDS["title"](said.ws, text), tone="news", weight=-1)


phrase("ask value", "RENAME what", weight=-2)
phrase("edit", '"stop" what "[from] (repeating/recurring)"', values=Values(cleared=("repeat",)), weight=2)


@rule("sentence", '"set|change|update" "est" OF what values')
def change_the_est(said: Said) -> Step | None:
    """The estimate by the name that it has in a note, which is also a French word."""
    return _edit(said, Verb(), settle(said.parts["values"], Verb(), "minutes"))


@rule(
    "sentence",
    "what BECAME values",
    "THE? FIELD OF what BECAME? values",
    "what THE? FIELD BECAME? values",
    'what "(must/should/needs to/has to) have|needs|doit avoir" THE? FIELD OF? values',
    "what values",
    'text "[has/have/s] (moved/pushed/rescheduled/postponed/changed)|(a/ont/ai) (déplacé/décalé/reporté/repoussé)"'
    " what values",
)
def news_of_values(said: Said) -> Step | None:
    """ "The dentist is now at 4", "the deadline for X is Friday", "X will take 2 hours"."""
    verb = (
        _became(said.of("BECAME")) if "BECAME" in said else Verb("time" if "text" in said else None)
    )
    values, field = said.parts["values"], _field(said)
    if len(said.of("text")) > 3 or (
        values.when
        and values.when.hour
        and values.when.hour.is_bare
        and not values.when.lead
        and not values.when.days
    ):
        return None
    is_bare = not ({"BECAME", "FIELD", "text"} & said.parts.keys())
    is_only_when = "to repeat" not in said.words.folded and values.said <= {
        "when",
        "offset",
        "people",
        "place",
        "repeat",
        "title",
        "slot",
        "beside",
    }
    is_a_move = bool(values.when and values.when.lead == "to") or bool(values.former)
    is_a_move = is_a_move or bool(values.offset and values.offset.aspect)
    is_of_its_day = bool(values.when and values.when.hour and not values.when.days)
    if is_bare and is_only_when and not (is_a_move or is_of_its_day):
        return None
    if "BECAME" not in said and count_leading(said.words, "VERB"):
        return None
    if read_selection(said.ws, said.of("text")).period:
        return None  # "Last year they moved it" is no news.
    if values.when and values.when.lead == "for" and verb == Verb() and field is None:
        # "Le devis est pour jeudi" gives a deadline, where an event is simply on that day.
        values = replace(values, is_for=True)
    settled = settle(values, verb, field)
    if not (settled and settled.said):
        return None
    which = {}
    if "text" in said and not read_selection(said.ws, said.of("what")).names:
        # In "the dentist moved my appointment", who moved it tells which it is.
        which["selection"] = read_selection(said.ws, said.of("text") + said.of("what"))
    return _edit(said, verb, settled, tone="news", is_bare=is_bare, **which)


@rule(
    "sentence",
    "THE? FIELD OF what LINK text",
    "what FIELD LINK text",
    'what "is now called|(should/ought to) (read/say)|should be (called/named)|[doit/va] s\'appeler|s\'appelle [maintenant]|devient" text',
    '"give [to]|donn~ (à/au)" what "the [new] (name/title)|le (nom/titre)" text',
)
def news_of_text(said: Said) -> Step | None:
    """ "The location of X is room 4"."""
    field, text = _field(said) or "title", said.of("text")
    if len(text) == 1 and text.text.islower() and field in ("title", "place"):
        return None  # "The venue is wrong".
    if "FIELD" not in said and read_selection(said.ws, said.of("what")).is_pronoun and has(said.words, "SAYS"):
        return None
    values = TEXT_FIELDS[field](said.ws, said.of("text")) if field in TEXT_FIELDS else None
    return _edit(said, Verb(), values, tone="news", weight=-1)


@rule("sentence", '(ADD | REMOVE) amount WAY? (OF | "off|onto|off of") (THE? FIELD OF)? what')
def add_an_amount(said: Said) -> Step | None:
    """ "Add 15 minutes to the standup", "enlève une heure au rapport"."""
    minutes = read_minutes(said.of("amount"))
    if said.of("ADD").folded == "put" and "into" in said.words.folded.split():
        return None
    is_setting = said.of("ADD").folded in ("put", "mets", "mettre", "mettez") and "WAY" not in said
    if minutes is None or is_setting:
        return _edit(said, Verb(), Values(minutes=minutes)) if minutes else None
    return _edit(
        said, Verb(), Values(more_minutes=minutes if "ADD" in said else -minutes), weight=2
    )


@rule(
    "sentence", "(ADD | VERB) THE? FIELD values OF what", "(ADD | VERB) THE? FIELD OF what values"
)
def add_a_value(said: Said) -> Step | None:
    """ "Put a deadline of Friday on the report"."""
    return _edit(said, Verb(), settle(said.parts["values"], Verb(), _field(said)), weight=1)


_field_made = define_each(
    "MAKE_IT",
    {
        "minutes": "(fais/faire/faites) durer",
        "end": "end|finish|(fais/faire/faites) (finir/terminer)",
        "start": "start|begin|commenc~|(fais/faire/faites) (commencer/démarrer)",
    },
)


@rule("sentence", "MAKE_IT what values")
def make_it_so(said: Said) -> Step | None:
    """ "Start the workshop an hour earlier", "fais finir la formation à 16h"."""
    values = settle(said.parts["values"], Verb(), _field_made(said.of("MAKE_IT")))
    return _edit(said, Verb(), values and replace(values, is_of_event=True), weight=1, is_quiet=True)


@rule(
    "sentence",
    '"take" THE? FIELD "off [of]|from" what',
    "REMOVE THE? FIELD OF what",
    "REMOVE what FIELD",
    'what "is (no longer/not)|[n\']est plus" "high|top|low|a"? FIELD "anymore|any more"?',
    '"stop|arrêt~|no|pas de|plus de" THE? FIELD OF what',
    'what "has no|no longer has [a]|does not have a|[n\']a (plus/pas) de" FIELD "anymore"?',
)
def clear_a_field(said: Said) -> Step | None:
    """ "Remove the deadline from the report"."""
    field = field_of(said.of("FIELD"))
    tone = "order" if count_leading(said.words, "REMOVE") else "news"
    values = None if field in ("title", "end") else Values(cleared=(field,))
    return _edit(said, Verb(), values, tone=tone, weight=2)


@rule("sentence", '"give me|donn~ moi|laiss~ moi|i need|il me faut" amount WAY? OF what')
def give_me_longer(said: Said) -> Step | None:
    """ "Give me three more days on the report"."""
    amount = read_amount(said.of("amount"))
    if not (amount and amount.step):
        return None
    return _edit(said, Verb(), Values(deadline_shift=amount), weight=2)


@rule(
    "sentence",
    'VERB? values "instead|then|alors"?',
    '"it is|that is|c\'est|ce sera|ça va|it goes|it belongs|ça se passe|c\'est rendu" values',
    '"(they/he/she) [have/has/s] (put/moved/changed/rescheduled/rebooked/pushed) (me/it/us)" values',
    "VERB? THE? FIELD LINK? values",
    "ADD? THE? FIELD LINK text",
    '"new|nouveau|nouvelle" FIELD LINK? text',
    '"note that|say that|précis~ que|not~ que|marqu~ que" "it is|c\'est" values',
)
def add_a_detail(said: Said) -> Step | None:
    """ "At 3", "and make the deadline Friday": a detail about what was just spoken of."""
    verb, field = verb_of(said.of("VERB")) if "VERB" in said else Verb(), _field(said)
    if "text" in said:
        values = TEXT_FIELDS[field](said.ws, said.of("text")) if field in TEXT_FIELDS else None
    else:
        values = settle(said.parts["values"], verb, field)
    if not (values and (values.said or values.former)) or (verb.may_add and "when" in values.said):
        return None
    if values.when and values.when.lead == "for" and has(said.words[:2], "IT IS"):
        values = replace(values, is_for=True)
    is_unlinked = field == "when" and "LINK" not in said  # As in "day after tomorrow".
    return Step("edit", IT, values, is_fragment=True, weight=-1 - is_unlinked)


phrase("cancel", "CANCEL what")
phrase("delete", "DELETE what", 'DELETE what "out|off"', '"take|get|knock" what "off|out of" text?')
phrase("cancel", "what CANCELLED", tone="news")
phrase("cancel", 'what ":|→" (CANCEL | DELETE)', tone="news", weight=-1)


@rule("sentence", "what CANCELLED when")
def cancelled_on_a_day(said: Said) -> Step | None:
    """ "Yoga is off on Thursday"."""
    selection = read_selection(said.ws, said.of("what") + said.of("when"))
    return make_step("cancel", said, selection=selection, tone="news", weight=-1)


phrase("delete", "CANCEL | DELETE", selection=IT, is_fragment=True, weight=-1)
phrase(
    "again",
    '"[do] [the] same [thing/goes]|likewise|ditto|pareil|idem|[la] même chose" "for|with|pour|avec" what',
    weight=3,
)
phrase("edit", '"unschedule|déprogramm~" what', values=Values(cleared=("when",), is_of_task=True))
phrase("delete", '"take" what "out"')
phrase("topic", "what", is_bare=True, tone="question", weight=-4)


@rule("sentence", 'name "cancelled|canceled|called off|(a/ont/ai) annulé" what')
def someone_cancelled(said: Said) -> Step | None:
    """ "Sofia cancelled lunch"."""
    name = said.of("name")
    if len(name) > 3 or read_selection(said.ws, name).period or has(name, "HEDGE") or has(name, "NEGATION"):
        return None
    return make_step("cancel", said, tone="news", weight=-1)


phrase("cancel", 'NO_NEED what "anymore|any more|after all"?', tone="news", weight=-1)
