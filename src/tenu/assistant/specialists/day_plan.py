"""Tell the day from Today, make its plan, and negotiate it."""

import re
from datetime import date
from itertools import islice

from tenu.assistant import grammar as g
from tenu.assistant.acting import act
from tenu.assistant.changes import Change, find_destination, read_change
from tenu.assistant.choosing import choose_target
from tenu.assistant.context import source_of_block
from tenu.assistant.parts import Ask, Parts, Progress, Prose, Request
from tenu.assistant.phrases import bare, first_match, fits, has, unquote
from tenu.assistant.speaking import speak
from tenu.assistant.specialists import calendar
from tenu.assistant.targets import Target, name_task, planned_start, when_in
from tenu.conversations.store import Source
from tenu.core.saying import Message, joined
from tenu.door.cards import list_cards
from tenu.door.submitting import submit
from tenu.llm.prompts import Prompt
from tenu.plan.actions.closing import ClosePlan
from tenu.plan.actions.negotiating import AdjustPlan
from tenu.plan.adjustments import Adjustment
from tenu.plan.days import adjust_day, bring_up_day
from tenu.plan.note_lines import describe_load, describe_overload
from tenu.plan.plan import Block
from tenu.plan.queries.day import current_plan
from tenu.plan.queries.why import describe_explanation, explain_task
from tenu.review.actions.changes import OfferChanges
from tenu.review.queries.review import is_recent, read_review
from tenu.review.wording import title_review, word_review
from tenu.today.queries import gather_today
from tenu.when.lengths import read_length
from tenu.when.steps import WEEK, YEAR

_WORDING = (
    "Sum this day up for the person in at most three short lines. End each line with the numbers of"
    " the blocks that it is about, such as [2]. Add no time and no task of your own."
)


def answer(request: Request) -> Parts:
    """Make, change, explain, close or tell the day's plan.

    Planning writes the plan's note, so it takes a rule's reading. All else only tells.
    """
    text, ws = bare(request.text), request.ws
    only, change = first_match(g.ONLY, text), read_change(ws, text)
    if request.origin != "chat":
        yield from tell(request)
    elif fits(g.MAKE_PLAN, text):
        when = when_in(ws, text)
        yield from _propose(request, when.date if when else ws.clock.today(), None)
    elif fits(g.CLOSE_DAY, text):
        yield from act(request, ClosePlan(ws.clock.today()), confirm=True, type="closing")
    elif asked := first_match(g.ASK_WHY, text):
        if chosen := (yield from choose_target(request, unquote(asked["target"]), "task")):
            yield from describe_explanation(explain_task(ws, chosen[1].key, ws.clock.today()))
    elif only and (minutes := read_length(only["length"])):
        yield from _propose(request, ws.clock.today(), Adjustment("only", minutes=minutes))
    elif only:
        yield Message("tasks.not_a_length", text=only["length"])
    elif change and (chosen := (yield from choose_target(request, change.target, "task"))):
        yield from _move(request, change, chosen[1])
    elif not change:
        yield from tell(request)


def tell(request: Request) -> Parts:
    """Tell today's plan, or its events if there is none, and the tasks due that it leaves out."""
    ws = request.ws
    today = gather_today(ws)
    yield from map(joined, today.errors.values())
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
    """Tell what was done on a past day or in a week."""
    ws = request.ws
    today, when = ws.clock.today(), when_in(ws, request.text)
    day = when.date if when else today
    weekly = has(g.WEEKLY, request.text)
    if day > today:
        # Dates are read as still to come, and a review looks back.
        back = YEAR if day > WEEK.add_to(today) else WEEK
        day = today if weekly else min((back * -1).add_to(day), today)
    if weekly and is_recent(ws, day) and not (ws.is_shared or ws.state_is_damaged):
        submit(ws, OfferChanges(), "scheduler")
    found = read_review(ws, "week" if weekly else "day", day)
    yield joined(title_review(found, ws.lang))
    for heading, lines in word_review(found, ws.lang).values():
        yield joined(heading)
        yield from (Message("chat.item", text=line) for line in lines[:10])
    yield from found.cards


def _move(request: Request, change: Change, target: Target) -> Parts:
    today, start = request.ws.clock.today(), planned_start(request.ws, target.key)
    if not (to := find_destination(request, change, today, start.time() if start else None)):
        yield Ask("when", Message("chat.to_when", title=target.thing.title))
    elif to.dated and to.date != today:
        yield from _propose(request, today, Adjustment("defer", target.key, to=to.date))
    else:
        yield from _propose(request, today, Adjustment("move", target.key, to.time))


def _propose(request: Request, day: date, asked: Adjustment | None) -> Parts:
    ws, told = request.ws, list[Message]()
    yield Progress(Message("chat.planning"))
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
        yield joined(describe_load(plan, ws.lang))
        for block in plan.blocks:
            yield Message("chat.item", text=_name_block(block))
            if block.kind != "protected":
                yield source_of_block(ws, day, block)
        yield from map(joined, islice(describe_overload(plan, ws.lang), 1))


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
