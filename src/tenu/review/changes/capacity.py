"""Tell whether the person's days hold less or more than their capacity, and restate it."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from statistics import median
from typing import NamedTuple

from tenu.core.saying import format_duration
from tenu.core.text import fold
from tenu.index.profile import apply_phrases, read_routine, rule_lines
from tenu.index.routine import WEEK, WEEKDAYS, DayRoutine, Routine, apply_rule, split_phrases
from tenu.plan.plan import Plan, count_planned
from tenu.plan.queries.day import current_plan
from tenu.review.time_spent import was_validated
from tenu.tasks.finding import select_bare_tasks
from tenu.worklog.queries import list_sittings
from tenu.workspace import Workspace

DAYS_LOOKED_AT = 28
FEWEST_DAYS = 5
FULL_DAY = 0.75
"""A day that was planned to less than this share of its capacity may only have lacked work."""
LEAST_GAP = 0.15
AGREEING_DAYS = 0.75
STEP_MINUTES = 15
LEAST_CAPACITY = 60


class CapacityEvidence(NamedTuple):
    capacity: int
    done: int
    """What a day really holds, rounded."""
    days: int


def usual_capacity(routine: Routine) -> int:
    """Return the capacity that most working weekdays have. Any other is an exception."""
    counts = Counter(routine[day].capacity for day in WEEKDAYS if routine[day].capacity)
    return max(counts, key=lambda minutes: (counts[minutes], minutes), default=0)


def find_capacity_evidence(ws: Workspace) -> CapacityEvidence | None:
    """Return what the last weeks' days held, if that is clearly not their capacity."""
    routine, today = ws.profile().routine, ws.clock.today()
    capacity, lengths = usual_capacity(routine), []
    for day in (today - timedelta(back) for back in range(DAYS_LOOKED_AT + 1)):
        is_usual = day.weekday() in WEEKDAYS and routine[day.weekday()].capacity == capacity
        plan = current_plan(ws, day) if is_usual else None
        if not (plan and plan.capacity_min == capacity and was_validated(ws, plan)):
            continue
        if day == today and plan.status != "closed":
            continue
        worked = _count_worked(ws, plan)
        fullest = plan.events_min + max(count_planned(plan.work), worked)
        if worked and fullest >= FULL_DAY * capacity:
            lengths.append(plan.events_min + worked)
    if len(lengths) < FEWEST_DAYS:
        return None
    done = max(round(median(lengths) / STEP_MINUTES) * STEP_MINUTES, LEAST_CAPACITY)
    agreeing = sum((length - capacity) * (done - capacity) > 0 for length in lengths)
    if abs(done - capacity) < LEAST_GAP * capacity or agreeing < AGREEING_DAYS * len(lengths):
        return None
    return CapacityEvidence(capacity, done, len(lengths))


def _count_worked(ws: Workspace, plan: Plan) -> int:
    """Return a day's work: each task's recorded time, else the length of its ticked blocks."""
    own_hours = ws.profile().context_hours
    outside = {block.task_id for block in plan.work if block.own_hours}
    recorded, ticked = Counter[str | None](), Counter[str | None]()
    for sitting in list_sittings(ws, plan.date, plan.date):
        if fold(sitting.context or "") not in own_hours:
            recorded[sitting.task_id] += sitting.minutes
    for block in plan.work:
        if block.done and not block.slipped:
            ticked[block.task_id] += block.minutes
    # Work that was done in place of the plan's is work too.
    for task in select_bare_tasks(ws.index, plan.date, "status = 'done' AND closed_on = :today"):
        if task.id not in ticked and fold(task.context or "") not in own_hours:
            ticked[task.id] = task.left_min or task.estimate_min or 0
    minutes = dict(ticked) | dict(recorded)
    return sum(length for id, length in minutes.items() if id is None or id not in outside)


def restate_capacity(ws: Workspace, minutes: int) -> str:
    """Return the profile's phrases of capacity, with a new figure for the usual days alone."""
    routine = ws.profile().routine
    usual = {day for day in WEEKDAYS if routine[day].capacity == usual_capacity(routine)}
    wanted = [minutes if day in usual else routine[day].capacity for day in WEEK]
    note = ws.vault.read(ws.own_path("notes.profile_file"))
    phrases = split_phrases("; ".join(rule_lines(note, "capacity").values())) if note else []
    phrases = [phrase for phrase in phrases if _days_named(phrase)]
    length = format_duration(minutes)

    def capacities(phrases: Sequence[str]) -> list[int]:
        stated = apply_phrases(read_routine(ws.settings), "capacity", phrases)
        return [day.capacity for day in stated]

    exceptions = [phrase for phrase in phrases if not usual <= _days_named(phrase)]
    if capacities([length, *exceptions]) == wanted:
        return "; ".join([length, *exceptions])
    # A bare figure would override an exception of the settings, or shorten the weekend.
    names = ws.say("dates.long_weekdays").split()
    days = ", ".join(names[day] for day in sorted(usual))
    others = [phrase for phrase in phrases if _days_named(phrase) != usual]
    return "; ".join([*others, f"{days} {length}"])


def _days_named(phrase: str) -> set[int]:
    """Return the days to which a phrase gives a capacity: none if it cannot be read."""
    stated = apply_rule((DayRoutine(-1),) * len(WEEK), "capacity", phrase) or ()
    return {day for day, routine in enumerate(stated) if routine.capacity >= 0}
