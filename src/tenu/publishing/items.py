"""List what is published: the week plan's blocks, deadlines, reminders, and perhaps tasks."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from itertools import takewhile

from tenu.index.tables import REMINDER
from tenu.index.task import REMINDER_MINUTES, REMINDER_TIME, Task
from tenu.plan.day_view import in_order, list_work_blocks, plan_day
from tenu.plan.gathering import gather_situation
from tenu.plan.plan import Block
from tenu.plan.scheduler.scheduling import Schedule, make_schedule
from tenu.plan.situation import HORIZON_DAYS
from tenu.plan.stored import days_with_something, read_agreed
from tenu.publishing.item import Item, make_uid
from tenu.reminders.due import list_due_reminders, list_reminders, ringing_rule
from tenu.reminders.held import Held, find_held
from tenu.reminders.listing import next_ring
from tenu.tasks.finding import AMONG_IDS, TaskFilter, list_tasks
from tenu.tasks.ignoring import make_is_ignored
from tenu.when.occurrences import list_days
from tenu.workspace import Workspace

PAST_DAYS = 7
"""For so many days, the validated blocks of a day that is over stay."""
MOST_TASKS = 500
_DAY = timedelta(days=1)


def list_published(
    ws: Workspace, *, tasks: bool = False, now: datetime | None = None
) -> list[Item]:
    """Return all that is published, with no network. The same plan gives the same items.

    `ws` is the person's own workspace: private items keep their time, and are called "Private".
    `now` is the moment of today from which work is planned, if not the present.
    """
    schedule = make_schedule(gather_situation(ws, ws.clock.today(), now=now))
    items = [*_list_blocks(ws, schedule), *_list_deadlines(ws, schedule), *_list_reminders(ws)]
    if tasks:
        items += _list_tasks(ws)
    return hide_private(ws, _number(items))


def _list_week_blocks(schedule: Schedule) -> list[Block]:
    """Return the blocks of work that the week shows, in order."""
    today, *later = schedule.days[:HORIZON_DAYS]
    blocks = plan_day(schedule, today.date).work
    for table in later:
        blocks += list_work_blocks(schedule, table)
    return list(in_order(blocks))


def _list_blocks(ws: Workspace, schedule: Schedule) -> Iterator[Item]:
    today = ws.clock.today()
    past: list[Block] = []
    for day in days_with_something(ws.state, today - PAST_DAYS * _DAY, today):
        agreed = read_agreed(ws.state, day)
        if agreed and agreed.fate != "ignored":
            past += agreed.plan.work
    # A reminder is an item of its own kind, and would else be there twice.
    reminders = {id for (id,) in ws.index.rows(f"SELECT id FROM tasks WHERE {REMINDER}")}
    for block in (*past, *_list_week_blocks(schedule)):
        if block.task_id and block.task_id not in reminders and block.start < block.end:
            confirmed = block.validated or block in past
            about = (block.task_id, block.title, block.start, block.end)
            yield Item("block", *about, confirmed=confirmed, pinned=block.pinned)


def _list_deadlines(ws: Workspace, schedule: Schedule) -> Iterator[Item]:
    last_day = ws.clock.today() + HORIZON_DAYS * _DAY
    for promise in sorted(schedule.promises, key=lambda each: (each.due, each.task.id)):
        task, due = promise.task, promise.due
        is_later_occurrence = bool(promise.work) and promise.work[-1].is_coming
        if task.is_reminder or (is_later_occurrence and due >= last_day):
            continue
        # An alarm at the start of a day would ring at midnight.
        deadline = datetime.combine(due, task.end_by or time())
        mornings = [datetime.combine(day, REMINDER_TIME) for day in (due - _DAY, due)]
        if task.end_by:
            mornings = [morning for morning in mornings if morning < deadline]
        alarms = tuple(morning - deadline for morning in mornings)
        title = ws.say("publishing.deadline", title=task.title)
        if task.end_by:
            yield Item("deadline", task.id, title, *_span(ws, deadline), alarms=alarms)
        else:
            yield Item("deadline", task.id, title, due, due + _DAY, alarms=alarms)


def _list_reminders(ws: Workspace) -> Iterator[Item]:
    def ringing(task: Task, moment: datetime) -> Item:
        return Item("reminder", task.id, task.title, *_span(ws, moment), alarms=(timedelta(),))

    today = ws.clock.today()
    reminders = list_reminders(ws)
    held = find_held(ws, reminders)
    for task in reminders:
        moments = _times_of_ringing(task, today)
        if task.id in held:
            moments = _outside_pause(ws, held[task.id], moments)
        for moment in moments:
            yield ringing(task, moment)
    for due in list_due_reminders(ws):
        if due.snoozed_until and ws.clock.read(due.snoozed_until).date() >= today:
            yield ringing(due.task, ws.clock.read(due.snoozed_until))


def _times_of_ringing(task: Task, today: date) -> list[datetime]:
    """Return a reminder's times from today on: its next, and the others of the fortnight."""
    first, at, rule = ringing_rule(task)
    if first is None:
        return []
    coming = (day for day in list_days(first, rule, since=today) if day >= today)
    following = next(coming, None)
    days = {first, following, *takewhile(lambda day: (day - today).days < HORIZON_DAYS, coming)}
    return sorted(datetime.combine(day, at) for day in days if day and day >= today)


def _outside_pause(ws: Workspace, held: Held, moments: list[datetime]) -> list[datetime]:
    """A paused reminder must not ring from the calendar either."""
    end = held.hold.end(ws.clock.zone)
    if end is None:
        return []
    resumes = ws.clock.read(end).replace(tzinfo=None)
    kept = {moment for moment in moments if moment >= resumes}
    if ring := next_ring(ws, held.task, held.hold):
        kept.add(ring.replace(tzinfo=None))
    return sorted(kept)


def _list_tasks(ws: Workspace) -> list[Item]:
    is_ignored = make_is_ignored(ws.profile().ignored)
    tasks = list_tasks(ws.index, ws.clock.today(), TaskFilter())
    kept = [task for task in tasks if not is_ignored(task.path)][:MOST_TASKS]
    return [Item("task", task.id, task.title, task.due) for task in kept]


def _span(ws: Workspace, moment: datetime) -> tuple[datetime, datetime]:
    """Give a moment some length, as some calendars do not show an event that has none."""
    start = datetime.fromtimestamp(ws.clock.place(moment).timestamp(), ws.clock.zone)
    end = datetime.fromtimestamp(start.timestamp() + REMINDER_MINUTES * 60, ws.clock.zone)
    return start, end


def _number(items: Sequence[Item]) -> list[Item]:
    """Give each item a UID by its rank among those of its task, so that a move keeps it."""
    counts, numbered = Counter[tuple[str, str]](), []
    for item in items:
        counts[item.kind, item.task_id] += 1
        uid = make_uid(item.kind, item.task_id, counts[item.kind, item.task_id])
        numbered.append(item._replace(uid=uid))
    return numbered


def hide_private(ws: Workspace, items: list[Item]) -> list[Item]:
    """Call "Private" every item whose task the index does not show to be public."""
    shared = ws.shared  # It refuses if the list of what is private cannot be read.
    if not ws.privacy:
        return items
    ids = json.dumps([item.task_id for item in items])
    rows = shared.index.rows(f"SELECT id FROM tasks WHERE {AMONG_IDS}", {"ids": ids})
    public = {id for (id,) in rows}
    hidden = ws.say("plan.private")
    return [
        item if item.task_id in public else item._replace(title=hidden, private=True)
        for item in items
    ]
