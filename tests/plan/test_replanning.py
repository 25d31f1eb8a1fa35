"""Properties of a plan that is made again from an earlier one."""

from dataclasses import replace
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from tenu.calendar.event import at_minute
from tenu.plan.planner import plan_day
from tenu.plan.situation import Terms
from tests.plan.situations import DAY, ZONE, event, situations, slots

ids = st.sampled_from([f"t{n}" for n in range(6)])
terms = st.builds(
    lambda **given: Terms(**given),
    capacity=st.none() | st.integers(0, 600),
    dropped=st.lists(ids, max_size=1),
    included=st.lists(ids, max_size=1),
    left=st.dictionaries(ids, st.integers(5, 200), max_size=2),
)


def later(situation, plan, minute):
    now = max(situation.now, at_minute(DAY, minute, ZONE))
    past = [block for block in plan.work if block.start < now]
    return situation._replace(now=now, past=past, former=plan.work)


def places(blocks):
    return [(block.task_id, block.start, block.end) for block in blocks]


@settings(max_examples=300)
@given(situations, st.integers(540, 1080), terms, st.lists(slots.map(event), max_size=2))
def test_past_blocks_never_move_and_the_rest_never_overlaps(situation, minute, terms, news):
    then = later(situation, plan_day(situation), minute)
    plan = plan_day(then._replace(terms=terms, events=[*situation.events, *news]))
    assert set(places(then.past)) <= set(places(plan.work))
    ahead = [block for block in plan.work if places([block])[0] not in places(then.past)]
    assert all(block.start >= then.now or "fixed" in block.reason for block in ahead)
    assert not ahead or plan.planned_min <= plan.capacity_min - plan.events_min
    for one, other in combinations(plan.blocks, 2):
        if one in ahead or other in ahead:
            assert one.end <= other.start or other.end <= one.start


@settings(max_examples=300)
@given(situations)
def test_with_nothing_new_nothing_moves(situation):
    plan = plan_day(situation)
    again = plan_day(situation._replace(former=plan.work))
    assert places(again.work) == places(plan.work)


@settings(max_examples=200)
@given(situations, ids)
def test_dropping_a_task_from_a_day_with_room_moves_no_other(situation, id):
    situation = situation._replace(tasks=[replace(t, parent_id=None) for t in situation.tasks])
    plan = plan_day(situation)
    if not any(out.code in ("no_room", "clash", "at_risk") for out in plan.left_out):
        again = plan_day(situation._replace(former=plan.work, terms=Terms(dropped=[id])))
        if not any("must start" in block.reason for block in again.work):
            assert places(again.work) == [place for place in places(plan.work) if place[0] != id]
