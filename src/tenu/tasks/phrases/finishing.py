"""Say that a task is done, as an order or as news, or make a step depend on it."""

from typing import Any

from tenu.kit.grammar import verbs
from tenu.kit.grammar.courtesy import is_question
from tenu.kit.grammar.matching import Searcher, Sureness
from tenu.kit.grammar.periods import read_whole_period
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.selection import IT, Selection, read_selection
from tenu.kit.grammar.steps import (
    TASKS,
    Condition,
    Do,
    Results,
    Step,
    Work,
    make_step,
    operation,
)
from tenu.kit.grammar.things import Thing
from tenu.kit.grammar.values import Values
from tenu.kit.grammar.vocabulary import (
    count_leading,
    define,
    has,
    is_one,
)
from tenu.kit.grammar.words import Words
from tenu.tasks.actions.status import (
    CompleteTasks,
)

define(
    "I", "i [have/have now/had]|we [have]|have|j'ai|on a|nous avons|ai|je l'ai|je les ai|je suis"
)
define(
    "DONE",
    """[all/now] (done/finished/complete/completed/sorted/handled)|sorted out|taken care of
    |dealt with|wrapped up|closed|chose faite|out of the way|over [with]|ok|good|ready|fait
    |faite|faits|faites|fini|finie|finis|finies|terminé|terminée|terminés|terminées|réglé
    |réglée|réglés|bouclé|bouclée|plié|pliée|bon|prêt|prête|effectué|effectuée|complété
    |complétée|achevé|achevée|accompli|accomplie|traité|traitée""",
)
define(
    "FINISH",
    """finish|complete|tick [off]|(check/cross/mark/strike) off|close [out]|coch~|termin~|complèt~
    |clôtur~|valid~|ray~|raie|barr~|ferm~""",
)
define(
    "FINISHED",
    """[i/we/i have/we have/have] (finished/completed/wrapped up/sorted/sorted out/handled
    /dealt with)|[i/we] (did/took care of)|[i have/we have] (done/taken care of)
    |[i am/we are/all] (done/finished/through) with
    |[j'ai/on a/nous avons] (fini/terminé/bouclé/achevé/complété/effectué) [de/avec]
    |(j'ai/on a/nous avons) fait|(done/finished/completed/fait/fini/terminé) :
    |c'est (fait/bon/réglé/ok) pour|fait|je viens de (finir/terminer/faire)
    |je me suis (occupé/occupée) (de/du/des)|j'en ai fini avec""",
)
define(
    "SENT",
    "(vient/viennent) de partir|went [out/off]|is (out/off/in the post/in the mail/on its way)"
    "|has gone [out/off]",
)
LONGEST_NAME = 4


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
    what = said.of("what")
    # "Finish Monday's report" names a day, where "finish the report on Monday" gives one.
    is_owned = count_leading(what, "TIME_WORD") and not has(what[-1:], "TIME_WORD")
    if "FINISH" in said and selection.period and not (selection.is_plural or is_owned):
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
    "\"[it is/that is/c'est/all] (done/finished)|[c'est] (fait/fini/terminé/réglé/chose faite)"
    '|did it"',
)
def is_done(said: Said) -> Step | None:
    """ "X is done", "X, c'est fait"."""
    if "what" not in said:
        return make_step("done", said, selection=IT, tone="news")
    is_weak = is_one(said.of("DONE"), "WEAKLY DONE")
    is_marked = said.of("IS").folded in ("ce est", ":") or said.of("DONE").folded == "ok"
    is_praise = "IS" not in said or said.of("DONE").folded in ("good", "bon")
    if is_weak and is_praise and not is_marked:
        return None
    return _done(said, read_selection(said.ws, said.of("what")), tone="news")


define(
    "MANAGED",
    "je viens de|on vient de|i managed to|j'ai (réussi à/pu)|i went (and/to)|je suis (allé/allée)",
)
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
    is_by_the_other = (
        name and not {"I", "IS", "MARK"} & said.parts.keys() and name[0] != said.words[0]
    )
    if is_by_the_other and said.ws.lang == "en" and verbs.is_same_deed(verb, "call"):
        return None  # "The plumber called" is not "I called the plumber".
    if not (selection.names or selection.is_pronoun):
        return None
    is_marked = bool({"I", "IS", "MARK", "SENT", "BACK"} & said.parts.keys()) or said.words[
        0
    ].text in ("je", "on", "i")
    is_bare = not (is_marked or verbs.is_english_past(verb) or "é" in name.text[-3:])
    if has(said.of("what"), "HEDGE") or has(said.of("what"), "SUBJECT"):
        return None
    is_quiet = not verbs.is_known_deed(verb) or len(selection.names) > LONGEST_NAME
    return _done(
        said, selection.done_by(verb), tone="news", weight=-1, is_quiet=is_quiet, is_bare=is_bare
    )


@rule(
    "sentence",
    'name "[has/have] (sent/given/gave/emailed) (me/us)'
    "|(m'a/m'ont) (envoyé/donné/transmis/remis)\" what",
)
def it_has_come(said: Said) -> Step | None:
    """ "Marta sent me the files" does the task of getting them."""
    if len(said.of("name")) > 2 or has(said.of("name"), "HEDGE"):
        return None
    selection = read_selection(said.ws, said.of("what")).done_by("obtain")
    return _done(said, selection, tone="news", is_quiet=True)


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
    "condition",
    'what IS? (DONE | name | "unpaid|unfinished|unsent|undone|outstanding|open|to do|pending'
    '|there|overdue|late|à faire|ouverte|en retard")',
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
        if (
            not still_open
            and searcher.match(selection, TASKS, closed=True).sureness < Sureness.SURE
        ):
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
