"""Jobs, briefings, reminders and step plans."""

from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter

from tenu.actions.door import submit
from tenu.actions.reminders import Snooze
from tenu.actions.schedule import AddJobs, CancelJob, ChangeJob
from tenu.actions.shapes import body_of, check_values
from tenu.api.requests import Strict, Ws, expose
from tenu.api.routes.tasks import Phrase
from tenu.automation.delivery import claim
from tenu.automation.runner import run_job
from tenu.automation.stepping import run_step_plan
from tenu.views.briefing import Briefing, gather_briefing
from tenu.views.notices import Notice
from tenu.views.receipts import Receipt
from tenu.views.review import Period
from tenu.views.schedule import Scheduled, find_job, list_scheduled
from tenu.views.step_plans import StepPlan, list_step_plans

router = APIRouter()
Jobs: Any = body_of(AddJobs)


@dataclass(frozen=True)
class Named(Strict):
    path: str


@dataclass(frozen=True)
class Stopped:
    message: str
    """Where the runner stopped, and why."""


@router.get("/schedule")
def schedule(ws: Ws) -> list[Scheduled]:
    return list_scheduled(ws)


@router.post("/schedule")
def schedule_add(ws: Ws, body: Phrase | Jobs) -> Receipt:
    if isinstance(check_values(body), Phrase):
        return submit(ws, AddJobs.from_phrase(ws, body.text))
    return submit(ws, AddJobs(**vars(body)))


@router.post("/schedule/{id}/run")
def schedule_run(ws: Ws, id: str) -> list[str]:
    """Gives the steps that it took."""
    return run_job(ws, find_job(ws, id))


@router.get("/briefings/{period}")
def briefing(ws: Ws, period: Period) -> Briefing:
    return gather_briefing(ws, period)


@router.post("/notices/claim")
def notices_claim(ws: Ws) -> list[Notice]:
    """Each is given once, to whichever asks first."""
    return claim(ws, "app")


@router.get("/step-plans")
def step_plans(ws: Ws) -> list[StepPlan]:
    return list_step_plans(ws)


@router.post("/step-plans/run")
def step_plan_run(ws: Ws, body: Named) -> Stopped:
    return Stopped(run_step_plan(ws, check_values(body).path)[0].text(ws.lang))


expose(router, "PATCH /schedule/{id}", ChangeJob, id="id")
expose(router, "DELETE /schedule/{id}", CancelJob, id="id")
expose(router, "POST /tasks/{id}/snooze", Snooze, id="id")
