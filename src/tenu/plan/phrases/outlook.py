"""Ask what to do now, whether the deadlines will be kept, and whether more would fit."""

from datetime import date, timedelta

from tenu.core.saying import Message, joined
from tenu.kit.grammar.amounts import may_be_a_time, read_minutes
from tenu.kit.grammar.courtesy import is_question
from tenu.kit.grammar.periods import Moment, read_moment
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.selection import Selection, read_selection
from tenu.kit.grammar.steps import TASKS, Results, Step, Work, operation, phrase
from tenu.kit.grammar.time_pieces import read_pieces
from tenu.kit.grammar.values import Values
from tenu.kit.grammar.vocabulary import define, has, without
from tenu.kit.replying import Focus
from tenu.plan.deadlines import Deadline
from tenu.plan.odds.wording import GOOD_ODDS
from tenu.plan.phrases.day import name_block, source_of_block
from tenu.plan.queries.fit import check_fit
from tenu.plan.queries.week import look_ahead
from tenu.tasks.phrases.fields import last_day_of
from tenu.when.lengths import write_length

MOST_DEADLINES = 12
USUAL_DAYS = 7
NEXT_BLOCKS = 3

phrase(
    "what now",
    '"what can i (knock out/get done/squeeze in)|what do you suggest'
    '|(tu me proposes/tu proposes/tu me conseilles) quoi|que me (proposes/conseilles)-tu"',
    '"what (should/shall/do/can/must) i|what to|what am i (supposed/meant) to|what is best to'
    "|what do you (suggest/think) i [should]"
    '|what would you|which task should i" "[be] (do/doing/work on/working on/tackle/start with'
    '/start on/focus on/begin with/pick up)"'
    ' "[right] now|next|first|this morning|first thing|first today|today|first this morning"?',
    '"what [is] (next/now)|what is (up next/first/most urgent/the most urgent thing/my top'
    " priority/the priority)|where (should/do) i (start/begin)"
    '|what is next on my (list/plate)|next task|now what" "[right] now|today"?',
    "\"(qu'est-ce que/que/quoi/par quoi/sur quoi) [est-ce que] [je] (dois/devrais/peux/puis"
    "/dois je/devrais je/puis je) (faire/commencer/travailler/bosser/attaquer)"
    "|(qu'est-ce que/par quoi/sur quoi) [est-ce que] je (fais/commence/bosse/travaille"
    "/attaque)|(que/quoi) faire|par (quoi/où) commencer"
    "|je (fais/attaque/dois faire/devrais faire) quoi|je (commence/démarre) par quoi"
    "|je (bosse/travaille) sur quoi|on fait quoi"
    "|c'est quoi (la suite/la priorité/le plus urgent)|qu'est-ce qui est le plus urgent"
    '|quelle est (la/ma) priorité"'
    ' "là"? "maintenant|tout de suite|ensuite|en premier|d\'abord|ce matin|à présent'
    '|en priorité|là"?',
    tone="question",
    weight=4,
)

define(
    "IN_TIME",
    """(going to/will i/can i/am i going to/shall i) (make/meet/hit/manage/miss/survive/keep)
    |on (track/time/schedule/course)|in time|at risk|(in/into) (trouble/danger)
    |going to be (late/ok/okay/fine/ready)|will i be (late/ok/okay/fine/ready)|overloaded
    |overbooked|overcommitted|realistic|doable|feasible|odds|chances|slip|slipping
    |behind schedule|(going to/will i/can i) (finish/get)|enough time|have time to finish
    |too much|aurai (fini/terminé)|will i have (finished/done)|tenir|tiens|tiendrai|tenable
    |dans les (temps/délais/clous)|à temps|(y/vais) arriver|arriverai|faisable|jouable
    |réaliste|en danger|à risque|menacées|menacée|surchargé|surchargée|débordé|débordée
    |(vais/vais je/peux) (finir/terminer/boucler)
    |(assez de/le) temps (de/pour) (finir/terminer)|va (passer/le faire/aller)|ça passe
    |(rater/louper/manquer)|(serai/vais être) (prêt/prête/en retard)""",
)
define(
    "AROUND IN_TIME",
    """finish|finished|done|complete|ready|get|make|going|everything|all|deadline|deadlines
    |able to|still|likely|think|work|finir|terminer|boucler|fini|finie|terminé|prêt|prête
    |rendre|tout|toutes|échéance|échéances|ou pas|or not|délai|délais|vais|va|ça|serai|sera
    |aurai|pouvoir|coup|penses|crois|due|late|meet|hit""",
)
define(
    "FIT",
    """fit [in]|fits|squeeze [in]|take on|accept|commit to|say yes to|absorb
    |(time/room/capacity/bandwidth) (for/to)|caser|placer|rentrer|rentre|rentrent|accepter
    |absorber|prendre|(le temps/la place/de la place) (de/pour)|dégager""",
)
define("HAVE_I", "do i have|have i got|can i find|ai-je|est-ce que j'ai|j'ai|il me reste|trouver")


@rule("sentence", "text? IN_TIME text?")
def will_i_make_it(said: Said) -> Step | None:
    """ "Am I going to make Friday?", "le rapport sera fini à temps ?"."""
    if not is_question(said.words):
        return None
    words = without(said.words, "IN_TIME", "AROUND IN_TIME")
    selection = read_selection(said.ws, words, in_question=True)
    return Step("outlook", selection, tone="question", weight=1)


@rule("sentence", "text? FIT text", "HAVE_I text")
def would_it_fit(said: Said) -> Step | None:
    """ "Can I fit 6 hours before Thursday?"."""
    words, minutes, moment = said.words, None, None
    if not is_question(words):
        return None
    at = 0
    while at < len(words):
        lengths = ((read_minutes(words[at:stop]), stop) for stop in range(len(words), at, -1))
        found, stop = next((each for each in lengths if each[0]), (None, at + 1))
        count = read_pieces(said.ws, words[at:])[1]
        when = read_moment(said.ws, words[at : at + count]) if count else None
        is_a_time = (
            found
            and at
            and words[at - 1].text in ("a", "at", "vers")
            and may_be_a_time(words[at:stop])
        )
        if found and not minutes and not is_a_time:
            minutes, at = found, stop
        elif when and when.days and not when.hour:
            moment, at = when, at + count
        else:
            at += 1
    if not minutes or ("FIT" not in said and not (moment and moment.is_deadline)):
        return None
    return Step("fit", values=Values(minutes=minutes, deadline=moment), tone="question", weight=3)


@operation("what now", "day_plan")
def tell_what_is_next(work: Work) -> Results:
    """Give the next blocks of the week plan."""
    ws, now = work.ws, work.ws.clock.now()
    for day in look_ahead(ws).days:
        blocks = [b for b in day.blocks if b.end > now and not b.done and b.kind != "protected"]
        first_task = next((n for n, block in enumerate(blocks) if block.task_id), None)
        if first_task is None:
            continue
        first = blocks[first_task]
        yield Message(
            "chat.do_next", title=first.title, day=day.date, at=first.start, why=first.reason
        )
        for block in blocks[: max(first_task + 1, NEXT_BLOCKS)]:
            yield Message("chat.item", text=name_block(block))
            yield source_of_block(ws, day.date, block)
        yield Focus([first.task_id or ""])
        return
    yield Message("chat.nothing_to_do")


@operation("outlook", "day_plan")
def tell_outlook(work: Work) -> Results:
    """Say how the deadlines of some tasks, or of some days, stand in the week plan."""
    ws, selection = work.ws, work.step.selection
    assert selection
    deadlines, period = look_ahead(ws).deadlines, selection.period
    if selection.names or (selection.is_pronoun and work.request.focus):
        named = Selection(selection.said, tuple(selection.names), is_pronoun=selection.is_pronoun)
        things = work.searcher.list_all(named, TASKS) or work.searcher.match(named, TASKS).things
        own = [each for each in deadlines if each.task_id in {thing.key for thing in things}]
        yield from map(_describe, own[:MOST_DEADLINES])
        for thing in things if not own else ():
            key = "chat.is_overdue" if "overdue" in thing.states else "chat.no_deadline"
            yield Message(key, task=thing.label())
        yield Focus([thing.key for thing in things])
        return
    last = (
        period.last
        if period and period.last < date.max
        else ws.clock.today() + timedelta(USUAL_DAYS)
    )
    last += timedelta(bool(period and has(selection.said, "LEAD before")))
    due = [each for each in deadlines if each.due <= last]
    doubtful = [each for each in due if each.short_min or each.odds < GOOD_ODDS]
    if not due:
        yield Message("chat.no_deadlines", day=last)
    else:
        key = "chat.deadlines_in_doubt" if doubtful else "chat.deadlines_hold"
        yield Message(key, n=len(due), doubtful=len(doubtful), day=last)
    yield from map(_describe, due[:MOST_DEADLINES])
    if more := len(due[MOST_DEADLINES:]):
        yield Message("tasks.and_more", n=more)
    yield Focus([each.task_id for each in doubtful or due])


def _describe(deadline: Deadline) -> Message:
    about = {"title": deadline.title, "due": deadline.due, "outlook": deadline.outlook}
    return Message("chat.deadline", **about, chance=deadline.chance)


@operation("fit", "day_plan")
def tell_fit(work: Work) -> Results:
    """Say whether so much more work would fit, as `tenu fit` does."""
    ws, values = work.ws, work.values
    due = last_day_of(values.deadline or Moment(), ws.clock.today())
    text = f'"{ws.say("chat.new_work")}" for {write_length(values.minutes or 0)}'
    yield joined(check_fit(ws, f"{text} by {due}" if due else text).text)
