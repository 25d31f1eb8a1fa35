"""The agenda with the work that is planned in it, moving a task, and days off, in words."""

from tenu.calendar.tools import in_order, is_within, list_days, period_of, read_agenda_of
from tenu.core.errors import Invalid
from tenu.door.catalogue import TO_BOTH, Tool, change_in_words, query
from tenu.kit.grammar.periods import usual_hour
from tenu.kit.tools.dates import first_day, read_when
from tenu.kit.tools.results import Found, Item
from tenu.plan.actions.days_off import SetDaysOff
from tenu.plan.actions.postponing import PostponeTasks
from tenu.plan.plan import Block
from tenu.plan.queries.week import look_ahead
from tenu.tasks.finding import find_task
from tenu.workspace import Workspace


@query("week.in_words", tool=Tool("agenda", offered_to=("model",)))
def read_days_ahead(ws: Workspace, when: str | None = None, words: str | None = None) -> Found:
    """List the events, planned work and free time of a day or a period, such as "Thursday
    afternoon". With `words`, find an event by its title or people."""
    found = read_agenda_of(ws, when, words)
    period = period_of(ws, when)
    days = list_days(ws, period)
    if words or days[-1] < ws.clock.today():
        return found
    week = look_ahead(ws)
    blocks = (block for day in week.days for block in day.blocks if block.kind == "task")
    work = [
        _item_of(ws, block)
        for block in blocks
        if is_within(block.start, block.end, period, days) and not block.suggested
    ]
    risks = [
        ws.say("tools.at_risk", title=each.title, day=each.due, minutes=each.short_min)
        for each in week.deadlines
        if each.short_min
    ]
    return Found(in_order([*found.items, *work]), [*found.notices, *risks[:5]])


@change_in_words("task.move_in_words", Tool("task_move", "change", offered_to=TO_BOTH))
def move_task(ws: Workspace, id: str, when: str) -> list[object]:
    """Set when a task is done, or when a reminder rings: "Friday", "Friday at 3pm", "tomorrow
    morning". A task's deadline stays."""
    task = find_task(ws.index, ws.vault, ws.clock.today(), id)
    moment, present = read_when(ws, "when", when), task.scheduled or task.due
    if moment.is_deadline:
        raise Invalid("tools.is_a_deadline", text=when)
    day = first_day(ws, moment, present) or max(present or ws.clock.today(), ws.clock.today())
    at = moment.time_near(task.due_time)
    if task.is_reminder and moment.part and not at:
        at = usual_hour(moment.part)
    return [PostponeTasks((task.id,), day, at, task.is_reminder, None if at else moment.part)]


@change_in_words("profile.days_off_in_words", Tool("days_off", "add", offered_to=TO_BOTH))
def take_days_off(ws: Workspace, when: str) -> list[object]:
    """Take whole days off work: "Friday", "20 to 24 October". Events stay."""
    moment = read_when(ws, "when", when)
    if moment.days is None or moment.hour or moment.part:
        raise Invalid("tools.not_whole_days", text=when)
    first = max(moment.days.first, ws.clock.today())
    return [SetDaysOff(first, moment.last_day or moment.days.last)]


def _item_of(ws: Workspace, block: Block) -> Item:
    hours = f"{block.start:%H:%M}-{block.end:%H:%M}"
    text = ws.say("chat.detailed", title=block.title, about=[block.start.date(), hours])
    return Item("work", text, block.task_id, block.start, block.end)
