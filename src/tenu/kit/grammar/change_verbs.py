"""The verbs of change, and what each makes of an amount: a move, a length or a deadline."""

from dataclasses import replace
from typing import Any, NamedTuple

from tenu.kit.grammar.rules import Said
from tenu.kit.grammar.selection import read_selection
from tenu.kit.grammar.steps import Step, make_step
from tenu.kit.grammar.value_rules import field_of
from tenu.kit.grammar.values import Aspect, Offset, Values
from tenu.kit.grammar.vocabulary import count_leading, define, define_each, has, is_one


class Verb(NamedTuple):
    aspect: Aspect | None = None
    direction: int | None = None
    may_add: bool = False
    """It is also how people add something new, as "schedule" is."""


verb_of = define_each(
    "VERB",
    {
        Verb("time"): """move|moving|shift|reschedule|rescheduling|rebook|bump|slide|switch
        |transfer|replan|shove|relocate|carry [over]|roll [over]|déplac~|décal~|boug~
        |replanifi~|reprogramm~|(fais/faire/faites) (glisser/passer)|try|vois|essaie|tass~
        |recal~|bascul~|transfér~|remets|remettre|remettez|déplaciez|décaliez|glisse""",
        Verb("time", 1): """push [back/out]|pushing [back]|postpone|postponing|delay|defer|punt|kick
            |put (off/back)|move back|report~|repouss~|retard~|recul~|différ~|pouss~|prorog~""",
        Verb("time", -1): """bring [forward]|move up|pull [in/forward]|advance|prepone|avanc~
            |devanc~|rapproch~""",
        Verb("length", 1): """extend|lengthen|stretch|increase|raise|bump up|prolong~|rallong~
            |allong~|augment~|mont~|remont~|étends|étendre""",
        Verb("length", -1): """shorten|cut [down]|trim|reduce|decrease|shrink|lower|écourt~|diminu~
            |raccourci|raccourcis|raccourcir|raccourcissez|réduis|réduire|réduisez|baiss~|abrèg~""",
        Verb(): """change|changing|set|update|make|modify|edit|adjust|correct|mark|flag|tag
        |label|fix|downgrade|upgrade|promote|demote|reassign|réaffect~|alter|amend|revise
        |give|have|(fais/faites) en sorte que|chang~|modifi~|pass~|règl~|ajust~|corrig~
        |marqu~|rends|(mets/mettre) à jour|définis|définir|donn~|fais|faire|ramèn~""",
        Verb(
            may_add=True
        ): """put|stick|pop|chuck|coll~|caser|hold|pencil [in]|schedule|plan|slot [in]|do
        |work on|file|assign|add|attach|link|mets|met|mettre|mettez|planifi~|programm~|cal~
        |plac~|fix~|prévois|prévoir|prévoyez|rang~|class~|rattach~|ajout~|affect~|associ~""",
    },
)
verb_of_news = define_each(
    "BECAME",
    {
        Verb(): """is [now/going to be/on for/set for/happening]|s [now/going to be]|are [now]
        |will [now] be|should [both/all] be|:|→|(needs/has) to be|becomes
        |est [maintenant/prévu/prévue]|sont|sera|seront|c'est|ce sera|(a/aura/ait) lieu
        |est rendu|est rendue|[est/sont] à (passer/avancer/décaler/déplacer/reporter/repousser
        /mettre)|c'est rendu|soit|devient|doit être|se (tient/tiendra/fera/passe)
        |will (take place/happen)""",
        Verb(
            "time"
        ): """[has/have/got/was/is/has been/have been/is being/has now] (moved/rescheduled
        /changed/shifted/relocated)|moves|is moving|goes|(can/could/should/must) (go/move)
        |(est/a été) (renvoyé/renvoyée)|[est/sont/a été/ont été] (déplacé/déplacée/déplacés
        /décalé/décalée/décalés)|passe|passent|a (changé/bougé)|est (passé/passée)
        |(needs/has) to move|should move|bouge""",
        Verb(
            "time", 1
        ): """[has/got/was/is/has been/is being/must be/should be] (pushed/postponed/delayed
        /bumped/deferred)|[has] slipped|slips|can wait|will have to wait|is running
        |peut attendre|attendra|glisse|[est/sont/a été/ont été] (reporté/reportée/reportés
        /repoussé/repoussée/retardé/retardée)""",
        Verb("time", -1): "[got/was/is/has been] brought forward|[est/a été] (avancé/avancée)",
        Verb("length", 1): "[got/was/is/has been] extended|[est/a été] (prolongé/prolongée)",
    },
)
define("OF", "of|for|on|to|from|de|du|des|pour|sur|à|au")
define(
    "THE", "the|my|its|a|an|le|la|les|mon|ma|sa|son|un|une|[the/a] new|[la] nouvelle|[le] nouveau"
)
define("NO START", "to|in|at|à|au|dans|up (a/an)")
define("ADD", "add|adding|tack on|put|give|ajout~|rajout~|mets|mettre|mettez|donn~")
define("REMOVE", "remove|delete|drop|clear|take [off/away/out]|cut|shave [off]|knock|unset|erase")
define("REMOVE", "enlèv~|retir~|supprim~|effac~|ôt~|vir~|retranch~|fais sauter|subtract")
_SET_BY = {
    "when": {"when", "shift", "slot", "beside"},
    "start": {"start", "shift"},
    "end": {"end", "more_minutes"},
}
"""The values that may follow the name of a field, where those are not just its own."""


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
    if field is None:
        return values
    about = _SET_BY.get(field) or {field, f"{field}_shift", f"more_{field}"}
    return values if about & values.said else None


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


def make_edit(said: Said, verb: Verb, values: Values | None, **options: Any) -> Step | None:
    if values is None:
        return None
    what = said.of("what")
    if count_leading(what, "INDEFINITE") or count_leading(what, "NO START"):
        return None
    if (
        values.said & {"place", "title"}
        and read_selection(said.ws, what).is_plural
        and not (has(what, "ALL") and what[1:] and not has(what[-1:], "SMALL"))
    ):
        return None
    is_named = is_one(what, "IT") or read_selection(said.ws, what).names
    if values.project and values.said - {"project"} and not is_named:
        return None  # In "the tasks of project Site to high priority", Site selects them.
    may_be_new = verb.may_add and not (
        values.former
        or values.said
        - {"when", "minutes", "slot", "beside", "repeat", "people", "place", "offset"}
    )
    may_be_new = may_be_new and not count_leading(what, "DEFINITE")
    return make_step("edit", said, values=values, may_be_new=may_be_new, **options)


def field_in(said: Said) -> str | None:
    return field_of(said.of("FIELD")) if "FIELD" in said else None
