"""Gather what the planner needs from a workspace."""

from datetime import date, timedelta

from tenu.calendar.agenda import read_agenda
from tenu.index.task import RECENT_DAYS
from tenu.plan.loading import load_tasks
from tenu.plan.situation import HORIZON_DAYS, Situation, Terms, Unloaded, is_past
from tenu.plan.stored import read_agreed, read_proposal, suggested_between
from tenu.tasks.finding import closed_lately, open_tasks
from tenu.tasks.projects import read_projects
from tenu.workspace import Workspace


def gather_situation(
    ws: Workspace, day: date, terms: Terms, *, stable: bool, load_all: bool
) -> Situation:
    """Read all that a day's plan is made from.

    `stable` asks to keep, where it can be, the plan that the person last saw. Without `load_all`,
    the tasks that can only fill spare time are counted.
    """
    profile, now = ws.profile(), ws.clock.now()
    agreed = read_agreed(ws.state, day)
    last = (read_proposal(ws.state, day) or agreed) if stable else None
    if load_all:
        tasks, unloaded = open_tasks(ws.index, day), dict[str, Unloaded]()
    else:
        named: set[str | None] = {*terms.dropped, *terms.included, *terms.deferred, *terms.left}
        for stored in filter(None, (agreed, last)):
            named.update(block.task_id for block in stored.plan.work)
        tasks, unloaded = load_tasks(ws.index, day, named, profile.ignored)
    return Situation(
        day=day,
        now=now,
        tasks=tasks,
        unloaded=unloaded,
        events=read_agenda(ws, day, day + timedelta(HORIZON_DAYS), fetch=False).events,
        routine=profile.routine,
        days_off=profile.days_off,
        terms=terms,
        past=[block for block in agreed.plan.work if is_past(block, terms, now)] if agreed else (),
        former=last.plan.work if last else None,
        projects=read_projects(ws.index)[0],
        ignored=profile.ignored,
        closed_lately=closed_lately(ws.index, day),
        offered=suggested_between(ws.state, day - timedelta(RECENT_DAYS), day),
        follow_up_days=ws.settings.follow_up_days,
        lang=ws.lang,
    )


def situation_as_it_stands(ws: Workspace, day: date) -> Situation:
    """Give the situation under the terms of the day's latest plan."""
    agreed, proposal = read_agreed(ws.state, day), read_proposal(ws.state, day)
    last = proposal or agreed
    stable = bool(agreed or (proposal and proposal.adjusted))
    return gather_situation(ws, day, last.terms if last else Terms(), stable=stable, load_all=True)
