"""Gather what the planner needs, and ask it about one task."""

from dataclasses import dataclass
from datetime import date, timedelta

from tenu.planning.plan import HORIZON_DAYS, Block, Deferral, Situation
from tenu.planning.planner import plan_day
from tenu.planning.stored import read_stored, suggested_between
from tenu.tasks.projects import read_projects
from tenu.tasks.queries import closed_lately, find_task, open_tasks
from tenu.tasks.task import CLOSED, RECENT_DAYS
from tenu.views.agenda import list_events
from tenu.workspace import Workspace


@dataclass(frozen=True)
class Explanation:
    task_id: str
    title: str
    source: str
    date: date
    planned: bool
    code: str
    reason: str
    blocks: tuple[Block, ...] = ()
    deferral: Deferral | None = None


def gather_situation(ws: Workspace, day: date, capacity: int | None = None) -> Situation:
    profile = ws.profile()
    return Situation(
        day=day,
        now=ws.clock.now(),
        tasks=open_tasks(ws.index, day),
        events=list_events(ws, day, day + timedelta(HORIZON_DAYS + 1)),
        routine=profile.routine,
        capacity=capacity,
        projects=read_projects(ws.index)[0],
        ignored=profile.ignored,
        closed_lately=closed_lately(ws.index, day),
        offered=suggested_between(ws.state, day - timedelta(RECENT_DAYS), day),
        lang=ws.lang,
    )


def explain_task(ws: Workspace, name: str, day: date) -> Explanation:
    """Ask the planner itself, so that the reason cannot differ from the decision."""
    task = find_task(ws.index, ws.vault, day, name)
    about = (task.id, task.title, task.source, day)
    if task.status in CLOSED:
        return Explanation(*about, False, task.status, ws.say(f"reasons.out_{task.status}"))
    stored = read_stored(ws.state, day)
    plan = plan_day(gather_situation(ws, day, stored.capacity if stored else None), task.id.__eq__)
    if blocks := tuple(block for block in plan.blocks if block.task_id == task.id):
        return Explanation(*about, True, "planned", blocks[0].reason, blocks)
    deferral = next((d for d in plan.overload.deferrals if d.task_id == task.id), None)
    return Explanation(*about, False, plan.left_out[0].code, plan.left_out[0].reason, (), deferral)
