"""Jobs, briefings, reminders and step plans."""

from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, Request

from tenu.actions.door import submit
from tenu.actions.reminders import Snooze
from tenu.actions.schedule import AddJobs, CancelJob, ChangeJob
from tenu.actions.shapes import body_of, check_values
from tenu.api import accounts
from tenu.api.guard import token_of
from tenu.api.requests import Strict, Ws, expose, household_of
from tenu.api.routes.tasks import Phrase
from tenu.automation.delivery import claim, dismiss, record_rung
from tenu.automation.runner import run_now
from tenu.automation.stepping import run_step_plan
from tenu.views.briefing import Briefing, gather_briefing
from tenu.views.notices import Notice, list_pending, without_private_words
from tenu.views.receipts import Receipt
from tenu.views.review import Period
from tenu.views.schedule import Scheduled, find_job, list_scheduled
from tenu.views.step_plans import StepPlan, list_step_plans

router = APIRouter()
Jobs: Any = body_of(AddJobs)


@dataclass(frozen=True, kw_only=True)
class PendingNotice(Notice):
    """Its public words are for a notification, which may show on a locked screen."""

    public_title: str
    public_body: str


@dataclass(frozen=True)
class Named(Strict):
    path: str


@dataclass(frozen=True)
class Dismissal(Strict):
    key: str
    task_id: str | None = None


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
    """Gives the steps that it took. If it did without one, its `last_run.error` says why."""
    return run_now(ws, find_job(ws, id)).steps


@router.get("/briefings/{period}")
def briefing(ws: Ws, period: Period) -> Briefing:
    return gather_briefing(ws, period)


@router.post("/notices/pending")
def notices_pending(ws: Ws) -> list[PendingNotice]:
    """All that nobody has dealt with. It records that these reminders have rung."""
    record_rung(ws)
    pending = []
    for notice in list_pending(ws):
        public = without_private_words(ws, notice)
        pending.append(
            PendingNotice(**vars(notice), public_title=public.title, public_body=public.body)
        )
    return pending


@router.post("/notices/dismiss", status_code=204)
def notice_dismiss(ws: Ws, body: Dismissal) -> None:
    """Closes it on every device. A reminder's task stays open."""
    dismiss(ws, check_values(body).key, body.task_id)


@router.post("/notices/claim")
def notices_claim(ws: Ws, request: Request) -> list[Notice]:
    """Each is given once to each device, and stays pending."""
    with household_of(request).accounts() as db:
        device = accounts.find_device(db, token_of(request))
    record_rung(ws)
    return claim(ws, f"app {device.id}" if device else "app")


@router.get("/step-plans")
def step_plans(ws: Ws) -> list[StepPlan]:
    return list_step_plans(ws)


@router.post("/step-plans/run")
def step_plan_run(ws: Ws, body: Named) -> Stopped:
    return Stopped(run_step_plan(ws, check_values(body).path)[0].text(ws.lang))


expose(router, "PATCH /schedule/{id}", ChangeJob, id="id")
expose(router, "DELETE /schedule/{id}", CancelJob, id="id")
expose(router, "POST /tasks/{id}/snooze", Snooze, id="id")
