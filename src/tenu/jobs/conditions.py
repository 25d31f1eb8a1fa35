"""The steps that jobs are made of, the goal of each job, and what is still fresh."""

from datetime import timedelta

from tenu.core.errors import TenuError
from tenu.jobs.goals import Conditions, JobStep, find_missing, find_steps
from tenu.jobs.job import Kind
from tenu.jobs.queries import is_running
from tenu.memory.queries.gaps import find_gaps
from tenu.plan.queries.day import current_plan
from tenu.workspace import Workspace

STEPS = (
    JobStep("fetch_calendars", {}, {"calendars_fetched": True}, 2),
    JobStep("sync_memory", {}, {"memory_synced": True, "gaps_assessed": False}),
    JobStep("assess_gaps", {"memory_synced": True}, {"gaps_assessed": True}),
    JobStep(
        "fill_blocking_gaps",
        {"gaps_assessed": True, "person_present": True},
        {"blocking_gaps": False},
        5,
    ),
    JobStep(
        "create_plan",
        {"calendars_fetched": True},
        {"plan_created": True, "briefing_written": False},
        3,
    ),
    JobStep(
        "write_briefing",
        {"calendars_fetched": True, "memory_synced": True, "plan_created": True},
        {"briefing_written": True},
        3,
    ),
    JobStep(
        "write_weekly",
        {"calendars_fetched": True, "gaps_assessed": True},
        {"weekly_written": True},
        4,
    ),
    JobStep("send_deadline_alerts", {"calendars_fetched": True}, {"alerts_sent": True}),
    JobStep("consolidate", {}, {"consolidated": True}, 2),
    JobStep("prune", {}, {"pruned": True}),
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
    "request": {"calendars_fetched": True, "memory_synced": True},
}
FRESH_FOR = timedelta(minutes=30)
_NOT_BY_AGE = ("plan_created", "person_present", "blocking_gaps")


class NotFetched(TenuError):
    """A calendar was out of reach, so it keeps its last copy, if it has one."""


def read_conditions(ws: Workspace, *, present: bool = False) -> dict[str, bool]:
    """Return the conditions that hold now, such as `calendars_fetched`.

    What a step brought stays true for half an hour, and never past midnight.
    """
    since = max(ws.clock.stamp(-FRESH_FOR), ws.clock.stamps_of(ws.clock.today())[0])
    fresh = ws.state.execute(
        "SELECT name FROM world WHERE at BETWEEN ? AND ?", (since, ws.clock.stamp())
    )
    state = {name: True for (name,) in fresh}
    # With the morning proposal turned off or paused, a briefing makes none either.
    unwanted = not is_running(ws, "plan")
    state["plan_created"] = bool(current_plan(ws, ws.clock.today()) or unwanted)
    return state | {"person_present": present, "blocking_gaps": bool(find_gaps(ws).blocking)}


def record_step(ws: Workspace, step: JobStep, *, fresh: bool = True) -> None:
    """Record what a step made true. What is not `fresh` is done again by the next job."""
    for name, value in step.gives.items():
        at = ws.clock.stamp() if value and fresh else None
        ws.state.execute("REPLACE INTO world VALUES (?, ?)", (name, at))


def plan_job(
    ws: Workspace, kind: Kind, *, present: bool = False, afresh: bool = False
) -> list[JobStep]:
    """Return the steps that a job of this kind needs now.

    With `present`, the person can be asked. With `afresh`, no step is skipped for being recent.
    """
    state = read_conditions(ws, present=present)
    if afresh:
        state = {name: state[name] for name in _NOT_BY_AGE}
        state["plan_created"] &= kind != "plan"
    elif kind == "plan":
        # One that was proposed the day before is brought up to date.
        sql = "SELECT 1 FROM world WHERE name = 'plan_created' AND at >= ?"
        is_fresh = ws.state.execute(sql, (ws.clock.stamp(-FRESH_FOR),)).fetchone()
        state["plan_created"] = bool(is_fresh and current_plan(ws, ws.clock.today()))
    return plan_goal(state, GOALS[kind])


def plan_goal(state: Conditions, goal: Conditions) -> list[JobStep]:
    """Return the cheapest steps from a state to a goal, or raise an error that says what lacks."""
    steps = find_steps(state, goal, STEPS)
    if steps is None:
        missing = find_missing(state, goal, STEPS).items()
        conditions = [name if wanted else f"not {name}" for name, wanted in missing]
        raise TenuError("schedule.unreachable", conditions=conditions)
    return steps
