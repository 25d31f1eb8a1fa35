"""Go through a step plan until its first blocker. The note is read again before each step."""

import re
from dataclasses import dataclass

from tenu.core.files import digest, locked
from tenu.core.rows import read_row
from tenu.core.saying import Message
from tenu.core.text import fold
from tenu.door.cards import Card, find_card
from tenu.door.catalogue import procedure
from tenu.door.queue import request
from tenu.door.submitting import submit
from tenu.kit.calling import Strict
from tenu.memory.actions.facts import Remember
from tenu.memory.procedures import check_fact
from tenu.notes.actions.adding import AddNote
from tenu.search.queries import search
from tenu.steps.actions import RecordStep
from tenu.steps.queries import PlanStep, StepPlan, find_step_plans
from tenu.tasks.actions.writing import AddTask
from tenu.workspace import Workspace

VERBS = {
    "task": "task|tache",
    "note": "note",
    "remember": "remember|retenir",
    "search": "search|chercher",
}


def run_step_plan(ws: Workspace, path: str) -> tuple[Message, Card | None]:
    """Take a plan's steps until one cannot be. Return why, and any card that it waits for."""
    with locked(ws.home / "steps.lock"):
        while True:
            ws.index.refresh([path])
            plan = find_step_plans(ws, path)[0]
            if not plan.active:
                return Message("steps.inactive", title=plan.title, status=plan.status), None
            if plan.blockers:
                return _stop(ws, plan, Message("steps.blocked", why=plan.blockers[0])), None
            step = next((step for step in plan.steps if not step.done), None)
            for done in plan.steps[: plan.steps.index(step) if step else None]:
                if not done.by_tenu:
                    _record(ws, plan, Message("steps.did", step=done.text))
            if not step:
                _record(ws, plan, Message("steps.finished"), finished=True)
                return Message("steps.finished"), None
            if not step.by_tenu:
                return _stop(ws, plan, Message("steps.yours", step=step.text)), None
            if stop := _take(ws, plan, step):
                return _stop(ws, plan, stop[0]), stop[1]


def _take(ws: Workspace, plan: StepPlan, step: PlanStep) -> tuple[Message, Card | None] | None:
    said, _, what = (part.strip() for part in step.text.partition(":"))
    verb = next((verb for verb, words in VERBS.items() if re.fullmatch(words, fold(said))), None)
    if not (verb and what):
        return Message("steps.unreadable", step=step.text, verbs=list(VERBS)), None
    if verb == "search":
        paths = [*dict.fromkeys(hit.path for hit in search(ws, what).hits if hit.path != plan.path)]
        found = Message("steps.found", step=step.text, paths=paths[:5] or "-")
        _record(ws, plan, found, tick=step.text)
        return None
    card = _card_for(ws, plan, step, verb, what)
    if card.status == "approved":
        _record(ws, plan, Message("steps.did", step=step.text), tick=step.text)
        return None
    if card.status == "open":
        return Message("steps.waits", step=step.text), card
    return Message("steps.refused", step=step.text), None


def _card_for(ws: Workspace, plan: StepPlan, step: PlanStep, verb: str, what: str) -> Card:
    """Its id comes from the step, so after a crash the same card is found again."""
    twin = [each for each in plan.steps if each.text == step.text].index(step)
    for attempt in range(1000):
        id = "s" + digest(f"{plan.path} {step.text} {twin} {attempt}".encode())[:9]
        if not read_row(ws.state, "cards", id):
            action = _action_for(ws, plan, verb, what)
            if isinstance(action, Remember):
                action, _ = check_fact(ws, action)
            request(ws, action, "model", id=id, type="step", quote=plan.path)
        card = find_card(ws, id)
        if card.status != "expired":
            break
    return card


def _action_for(ws: Workspace, plan: StepPlan, verb: str, what: str) -> object:
    if verb == "note":
        return AddNote(what, "", "Notes")
    if verb == "remember":
        return Remember(what, source=plan.title)
    return AddTask.from_phrase(ws, what)


def _stop(ws: Workspace, plan: StepPlan, why: Message) -> Message:
    _record(ws, plan, why)
    return why


def _record(
    ws: Workspace,
    plan: StepPlan,
    entry: Message,
    *,
    tick: str | None = None,
    finished: bool = False,
) -> None:
    submit(ws, RecordStep(plan.path, entry.text(ws.lang), tick, finished), "scheduler")


@dataclass(frozen=True)
class Named(Strict):
    path: str


@dataclass(frozen=True)
class Stopped:
    message: str
    """Where the runner stopped, and why."""


@procedure("step_plan.run", "POST /step-plans/run")
def run_from_request(ws: Workspace, body: Named) -> Stopped:
    """Go on with a step plan, until it needs the person."""
    return Stopped(run_step_plan(ws, body.path)[0].text(ws.lang))
