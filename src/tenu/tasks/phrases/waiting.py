"""Say that a task waits on someone, or no longer does."""

from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.selection import IT
from tenu.kit.grammar.steps import (
    Do,
    Results,
    Step,
    Work,
    make_step,
    operation,
    phrase,
)
from tenu.kit.grammar.vocabulary import (
    define,
    has,
    is_one,
    strip_leading,
    strip_trailing,
)
from tenu.kit.grammar.words import capitalise
from tenu.tasks.actions.setting_aside import WaitTasks

LONGEST_PERSON = 4
define(
    "WAITING",
    """[i am/we are/am/is/are/now/still/i am still/is now/is still] (waiting/blocked/stuck) (on
    /for/by)|[i am] awaiting|[is] pending|waiting to hear [back] from
    |i am waiting to hear [back] from|depends on|dépend (de/du)
    |[j'/on] (attends/attend) [toujours/encore/après]
    |[je suis/est/toujours] en attente (de/du/des)|[est] (bloqué/bloquée) par
    |(as/to/comme) (waiting on/waiting for/en attente de)|[is/are] on hold (for/until)""",
)
define(
    "REPLY",
    "[a/an/the/la/le/une/un/son/sa] (reply/answer/feedback/response/réponse/retour/nouvelles"
    "/input/approval/validation/accord) [from/de/du]",
)
define(
    "REPLY",
    "to (reply/answer/respond/get back to me)|(gets/comes) back [to me]|replies|answers"
    "|(me/nous) réponde|réponde|s",
)
define(
    "ABOUT", "for|on|about|regarding|re|with|pour|sur|concernant|au sujet (de/du)|à propos (de/du)"
)


@rule(
    "sentence",
    "WAITING name ABOUT what",
    'WAITING what "from|de|du|de la part de" name',
    "WAITING name REPLY ABOUT? what",
    "WAITING REPLY name ABOUT what",
    'WAITING "que"? name "to|me|nous|s" what',
    'WAITING name "before i can|avant de|pour pouvoir|so i can|to be able to" what',
    'MARK? what "i am|j\'"? WAITING REPLY? name REPLY?',
    '"for|on|pour|sur" what WAITING REPLY? name',
    "WAITING REPLY? name",
    '"[i] can not|je [ne] peux pas" what "until|till|before|without|tant que|avant que|sans" name'
    " \"(gets/comes) back to me|replies|answers|confirms|(n'a/a/ne m'a) pas répondu|réponde"
    '|confirme"',
)
def waiting_on(said: Said) -> Step | None:
    """ "I'm waiting on Léa for the quote", "le devis est en attente de Léa"."""
    person = strip_trailing(strip_leading(said.of("name"), "REPLY"), "REPLY")
    if not 0 < len(person) <= LONGEST_PERSON or has(person, "UNSAYS") or has(person, "ABOUT"):
        return None
    if is_one(person, "HIM"):
        return None
    weight = person.is_capitalised(person[0]) - len(person)
    texts = {"name": person}
    if "what" not in said:
        return make_step("wait", said, selection=IT, texts=texts, is_fragment=True, weight=-5)
    tone = "order" if "MARK" in said else "news"
    return make_step("wait", said, texts=texts, tone=tone, weight=weight)


phrase(
    "stop waiting",
    "name \"[has] (replied/answered/responded/got back to me/came back to me)|[m']a répondu"
    '|[has] come back to me|est (revenu/revenue) vers moi" ABOUT what',
    "\"[i am] (no longer/not) waiting (on/for)|stop waiting (on/for)|je n'attends plus"
    '|j\'attends plus" (name ABOUT)? what "anymore"?',
    'what "is (no longer/not) waiting|[n\']est plus en attente" text?',
    '"[i] heard back from|[i] got (a reply/an answer) from'
    "|j'ai (eu/reçu) (la réponse/le retour) de\" name ABOUT what",
    tone="news",
)


@operation("wait", "task.change", ("task",))
@operation("stop waiting", "task.change", ("task",))
def wait(work: Work) -> Results:
    """Begin or end a wait."""
    person = capitalise(work.step.text("name")) if work.step.operation == "wait" else None
    yield from (Do(WaitTasks((thing.key,), person)) for thing in work.things)
