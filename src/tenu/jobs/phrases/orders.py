"""List, run, add, change and cancel jobs from the chat."""

import re

from tenu.core.errors import TenuError
from tenu.core.saying import Message
from tenu.jobs.actions import AddJobs, CancelJob, ChangeJob, NewJob
from tenu.jobs.job import Job, Kind
from tenu.jobs.queries import describe_job, describe_standing, list_jobs
from tenu.jobs.reading import Timing, read_jobs_in, read_timing, says_more
from tenu.jobs.runner import Ran, describe_run, run_now
from tenu.jobs.wording import JobRequest
from tenu.kit.grammar.periods import read_moment
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.selection import EVENTS, read_selection
from tenu.kit.grammar.steps import Do, Results, Step, Work, operation, phrase
from tenu.kit.grammar.vocabulary import define, define_each, find
from tenu.kit.grammar.words import read_words
from tenu.kit.replying import Ask, Request, ask_which
from tenu.when.repeat.finding import read_repeat
from tenu.when.schedule_words import usual_time
from tenu.when.steps import WEEK
from tenu.workspace import Workspace

define(
    "JOB",
    """[daily/weekly] (briefing/briefings)|(morning/daily) (plan/proposal)|weekly review
    |calendars job|deadline (alert/alerts)|mise à jour des calendriers
    |(plan/proposition) du matin|consolidation|revue (hebdo/hebdomadaire)
    |(alerte/alertes) (d'échéance/d'échéances)|pruning""",
)
_order_of = define_each(
    "JOB_ORDER",
    {
        "cancel job": "cancel|stop|delete|remove|disable|turn off|annul~|arrêt~|supprim~|désactiv~",
        "change job": "move|change|set|reschedule|turn on|enable"
        "|déplac~|décal~|chang~|règl~|réactiv~",
        "add job": "schedule|add|set up|book|programm~|planifi~|ajout~",
        "run job": "run|lanc~",
    },
)
define("TO A DAY", "to|à|au")

phrase(
    "list jobs",
    '"show [me]|list|what are|montr~ [moi]|affich~|quels sont"? MY? "[scheduled] jobs'
    '|travaux (programmés/planifiés)"',
    tone="question",
    weight=3,
)


@rule("sentence", 'JOB_ORDER (THE | when)? (JOB | "plan") text?')
def order_a_job(said: Said) -> Step | None:
    """ "Move the briefing to weekdays at 8". "The plan" is the job unless a task is so named."""
    ws, order = said.ws, _order_of(said.of("JOB_ORDER"))
    rest = re.sub(r"['’]s\b", "", said.words[len(said.of("JOB_ORDER")) :].text)
    if says_more(rest, ws.clock.wall(), ws.lang, ws.conventions.day_first):
        return None
    if "JOB" not in said and (order != "change job" or "text" not in said):
        return None
    return Step(order, texts={"text": said.words}, weight=5 if "JOB" in said else -1)


def offer_job(request: Request, asked: JobRequest) -> Do | Ask:
    """Propose a job in words, or ask for its time."""
    ws, (day, at, repeat) = request.ws, asked.timing
    for answer in request.answers.get("0 when", "").splitlines():
        said = read_timing(answer, ws.clock.wall(), ws.lang, ws.conventions.day_first, "request")
        at = said.at or usual_time(answer) or at
    if at is None:
        return Ask("when", Message("chat.job_when"))
    return Do(AddJobs((NewJob("request", at, day, repeat, asked.text),)), confirm=True)


@operation("list jobs", "schedule")
def show_jobs(work: Work) -> Results:
    """List the jobs."""
    ws = work.ws
    yield from (Message("chat.item", text=describe_standing(ws, job)) for job in list_jobs(ws))


@operation("run job", "schedule")
@operation("add job", "schedule")
def add_jobs(work: Work) -> Results:
    """Add jobs, or run them now if that is asked with no time."""
    text, named = _read_jobs(work)
    if work.step.operation == "run job" and not any(any(timing) for _, timing in named):
        yield from (_run(work.ws, kind) for kind, _ in named)
    elif all(timing.at is not None for _, timing in named):
        yield Do(AddJobs.from_phrase(work.ws, text))
    else:
        yield Ask("when", Message("chat.job_when"))


@operation("cancel job", "schedule")
@operation("change job", "schedule")
def change_jobs(work: Work) -> Results:
    """Change or cancel the jobs that are named."""
    ws, is_change = work.ws, work.step.operation == "change job"
    named = _read_jobs(work)[1]
    if is_change and not all(any(timing) for _, timing in named):
        yield Ask("when", Message("chat.job_when"))
        return
    for kind, timing in named:
        jobs = [job for job in list_jobs(ws) if job.kind == kind and (job.active or is_change)]
        if not is_change:
            jobs = [job for job in jobs if _is_timed(job, timing)] or jobs
        chosen = [job for job in jobs if job.id == work.request.answers.get("target")] or jobs
        if len(chosen) == 1:
            yield _change(work, chosen[0], timing) if is_change else _cancel(chosen[0], timing)
        elif chosen:
            yield ask_which("target", {job.id: describe_job(job).text(ws.lang) for job in chosen})
        else:
            yield Message("schedule.unknown", id=kind)


def _read_jobs(work: Work) -> tuple[str, list[tuple[Kind, Timing]]]:
    ws, text = work.ws, " ".join([work.step.text("text"), *work.values.timing])
    text = re.sub(r"['’]s\b", "", text)  # "Tomorrow's briefing" is the one of tomorrow.
    return text, read_jobs_in(text, ws.clock.wall(), ws.lang, ws.conventions.day_first)


def _run(ws: Workspace, kind: Kind) -> Message:
    jobs = [job for job in list_jobs(ws) if job.kind == kind]
    if not jobs:
        return Message("schedule.unknown", id=kind)
    try:
        return describe_run(run_now(ws, jobs[0]))
    except TenuError as error:
        return describe_run(Ran(jobs[0].id, "failed", [], error=error.message.text(ws.lang)))


def _is_timed(job: Job, timing: Timing) -> bool:
    """Tell that the day or the rule that was said is all of the job."""
    if timing.repeat:
        return read_repeat(timing.repeat) == read_repeat(job.repeat or "")
    return timing.day is None or (not job.repeat and timing.day == job.day)


def _cancel(job: Job, timing: Timing) -> Do | Message:
    if job.repeat and not _is_timed(job, timing):
        return Message("chat.job_repeats", job=describe_job(job))
    return Do(CancelJob(job.id))


def _change(work: Work, job: Job, timing: Timing) -> Do | Message:
    """A day alone never makes a one-off of a job that repeats."""
    repeat = read_repeat(job.repeat or "")
    if not (repeat and timing.day and not timing.repeat):
        # "The briefing" may as well be a meeting of that name.
        namesake = read_selection(work.ws, read_words(job.kind))
        confirm = job.kind == "briefing" and bool(work.searcher.list_all(namesake, EVENTS))
        return Do(ChangeJob(job.id, timing.at, timing.day, timing.repeat), confirm)
    weekday = _find_weekday(work)
    if weekday and repeat.unit == WEEK and len(repeat.weekdays) <= 1 and repeat.interval == 1:
        rule_words = (
            f"every {weekday}" if weekday.lower().endswith("day") else f"tous les {weekday}s"
        )
        return Do(ChangeJob(job.id, timing.at, repeat=rule_words), confirm=True)
    return Message("chat.job_repeats", job=describe_job(job))


def _find_weekday(work: Work) -> str | None:
    """Give the weekday that a job moves to, if no word such as "next" makes it one day."""
    words = work.step.texts["text"]
    for first, stop in find(words, "TO A DAY"):
        moment = read_moment(work.ws, words[first:])
        if moment and moment.days and moment.days.weekday is not None:
            return words[stop : stop + 1].text
    return None
