"""Say when a task that exists will be done, or must be."""

from dataclasses import replace

from tenu.kit.grammar import verbs
from tenu.kit.grammar.change_verbs import Verb, settle
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.selection import IT, read_selection
from tenu.kit.grammar.steps import (
    Step,
    make_step,
)
from tenu.kit.grammar.vocabulary import (
    count_leading,
    define,
    has,
    is_one,
)

define(
    "GET_DONE",
    """finish|complete|get|have|wrap up|do|deliver|hand in|finir|finisse|termin~|boucl~|rendre|rende
    |faire|fasse|avoir (fini/terminé)|livr~""",
)
define(
    "MUST_BE",
    "(needs/need/has/have/has got/ought) to [be]|(must/should) [be]"
    "|(doit/doivent/devra) [être]|soit",
)
define(
    "I_WILL", "[i/we] will|[i am/we are] going to|i (plan/intend) to|je (vais/compte)|on va|i am"
)
define(
    "WILL_DO",
    "do|doing|work on|working on|tackle|handle|get to|deal with|look at|faire|travailler sur",
)
define("WILL_DO", "m'occuper (de/du/des)|bosser sur|attaquer")
define("DOING_IT", "je (fais/ferai/travaille sur/bosse sur)|je m'(occupe/occuperai) (de/du/des)")


@rule(
    "sentence",
    "NEED? GET_DONE what DONE? values",
    "what? MUST_BE name? values",
    'text "wants|needs|expects|is expecting|veut|attend|a besoin (de/du/des)|réclame" what values',
    '"give me|laisse moi|donne moi|j\'ai|i have" values "for|on|to (do/finish)|pour" what',
    "NEED what values",
    "I_WILL? WILL_DO what values",
    "I_WILL what values",
    "DOING_IT what values",
)
def promise(said: Said) -> Step | None:
    """ "I need to get the report done by Thursday" is about the report that exists, if one does."""
    values, name = said.parts["values"], said.of("name")
    if not (values.when or values.deadline) or len(name) > 2:
        return None
    is_finishing = "GET_DONE" in said and said.of("GET_DONE").folded not in ("do", "faire", "fasse")
    is_due = values.when and (
        is_finishing or "MUST_BE" in said or values.when.lead in ("for", "until")
    )
    if "what" not in said:
        values = settle(values, Verb(), "deadline" if is_due else None)
        return Step("edit", IT, values, is_fragment=True, weight=1) if values else None
    is_wanted = "text" in said
    if is_wanted and (len(said.of("text")) > 2 or has(said.of("text"), "UNSAYS")):
        return None
    is_due = is_due or (is_wanted and values.when)
    is_extension = said.of("what")[-1] == said.words[-1]
    if is_extension and not (values.when and values.when.lead == "until"):
        return None
    selection = read_selection(said.ws, said.of("what"))
    if name and not is_one(name, "DONE"):
        if not verbs.is_known_deed(name[0].text):
            return None
        if not verbs.is_same_deed(name[0].text, "send"):  # Any work is handed in.
            selection = selection.done_by(name[0].text)
    if said.of("GET_DONE").folded in ("get", "have") and "DONE" not in said:
        return None
    values = settle(values, Verb(), "deadline" if is_due else None)
    if values is None or selection.period or count_leading(said.of("what"), "INDEFINITE"):
        return None
    values = replace(values, is_of_task=True)
    has_own_verb = not ({"GET_DONE", "MUST_BE", "WILL_DO", "DOING_IT"} & said.parts.keys())
    has_own_verb = has_own_verb and not (is_extension or is_wanted)
    if has_own_verb and not count_leading(said.of("what"), "DEFINITE"):
        verb, rest = said.of("what")[0].text, said.of("what")[1:]
        selection = read_selection(said.ws, rest).done_by(verb)
    return make_step(
        "edit",
        said,
        selection=selection,
        values=values,
        tone="news",
        may_be_new=has_own_verb,
        weight=is_extension,
    )


@rule(
    "sentence",
    '"je|on" CLITIC "fais|fait|ferai|fera" values',
    '"i will|we will|let\'s" "do" "it|them|that" values',
)
def i_will_do_it(said: Said) -> Step | None:
    """ "Je les fais aujourd'hui", of what was just spoken of."""
    values = settle(said.parts["values"], Verb("time"))
    selection = replace(IT, is_plural=has(said.words, "THEM"))
    return Step("edit", selection, values, tone="news", weight=1) if values else None
