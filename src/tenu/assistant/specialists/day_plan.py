"""Tell the day from Today, make its plan, and negotiate it."""

import re
from datetime import date, timedelta

from tenu.actions.days import adjust_day, bring_up_day
from tenu.actions.negotiating import AdjustPlan
from tenu.assistant import grammar as g
from tenu.assistant.changes import find_destination, read_change
from tenu.assistant.choosing import choose_target
from tenu.assistant.parts import Ask, Parts, Prose, Request, Step
from tenu.assistant.phrases import bare, first_match, has, match
from tenu.assistant.speaking import speak
from tenu.assistant.specialists import calendar
from tenu.assistant.targets import name_task, planned_start, when_in
from tenu.core.messages import Message
from tenu.llm.prompts import Prompt
from tenu.planning.adjustments import Adjustment
from tenu.planning.plan import Block
from tenu.views.cards import list_cards
from tenu.views.context import Source, source_of_block
from tenu.views.plan_note import describe_load, describe_overload
from tenu.views.plans import current_plan
from tenu.views.review import review_period
from tenu.views.review_words import title_review, word_review
from tenu.views.today import gather_today
from tenu.when.lengths import read_length

_WORDING = (
    "Sum this day up for the person in at most three short lines. End each line with the numbers of"
    " the blocks that it is about, such as [2]. Add no time and no task of your own."
)


def answer(request: Request) -> Parts:
    """Planning writes the plan's note, so it takes a rule's reading. All else only tells."""
    text, ws = bare(request.text), request.ws
    only, change = first_match(g.ONLY, text), read_change(ws, text)
    if request.origin != "chat":
        yield from tell(request)
    elif match(g.MAKE_PLAN, text) is not None:
        when = when_in(ws, text)
        yield from _propose(request, when.date if when else ws.clock.today(), None)
    elif only and (minutes := read_length(only["length"])):
        yield from _propose(request, ws.clock.today(), Adjustment("only", minutes=minutes))
    elif only:
        yield Message("tasks.not_a_length", text=only["length"])
    elif change and (chosen := (yield from choose_target(request, change.target, "task"))):
        target, start = chosen[1], planned_start(ws, chosen[1].key)
        if not (
            to := find_destination(
                request, change, ws.clock.today(), start.time() if start else None
            )
        ):
            yield Ask("when", Message("chat.to_when", title=target.thing.title))
            return
        later = to.dated and to.date != ws.clock.today()
        asked = (
            Adjustment("defer", target.key, to=to.date)
            if later
            else Adjustment("move", target.key, to.time)
        )
        yield from _propose(request, ws.clock.today(), asked)
    elif not change:
        yield from tell(request)


def tell(request: Request) -> Parts:
    ws = request.ws
    today = gather_today(ws)
    yield from (Message("log.sentences", parts=[cause]) for cause in today.errors.values())
    if today.plan and today.plan.blocks:
        yield from _show_plan(request, today.date)
        yield from _word(request)
    else:
        yield Message("chat.no_plan")
        yield from calendar.show_events(ws, today.date, today.date)
    planned = {block.task_id for block in today.plan.work} if today.plan else set()
    for key, tasks in (("chat.overdue", today.overdue), ("chat.due", today.due)):
        if left := [task for task in (tasks.first if tasks else ()) if task.id not in planned]:
            yield Message(key)
        for task in left:
            yield Message("chat.item", text=name_task(ws, task))
            yield Source("note", task.path, task.line, task.title)


def review(request: Request) -> Parts:
    ws = request.ws
    today, when = ws.clock.today(), when_in(ws, request.text)
    day = when.date if when else today
    if day > today:
        # Dates are read as still to come, and a review looks back.
        yearly = day - today > timedelta(7)
        day = (
            date(day.year - 1, day.month, 1) + timedelta(day.day - 1)
            if yearly
            else day - timedelta(7)
        )
        day = today if has(g.WEEKLY, request.text) else min(day, today)
    found = review_period(ws, "week" if has(g.WEEKLY, request.text) else "day", day)
    yield Message("log.sentences", parts=[title_review(found, ws.lang)])
    for heading, lines in word_review(found, ws.lang):
        yield Message("log.sentences", parts=[heading])
        yield from (Message("chat.item", text=line) for line in lines[:10])


def _propose(request: Request, day: date, asked: Adjustment | None) -> Parts:
    ws, told = request.ws, list[Message]()
    yield Step(Message("chat.planning"))
    plan = current_plan(ws, day)
    if asked or (plan and plan.status != "proposed"):
        adjust_day(ws, AdjustPlan(day, (asked,) if asked else ()), told.append, origin="chat")
    else:
        bring_up_day(ws, day, told.append, origin="chat")
    yield from told
    if not asked:
        yield from _show_plan(request, day)
    yield from (c for c in list_cards(ws) if c.type == "plan" and c.payload["date"] == str(day))


def _show_plan(request: Request, day: date) -> Parts:
    ws = request.ws
    if plan := current_plan(ws, day):
        yield Message("log.sentences", parts=[describe_load(plan, ws.lang)])
        for block in plan.blocks:
            yield Message("chat.item", text=_name_block(block))
            if block.kind != "protected":
                yield source_of_block(ws, day, block)
        for line in [*describe_overload(plan, ws.lang)][:1]:
            yield Message("log.sentences", parts=[line])


def _word(request: Request) -> Parts:
    """A line that cites no block, or gives a time that its blocks do not have, is dropped."""
    ws = request.ws
    plan = current_plan(ws.for_model, ws.clock.today())
    if not (ws.settings.llm_url and plan):
        return
    blocks = {str(n): _name_block(block) for n, block in enumerate(plan.blocks, 1)}

    def cites(line: str) -> bool:
        cited = re.findall(r"\[(\d+)\]", line)
        times = (f"{int(h):02}:{m or '00'}" for h, m in re.findall(r"\b(\d\d?)[:h](\d\d)?\b", line))
        said = " ".join(blocks.get(number, "") for number in cited)
        return bool(cited) and {*cited} <= blocks.keys() and all(time in said for time in times)

    question = "\n".join(f"[{number}] {block}" for number, block in blocks.items())
    for part in speak(request, Prompt(_WORDING, question, most_tokens=150), keep_line=cites):
        yield Prose(re.sub(r" ?\[\d+\]", "", part.text)) if isinstance(part, Prose) else part


def _name_block(block: Block) -> str:
    return f"{block.start:%H:%M}-{block.end:%H:%M} {block.title}{' ✓' * block.done}"
