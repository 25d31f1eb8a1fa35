"""Gather the facts of a day or a week, from the notes and the state as they now are."""

import json
from collections.abc import Iterator
from datetime import date, timedelta

from tenu.index.tables import OPEN
from tenu.plan.plan import Plan
from tenu.plan.queries.day import current_plan
from tenu.plan.stored import read_agreed
from tenu.review.facts import Facts, GoalProgress, Period, Postponed, Postponement, Reviewed
from tenu.review.promises.judging import list_promises
from tenu.review.time_spent import list_estimates, list_time
from tenu.tasks.finding import select_tasks, tasks_by_id
from tenu.tasks.projects import read_projects
from tenu.tasks.queries.projects import report_goals, report_projects, tasks_of_goal
from tenu.when.steps import monday_of
from tenu.workspace import Workspace

_DONE_THEN = "status = 'done' AND closed_on BETWEEN :first AND :last"


def gather_facts(ws: Workspace, period: Period, day: date) -> Facts:
    """Return what was done, missed and postponed on a day, or in its week.

    A week is the calendar week, from Monday. Days still to come are not judged.
    """
    first = monday_of(day) if period == "week" else day
    last = first + timedelta(6) if period == "week" else day
    days = [first + timedelta(n) for n in range((min(last, ws.clock.today()) - first).days + 1)]
    plans = [plan for each in days if (plan := current_plan(ws, each))]
    span = {"first": str(first), "last": str(last)}

    def done_in(where: str, values: dict[str, object]) -> list[Reviewed]:
        query = f"{_DONE_THEN} AND {where} ORDER BY closed_on, path, line"
        tasks = select_tasks(ws.index, day, query, **span, **values)
        return [Reviewed(task.id, task.title, [task.closed_on or day]) for task in tasks]

    done, (not_done, done_late) = done_in("TRUE", {}), _slipped(ws, plans, days)
    fates: dict[str, list[date]] = {"validated": [], "changed": [], "ignored": []}
    for plan in plans:
        if agreed := read_agreed(ws.state, plan.date):
            fates[agreed.fate].append(plan.date)
        elif plan.date < ws.clock.today():
            fates["ignored"].append(plan.date)
    goals = zip(read_projects(ws.index)[1], report_goals(ws), strict=True)
    is_week = period == "week"
    return Facts(
        period,
        first,
        last,
        done=done + _ticked_without_date(ws, plans),
        not_done=not_done,
        done_late=done_late,
        postponed=list_postponed(ws, first, last),
        projects_without_action=[p.name for p in report_projects(ws) if p.no_next_action],
        goals=[
            GoalProgress(goal.name, report.progress, done_in(*tasks_of_goal(goal)))
            for goal, report in goals
            if goal.status == "active"
        ],
        plans=fates,
        promises=list_promises(ws, first, last) if is_week else [],
        time=list_time(ws, plans, first, last) if is_week else [],
        estimates=list_estimates(ws, first, last) if is_week else [],
    )


def _ticked_without_date(ws: Workspace, plans: list[Plan]) -> list[Reviewed]:
    """A box ticked in an editor has no date, but the plan that held it has."""
    days = {block.task_id: plan.date for plan in plans for block in plan.work if block.done}
    tasks = tasks_by_id(ws, ws.clock.today(), days).values()
    undated = (task for task in tasks if task.status == "done" and not task.closed_on)
    return [Reviewed(task.id, task.title, [days[task.id]]) for task in undated]


def _slipped(
    ws: Workspace, plans: list[Plan], days: list[date]
) -> tuple[list[Reviewed], list[Reviewed]]:
    """Give what was planned or due and not done by the end of the period; then what was, late."""
    late = []
    missed: dict[str, Reviewed] = {}
    for id, title, day in _missed(ws, plans, days):
        entry = missed.setdefault(id, Reviewed(id, title, []))
        entry.days[:] = sorted({*entry.days, day})
    for id, task in tasks_by_id(ws, ws.clock.today(), missed).items():
        missed[id] = Reviewed(id, task.title, missed[id].days)
        if task.status == "done" and (task.closed_on or days[-1]) <= days[-1]:
            before = [day for day in missed.pop(id).days if day < (task.closed_on or day)]
            late.append(Reviewed(id, task.title, before))
    return list(missed.values()), [each for each in late if each.days]


def _missed(ws: Workspace, plans: list[Plan], days: list[date]) -> Iterator[tuple[str, str, date]]:
    # In a week, a day that is still going is judged only on the blocks that are over.
    now = ws.clock.now()
    closed = any(plan.date == now.date() and plan.status == "closed" for plan in plans)
    going = len(days) > 1 and days[-1] == now.date() and not closed
    days = days[:-1] if going else days
    for plan in plans:
        agreed = read_agreed(ws.state, plan.date)
        # A suggestion that nobody took up was never a commitment.
        taken_up = agreed is not None and agreed.fate != "ignored"
        for block in plan.work:
            missed = not block.done and not (going and block.end > now)
            if block.task_id and missed and (taken_up or not block.suggested):
                yield block.task_id, block.title, plan.date
    if days:
        late = f"{OPEN} OR status = 'done' AND closed_on > due"
        due = f"due BETWEEN :first AND :last AND NOT habit AND ({late})"
        for task in select_tasks(ws.index, days[0], due, first=str(days[0]), last=str(days[-1])):
            yield task.id, task.title, task.due or days[0]


def list_postponed(ws: Workspace, first: date, last: date) -> list[Postponed]:
    """Return the tasks that were postponed on these days, the most often postponed first."""
    bounds = ws.clock.stamps_of(first)[0], ws.clock.stamps_of(last)[1]
    receipts = ws.state.execute(
        "SELECT at, json_extract(details, '$.postponed') AS moves FROM receipts WHERE at >= ?"
        " AND at < ? AND finished AND undone_by IS NULL AND moves IS NOT NULL ORDER BY number",
        bounds,
    )
    tasks: dict[str, Postponed] = {}
    for at, moves in receipts:
        on = ws.clock.read(at).date()
        for move in json.loads(moves):
            entry = tasks.setdefault(move["task_id"], Postponed(move["task_id"], move["title"], []))
            entry.times.append(
                Postponement(on, *map(date.fromisoformat, (move["from"], move["to"])))
            )
    return sorted(tasks.values(), key=lambda task: -len(task.times))
