"""Add jobs from a request, and run one at once."""

from typing import Any

from tenu.door.catalogue import procedure
from tenu.door.payloads import body_of
from tenu.door.receipts import Receipt
from tenu.door.submitting import submit
from tenu.jobs.actions import AddJobs
from tenu.jobs.queries import find_job
from tenu.jobs.runner import run_now
from tenu.kit.calling import Phrase
from tenu.workspace import Workspace

Jobs: Any = body_of(AddJobs)


@procedure("schedule.add", "POST /schedule")
def add_from_request(ws: Workspace, body: Phrase | Jobs) -> Receipt:
    """Add jobs, from a phrase or from their fields."""
    if isinstance(body, Phrase):
        return submit(ws, AddJobs.from_phrase(ws, body.text))
    return submit(ws, AddJobs(**vars(body)))


@procedure("schedule.run", "POST /schedule/{id}/run")
def run_by_name(ws: Workspace, id: str) -> list[str]:
    """Run a job, and give the steps that it took. If it did without one, `last_run` says why."""
    return run_now(ws, find_job(ws, id)).steps
