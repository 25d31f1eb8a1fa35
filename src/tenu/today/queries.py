"""Today: all that needs the person's eye, from the databases alone."""

import sqlite3
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import TypeVar

from tenu.agents.queries import Questions, list_questions
from tenu.core.errors import FAILURES, StateDamaged, TenuError
from tenu.core.saying import Message
from tenu.dav.queries import list_sync_problems
from tenu.decisions.queries import time_decisions
from tenu.door.absences import list_unseen_cards
from tenu.door.cards import count_cards
from tenu.door.catalogue import Tool, query
from tenu.door.receipts import Receipt, load_receipt
from tenu.door.runs import list_failed_runs
from tenu.inbox.queries import Item, count_items, list_items
from tenu.index.task import CLOSED, PRIORITY_RANK, Task
from tenu.jobs.queries import list_job_failures, wants_a_plan
from tenu.kit.calling import NO_HOST, Host
from tenu.kit.problems import list_problems, list_unmerged_saves
from tenu.mail.queries import list_mail_problems
from tenu.people.preparing import Preparation, prepare_meetings
from tenu.plan.plan import Plan, Risk
from tenu.plan.queries.day import ProposalView, current_plan, view_proposal
from tenu.plan.queries.repair import Repair, check_day, is_quick_to_check
from tenu.publishing.queries import list_publishing_problems
from tenu.reminders.queries import list_undelivered
from tenu.steps.queries import StepPlan, list_step_plans
from tenu.tasks.finding import TaskFilter, When, count_tasks, list_tasks, tasks_by_id
from tenu.tasks.overdue import is_long_overdue
from tenu.today.coming_back import ComingBack, gather_coming_back
from tenu.worklog.queries import Timers, read_timers
from tenu.workspace import Workspace

T = TypeVar("T")
MOST_LISTED = 20
MOST_PRIORITIES = 3
DECIDING_SECONDS_A_DAY = 5 * 60


@dataclass(frozen=True)
class Tasks:
    count: int
    first: list[Task]


@dataclass(frozen=True)
class Inbox:
    count: int
    oldest: Item | None


@dataclass(frozen=True)
class Alert:
    code: str
    message: str


@dataclass(frozen=True)
class Today:
    """A section that could not be read is null, and `errors` says why, under its name."""

    date: date
    now: datetime
    coming_back: ComingBack | None
    """What must be seen after five days or more away."""
    plan: Plan | None
    proposal: ProposalView | None
    """What waits to be validated: the plan itself, or changes to it."""
    is_checked: bool
    """The plan, if there is one, was set against the tasks, for `repair` and `risks`."""
    repair: Repair | None
    """What has made the validated plan wrong, and the smallest change that puts it right."""
    risks: list[Risk] | None
    """The first deadlines that cannot be met. It is null until a plan is checked."""
    remaining_min: int | None
    """The capacity that neither events nor the plan's blocks take."""
    priorities: list[Task] | None
    due: Tasks | None
    overdue: Tasks | None
    meetings: list[Preparation] | None
    """Those still to come today at which something is open with someone."""
    timers: Timers | None
    decisions: int | None
    inbox: Inbox | None
    agents: Questions | None
    """The tasks of the backlog that wait on the person."""
    activity: list[Receipt] | None
    step_plans: list[StepPlan] | None
    """Those that are active."""
    wants_a_plan: bool
    """The day has no plan, or a proposal that is out of date. Whoever shows it asks for one."""
    alerts: list[Alert] | None
    errors: dict[str, str]
    offers_first_run: bool
    """The person has neither been through the first run nor turned it down."""


@query("today.checked", tool=Tool("today"))
def gather_today(ws: Workspace) -> Today:
    """Give the person's day: the date, the plan, priorities, what is due, and what waits."""
    return show_today(ws, check=True)


@query("today", "GET /today")
def show_today(ws: Workspace, host: Host = NO_HOST, check: bool = False) -> Today:
    """Give the person's day. With over 1,000 open deadlines, only `check` has its plan checked."""
    day, errors = ws.clock.today(), dict[str, str]()

    def section(name: str, read: Callable[[], T]) -> T | None:
        try:
            return read()
        except TenuError as error:
            errors[name] = error.message.text(ws.lang)
        except (*FAILURES, ValueError, LookupError, TypeError) as error:
            if isinstance(error, sqlite3.DatabaseError) and ws.falls_back_after(error):
                return section(name, read)
            errors[name] = ws.say("today.section_failed", cause=str(error))
        return None

    plan = section("plan", lambda: current_plan(ws, day))
    is_checked = check or not plan or bool(section("risks", lambda: is_quick_to_check(ws)))
    found = section("risks", lambda: check_day(ws, day)) if plan and is_checked else None
    is_stale = bool(found and found.is_stale and not (errors or ws.state_is_damaged))
    has_cards_to_keep = bool(section("decisions", lambda: list_unseen_cards(ws)))
    due = section("due", lambda: _tasks(ws, "due"))
    overdue = section("overdue", lambda: _tasks(ws, "overdue"))
    if plan and found:
        plan = replace(plan, risks=found.risks)
    return Today(
        date=day,
        now=ws.clock.now(),
        coming_back=section("coming_back", lambda: gather_coming_back(ws)),
        plan=plan,
        proposal=section("proposal", lambda: view_proposal(ws, day)) if plan else None,
        is_checked=is_checked,
        repair=found.repair if found else None,
        risks=list(found.risks) if found else None,
        remaining_min=plan.free_min if plan else None,
        priorities=section("priorities", lambda: _priorities(ws, plan, due, overdue)),
        due=due,
        overdue=overdue,
        meetings=section("meetings", lambda: prepare_meetings(ws)),
        timers=section("timers", lambda: read_timers(ws)),
        decisions=section("decisions", lambda: count_cards(ws)),
        inbox=section(
            "inbox", lambda: Inbox(count_items(ws), next(iter(list_items(ws, limit=1)), None))
        ),
        agents=section("agents", lambda: list_questions(ws, MOST_LISTED)),
        step_plans=section(
            "step_plans", lambda: [p for p in list_step_plans(ws) if p.active and ws.may_quote(p)]
        ),
        wants_a_plan=is_stale or has_cards_to_keep or (not (plan or errors) and wants_a_plan(ws)),
        activity=section("activity", lambda: _activity(ws)),
        alerts=section("alerts", lambda: [*filter(ws.may_quote, _alerts(ws, host.problems))]),
        errors=errors,
        offers_first_run=ws.settings.first_run and not ws.profile().sources,
    )


def _tasks(ws: Workspace, when: When) -> Tasks:
    day, wanted = ws.clock.today(), TaskFilter(when=(when,))
    ignored = ws.profile().ignored
    count = count_tasks(ws.index, day, wanted, ignored=ignored)
    return Tasks(count, list_tasks(ws.index, day, wanted, MOST_LISTED, ignored=ignored))


def _priorities(
    ws: Workspace, plan: Plan | None, due: Tasks | None, overdue: Tasks | None
) -> list[Task]:
    """Give the three most pressing tasks of the plan, made up from what is due or overdue.

    What someone else owes is not the person's to do, and on a day off only what is due counts.
    """
    day = ws.clock.today()

    def urgency(task: Task) -> tuple[bool, date, int, str, int]:
        """A deadline that can still be kept today matters more than one that has passed."""
        is_real = task.due and not (task.habit or is_long_overdue(task, day))
        due = task.due if task.due and is_real else date.max
        return due != day, due, PRIORITY_RANK[task.priority], task.path, task.line

    planned = tasks_by_id(ws, day, [b.task_id for b in plan.work if not b.done] if plan else [])
    tasks = [task for task in planned.values() if task.status not in CLOSED and not task.waiting]
    tasks.sort(key=urgency)
    pressing = [due] if ws.profile().is_off(day) else [due, overdue]
    for listed in filter(None, pressing):
        for task in listed.first:
            if not (task.id in planned or task.waiting or is_long_overdue(task, day)):
                tasks.append(task)
    return tasks[:MOST_PRIORITIES]


def _activity(ws: Workspace) -> list[Receipt]:
    rows = ws.state.execute(
        "SELECT * FROM receipts WHERE at >= ? AND finished AND NOT routine"
        # The one receipt of their triage stands for the mails of a sync.
        " AND NOT (origin = 'scheduler' AND action = 'inbox.capture_mail')"
        " ORDER BY at DESC, number DESC LIMIT ?",
        (ws.clock.stamp(-timedelta(1)), MOST_LISTED),
    )
    return [load_receipt(ws, row) for row in rows]


def _alerts(ws: Workspace, given: Sequence[Message]) -> list[Alert]:
    messages = [*given, *list_mail_problems(ws), *list_sync_problems(ws)]
    messages += [*list_job_failures(ws), *list_undelivered(ws)]
    messages += list_publishing_problems(ws)
    messages += [Message("today.run_failed", id=r.id, cause=r.error) for r in list_failed_runs(ws)]
    average = sum(day.seconds for day in time_decisions(ws)) / 7
    if average > DECIDING_SECONDS_A_DAY:
        messages.append(Message("today.deciding_too_long", minutes=round(average / 60)))
    unsynced = ws.state.execute("SELECT value FROM sync WHERE name = 'problem' AND value NOT NULL")
    messages += [Message("sync.failing", cause=cause) for (cause,) in unsynced]
    if ws.state_is_damaged:
        messages.append(StateDamaged().message)
    messages += [*list_unmerged_saves(ws), *list_problems(ws.index, MOST_LISTED)]
    return [Alert(message.key, message.text(ws.lang)) for message in messages]
