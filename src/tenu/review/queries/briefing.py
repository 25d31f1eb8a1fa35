"""The daily and the weekly briefing. Each is complete with no model."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import islice

from tenu.agents.queries import list_questions
from tenu.calendar.agenda import read_agenda
from tenu.calendar.event import Event, wall_time
from tenu.conversations.queries import list_conversations
from tenu.core.errors import TenuError
from tenu.door.catalogue import query
from tenu.index.tables import OPEN, REMINDER
from tenu.memory.queries.facts import list_facts
from tenu.memory.queries.gaps import find_gaps
from tenu.people.preparing import prepare_meetings
from tenu.people.wording import describe_preparation, name_meeting
from tenu.plan.note_lines import describe_load, describe_overload
from tenu.plan.odds.wording import GOOD_ODDS
from tenu.plan.queries.day import current_plan
from tenu.plan.queries.week import look_ahead
from tenu.review.facts import Period
from tenu.tasks.finding import select_tasks
from tenu.tasks.overdue import is_long_overdue, keep_active
from tenu.workspace import Workspace

MOST_LINES = 15


@dataclass(frozen=True)
class Topic:
    title: str
    lines: list[str]


@dataclass(frozen=True)
class Briefing:
    period: Period
    date: date
    title: str
    topics: list[Topic]
    """Those with nothing to say are left out. One that could not be read says why."""


@query("briefing", "GET /briefings/{period}")
def gather_briefing(ws: Workspace, period: Period) -> Briefing:
    """Give the briefing of the day or of the week, as it would be written now."""
    today, days = ws.clock.today(), 1 if period == "day" else 7
    since = today - timedelta(days)
    readers: dict[str, Callable[[], list[str]]] = {
        "briefing.calendar": lambda: _events(ws, days),
        "briefing.meetings": lambda: _meetings(ws, days),
        "briefing.plan": lambda: _plan(ws) if period == "day" else _loads(ws),
        "briefing.deadlines": lambda: _deadlines(ws, days),
        "briefing.agents": lambda: [
            ws.say("backlog.question", **vars(each)).rstrip(": ")
            for each in list_questions(ws, 50).first
        ],
        "briefing.conversations": lambda: [
            each.title for each in list_conversations(ws) if each.last_at.date() >= since
        ],
        "briefing.memory": lambda: [f.text for f in list_facts(ws) if f.date and f.date >= since],
        "briefing.questions": lambda: [
            g.question for g in find_gaps(ws).questions if period == "week"
        ],
    }
    topics = []
    for key, read in readers.items():
        try:
            lines = read()
        except TenuError as error:
            lines = [error.message.text(ws.lang)]
        if more := len(lines[MOST_LINES:]):
            lines = [*lines[:MOST_LINES], ws.say("tasks.and_more", n=more)]
        if lines:
            topics.append(Topic(ws.say(key), lines))
    return Briefing(period, today, ws.say(f"briefing.title_{period}", day=today), topics)


def list_coming_deadlines(ws: Workspace, days: int, skipped: Collection[str] = ()) -> list[str]:
    """Word the deadlines that have passed or fall in these days, but for some tasks."""
    today = ws.clock.today()
    soon = f"{OPEN} AND due <= :last AND NOT habit AND ({REMINDER}) IS NOT TRUE"
    tasks = select_tasks(ws.index, today, f"{soon} ORDER BY due", last=str(today + timedelta(days)))
    # What is long overdue has a card, and is not worth a word each morning.
    tasks = keep_active(ws, [task for task in tasks if not is_long_overdue(task, today)])
    lines = []
    for task in (task for task in tasks if task.id not in skipped):
        key = "briefing.overdue" if task.due and task.due < today else "briefing.due"
        lines.append(ws.say(key, title=task.title, due=task.due))
    return lines


def _deadlines(ws: Workspace, days: int) -> list[str]:
    """Word those that cannot be met, those with poor odds, then those that are near or past."""
    week = look_ahead(ws)
    shaky = [each for each in week.deadlines if each.odds < GOOD_ODDS and not each.short_min]
    lines = [ws.say("briefing.at_risk", **vars(risk)) for risk in week.risks]
    lines += [ws.say("plan.deadline_with_odds", **vars(deadline)) for deadline in shaky]
    named = {risk.task_id for risk in week.risks} | {deadline.task_id for deadline in shaky}
    return lines + list_coming_deadlines(ws, days, named)


def _events(ws: Workspace, days: int) -> list[str]:
    today = ws.clock.today()
    agenda = read_agenda(ws, today, today + timedelta(days), fetch=False)

    def name(event: Event) -> str:
        start = wall_time(event.start)
        when = [start.date()] if days > 1 else []
        if not event.all_day:
            when.append(start)
        return ws.say("briefing.event", when=when, title=event.title).strip()

    return [*(problem.text(ws.lang) for problem in agenda.problems), *map(name, agenda.events)]


def _meetings(ws: Workspace, days: int) -> list[str]:
    return [
        ws.say("briefing.before_meeting", meeting=name_meeting(ws, each.meeting), open=line)
        for each in prepare_meetings(ws, days)
        for line in describe_preparation(ws, each)
    ]


def _plan(ws: Workspace) -> list[str]:
    if not (plan := current_plan(ws, ws.clock.today())):
        return []
    blocks = [f"{block.start:%H:%M}-{block.end:%H:%M} {block.title}" for block in plan.work]
    return [describe_load(plan, ws.lang), *islice(describe_overload(plan, ws.lang), 1), *blocks]


def _loads(ws: Workspace) -> list[str]:
    return [ws.say("briefing.load", **vars(day)) for day in look_ahead(ws).days[:7] if day.load_min]
