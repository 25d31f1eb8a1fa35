"""Run the timer, record time that was spent, and ask where it went."""

from contextlib import suppress
from datetime import date

from tenu.core.errors import TenuError
from tenu.core.saying import Message, joined
from tenu.kit.grammar.amounts import read_amount, read_minutes
from tenu.kit.grammar.courtesy import is_question
from tenu.kit.grammar.matching import Searcher
from tenu.kit.grammar.periods import read_whole_period
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.selection import read_selection
from tenu.kit.grammar.steps import TASKS, Do, Results, Step, Work, make_step, operation, phrase
from tenu.kit.grammar.values import Values
from tenu.kit.grammar.vocabulary import define, define_each, find, strip_leading, without
from tenu.kit.grammar.words import Words
from tenu.worklog.actions import RecordTime, StartTimer, StopTimer
from tenu.worklog.queries import read_timers, read_timesheet
from tenu.worklog.spans import read_past_span
from tenu.worklog.timers import ask_length
from tenu.worklog.timesheet import Grouping
from tenu.worklog.totals import ask_what_is_left
from tenu.worklog.wording import describe_running, describe_span, name_group
from tenu.workspace import Workspace

MOST_LISTED = 15

define("TIMER", "[the/my/a/le/mon/un] (timer/stopwatch/clock/chrono/chronomètre/minuteur/compteur)")
define("START_IT", "start|begin|run|launch|lanc~|démarr~|déclench~|mets|pars|part")
define("STOP_IT", "stop|end|pause|arrêt~|stopp~|coup~|stop timing")
define("ON_IT", "on|for|of|sur|pour|de|du|à|au|to|against|doing|working on|:")
define(
    "I_SPENT",
    """[i/we/i have] (spent/worked/put in/logged) [for]|i did|log|record|track
    |je viens de (passer/consacrer/travailler/bosser/faire)
    |[j'ai/on a] (passé/travaillé/bossé/consacré/mis) [pendant]|not~|enregistr~|logg~""",
)
define("I_WORKED", "it took [me]|i worked [for]|ça [m']a pris|j'ai travaillé|at|after|à|après")
_grouping_of = define_each(
    "GROUPING",
    {
        "project": "(by/per/par) (project/projet)",
        "context": "(by/per/par) (context/contexte)",
        "task": "(by/per/par) (task/tâche)",
        "day": "(by/per/par) (day/jour)",
    },
)


@rule(
    "sentence",
    "START_IT? TIMER ON_IT what",
    "START_IT TIMER what",
    '"/ (timer/chrono)|start (timing/tracking)|time|track|chronométr~" what',
)
def start_the_timer(said: Said) -> Step | None:
    """ "Start the timer on the quote". With a length, it would be a countdown."""
    is_weak = said.words[0].text in ("time", "track")
    if read_amount(said.of("what")) or said.of("what").folded == "stop":
        return None
    return make_step("start timer", said, weight=2, tone="news" if is_weak else "order")


@rule(
    "sentence",
    '(STOP_IT TIMER | "stop timing|/ (timer/chrono) stop") (I_WORKED? amount)?',
    "STOP_IT TIMER ON_IT what",
    '"correct|corrig~" TIMER LINK? amount',
)
def stop_the_timer(said: Said) -> Step | None:
    """ "Stop the timer, it took 20 minutes"."""
    minutes = read_minutes(said.of("amount")) if "amount" in said else None
    if "amount" in said and not minutes:
        return None
    texts = {"name": said.of("what")}
    name = "correct timer" if said.words[0].text.startswith("corr") else "stop timer"
    return Step(name, values=Values(minutes=minutes), texts=texts, weight=3)


@rule("sentence", "\"it took [me]|i worked [for]|ça [m']a pris|j'ai travaillé\" amount")
def i_worked_so_long(said: Said) -> Step | None:
    """ "It took an hour" answers the question about a forgotten timer, if there is one."""
    minutes = read_minutes(said.of("amount"))
    if not (minutes and read_timers(said.ws).forgotten):
        return None
    return Step("correct timer", values=Values(minutes=minutes), weight=4)


phrase("timer help", "START_IT TIMER", weight=2)
phrase(
    "show timer",
    '"/|show [me]|what is|montr~|où en est|how long has"? TIMER "been running"?',
    '"is|est-ce que"? TIMER "[still] (running/on)|tourne [t-il] [encore]"',
    '"what am i timing"',
    tone="question",
    weight=2,
)


@rule(
    "sentence",
    'when? I_SPENT amount "of work|de (travail/boulot)"? when? ON_IT what when?',
    'when? "[i/i have] worked on|[j\'ai] (travaillé/bossé) sur" what when? "for|pendant'
    '|durant"? amount when?',
    'when? what "took [me]|has taken [me]|[m\']a pris" amount when?',
    'what ":"? amount "spent|logged|done|effectuées|faites|passées" when?',
    '"[i] put" amount "into" what when?',
    'amount "on|sur" what "log it|note [le/ça]"',
    'amount "spent|passées|passé|de (travail/boulot)" ON_IT what when?',
)
def i_spent(said: Said) -> Step | None:
    """ "I spent 40 min on the report yesterday"."""
    minutes, today = read_minutes(said.of("amount")), said.ws.clock.today()
    period = read_whole_period(said.ws, said.of("when")) if "when" in said else None
    if not minutes or is_question(said.words) or ("when" in said and not period):
        return None
    day = period.looking_back(today) if period and period.days else None
    selection = read_selection(said.ws, said.of("what"))
    if (day and day.first != day.last) or (
        selection.period
        and selection.period.first <= today
        and not day
        and selection.said[-1].text in selection.having("period")[-1].words
    ):
        return None
    values = Values(minutes=minutes, done_on=day.first if day else None)
    return Step("spent", selection, values, weight=1 + ("when" in said), is_quiet=True)


@rule(
    "sentence",
    '"how (much time/long/many hours) (did/have) i (spend/spent/work/worked/log/logged/put in'
    "/put into)|(time/hours) (spent/logged/worked)|sur quoi est parti mon temps"
    "|où est passé mon temps|temps passé|where did my time go"
    "|how (much/many) [time/hours] [did/have] i (work/worked/logged)"
    "|combien (de temps/d'heures) (ai-je/j'ai/est-ce que j'ai) (passé/passées/travaillé"
    "/travaillées/bossé/pointé/pointées/consacré/faites/noté/notées)"
    "|j'ai (passé/travaillé/bossé) combien (de temps/d'heures)"
    "|[show/show me/montre/montre moi] [my/the/ma/la] (timesheet/time sheet/feuille de temps)"
    '|/ (time/temps)" text?',
)
def where_did_time_go(said: Said) -> Step | None:
    """ "How long did I spend on Site last week, by day?"."""
    ws, rest = said.ws, said.of("text")
    texts = {}
    for first, stop in find(rest, "GROUPING")[:1]:
        texts["by"], rest = rest[first:stop], rest.without(first, stop)
    cut = next((at for at in range(len(rest)) if _read_span(ws, rest[at:])), len(rest))
    name = without(strip_leading(strip_leading(rest[:cut], "ON_IT"), "THE"), "PROJECT")
    texts |= {"name": name, "span": rest[cut:]}
    if not name or read_timesheet(ws, date.min, project=name.text).sittings:
        return Step("timesheet", texts=texts, tone="question", weight=3)
    return Step("time of task", read_selection(ws, name), texts=texts, tone="question", weight=3)


@operation("start timer", "time", TASKS)
def start_timer(work: Work) -> Results:
    """Start a task's timer. If that waits for a yes, it counts from when it was asked for."""
    is_sure = work.is_alone and work.request.origin == "chat"
    yield Do(StartTimer(work.things[0].key, None if is_sure else work.ws.clock.now()))


@operation("stop timer", "time")
def stop_timer(work: Work) -> Results:
    """Stop the timer, unless the task that was named is not the one that it runs on."""
    ws, name = work.ws, work.step.texts["name"]
    timers = read_timers(ws)
    if timers.running and name:
        named = Searcher(ws).list_all(read_selection(ws, name), TASKS)
        if timers.running.task_id not in {thing.key for thing in named}:
            yield describe_running(timers.running)
            return
    yield Do(StopTimer(work.values.minutes))
    if work.values.minutes is None and timers.forgotten:
        yield Message("time.say_length")


@operation("correct timer", "time")
def correct_timer(work: Work) -> Results:
    """Say how long the work of a timer really took, a forgotten one first."""
    forgotten = read_timers(work.ws).forgotten
    yield Do(StopTimer(work.values.minutes, forgotten[0].id if forgotten else None))


@operation("timer help", "time")
def tell_how(work: Work) -> Results:
    """Say that a timer needs a task."""
    yield Message("time.how_to")


@operation("show timer", "time")
def show_timers(work: Work) -> Results:
    """Say what the timer runs on, and ask about those that were forgotten or overran."""
    timers = read_timers(work.ws)
    if timers.running:
        yield describe_running(timers.running)
    elif not timers.forgotten:
        yield Message("time.no_timer")
    for forgotten in timers.forgotten[:1]:
        yield joined(ask_length(forgotten), Message("time.say_length"))
    yield from map(ask_what_is_left, timers.overruns[:MOST_LISTED])


@operation("spent", "time", TASKS, closed="too")
def record_time(work: Work) -> Results:
    """Record time on a task. That is often done once the task is ticked."""
    day = work.values.done_on or work.ws.clock.today()
    yield Do(RecordTime(work.things[0].key, work.values.minutes or 0, day))


@operation("timesheet", "time")
def show_timesheet(work: Work) -> Results:
    """Give the time of some days, by project or as asked."""
    ws, texts, name = work.ws, work.step.texts, work.step.text("name")
    first, last = _read_span(ws, texts["span"]) or (None, None)
    by: Grouping = "task" if name else "project"
    if "by" in texts:
        by = _grouping_of(texts["by"])  # type: ignore[assignment]
    sheet = read_timesheet(ws, first, last, by, name)
    yield describe_span(sheet)
    for group in sheet.groups[:MOST_LISTED]:
        yield Message("time.group", name=name_group(group, by), minutes=group.minutes)
    if more := len(sheet.groups[MOST_LISTED:]):
        yield Message("tasks.and_more", n=more)
    yield from map(joined, sheet.problems[:MOST_LISTED])


@operation("time of task", "time", TASKS, closed="too")
def show_time_of_task(work: Work) -> Results:
    """Give the time that a task has taken, in all or over some days."""
    ws, task = work.ws, work.things[0].item
    span = _read_span(ws, work.step.texts["span"])
    first, last = span or (date.min, ws.clock.today())
    sheet = read_timesheet(ws, first, last)
    logged = sum(each.minutes for each in sheet.sittings if each.task_id == task.id)
    if span:
        yield Message("time.of_span", first=first, last=last, minutes=logged)
    if task.spent_min or not span:
        yield Message("time.of_task", title=task.title, minutes=task.spent_min or logged)


def _read_span(ws: Workspace, words: Words) -> tuple[date, date] | None:
    period = read_whole_period(ws, words) if words else None
    if period and period.days and period.first == period.last:
        day = period.looking_back(ws.clock.today()).first
        return day, day
    with suppress(TenuError):
        return read_past_span(ws, words.text) if words else None
    return None
