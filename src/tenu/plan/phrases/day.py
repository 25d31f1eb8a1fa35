"""Make the day's plan, shorten it, ask why, and close it."""

from datetime import date
from itertools import islice

from tenu.core.saying import Message, joined
from tenu.door.cards import list_cards
from tenu.kit.grammar.amounts import read_minutes
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.steps import Do, Results, Step, Work, operation, phrase
from tenu.kit.grammar.time_pieces import when_in
from tenu.kit.grammar.values import Values
from tenu.kit.replying import Focus, Parts, Progress
from tenu.kit.sources import Source
from tenu.plan.actions.closing import ClosePlan
from tenu.plan.actions.negotiating import AdjustPlan
from tenu.plan.adjustments import Adjustment
from tenu.plan.days import adjust_day, bring_up_day
from tenu.plan.note_lines import describe_load, describe_overload, plan_path
from tenu.plan.plan import Block
from tenu.plan.queries.day import current_plan
from tenu.plan.queries.why import describe_explanation, explain_task
from tenu.workspace import Workspace

phrase(
    "plan the day",
    '"/ (plan/planjour)" text?',
    '"(plan/replan/re-plan/organise/organize) [out] (my day/the day/today/tomorrow/the rest of'
    " my day"
    "/the rest of the day)|(planifi~/replanifi~/organis~) [moi] (ma journée/la journée/demain"
    '/le reste de ma journée/le reste de la journée)" text?',
    '"replan|replanifi~|(make/redo) [me] (a/my/the) plan'
    '|(fais/refais) [moi] (un/mon/le) (plan/planning)" when?',
    weight=3,
)
phrase(
    "close the day",
    '"(close/end/wrap up) (the/my) day|(clôtur~/clore/clos/ferm~) (la/ma) journée"',
    weight=3,
)
phrase(
    "why",
    '"why (is/are) [not]" what "[not] (in/on) (the/my/today\'s) plan [today]'
    '|[not] planned [today]"',
    '"pourquoi" what "[n\']est [il/elle] [pas] (dans le plan/dans mon plan/au plan/planifié'
    '/planifiée)"',
    weight=3,
)


@rule(
    "sentence",
    "\"i [have] only (have/got)|i have only|i have|je n'ai [plus] que|j'ai (seulement/que)"
    '|il [ne] me reste [que/seulement]" amount "left|devant moi"?'
    ' "today|this (morning/afternoon)|aujourd\'hui|cet après-midi|ce matin"?',
)
def only_so_long(said: Said) -> Step | None:
    """ "I only have 2 hours today"."""
    minutes = read_minutes(said.of("amount"))
    is_limit = {"only", "que", "seulement", "reste"} & {word.text for word in said.words}
    if not (minutes and is_limit):
        return None
    return Step("only so long", values=Values(minutes=minutes), weight=1)


@operation("plan the day", "day_plan")
def plan_the_day(work: Work) -> Results:
    """Propose a day's plan."""
    when = when_in(work.ws, work.request.text)
    yield from propose(work.ws, when.date if when else work.ws.clock.today(), None)


@operation("only so long", "day_plan")
def shorten_the_day(work: Work) -> Results:
    """Propose today's plan within a number of minutes."""
    asked = Adjustment("only", minutes=work.values.minutes)
    yield from propose(work.ws, work.ws.clock.today(), asked)


@operation("close the day", "day_plan")
def close_the_day(work: Work) -> Results:
    """Close today, after a yes."""
    yield Do(ClosePlan(work.ws.clock.today()), confirm=True, about={"type": "closing"})


@operation("why", "day_plan", ("task",))
def explain(work: Work) -> Results:
    """Say why a task is in today's plan, or is not."""
    for thing in work.things:
        yield from describe_explanation(explain_task(work.ws, thing.key, work.ws.clock.today()))


def propose(ws: Workspace, day: date, asked: Adjustment | None) -> Parts:
    """Yield a day's proposal with its card, changed as asked."""
    told = list[Message]()
    yield Progress(Message("chat.planning"))
    plan = current_plan(ws, day)
    if asked or (plan and plan.status != "proposed"):
        adjust_day(ws, AdjustPlan(day, (asked,) if asked else ()), told.append, origin="chat")
    else:
        bring_up_day(ws, day, told.append, origin="chat")
    yield from told
    if not asked:
        yield from show_plan(ws, day)
    yield from (c for c in list_cards(ws) if c.type == "plan" and c.payload["date"] == str(day))


def show_plan(ws: Workspace, day: date) -> Parts:
    """Yield the blocks of a day's plan, if it has one."""
    if plan := current_plan(ws, day):
        yield joined(describe_load(plan, ws.lang))
        for block in plan.blocks:
            yield Message("chat.item", text=name_block(block))
            if block.kind != "protected":
                yield source_of_block(ws, day, block)
        yield from map(joined, islice(describe_overload(plan, ws.lang), 1))
        yield Focus([*dict.fromkeys(block.task_id for block in plan.blocks if block.task_id)])


def name_block(block: Block) -> str:
    """Return a block's hours and title."""
    return f"{block.start:%H:%M}-{block.end:%H:%M} {block.title}{' ✓' * block.done}"


def source_of_block(ws: Workspace, day: date, block: Block) -> Source:
    """Return a block of the plan as a source, at its task's line or else in the plan's note."""
    path, _, line = block.source.rpartition(":")
    place = (path, int(line)) if line.isdecimal() else (plan_path(ws, day), 1)
    return Source("plan", *place, f"{block.start:%H:%M}-{block.end:%H:%M} {block.title}")
