"""Run the jobs that are due, each occurrence once, however many processes ask."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from itertools import takewhile

from tenu.core.database import transaction
from tenu.core.errors import FAILURES, describe_failure
from tenu.core.files import locked_if_free
from tenu.core.log import Log
from tenu.core.rows import RowChange, read_row, write_row
from tenu.core.saying import Message
from tenu.door.queue import request
from tenu.jobs.actions import WriteSchedule
from tenu.jobs.conditions import NotFetched, plan_job, record_step
from tenu.jobs.job import NEED_THE_PERSON, SHARED_JOBS, Job, occurrences, when_set_up
from tenu.jobs.odds_watch import watch_odds
from tenu.jobs.queries import is_running, last_day_of, list_jobs, present_pause
from tenu.machines.actions import announce_machine
from tenu.machines.queries import who_runs_shared_jobs
from tenu.workspace import Workspace

Ask = Callable[[Workspace], object]
BY_HAND = ""
"""The `since` of a run that the person asked for, which stands for no occurrence."""
RETRY_AFTER = (timedelta(minutes=5), timedelta(minutes=30))


@dataclass(frozen=True)
class Ran:
    id: str
    status: str
    steps: list[str]
    missed: int = 0
    error: str | None = None
    """Why it failed; or, of one that is done, what it had to do without."""


def run_due(ws: Workspace) -> list[Ran]:
    """Run the jobs that are due, unless another process is doing so.

    Whoever holds the lock is the only runner, so a run that it finds going was interrupted.
    """
    with locked_if_free(ws.home / "schedule.lock", patience=0) as had:
        if not had:
            return []
        jobs = list_jobs(ws)
        for job in (job for job in jobs if not read_row(ws.state, "jobs", job.id)):
            write_row(ws.state, RowChange("jobs", job.id, None, job.to_row()))
        ws.state.execute(
            """UPDATE job_runs
            SET status = 'failed', error = ?, retry_at = iif(attempts > ?, NULL, '')
            WHERE status = 'running'""",
            (ws.say("schedule.interrupted"), len(RETRY_AFTER)),
        )
        announce_machine(ws, when_set_up(jobs))
        other_machine = who_runs_shared_jobs(ws)
        if other_machine:
            jobs = [job for job in jobs if job.id not in SHARED_JOBS]
        due = sorted((run for job in jobs if (run := _claim(ws, job))), key=lambda run: run[0])
        ran = [_attempt(ws, job, number) for _, number, job in due]
        if not other_machine and is_running(ws, "deadlines"):
            with Log(ws.home, ws.clock).catching("odds"):
                watch_odds(ws)
        if ran and not other_machine:
            with Log(ws.home, ws.clock).catching("schedule note"):
                request(ws, WriteSchedule(), "scheduler")
        return ran


def run_now(ws: Workspace, job: Job, ask: Ask | None = None) -> Ran:
    """Run a job at the person's word, skipping no step, and record it. A failure is raised."""
    ran, failure = _try(ws, job, ask=ask, afresh=True)
    with transaction(ws.state):
        sql = "SELECT retry_at FROM job_runs WHERE job = ? ORDER BY rowid DESC LIMIT 1"
        former = ws.state.execute(sql, (job.id,)).fetchone()
        # Only the last run is tried again, so this one takes over a retry that is still owed.
        retry_at = former["retry_at"] if former and failure else None
        when = (BY_HAND, str(ws.clock.today()), ws.clock.stamp())
        ws.state.execute(
            "REPLACE INTO job_runs VALUES (?, ?, ?, ?, 0, ?, 1, ?, ?, ?)",
            (job.id, *when, ran.status, json.dumps(ran.steps), ran.error, retry_at),
        )
    if failure:
        raise failure
    return ran


def run_job(
    ws: Workspace, job: Job, ask: Ask | None = None, *, afresh: bool = False
) -> tuple[list[str], Message | None]:
    """Take a job's steps. Return their names, and why a calendar was not fetched, if one was not.

    `ask` puts the blocking questions to the person, so giving it says that they are there.
    """
    from tenu.jobs.step_work import WORK_OF_STEP

    ws.index.refresh()
    taken, unfetched = [], None
    for step in plan_job(ws, job.kind, present=ask is not None, afresh=afresh):
        work = ask if ask and step.name == "fill_blocking_gaps" else WORK_OF_STEP[step.name]
        try:
            work(ws)
            taken.append(step.name)
        except NotFetched as error:
            if job.kind == "calendars":
                raise
            # A plan or a briefing is still worth making, from the calendar's last copy.
            unfetched = error.message
        record_step(ws, step, fresh=unfetched is None)
    if job.request:
        from tenu.jobs.requests import run_request

        taken += run_request(ws, job)
    return taken, unfetched


def describe_run(ran: Ran) -> Message:
    """Say in one line how a run went."""
    taken = [Message(f"schedule.step_{name}") for name in ran.steps]
    if ran.missed:
        taken.append(Message("schedule.missed", n=ran.missed))
    if ran.status == "done" and ran.error:
        return Message("schedule.ran_partly", id=ran.id, steps=taken, cause=ran.error)
    status = Message(f"schedule.status_{ran.status}")
    steps = ran.error or taken or Message("schedule.all_fresh")
    return Message("schedule.ran", id=ran.id, status=status, steps=steps)


def _claim(ws: Workspace, job: Job) -> tuple[str, int, Job] | None:
    """The latest occurrence stands for all that were missed. With none, a retry may be due."""
    now = ws.clock.stamp()
    coming = occurrences(job, ws.clock.zone, last_day_of(ws, job))
    if owed := list(takewhile(lambda each: each[1] <= now, coming)):
        day, due = owed[-1]
        ws.state.execute(
            """INSERT INTO job_runs (job, since, day, due, missed, status, retry_at)
            VALUES (?, ?, ?, ?, ?, 'running', '')""",
            (job.id, job.since, str(day), due, len(owed) - 1),
        )
    sql = "SELECT due, rowid, retry_at FROM job_runs WHERE job = ? ORDER BY rowid DESC LIMIT 1"
    due, number, retry_at = ws.state.execute(sql, (job.id,)).fetchone() or ("", 0, None)
    is_owed = retry_at is not None and retry_at <= now and _may_try_again(ws, job, due)
    return (due, number, job) if is_owed else None


def _may_try_again(ws: Workspace, job: Job, due: str) -> bool:
    """A pause also lets go of a run that had failed before it, if the job has a next one."""
    if not job.active or job.kind in NEED_THE_PERSON or present_pause(ws, job):
        return False
    return not job.hold or job.hold.settle(due, ws.clock.zone, repeats=bool(job.repeat)) is not None


def _attempt(ws: Workspace, job: Job, number: int) -> Ran:
    ((attempts, missed),) = ws.state.execute(
        "UPDATE job_runs SET status = 'running', attempts = attempts + 1 WHERE rowid = ?"
        " RETURNING attempts, missed",
        (number,),
    ).fetchall()
    ran, failure = _try(ws, job, missed=missed)
    retry_at = None
    if failure and attempts <= len(RETRY_AFTER):
        retry_at = ws.clock.stamp(RETRY_AFTER[attempts - 1])
    sql = "UPDATE job_runs SET status = ?, steps = ?, error = ?, retry_at = ? WHERE rowid = ?"
    ws.state.execute(sql, (ran.status, json.dumps(ran.steps), ran.error, retry_at, number))
    return ran


def _try(
    ws: Workspace, job: Job, *, ask: Ask | None = None, missed: int = 0, afresh: bool = False
) -> tuple[Ran, Exception | None]:
    """Give how the run went, and its failure if it did not reach its goal. Both are logged."""
    log, place = Log(ws.home, ws.clock), f"job {job.kind}"
    try:
        steps, unfetched = run_job(ws, job, ask, afresh=afresh)
    except FAILURES as error:
        log.failure(place, error)
        return Ran(job.id, "failed", [], missed, describe_failure(error).text(ws.lang)), error
    except Exception as fault:
        log.failure(place, fault)
        raise
    if unfetched:
        log.failure(place, unfetched)
        return Ran(job.id, "done", steps, missed, unfetched.text(ws.lang)), None
    log.note(f"{place}: done")
    return Ran(job.id, "done", steps, missed), None
