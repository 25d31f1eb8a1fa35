"""Pause jobs and resume them."""

import re

from tenu.core.saying import Message
from tenu.jobs.actions import PauseJobs, ResumeJobs
from tenu.jobs.job import Job
from tenu.jobs.queries import describe_standing, list_jobs, next_run_of, present_pause
from tenu.jobs.reading import kind_in
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.steps import Do, Results, Step, Work, operation
from tenu.kit.grammar.vocabulary import TESTS, define, has
from tenu.kit.replying import EVERY_ONE, Ask, ask_which
from tenu.reminders.pause_lengths import read_hold_end, says_how_long

define("EVERY_JOB", "[all] [the/my] [scheduled] jobs")
define("EVERY_JOB", "tous (les/mes) travaux|[tous] (les/mes) travaux (programmés/planifiés)")
define("JOB_WORD", "job|travail")
TESTS["JOB_ID"] = lambda word: bool(re.fullmatch(r"j\d+", word.text))

_JOBS = "(EVERY_JOB | (THE | MY)? (JOB JOB_WORD? | JOB_WORD? JOB_ID))"


@rule(
    "sentence",
    f"HOLD_IT {_JOBS} text?",
    f"PUT_IT {_JOBS} ON_HOLD text?",
    f"(HALT_IT | NONE_OF_IT) {_JOBS} text",
)
def pause_a_job(said: Said) -> Step | None:
    """ "Pause the briefing until Monday", "pas de briefing cette semaine"."""
    if not says_how_long(said.ws, said.of("text")):
        return None
    return _make_step("pause job", said)


@rule("sentence", f"RESUME_IT {_JOBS}", f'"turn|switch" {_JOBS} "[back] on"')
def resume_a_job(said: Said) -> Step:
    """ "Resume the briefing"."""
    return _make_step("resume job", said)


@operation("pause job", "schedule")
def pause_jobs(work: Work) -> Results:
    """Pause the jobs that are named, for as long as was said."""
    ws = work.ws
    until = read_hold_end(ws, work.step.texts["text"])
    named = _list_named(work)
    coming = [job for job in named if present_pause(ws, job) or next_run_of(ws, job)]
    chosen = _choose(work, coming or named)
    if isinstance(chosen, list):
        yield Do(PauseJobs(tuple(job.id for job in chosen), until))
    else:
        yield chosen


@operation("resume job", "schedule")
def resume_jobs(work: Work) -> Results:
    """Resume the jobs that are named. "All jobs" does not turn on those that were cancelled."""
    named = _list_named(work)
    paused = [job for job in named if present_pause(work.ws, job)]
    if not paused and _is_every_job(work):
        yield Message("schedule.none_paused")
        return
    chosen = _choose(work, paused or [job for job in named if not job.active] or named[:1])
    if isinstance(chosen, list):
        yield Do(ResumeJobs(tuple(job.id for job in chosen)))
    else:
        yield chosen


def _make_step(name: str, said: Said) -> Step:
    named = said.of("EVERY_JOB") or said.of("JOB") or said.of("JOB_ID")
    return Step(name, texts={"name": named, "text": said.of("text")}, weight=7)


def _is_every_job(work: Work) -> bool:
    return has(work.step.texts["name"], "EVERY_JOB")


def _list_named(work: Work) -> list[Job]:
    name, jobs = work.step.text("name"), list_jobs(work.ws)
    if _is_every_job(work):
        return jobs
    return [job for job in jobs if job.id == name.lower() or job.kind == kind_in(name)]


def _choose(work: Work, jobs: list[Job]) -> list[Job] | Ask | Message:
    ws, answer = work.ws, work.request.answers.get("target")
    if not jobs:
        return Message("schedule.unknown", id=work.step.text("name"))
    if len(jobs) == 1 or _is_every_job(work):
        return jobs
    if chosen := [job for job in jobs if answer in (job.id, EVERY_ONE)]:
        return chosen
    return ask_which("target", {job.id: describe_standing(ws, job).text(ws.lang) for job in jobs})
