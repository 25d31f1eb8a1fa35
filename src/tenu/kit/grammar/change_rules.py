"""How people ask to change something, be it a task or an event.

Any verb goes with any selection and any values. The verb only settles what an amount does.
"""

from dataclasses import replace

from tenu.kit.grammar.amounts import read_amount, read_minutes
from tenu.kit.grammar.change_verbs import Verb, field_in, make_edit, settle, verb_of
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.selection import read_selection
from tenu.kit.grammar.steps import Step, phrase
from tenu.kit.grammar.value_rules import TEXT_FIELDS, field_of
from tenu.kit.grammar.values import Values
from tenu.kit.grammar.verbs import starts_with_verb
from tenu.kit.grammar.vocabulary import count_leading, define, define_each, is_one

define("RENAME", "rename|retitle|relabel|reword|renomm~|rebaptis~|retitr~")


@rule(
    "sentence",
    "VERB what values",
    "VERB THE? FIELD OF what values",
    "VERB what THE? FIELD values",
    "VERB values what",
    '"i (would like/want)" what values',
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
    may_be_a_title = verb.may_add or not count_leading(said.of("what"), "DEFINITE")
    if comes_last and may_be_a_title and not values.said - {"when", "offset"}:
        return None
    if comes_last and values.said & {"place", "people", "title"}:
        return None
    settled = settle(values, verb, field_in(said))
    return make_edit(said, verb, settled, weight=-comes_last) if settled and settled.said else None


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
    verb, field = verb_of(said.of("VERB")), field_in(said)
    if field == "priority" and verb.direction:
        rungs = verb.direction if verb.aspect == "length" else 1
        return make_edit(said, verb, Values(priority_step=rungs))
    if verb.aspect is None and (field is None or verb.may_add):
        return None
    asked = field or ("minutes" if verb.aspect == "length" else "when")
    step = make_edit(said, verb, Values(direction=verb.direction), weight=-2)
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
    field, text = field_in(said) or "title", said.of("text")
    is_unlinked = "LINK" not in said and "FIELD" not in said
    what = said.of("what")
    is_article = is_one(what, "CLITIC") and what.message[what[0].start - 1] != "-"
    is_pronoun = read_selection(said.ws, what).is_pronoun and not is_article
    if field not in TEXT_FIELDS or (is_unlinked and not (text[0].is_quoted or is_pronoun)):
        return None
    if count_leading(text, "LINK") and "LINK" not in said:
        return None
    is_naming = is_unlinked and "RENAME" not in said
    return make_edit(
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
    return make_edit(said, Verb(), TEXT_FIELDS["title"](said.ws, text), tone="news", weight=-1)


phrase("ask value", "RENAME what", weight=-2)
phrase(
    "edit",
    '"stop" what "[from] (repeating/recurring)"',
    values=Values(cleared=("repeat",)),
    weight=2,
)


@rule("sentence", '"set|change|update" "est" OF what values')
def change_the_est(said: Said) -> Step | None:
    """The estimate by the name that it has in a note, which is also a French word."""
    return make_edit(said, Verb(), settle(said.parts["values"], Verb(), "minutes"))


@rule("sentence", '(ADD | REMOVE) amount WAY? (OF | "off|onto|off of") (THE? FIELD OF)? what')
def add_an_amount(said: Said) -> Step | None:
    """ "Add 15 minutes to the standup", "enlève une heure au rapport"."""
    minutes = read_minutes(said.of("amount"))
    if said.of("ADD").folded == "put" and "into" in said.words.folded.split():
        return None
    is_setting = said.of("ADD").folded in ("put", "mets", "mettre", "mettez") and "WAY" not in said
    if minutes is None or is_setting:
        return make_edit(said, Verb(), Values(minutes=minutes)) if minutes else None
    return make_edit(
        said, Verb(), Values(more_minutes=minutes if "ADD" in said else -minutes), weight=2
    )


@rule(
    "sentence", "(ADD | VERB) THE? FIELD values OF what", "(ADD | VERB) THE? FIELD OF what values"
)
def add_a_value(said: Said) -> Step | None:
    """ "Put a deadline of Friday on the report"."""
    return make_edit(said, Verb(), settle(said.parts["values"], Verb(), field_in(said)), weight=1)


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
    return make_edit(
        said, Verb(), values and replace(values, is_of_event=True), weight=1, is_quiet=True
    )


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
    return make_edit(said, Verb(), values, tone=tone, weight=2)


@rule("sentence", '"give me|donn~ moi|laiss~ moi|i need|il me faut" amount WAY? OF what')
def give_me_longer(said: Said) -> Step | None:
    """ "Give me three more days on the report"."""
    amount = read_amount(said.of("amount"))
    if not (amount and amount.step):
        return None
    return make_edit(said, Verb(), Values(deadline_shift=amount), weight=2)


phrase("edit", '"unschedule|déprogramm~" what', values=Values(cleared=("when",), is_of_task=True))
