"""The steps that jobs are made of, the goal of each job, and what is still fresh."""

from datetime import timedelta

from tenu.core.errors import TenuError
from tenu.jobs.goals import Conditions, Step, find_missing, find_steps
from tenu.jobs.job import Kind
from tenu.memory.queries.gaps import find_gaps
from tenu.plan.queries.day import current_plan
from tenu.workspace import Workspace

STEPS = (
    Step("fetch_calendars", {}, {"calendars_fetched": True}, 2),
    Step("sync_memory", {}, {"memory_synced": True, "gaps_assessed": False}),
    Step("assess_gaps", {"memory_synced": True}, {"gaps_assessed": True}),
    Step(
        "fill_blocking_gaps",
        {"gaps_assessed": True, "person_present": True},
        {"blocking_gaps": False},
        5,
    ),
    Step(
        "create_plan",
        {"calendars_fetched": True},
        {"plan_created": True, "briefing_written": False},
        3,
    ),
    Step(
        "write_briefing",
        {"calendars_fetched": True, "memory_synced": True, "plan_created": True},
        {"briefing_written": True},
        3,
    ),
    Step(
        "write_weekly",
        {"calendars_fetched": True, "gaps_assessed": True},
        {"weekly_written": True},
        4,
    ),
    Step("send_deadline_alerts", {"calendars_fetched": True}, {"alerts_sent": True}),
    Step("consolidate", {}, {"consolidated": True}, 2),
    Step("prune", {}, {"pruned": True}),
    Step("read_module", {"request_given": True}, {"module_read": True}, 2),
    Step("create_step_plan", {"module_read": True}, {"step_plan_created": True}, 3),
)
GOALS: dict[Kind, Conditions] = {
    "plan": {"plan_created": True},
    "briefing": {"briefing_written": True},
    "weekly": {"weekly_written": True},
    "deadlines": {"alerts_sent": True},
    "consolidation": {"consolidated": True},
    "pruning": {"pruned": True},
    "calendars": {"calendars_fetched": True},
    "gaps": {"blocking_gaps": False},
}
FRESH_FOR = timedelta(minutes=30)


class NotFetched(TenuError):
    """A calendar was out of reach, so it keeps its last copy, if it has one."""


def read_world(ws: Workspace, *, present: bool = False) -> dict[str, bool]:
    """What a step brought stays true for half an hour, and never past midnight."""
    since = max(ws.clock.stamp(-FRESH_FOR), ws.clock.stamps_of(ws.clock.today())[0])
    fresh = ws.state.execute(
        "SELECT name FROM world WHERE at BETWEEN ? AND ?", (since, ws.clock.stamp())
    )
    world = {name: True for (name,) in fresh}
    # With the morning proposal turned off, a briefing makes none either.
    unwanted = ws.state.execute("SELECT 1 FROM jobs WHERE id = 'plan' AND NOT active").fetchone()
    world["plan_created"] = bool(current_plan(ws, ws.clock.today()) or unwanted)
    return world | {"person_present": present, "blocking_gaps": bool(find_gaps(ws).blocking)}


def record_step(ws: Workspace, step: Step, *, fresh: bool = True) -> None:
    """Record what a step brought. What is not `fresh` is done again by the next job."""
    for name, value in step.gives.items():
        at = ws.clock.stamp() if value and fresh else None
        ws.state.execute("REPLACE INTO world VALUES (?, ?)", (name, at))


def plan_job(ws: Workspace, kind: Kind, *, present: bool = False) -> list[Step]:
    world = read_world(ws, present=present)
    if kind == "plan":
        # One that was proposed the day before is brought up to date.
        sql = "SELECT 1 FROM world WHERE name = 'plan_created' AND at >= ?"
        world["plan_created"] = bool(
            ws.state.execute(sql, (ws.clock.stamp(-FRESH_FOR),)).fetchone()
            and current_plan(ws, ws.clock.today())
        )
    return plan_goal(world, GOALS[kind])


def plan_goal(world: Conditions, goal: Conditions) -> list[Step]:
    if (steps := find_steps(world, goal, STEPS)) is None:
        missing = find_missing(world, goal, STEPS).items()
        raise TenuError(
            "schedule.unreachable", conditions=[f"{'not ' * (not v)}{k}" for k, v in missing]
        )
    return steps
