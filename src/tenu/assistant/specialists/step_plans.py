"""Turn a complex request into a step plan, and go on with one."""

import re
from dataclasses import replace

from tenu.assistant import grammar as g
from tenu.assistant.acting import act
from tenu.assistant.parts import Ask, Parts, Progress, Request, ask_which
from tenu.assistant.phrases import bare, first_match
from tenu.core.errors import TenuError
from tenu.core.saying import Message
from tenu.jobs.conditions import plan_goal
from tenu.steps.actions import AddStepPlan, NewStep
from tenu.steps.drafting import Reading, draft_plan, read_named
from tenu.steps.procedures import run_step_plan
from tenu.steps.queries import find_step_plans


def answer(request: Request) -> Parts:
    """Resume the step plan that is named, or make one for the request."""
    if (named := first_match(g.RESUME, text := bare(request.text))) is not None:
        yield from _resume(request, named.get("name", ""))
        return
    head, _, listed = text.partition(": ")
    title, reading = head[:1].upper() + head[1:].strip(), Reading({}, [])
    for step in plan_goal({"request_given": True}, {"step_plan_created": True}):
        yield Progress(Message(f"schedule.step_{step.name}"))
        if step.name == "read_module":
            reading = read_named(request.ws, text, request.note)
            yield from reading.problems
        else:
            yield from _create(request, title, request.answers.get("title") or listed, reading)


def go_on(request: Request, path: str) -> Parts:
    """Run a step plan until it stops, and yield the card that it waits for, or why it stopped."""
    why, card = run_step_plan(request.ws, path)
    yield card or why


def _resume(request: Request, name: str) -> Parts:
    plans = find_step_plans(request.ws, request.answers.get("target") or name)
    if plans[1:]:
        yield ask_which("target", {plan.path: plan.title for plan in plans})
    else:
        yield from go_on(request, plans[0].path)


def _create(request: Request, title: str, listed: str, reading: Reading) -> Parts:
    """The person's own steps need no model."""
    ws = request.ws
    own = [text.strip() for text in re.split(";" if ";" in listed else ",", listed) if text.strip()]
    plan = AddStepPlan(
        title, tuple(NewStep(t[:1].upper() + t[1:]) for t in own), "", (*reading.texts,)
    )
    if not own and ws.settings.llm_url:
        request = replace(request, origin="model")
        try:
            plan, unseen = draft_plan(ws, title, request.text, reading.texts)
            if unseen:
                yield Message("steps.unseen", names=unseen)
        except TenuError as error:
            yield error.message
    if not plan.steps:
        yield Ask("title", Message("steps.ask_again" if ws.settings.llm_url else "steps.ask"))
        return
    steps = (f"{n}. {'Tenu, ' * step.by_tenu}{step.text}" for n, step in enumerate(plan.steps, 1))
    quote = "\n".join([plan.summary, *steps]).strip()
    summary = ws.say("steps.card", title=title)
    yield from act(request, plan, type="step_plan", summary=summary, quote=quote)
