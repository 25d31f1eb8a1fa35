from collections import Counter
from itertools import combinations

from hypothesis import given, settings

from tenu.plan.planner import plan_day
from tenu.plan.timetable import SHORTEST_PART, Timetable
from tests.plan.situations import DAY, situations

many = settings(max_examples=300)


@many
@given(situations)
def test_no_task_overlaps_an_event_a_protected_slot_or_another_task(situation):
    plan, shape = plan_day(situation), situation.routine[0]
    given = [block for block in plan.blocks if block.kind != "task"]
    assert len(given) == len(shape.protected) + 1 + sum(
        e.start.date() == DAY for e in situation.events
    )
    for one, other in combinations(plan.blocks, 2):
        if "task" in (one.kind, other.kind):
            assert one.end <= other.start or other.end <= one.start


@many
@given(situations)
def test_a_plan_stays_within_capacity_and_ahead_of_now(situation):
    plan = plan_day(situation)
    work = sum(block.minutes for block in plan.work)
    assert work == plan.planned_min <= max(plan.capacity_min - plan.events_min, 0)
    assert all(b.start >= situation.now or "fixed" in b.reason for b in plan.work)


@many
@given(situations)
def test_no_task_is_shortened_or_lost_without_a_reason(situation):
    plan = plan_day(situation)
    minutes = Counter()
    for block in plan.work:
        minutes[block.task_id] += block.minutes
        assert block.minutes >= min(SHORTEST_PART, block.task_min)
        assert block.reason
        assert block.source
    # What a head start leaves for later days is part of the task too, and is said.
    later = {block.task_id: block for block in plan.work}
    for task in (task for task in situation.tasks if task.id in minutes):
        assert minutes[task.id] + later[task.id].later_min == task.minutes
        assert not later[task.id].later_min or "must start today" in later[task.id].reason
    left_out = [task.task_id for task in plan.left_out if task.reason]
    assert sorted([*minutes, *left_out]) == sorted(task.id for task in situation.tasks)
    assert sum(group.count for group in plan.left_out_counts) == len(left_out)


@many
@given(situations)
def test_overload_is_admitted_exactly_when_a_claim_is_left_out(situation):
    plan = plan_day(situation)
    missed = {task.task_id for task in plan.left_out if task.code in ("no_room", "clash")}
    assert bool(missed) == (plan.overload.minutes > 0)
    assert len(missed) == len(plan.overload.deferrals) + plan.overload.without_room
    deferred = Counter()
    for deferral in plan.overload.deferrals:
        assert deferral.task_id in missed
        deferred[deferral.to] += deferral.minutes
    assert all(day > DAY and n <= Timetable(situation, day).room for day, n in deferred.items())


@given(situations)
def test_the_order_of_the_input_changes_nothing(situation):
    assert plan_day(situation._replace(tasks=situation.tasks[::-1])) == plan_day(situation)
