"""Gather what the planner needs from a workspace."""

from datetime import date, timedelta

from tenu.calendar.agenda import read_agenda
from tenu.index.task import RECENT_DAYS
from tenu.plan.situation import HORIZON_DAYS, Situation, Terms, is_past
from tenu.plan.stored import read_agreed, read_proposal, suggested_between
from tenu.tasks.finding import closed_lately, open_tasks
from tenu.tasks.projects import read_projects
from tenu.workspace import Workspace


def gather_situation(ws: Workspace, day: date, terms: Terms, *, stable: bool) -> Situation:
    """`stable` asks to keep, where it can be, the plan that the person last saw."""
    profile, now = ws.profile(), ws.clock.now()
    agreed = read_agreed(ws.state, day)
    last = (read_proposal(ws.state, day) or agreed) if stable else None
    return Situation(
        day=day,
        now=now,
        tasks=open_tasks(ws.index, day),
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
    return gather_situation(ws, day, last.terms if last else Terms(), stable=stable)
