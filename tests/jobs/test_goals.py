import random
from itertools import product

import pytest

from tenu.jobs.conditions import GOALS, STEPS
from tenu.jobs.goals import JobStep, find_missing, find_steps
from tenu.jobs.job import NEED_THE_PERSON


def holds(state, conditions):
    return all(state[name] == value for name, value in conditions.items())


def cheapest(state, goal, steps, visited=()):
    """Try every sequence that comes to no state twice."""
    if holds(state, goal):
        return 0
    ways = ((step, {**state, **step.gives}) for step in steps if holds(state, step.needs))
    fresh = ((step, after) for step, after in ways if after not in (*visited, state))
    costs = (s.cost + cheapest(after, goal, steps, (*visited, state)) for s, after in fresh)
    return min(costs, default=float("inf"))


def test_the_planner_equals_exhaustive_search():
    outcomes = set()
    for seed, size in product(range(300), (3, 4)):
        rng, names = random.Random(seed), "abcd"[:size]

        def some(least, most, rng=rng, names=names):
            return {
                name: rng.random() < 0.5 for name in rng.sample(names, rng.randint(least, most))
            }

        state, goal = some(size, size), some(1, 3)
        steps = [JobStep(str(n), some(0, 2), some(1, 2), rng.randint(0, 5)) for n in range(6)]
        found, best = find_steps(state, goal, steps), cheapest(state, goal, steps)
        outcomes.add(None if found is None else min(len(found), 3))
        if found is None:
            assert (best, bool(find_missing(state, goal, steps))) == (float("inf"), True)
            continue
        for step in found:
            assert holds(state, step.needs)
            state = {**state, **step.gives}
        assert (holds(state, goal), sum(step.cost for step in found)) == (True, best)
    assert outcomes == {None, 0, 1, 2, 3}


def test_explain_skips_what_is_fresh(tenu):
    def explain(job):
        return [step["name"] for step in tenu("schedule", "explain", job)]

    assert sorted(explain("briefing")) == [
        "create_plan",
        "fetch_calendars",
        "sync_memory",
        "write_briefing",
    ]
    tenu("schedule", "run", "plan")
    assert explain("briefing") == ["sync_memory", "write_briefing"]
    tenu.set(now="2026-10-09T09:00")
    assert explain("deadlines") == ["fetch_calendars", "send_deadline_alerts"]


@pytest.mark.parametrize("command", ["explain", "run"])
def test_a_goal_out_of_reach_names_what_is_missing(tenu, ws, command):
    ws.state.execute(
        "INSERT INTO jobs VALUES ('j1', 'gaps', '2026-10-09', '09:00', 'every day', 1, '')"
    )
    assert "missing: person_present." in tenu.run("schedule", command, "j1").err
    tenu.set(now="2026-10-09T10:00")
    assert "j1" not in [job["id"] for job in tenu("tick")["jobs"]]
    stored = tenu("schedule")[-1]
    assert (stored["summary"], stored["next_run"]) == ("Filling blocking gaps, only by hand", None)
    assert "failed" not in str(tenu("today")["alerts"])
    tenu("schedule", "cancel", "j1")


def test_each_kind_that_cannot_reach_its_goal_alone_is_refused(tenu):
    alone = {"blocking_gaps": True}
    stuck = [kind for kind, goal in GOALS.items() if find_steps(alone, goal, STEPS) is None]
    assert stuck == list(NEED_THE_PERSON)
    for kind in stuck:
        assert "cannot run by itself" in tenu.run("schedule", "add", f"{kind} at 9:00").err
