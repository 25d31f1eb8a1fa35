"""Say that a task is done, begun, blocked, waiting or given up, as an order or as news."""

from dataclasses import replace
from typing import Any

from tenu.kit.grammar import verbs
from tenu.kit.grammar.change_rules import Verb, settle
from tenu.kit.grammar.courtesy import is_question
from tenu.kit.grammar.periods import read_whole_period
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.selection import IT, Selection, read_selection
from tenu.kit.grammar.steps import TASKS, Condition, Do, Results, Step, Work, make_step, operation, phrase
from tenu.kit.grammar.matching import Searcher, Sureness
from tenu.kit.grammar.things import Thing
from tenu.kit.grammar.values import Values
from tenu.kit.grammar.vocabulary import (
    count_leading,
    define,
    has,
    is_one,
    strip_leading,
    strip_trailing,
)
from tenu.kit.grammar.words import Words, capitalise, read_words
from tenu.tasks.actions.setting_aside import ShelveTasks, WaitTasks
from tenu.tasks.actions.status import (
    BlockTasks,
    CancelTasks,
    CompleteTasks,
    ReopenTasks,
    StartTasks,
)

LONGEST_PERSON = 4

define(
    "IS", "is [now]|are [now]|was|were|(has/have) [now] been|got|s|:|→|est|sont|(a/ont) été|c'est"
)
define(
    "I", "i [have/have now/had]|we [have]|have|j'ai|on a|nous avons|ai|je l'ai|je les ai|je suis"
)
define(
    "DONE",
    """[all/now] (done/finished/complete/completed/sorted/handled)|sorted out|taken care of|dealt with
    |wrapped up|closed|chose faite|out of the way|over [with]|ok|good|ready|fait|faite|faits|faites|fini|finie|finis|finies
    |terminé|terminée|terminés|terminées|réglé|réglée|réglés|bouclé|bouclée|plié|pliée|bon|prêt|prête
    |effectué|effectuée|complété|complétée|achevé|achevée|accompli|accomplie|traité|traitée""",
)
define(
    "FINISH",
    """finish|complete|tick [off]|(check/cross/mark/strike) off|close [out]|coch~|termin~|complèt~
    |clôtur~|valid~|ray~|raie|barr~|ferm~""",
)
define(
    "FINISHED",
    """[i/we/i have/we have/have] (finished/completed/wrapped up/sorted/sorted out/handled/dealt with)
    |[i/we] (did/took care of)|[i have/we have] (done/taken care of)|[i am/we are/all] (done/finished/through) with
    |[j'ai/on a/nous avons] (fini/terminé/bouclé/achevé/complété/effectué) [de/avec]|(j'ai/on a/nous avons) fait
    |(done/finished/completed/fait/fini/terminé) :|c'est (fait/bon/réglé/ok) pour|fait|je viens de (finir/terminer/faire)
    |je me suis (occupé/occupée) (de/du/des)|j'en ai fini avec""",
)
define(
    "MARK",
    "mark|set|flag|put|move|consider|count|marqu~|mets|mettre|mettez|pass~|not~|considèr~|indiqu~",
)
define("AS", "as [being]|to|comme [étant]|en|à")
define("SENT", "(vient/viennent) de partir|went [out/off]|is (out/off/in the post/in the mail/on its way)|has gone [out/off]")
define(
    "GET_DONE",
    """finish|complete|get|have|wrap up|do|deliver|hand in|finir|finisse|termin~|boucl~|rendre|rende
    |faire|fasse|avoir (fini/terminé)|livr~""",
)
define(
    "MUST_BE",
    "(needs/need/has/have/has got/ought) to [be]|(must/should) [be]|(doit/doivent/devra) [être]|soit",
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
define(
    "WAITING",
    """[i am/we are/am/is/are/now/still/i am still/is now/is still] (waiting/blocked/stuck) (on/for/by)
    |[i am] awaiting|[is] pending|waiting to hear [back] from|i am waiting to hear [back] from|depends on|dépend (de/du)
    |[j'/on] (attends/attend) [toujours/encore/après]|[je suis/est/toujours] en attente (de/du/des)
    |[est] (bloqué/bloquée) par|(as/to/comme) (waiting on/waiting for/en attente de)|[is/are] on hold (for/until)""",
)
define(
    "REPLY",
    "[a/an/the/la/le/une/un/son/sa] (reply/answer/feedback/response/réponse/retour/nouvelles/input/approval/validation/accord) [from/de/du]",
)
define("REPLY", "to (reply/answer/respond/get back to me)|(gets/comes) back [to me]|replies|answers|(me/nous) réponde|réponde|s")
define(
    "ABOUT", "for|on|about|regarding|re|with|pour|sur|concernant|au sujet (de/du)|à propos (de/du)"
)


def _done(said: Said, selection: Selection, **options: Any) -> Step | None:
    """A day to come makes it a deadline and no news: "finish the report by Thursday"."""
    period, today = selection.period, said.ws.clock.today()
    if period and (period.is_deadline or (period.first > today and "MARK" not in said)):
        return None
    values = Values()
    if "when" in said:
        when = read_whole_period(said.ws, said.of("when"))
        is_past = when and (when.first <= today or when.days[0].weekday is not None)
        is_order = options.get("tone") != "news" and "FINISHED" not in said
        if not (when and is_past) or when.is_deadline or is_order:
            return None
        values = Values(done_on=when.looking_back(today).first if when.days else None)
    return make_step("done", said, selection=selection, values=values, **options)


@rule(
    "sentence",
    "FINISH what",
    'FINISH what "as done|as complete|comme (fait/faite/terminé/terminée)"',
    '"tick|check|cross|strike|mark" what "off [my list/the list]"',
    "MARK what AS? DONE",
    "MARK AS? DONE what",
)
def mark_done(said: Said) -> Step | None:
    """ "Tick off X", "mark X as done"."""
    selection = read_selection(said.ws, said.of("what"))
    if "FINISH" in said and selection.period and not selection.is_plural:
        if not count_leading(said.of("what"), "TIME_WORD") or has(
            said.of("what")[-1:], "TIME_WORD"
        ):
            return None
    return _done(said, selection)


@rule("sentence", "FINISHED what when?", "when FINISHED what", 'FINISHED when "de" what')
def i_finished(said: Said) -> Step | None:
    """ "I finished X", "j'ai fait X hier"."""
    if is_question(said.words):
        return None
    is_plain = has(said.of("FINISHED"), "DONE") and said.of("FINISHED")[-1].text != "fait"
    is_order_too = said.of("FINISHED").folded in ("termine", "fini", "fait") and "when" in said
    tone = "order" if is_plain else "news"
    return (
        None if is_order_too else _done(said, read_selection(said.ws, said.of("what")), tone=tone)
    )


@rule(
    "sentence",
    "what IS? DONE when?",
    "\"[it is/that is/c'est/all] (done/finished)|[c'est] (fait/fini/terminé/réglé/chose faite)|did it\"",
)
def is_done(said: Said) -> Step | None:
    """ "X is done", "X, c'est fait"."""
    if "what" not in said:
        return make_step("done", said, selection=IT, tone="news")
    is_weak = is_one(said.of("DONE"), "WEAKLY DONE")
    if is_weak and said.of("IS").folded not in ("ce est", ":") and said.of("DONE").folded != "ok":
        if "IS" not in said or said.of("DONE").folded in ("good", "bon"):
            return None
    return _done(said, read_selection(said.ws, said.of("what")), tone="news")


define("MANAGED", "je viens de|on vient de|i managed to|j'ai (réussi à/pu)|i went (and/to)|je suis (allé/allée)")
define("BACK", "(is/are/s/went/has gone/have gone) back")
define("WEAKLY DONE", "ok|good|bon|ready|prêt|prête|over")


@rule(
    "sentence",
    "I? name what when?",
    "when I name what",
    "MANAGED name what when?",
    'what IS? name "up|off|out|in"? when?',
    "what I name when?",
    'what IS name "au|à|aux|chez|de|to|at" place',
    "what SENT when?",
    "what BACK when?",
    '"that is|voilà" what name',
    "MARK what AS name",
)
def a_deed_is_done(said: Said) -> Step | None:
    """ "I sent the invoice", "electricity is paid": the verb must be the task's own deed."""
    name = said.of("name")
    if len(name) > 1 or (name and not _is_past(said, name)):
        return None
    selection = read_selection(said.ws, said.of("what") + said.of("place"))
    verb = name.folded or ("return" if "BACK" in said else "send")
    is_by_the_other = name and not {"I", "IS", "MARK"} & said.parts.keys() and name[0] != said.words[0]
    if is_by_the_other and said.ws.lang == "en" and verbs.is_same_deed(verb, "call"):
        return None  # "The plumber called" is not "I called the plumber".
    if not (selection.names or selection.is_pronoun):
        return None
    is_marked = bool({"I", "IS", "MARK", "SENT", "BACK"} & said.parts.keys()) or said.words[0].text in ("je", "on", "i")
    is_bare = not (is_marked or verbs.is_english_past(verb) or "é" in name.text[-3:])
    if has(said.of("what"), "HEDGE") or has(said.of("what"), "SUBJECT"):
        return None
    is_quiet = not verbs.is_known_deed(verb) or len(selection.names) > LONGEST_PERSON
    return _done(said, selection.done_by(verb), tone="news", weight=-1, is_quiet=is_quiet, is_bare=is_bare)


def _is_past(said: Said, name: Words) -> bool:
    """A French participle is told by its accent, by "j'ai" or "est", or by coming last."""
    word, typed = name[0].text, name.text.lower()
    comes_first = name[0] == said.words[0]
    if word in ("read", "put", "set", "cut", "paye", "essaye", "sorti") and comes_first:
        return typed.endswith("é")
    if verbs.is_english_past(word) or typed.endswith(("é", "ée", "és", "ées")):
        return True
    if count_leading(said.words, "MANAGED") and "I" not in said:
        return name[0].start < said.of("what")[0].start  # "Je viens de" takes an infinitive.
    has_auxiliary = said.of("I").folded not in ("", "i", "we", "i have", "we have", "have")
    has_auxiliary = has_auxiliary or said.of("IS").folded in ("est", "sont", "a ete", "ce est")
    comes_after = name[0].start > said.of("what")[0].start
    endings = ("e", "es", "er") if has_auxiliary else ("e", "ee", "es")
    return word.endswith(endings) and (has_auxiliary or (comes_after and "IS" not in said))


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
    is_due = values.when and (is_finishing or "MUST_BE" in said or values.when.lead in ("for", "until"))
    if "what" not in said:
        values = settle(values, Verb(), "deadline" if is_due else None)
        return values and Step("edit", IT, values, is_fragment=True, weight=1)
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
        "edit", said, selection=selection, values=values, tone="news", may_be_new=has_own_verb,
        weight=is_extension,
    )


@rule("sentence", '"je|on" CLITIC "fais|fait|ferai|fera" values', '"i will|we will|let\'s" "do" "it|them|that" values')
def i_will_do_it(said: Said) -> Step | None:
    """ "Je les fais aujourd'hui", of what was just spoken of."""
    values = settle(said.parts["values"], Verb("time"))
    selection = replace(IT, is_plural=has(said.words, "THEM"))
    return values and Step("edit", selection, values, tone="news", weight=1)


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
    ' "(gets/comes) back to me|replies|answers|confirms|(n\'a/a/ne m\'a) pas répondu|réponde|confirme"',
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
    'name "[has] (replied/answered/responded/got back to me/came back to me)|[m\']a répondu|[has] come back to me|est (revenu/revenue) vers moi" ABOUT what',
    '"[i am] (no longer/not) waiting (on/for)|stop waiting (on/for)|je n\'attends plus|j\'attends plus" (name ABOUT)? what "anymore"?',
    'what "is (no longer/not) waiting|[n\']est plus en attente" text?',
    '"[i] heard back from|[i] got (a reply/an answer) from|j\'ai (eu/reçu) (la réponse/le retour) de" name ABOUT what',
    tone="news",
)
phrase(
    "reopen",
    '"reopen|untick|uncheck|unmark|unblock|restore|rouvre|rouvrir|rouvrez|réouvre|décoch~|débloqu~|réactiv~" what',
    '(MARK | "remets|remettre") what AS? "not done|undone|open|to do|incomplete|unfinished|à faire|(non/pas) (fait/faite/terminé/terminée)"',
    '"put" what "back on (my/the) list"',
    '"[i] (ticked/checked/marked) [off]|j\'ai coché" what "off"? "too (early/soon)|trop (tôt/vite)"',
)
phrase(
    "start",
    '"[i/i have/i am] (started/starting/began/begun) [on/working on/work on]|[i am] (diving/getting stuck) into|[i am] on to|[i am/i have/i] (making/made) a start on|[i am] (getting started/cracking on) (on/with)|i am working on|working on|j\'ai (commencé/attaqué/démarré) [à]|je (commence/attaque/démarre)|je (travaille/bosse/suis) sur|je m\'attaque (à/au/aux)|je me mets (à/au/aux/sur)" what "now|maintenant"?',
    'what IS "in progress|under way|underway|started|en cours|commencé|commencée"',
    tone="news",
)
phrase("start", 'MARK what AS? "in progress|started|doing|en cours|commencé|commencée"')
phrase(
    "start", '"start|begin|start working on|commenc~|démarr~" what "now|maintenant"?', tone="news"
)
phrase("block", 'what IS "blocked|stuck|on hold|bloqué|bloquée" text?', tone="news", weight=-6)
phrase("block", 'MARK what AS? "blocked|on hold|bloqué|bloquée"')
phrase(
    "shelve",
    'what "(can/should) (go/move) to someday|is (for/a) someday [thing/task]"',
    '"shelve|park" what "(for/until/in/to) (someday/later/now)"?',
    '(MARK | VERB) what "[to/in/for/as] (someday/some day)|on the back burner|aside|de côté|(à/dans/en) un jour [peut-être]"',
    weight=1,
)


@rule(
    "condition",
    'what IS? (DONE | name | "unpaid|unfinished|unsent|undone|outstanding|open|to do|pending|there|overdue|late|à faire|ouverte|en retard")',
    '"i|i have|i did|j\'ai" (DONE | GET_DONE | name) what',
)
def a_task_stands_so(said: Said) -> Condition | None:
    """ "If the report is not done", "si le colis est en retard"."""
    name, selection = said.of("name"), read_selection(said.ws, said.of("what"))
    if len(name) > 1:
        return None
    selection = selection.done_by(name.folded) if name else selection
    asks_if_done = bool({"DONE", "GET_DONE", "name"} & said.parts.keys())

    def find_open(searcher: Searcher) -> list[Thing]:
        match = searcher.match(selection, TASKS)
        return match.things if match.sureness is Sureness.SURE else []

    def holds(searcher: Searcher) -> bool | None:
        still_open = find_open(searcher)
        if not still_open and searcher.match(selection, TASKS, closed=True).sureness < Sureness.SURE:
            return None
        if has(said.words, "STATE overdue"):
            return any("overdue" in thing.states for thing in still_open)
        return bool(still_open) != asks_if_done

    is_named = selection.names and holds(Searcher(said.ws)) is not None
    return Condition(holds, about=find_open) if is_named else None


@operation("done", "task.change", TASKS, closed="too")
def complete(work: Work) -> Results:
    """Tick tasks."""
    yield from (Do(CompleteTasks((thing.key,), work.values.done_on)) for thing in work.things)


@operation("cancel", "task.change", TASKS)
@operation("delete", "task.change", TASKS)
def cancel(work: Work) -> Results:
    """Cancel tasks. "Cancel Netflix" may only repeat a task of that name, so it waits too."""
    for thing in work.things:
        confirm = work.step.operation == "delete" or has(_first_word(thing.title), "CANCEL")
        yield Do(CancelTasks((thing.key,)), confirm)


@operation("reopen", "task.change", TASKS, closed="first")
def reopen(work: Work) -> Results:
    """Reopen tasks."""
    yield from (Do(ReopenTasks((thing.key,))) for thing in work.things)


@operation("start", "task.change", ("task",))
def start(work: Work) -> Results:
    """Mark tasks as in progress."""
    yield from (Do(StartTasks((thing.key,))) for thing in work.things)


@operation("block", "task.change", ("task",))
def block(work: Work) -> Results:
    """Mark tasks as blocked."""
    reason = work.step.text("text") or None
    yield from (Do(BlockTasks((thing.key,), reason)) for thing in work.things)


@operation("shelve", "task.change", ("task",))
def shelve(work: Work) -> Results:
    """Put tasks off to some day."""
    yield from (Do(ShelveTasks((thing.key,))) for thing in work.things)


@operation("wait", "task.change", ("task",))
@operation("stop waiting", "task.change", ("task",))
def wait(work: Work) -> Results:
    """Begin or end a wait."""
    person = capitalise(work.step.text("name")) if work.step.operation == "wait" else None
    yield from (Do(WaitTasks((thing.key,), person)) for thing in work.things)


def _first_word(title: str) -> Words:
    return read_words(title)[:1]
