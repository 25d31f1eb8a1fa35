"""Create, list, change, run and cancel jobs, and give a briefing."""

import re

from tenu.assistant import grammar as g
from tenu.assistant.acting import act
from tenu.assistant.parts import Ask, Parts, Request, ask_which
from tenu.assistant.phrases import bare, fits, has, match
from tenu.assistant.specialists import day_plan
from tenu.assistant.targets import find_targets
from tenu.core.errors import TenuError
from tenu.core.saying import Message, joined
from tenu.jobs.actions import AddJobs, CancelJob, ChangeJob
from tenu.jobs.job import Job, Kind
from tenu.jobs.phrases import Timing, read_jobs_in
from tenu.jobs.queries import describe_job, list_jobs
from tenu.jobs.runner import Ran, describe_run, run_now
from tenu.review.queries.briefing import gather_briefing
from tenu.when.repeat.finding import read_repeat
from tenu.when.steps import WEEK

_WEEKDAY = r".* (?:to|a|au) (?P<day>(?!today|midi)\w+(?:day|di)|dimanche)\b(?! prochain| \d).*"


def answer(request: Request) -> Parts:
    """List, run, add, change or cancel the jobs that a message names."""
    ws, text = request.ws, " ".join([bare(request.text), *request.whens])
    text = re.sub(r"['’]s\b", "", text)  # "Tomorrow's briefing" is the one of tomorrow.
    named = read_jobs_in(text, ws.clock.wall(), ws.lang, ws.conventions.day_first)
    cancelling, changing = (
        fits(rf"{verbs}\b(?! up).*", text) for verbs in (g.STOP_JOB, g.CHANGE_JOB)
    )
    if not named or fits(rf"{g.SHOW}\b.*", text):
        yield from (Message("chat.item", text=describe_job(job)) for job in list_jobs(ws))
        return
    if fits(rf"{g.RUN_JOB}\b.*", text) and not any(any(timing) for _, timing in named):
        for kind, _ in named:
            yield _run(request, kind)
        return
    if not cancelling and not all(any(t) if changing else t.at is not None for _, t in named):
        yield Ask("when", Message("chat.job_when"))
        return
    if not (cancelling or changing):
        yield from act(request, AddJobs.from_phrase(ws, text))
    for kind, timing in named if cancelling or changing else ():
        jobs = [job for job in list_jobs(ws) if job.kind == kind and (job.active or changing)]
        if cancelling:
            jobs = [job for job in jobs if _is_timed(job, timing)] or jobs
        chosen = [job for job in jobs if job.id == request.answers.get("target")] or jobs
        if len(chosen) == 1:
            yield from (_cancel if cancelling else _change)(request, chosen[0], timing)
        elif chosen:
            yield ask_which("target", {job.id: describe_job(job).text(ws.lang) for job in chosen})
        else:
            yield Message("schedule.unknown", id=kind)


def _run(request: Request, kind: Kind) -> Message:
    jobs = [job for job in list_jobs(request.ws) if job.kind == kind]
    if not jobs:
        return Message("schedule.unknown", id=kind)
    try:
        return describe_run(run_now(request.ws, jobs[0]))
    except TenuError as error:
        cause = error.message.text(request.ws.lang)
        return describe_run(Ran(jobs[0].id, "failed", [], error=cause))


def _is_timed(job: Job, timing: Timing) -> bool:
    """Tell that the day or the rule that was said is all of the job."""
    if timing.repeat:
        return read_repeat(timing.repeat) == read_repeat(job.repeat or "")
    return timing.day is None or (not job.repeat and timing.day == job.day)


def _cancel(request: Request, job: Job, timing: Timing) -> Parts:
    if job.repeat and not _is_timed(job, timing):
        yield Message("chat.job_repeats", job=describe_job(job))
    else:
        yield from act(request, CancelJob(job.id))


def _change(request: Request, job: Job, timing: Timing) -> Parts:
    """A day alone never makes a one-off of a job that repeats."""
    ws, rule = request.ws, read_repeat(job.repeat or "")
    if not (rule and timing.day and not timing.repeat):
        # "The briefing" may as well be a meeting of that name.
        event = job.kind == "briefing" and bool(find_targets(ws, job.kind, "calendar"))
        action = ChangeJob(job.id, timing.at, timing.day, timing.repeat)
        yield from act(request, action, confirm=event)
    elif (
        rule.unit == WEEK
        and len(rule.weekdays) <= 1
        and rule.interval == 1
        and (named := match(_WEEKDAY, request.text))
    ):
        english = named["day"].lower().endswith("day")
        repeat = f"every {named['day']}" if english else f"tous les {named['day']}s"
        yield from act(request, ChangeJob(job.id, timing.at, repeat=repeat), confirm=True)
    else:
        yield Message("chat.job_repeats", job=describe_job(job))


def brief(request: Request) -> Parts:
    """Give the day's or the week's briefing, or a review if the message looks back."""
    looks_back = fits(g.ASK_DONE, bare(request.text))
    if looks_back or has("review|revue|bilan|recap", request.text.replace("/", " ")):
        yield from day_plan.review(request)
        return
    briefing = gather_briefing(request.ws, "week" if has(g.WEEKLY, request.text) else "day")
    yield (joined(briefing.title) if briefing.topics else Message("briefing.nothing"))
    for topic in briefing.topics:
        yield joined(f"\n{topic.title}")
        yield from (Message("chat.item", text=line) for line in topic.lines)
