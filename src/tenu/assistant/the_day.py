"""Tell today: its plan or its events, and what is due that the plan leaves out."""

import re
from datetime import timedelta

from tenu.assistant.questions import only_asks
from tenu.assistant.speaking import speak
from tenu.calendar.agenda import read_agenda
from tenu.calendar.phrases.things import key_of, show_events
from tenu.core.saying import Message, joined
from tenu.kit.replying import Focus, Parts, Prose, Request
from tenu.kit.sources import Source
from tenu.llm.prompts import Prompt
from tenu.plan.phrases.day import name_block, show_plan
from tenu.plan.queries.day import current_plan
from tenu.tasks.finding import TaskFilter, list_tasks
from tenu.tasks.phrases.things import MOST_LISTED, name_task
from tenu.today.queries import gather_today

_WORDING = (
    "Sum this day up for the person in at most three short lines. End each line with the numbers of"
    " the blocks that it is about, such as [2]. Add no time and no task of your own."
)


def tell_today(request: Request) -> Parts:
    """Tell today's plan, or its events if there is none, and the tasks that it leaves out."""
    ws = request.ws
    today = gather_today(ws)
    yield from map(joined, today.errors.values())
    if today.plan and today.plan.blocks:
        yield from show_plan(ws, today.date)
        yield from _word(request)
    else:
        yield Message("chat.no_plan")
        agenda = read_agenda(ws, today.date, today.date + timedelta(1))
        yield from agenda.problems[:3]
        yield Message("chat.events_on", n=len(agenda.events), first=today.date)
        yield from show_events(ws, agenda.events)
        yield Focus([*map(key_of, agenda.events)])
    told = {block.task_id for block in today.plan.work} if today.plan else set()
    for key, tasks in (
        ("chat.overdue", today.overdue.first if today.overdue else ()),
        ("chat.due", list_tasks(ws.index, today.date, TaskFilter(when=("today",)), MOST_LISTED)),
    ):
        if left := [task for task in tasks if task.id not in told]:
            yield Message(key)
        for task in left:
            told.add(task.id)
            yield Message("chat.item", text=name_task(ws, task))
            yield Source("note", task.path, task.line, task.title)


def _word(request: Request) -> Parts:
    """A line that cites no block, or gives a time that its blocks do not have, is dropped."""
    ws = request.ws
    plan = current_plan(ws.for_model, ws.clock.today())
    if not (request.has_model and plan and only_asks(request.text)):
        return
    blocks = {str(n): name_block(block) for n, block in enumerate(plan.blocks, 1)}

    def cites(line: str) -> bool:
        cited = re.findall(r"\[(\d+)\]", line)
        times = (f"{int(h):02}:{m or '00'}" for h, m in re.findall(r"\b(\d\d?)[:h](\d\d)?\b", line))
        said = " ".join(blocks.get(number, "") for number in cited)
        return bool(cited) and {*cited} <= blocks.keys() and all(time in said for time in times)

    question = "\n".join(f"[{number}] {block}" for number, block in blocks.items())
    for part in speak(request, Prompt(_WORDING, question, most_tokens=150), keep_line=cites):
        yield Prose(re.sub(r" ?\[\d+\]", "", part.text)) if isinstance(part, Prose) else part
