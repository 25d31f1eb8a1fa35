"""Run the jobs that are due, each occurrence once, however many processes ask."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from itertools import takewhile

from tenu.actions.queue import request
from tenu.actions.schedule import WriteSchedule
from tenu.automation.world import plan_job, record_step
from tenu.core.errors import FAILURES, TenuError, describe_failure
from tenu.core.files import taking_turn
from tenu.core.rows import RowChange, read_row, write_row
from tenu.schedules.jobs import Job, occurrences
from tenu.views.schedule import last_day_of, list_jobs
from tenu.workspace import Workspace

RETRY_AFTER = (timedelta(minutes=5), timedelta(minutes=30))


@dataclass(frozen=True)
class Ran:
    id: str
    status: str
    steps: list[str]
    missed: int = 0
    error: str | None = None


def run_due(ws: Workspace, patience: float = 0) -> list[Ran]:
    """Whoever holds the lock is the only runner, so a run that it finds going was interrupted."""
    with taking_turn(ws.home / "schedule.lock", patience) as had:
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
        due = sorted((run for job in jobs if (run := _claim(ws, job))), key=lambda run: run[0])
        ran = [_attempt(ws, job, number) for _, number, job in due]
        if ran:
            with suppress(TenuError, OSError):  # A job that needs to write has said what is wrong.
                request(ws, WriteSchedule(), "scheduler")
        return ran


def run_job(ws: Workspace, job: Job, ask: Callable[[Workspace], object] | None = None) -> list[str]:
    """Give the steps that it took. `ask` fills blocking gaps, so says that the person is there."""
    from tenu.automation.steps import DOERS

    ws.index.refresh()
    steps = plan_job(ws, job.kind, present=ask is not None)
    for step in steps:
        (ask if ask and step.name == "fill_blocking_gaps" else DOERS[step.name])(ws)
        record_step(ws, step)
    sql = """UPDATE job_runs SET status = 'done', error = NULL, retry_at = NULL
        WHERE rowid = (SELECT max(rowid) FROM job_runs WHERE job = ?) AND status = 'failed'"""
    ws.state.execute(sql, (job.id,))
    return [step.name for step in steps]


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
    return (due, number, job) if job.active and retry_at is not None and retry_at <= now else None


def _attempt(ws: Workspace, job: Job, number: int) -> Ran:
    ((attempts, missed),) = ws.state.execute(
        "UPDATE job_runs SET status = 'running', attempts = attempts + 1 WHERE rowid = ?"
        " RETURNING attempts, missed",
        (number,),
    ).fetchall()
    try:
        ran, retry_at = Ran(job.id, "done", run_job(ws, job), missed), None
    except FAILURES as error:
        ran = Ran(job.id, "failed", [], missed, describe_failure(error).text(ws.lang))
        retry_at = (
            ws.clock.stamp(RETRY_AFTER[attempts - 1]) if attempts <= len(RETRY_AFTER) else None
        )
    sql = "UPDATE job_runs SET status = ?, steps = ?, error = ?, retry_at = ? WHERE rowid = ?"
    ws.state.execute(sql, (ran.status, json.dumps(ran.steps), ran.error, retry_at, number))
    return ran
