"""How people tell that a field has changed, or add a detail to what was just spoken of."""

from dataclasses import replace

from tenu.kit.grammar.change_verbs import Verb, field_in, make_edit, settle, verb_of, verb_of_news
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.selection import IT, read_selection
from tenu.kit.grammar.steps import Step, phrase
from tenu.kit.grammar.value_rules import TEXT_FIELDS
from tenu.kit.grammar.vocabulary import count_leading, define, has, without

define("IT IS", "it is|c'est")
define("SAYS", "say|read")


@rule(
    "sentence",
    "what BECAME values",
    "THE? FIELD OF what BECAME? values",
    "what THE? FIELD BECAME? values",
    'what "(must/should/needs to/has to) have|needs|doit avoir" THE? FIELD OF? values',
    "what values",
    'text "[has/have/s] (moved/pushed/rescheduled/postponed/changed)'
    '|(a/ont/ai) (déplacé/décalé/reporté/repoussé)"'
    " what values",
)
def news_of_values(said: Said) -> Step | None:
    """ "The dentist is now at 4", "the deadline for X is Friday", "X will take 2 hours"."""
    verb = (
        verb_of_news(said.of("BECAME"))
        if "BECAME" in said
        else Verb("time" if "text" in said else None)
    )
    values, field = said.parts["values"], field_in(said)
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
    if has(without(said.of("text"), "THE"), "TIME_WORD"):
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
    return make_edit(said, verb, settled, tone="news", is_bare=is_bare, **which)


@rule(
    "sentence",
    "THE? FIELD OF what LINK text",
    "what FIELD LINK text",
    'what "is now called|(should/ought to) (read/say)|should be (called/named)'
    "|[doit/va] s'appeler|s'appelle [maintenant]|devient\" text",
    '"give [to]|donn~ (à/au)" what "the [new] (name/title)|le (nom/titre)" text',
)
def news_of_text(said: Said) -> Step | None:
    """ "The location of X is room 4"."""
    field, text = field_in(said) or "title", said.of("text")
    if len(text) == 1 and text.text.islower() and field in ("title", "place"):
        return None  # "The venue is wrong".
    if (
        "FIELD" not in said
        and read_selection(said.ws, said.of("what")).is_pronoun
        and has(said.words, "SAYS")
    ):
        return None
    values = TEXT_FIELDS[field](said.ws, said.of("text")) if field in TEXT_FIELDS else None
    return make_edit(said, Verb(), values, tone="news", weight=-1)


@rule(
    "sentence",
    'VERB? values "instead|then|alors"?',
    "\"it is|that is|c'est|ce sera|ça va|it goes|it belongs|ça se passe|c'est rendu\" values",
    '"(they/he/she) [have/has/s] (put/moved/changed/rescheduled/rebooked/pushed) (me/it/us)"'
    " values",
    "VERB? THE? FIELD LINK? values",
    "ADD? THE? FIELD LINK text",
    '"new|nouveau|nouvelle" FIELD LINK? text',
    '"note that|say that|précis~ que|not~ que|marqu~ que" "it is|c\'est" values',
)
def add_a_detail(said: Said) -> Step | None:
    """ "At 3", "and make the deadline Friday": a detail about what was just spoken of."""
    verb, field = verb_of(said.of("VERB")) if "VERB" in said else Verb(), field_in(said)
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


phrase(
    "again",
    '"[do] [the] same [thing/goes]|likewise|ditto|pareil|idem|[la] même chose" "for|with|pour'
    '|avec" what',
    weight=3,
)
phrase("topic", "what", is_bare=True, tone="question", weight=-4)
