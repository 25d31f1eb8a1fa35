"""Gather what the scheduler needs from a workspace."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, timedelta

from tenu.index.task import RECENT_DAYS
from tenu.plan.day_states import Request, gather_days
from tenu.plan.events import read_plan_agenda
from tenu.plan.loading import load_tasks, read_done_parts
from tenu.plan.odds.lost_hours import read_hours_worked
from tenu.plan.situation import (
    HORIZON_DAYS,
    LONGEST_HORIZON_DAYS,
    DayState,
    Situation,
    Unloaded,
    count_days,
)
from tenu.plan.stored import (
    suggested_between,
)
from tenu.tasks.daily_habits import read_daily_habits
from tenu.tasks.durations.history import read_durations
from tenu.tasks.finding import closed_lately, open_tasks
from tenu.tasks.projects import read_projects
from tenu.tasks.series import done_days, read_quota
from tenu.workspace import Workspace

_ROUTINE_MEMORY = timedelta(45)


def gather_situation(
    ws: Workspace,
    day: date,
    requests: Mapping[date, Request] = {},
    *,
    load_all: bool = False,
    length: int = 0,
    now: datetime | None = None,
    days_off: Sequence[tuple[date, date]] | None = None,
) -> Situation:
    """Read all that the week plan is made from, as far as `day` and `length` days at least.

    A day that is not in `requests` is taken as it stands. Without `load_all`, the tasks that can
    only fill the spare time of `day` are counted. `now` and `days_off` replace the true ones.
    """
    profile, today, now = ws.profile(), ws.clock.today(), now or ws.clock.now()
    first = today if 0 <= (day - today).days < LONGEST_HORIZON_DAYS else day
    if days_off is not None:
        profile = profile._replace(days_off=tuple(days_off))
    days = gather_days(ws, first, requests, now, profile)
    if load_all:
        tasks, unloaded = open_tasks(ws.index, first), dict[str, Unloaded]()
    else:
        tasks, unloaded = load_tasks(ws.index, first, _named(days.values()), profile)
    furthest = max([day, *requests])
    length = max(length, count_days(first, tasks), (furthest - first).days + 1)
    if day > first:  # Its plan says where what does not fit goes.
        length = max(length, (day - first).days + HORIZON_DAYS)
    routines = [task for task in tasks if task.repeat and read_quota(task)]
    return Situation(
        first=first,
        now=now,
        tasks=tasks,
        unloaded=unloaded,
        events=read_plan_agenda(ws, first, length).events,
        routine=profile.routine,
        context_hours=profile.context_hours,
        days_off=profile.days_off,
        days=days,
        length=length,
        done_days={t.id: done_days(ws.index, t, first - _ROUTINE_MEMORY) for t in routines},
        durations=read_durations(ws.index),
        done_parts=read_done_parts(ws.index),
        projects=read_projects(ws.index)[0],
        ignored=profile.ignored,
        sources=profile.sources,
        daily_habits=read_daily_habits(ws, first),
        closed_lately=closed_lately(ws.index, day),
        offered=suggested_between(ws.state, day - timedelta(RECENT_DAYS), day),
        follow_up_days=ws.settings.follow_up_days,
        lang=ws.lang,
    )


def with_odds(ws: Workspace, situation: Situation) -> Situation:
    """Return the situation with what the odds need besides, which a day's plan does not."""
    return situation._replace(hours_worked=read_hours_worked(ws.state, ws.clock.today()))


def _named(days: Iterable[DayState]) -> set[str | None]:
    """Return the ids of the tasks that must be loaded, whatever else is."""
    named: set[str | None] = set()
    for state in days:
        terms = state.terms
        named.update(terms.dropped, terms.included, terms.deferred, terms.left, terms.pinned)
        named.update(state.former, (b.task_id for b in (*state.given, *state.overnight)))
    return named
