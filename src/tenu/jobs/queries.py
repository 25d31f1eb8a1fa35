"""Jobs as the person sees them: when each is next due, and how its last run went."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from typing import Literal

from tenu.core.errors import NotFound
from tenu.core.saying import Message
from tenu.door.catalogue import query
from tenu.jobs.job import BUILT_IN, NEED_THE_PERSON, SHARED_JOBS, Job, Kind, occurrences
from tenu.jobs.messages import MESSAGES
from tenu.jobs.reading import kind_in
from tenu.jobs.syncs import AccountSync, list_account_syncs
from tenu.machines.queries import who_runs_shared_jobs
from tenu.reminders.holds import Hold
from tenu.workspace import Workspace


@dataclass(frozen=True)
class JobRun:
    due: datetime
    status: Literal["running", "done", "failed"]
    attempts: int
    missed: int
    """How many earlier occurrences it stood for."""
    steps: list[str]
    error: str | None
    """Why it failed; or, of one that is done, what it had to do without."""


@dataclass(frozen=True)
class Scheduled:
    id: str
    kind: Kind
    day: date
    at: time
    repeat: str | None
    active: bool
    summary: str
    next_run: datetime | None
    last_run: JobRun | None
    request: str | None
    """What was asked, of a job that was given in words."""
    paused: bool
    paused_until: datetime | None
    """By the wall clock. It is null for a pause that lasts until it is resumed."""


def list_jobs(ws: Workspace) -> list[Job]:
    """List the jobs. A built-in job that is not stored yet is as if it was made last midnight."""
    today = ws.clock.today()
    midnight = ws.clock.stamps_of(today)[0]
    jobs = {
        str(kind): Job(kind, kind, today, at, ws.say(f"schedule.rule_{rule}"), True, midnight)
        for kind, (at, rule) in BUILT_IN.items()
    }
    requests = dict(ws.state.execute("SELECT id, text FROM job_requests").fetchall())
    stored = ws.state.execute("SELECT * FROM jobs ORDER BY rowid")
    for id, kind, day, at, repeat, active, since in stored:
        if id in jobs and repeat in MESSAGES[f"schedule.rule_{BUILT_IN[kind][1]}"]:
            repeat = jobs[id].repeat  # Tenu's own rule follows the person's language.
        when = date.fromisoformat(day), time.fromisoformat(at)
        jobs[id] = Job(id, kind, *when, repeat, bool(active), since, requests.get(id))
    holds = ws.state.execute("SELECT * FROM job_pauses")
    hold_of = {row["id"]: Hold.from_row(dict(row)) for row in holds}
    return [replace(job, hold=hold_of.get(job.id)) for job in jobs.values()]


def present_pause(ws: Workspace, job: Job) -> Hold | None:
    """Return a job's pause, if it is paused now."""
    return job.hold if job.hold and job.hold.is_on(ws) else None


def find_job(ws: Workspace, name: str) -> Job:
    """Return the job with this id, or of the kind that these words name."""
    jobs = {job.id: job for job in list_jobs(ws)}
    kind = kind_in(name)
    if job := jobs.get(name.lower()) or jobs.get(kind or ""):
        return job
    of_kind = [job for job in jobs.values() if job.kind == kind]
    if len(of_kind) != 1:
        raise NotFound("schedule.unknown", id=name)
    return of_kind[0]


def last_day_of(ws: Workspace, job: Job) -> str | None:
    """Return the day of a job's last run, if it has run.

    Only runs since its last change count: set to a later time, it runs again that day.
    """
    sql = "SELECT max(day) FROM job_runs WHERE job = ? AND since = ?"
    day: str | None = ws.state.execute(sql, (job.id, job.since)).fetchone()[0]
    return day


def next_run_of(ws: Workspace, job: Job) -> datetime | None:
    """Return when a job is next due, which may have passed, or `None` if it is not."""
    coming = occurrences(job, ws.clock.zone, last_day_of(ws, job))
    return next((ws.clock.read(stamp) for _, stamp in coming), None)


@query("schedule", "GET /schedule")
def list_scheduled(ws: Workspace) -> list[Scheduled]:
    """List the jobs, with when each is next due and how its last run went."""
    found, other_machine = [], who_runs_shared_jobs(ws)
    for job in list_jobs(ws):
        summary, pause = describe_standing(ws, job), present_pause(ws, job)
        coming = occurrences(job, ws.clock.zone, last_day_of(ws, job))
        stamps = (stamp for _, stamp in coming)
        if other_machine and job.id in SHARED_JOBS:
            summary = Message("schedule.runs_elsewhere", job=summary, machine=other_machine)
            stamps = (stamp for stamp in stamps if stamp > ws.clock.stamp())
        about = (job.id, job.kind, job.day, job.at, job.repeat, job.active)
        next_run = next(map(ws.clock.read, stamps), None)
        runs = (next_run, _last_run(ws, job))
        paused = (pause is not None, pause.until if pause else None)
        found.append(Scheduled(*about, summary.text(ws.lang), *runs, job.request, *paused))
    return found


@query("schedule.syncs", "GET /schedule/syncs")
def view_syncs(ws: Workspace) -> list[AccountSync]:
    """List the mail and calendar accounts, with how often each syncs and when it last did."""
    return [] if ws.is_shared else list_account_syncs(ws)


def describe_job(job: Job) -> Message:
    """Say what a job is and when it runs."""
    if job.kind in NEED_THE_PERSON:
        return Message("schedule.job_by_hand", name=name_job(job))
    key = "schedule.job" if job.active else "schedule.job_off"
    return Message(key, name=name_job(job), when=job.repeat or job.day, at=job.at)


def describe_standing(ws: Workspace, job: Job) -> Message:
    """Say what a job is, when it runs, and that it is paused if it is."""
    if pause := present_pause(ws, job):
        return Message("schedule.held", job=describe_job(job), pause=pause.describe())
    return describe_job(job)


def list_job_failures(ws: Workspace) -> Iterator[Message]:
    """Yield a message for each job whose last run failed, unless it is off or paused."""
    for job in list_jobs(ws):
        run = _last_run(ws, job)
        is_expected = job.active and job.kind not in NEED_THE_PERSON and not present_pause(ws, job)
        if is_expected and run and run.status == "failed":
            name = name_job(job)
            yield Message("schedule.failed", name=name, id=job.id, cause=run.error, n=run.attempts)


def is_running(ws: Workspace, id: str) -> bool:
    """Tell whether a built-in job is neither turned off nor paused."""
    job = find_job(ws, id)
    return job.active and not present_pause(ws, job)


def wants_a_plan(ws: Workspace) -> bool:
    """Tell whether Tenu should propose today's plan unasked.

    It should if the morning job is on and no plan was proposed, not even one since discarded.
    """
    if not (ws.settings.automatic and is_running(ws, "plan")) or ws.state_is_damaged:
        return False
    sql = "SELECT 1 FROM receipts WHERE at >= ? AND action = 'plan.propose' AND payload LIKE ?"
    today = ws.clock.today()
    return not ws.state.execute(sql, (ws.clock.stamps_of(today)[0], f'%"{today}"%')).fetchone()


def name_job(job: Job) -> Message:
    """Say what a job is."""
    return Message(f"schedule.kind_{job.kind}", request=job.request or "…")


def _last_run(ws: Workspace, job: Job) -> JobRun | None:
    sql = "SELECT * FROM job_runs WHERE job = ? ORDER BY rowid DESC LIMIT 1"
    if not (row := ws.state.execute(sql, (job.id,)).fetchone()):
        return None
    about = (row["status"], row["attempts"], row["missed"], json.loads(row["steps"]), row["error"])
    return JobRun(ws.clock.read(row["due"]), *about)
