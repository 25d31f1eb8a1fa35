"""Turn a complex request into a step plan, and go on with one."""

import re
from contextlib import suppress

from tenu.core.errors import NotFound, TenuError
from tenu.core.saying import Message, format_duration
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.steps import Do, Results, Step, Work, operation
from tenu.kit.grammar.time_pieces import when_in
from tenu.kit.grammar.vocabulary import count_leading, define, find
from tenu.kit.grammar.words import Words, capitalise
from tenu.kit.replying import Ask, Parts, Progress, ask_which
from tenu.steps.actions import AddStepPlan, NewStep
from tenu.steps.drafting import Reading, draft_plan, read_named
from tenu.steps.procedures import run_step_plan
from tenu.steps.queries import find_step_plans
from tenu.workspace import Workspace

define("BREAK", "break [down]|split|découp~")
define("INTO STEPS", "[down] into steps|en étapes")
define("SOME DAYS", "day|week|journée|semaine")


@rule(
    "sentence",
    '"plan|planifi~|prepare|prépar~|organise|organize|organis~" MY text',
    '"[make a/create a] step plan|break down" text?',
    '"break|split|découp~" text "into steps|en étapes" text?',
)
def plan_in_steps(said: Said) -> Step | None:
    """ "Prepare the move: pack, clean". With a date and no steps, it is only a task."""
    text = said.of("text")
    has_steps = ": " in said.words.text
    if "MY" in said and (
        count_leading(text, "SOME DAYS") or (when_in(said.ws, text.text) and not has_steps)
    ):
        return None
    return Step("plan in steps", texts={"text": said.words}, is_verbatim=has_steps, weight=-1)


@rule(
    "sentence",
    '"resume|go on with|reprends|reprendre|reprenez" MY? "[step] plan|plan d\'étapes"? name?',
)
def resume(said: Said) -> Step | None:
    """ "Resume the move", if a step plan has that name."""
    with suppress(NotFound):
        if find_step_plans(said.ws, said.of("name").text):
            return Step("resume steps", texts={"name": said.of("name")}, weight=2)
    return None


@operation("resume steps", "step_plan")
def resume_steps(work: Work) -> Results:
    """Go on with the step plan that is named."""
    plans = find_step_plans(work.ws, work.request.answers.get("target") or work.step.text("name"))
    if plans[1:]:
        yield ask_which("target", {plan.path: plan.title for plan in plans})
    else:
        yield from go_on(work.ws, plans[0].path)


def go_on(ws: Workspace, path: str) -> Parts:
    """Run a step plan until it stops, and yield the card that it waits for, or why it stopped."""
    why, card = run_step_plan(ws, path)
    yield card or why


@operation("plan in steps", "step_plan")
def make_step_plan(work: Work) -> Results:
    """Propose a step plan. The person's own steps need no model."""
    ws, text = work.ws, work.step.text("text")
    head, _, listed = text.partition(": ")
    head = _name_plan(work.step.texts["text"]) or head
    listed = work.request.answers.get("title") or listed
    yield Progress(Message("chat.reading"))
    reading = read_named(ws, text, work.request.note)
    yield from reading.problems
    yield Progress(Message("chat.drafting"))
    yield from _create(work, capitalise(head.strip()), listed, reading)


def _create(work: Work, title: str, listed: str, reading: Reading) -> Results:
    ws = work.ws
    own = [text.strip() for text in re.split(";" if ";" in listed else ",", listed) if text.strip()]
    plan = AddStepPlan(title, tuple(NewStep(capitalise(t)) for t in own), "", (*reading.texts,))
    by_model = bool(not own and ws.settings.llm_url)
    if by_model:
        try:
            plan, unseen = yield from draft_plan(ws, title, work.request.text, reading.texts)
            if unseen:
                yield Message("steps.unseen", names=unseen)
        except TenuError as error:
            yield error.message
    if not plan.steps:
        yield Ask("title", Message("steps.ask_again" if ws.settings.llm_url else "steps.ask"))
        return
    steps = (f"{n}. {_name_step(step)}" for n, step in enumerate(plan.steps, 1))
    quote = "\n".join([plan.summary, *steps]).strip()
    about = {"type": "step_plan", "summary": ws.say("steps.card", title=title), "quote": quote}
    yield Do(plan, about=about, by_model=by_model)


def _name_plan(words: Words) -> str:
    """Give "the move" for "break the move into steps, with estimates"."""
    first, marks = count_leading(words, "BREAK"), find(words, "INTO STEPS")
    return words[first : marks[0][0]].text if first and marks else ""


def _name_step(step: NewStep) -> str:
    if step.by_tenu:
        return f"Tenu, {step.text}"
    return f"{step.text} ({format_duration(step.estimate_min)})" if step.estimate_min else step.text
