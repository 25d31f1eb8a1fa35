"""Find the cheapest sequence of steps from the conditions that hold to a goal. It is pure."""

import heapq
from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

Conditions = Mapping[str, bool]
"""In a state, what is not named is false."""


class JobStep(NamedTuple):
    name: str
    needs: Conditions
    gives: Conditions
    cost: int = 1


def find_steps(
    state: Conditions, goal: Conditions, steps: Sequence[JobStep]
) -> list[JobStep] | None:
    """Return the cheapest steps that reach the goal, or `None` if none do.

    It is Dijkstra's search, over the sets of conditions that are true.
    """
    order, seen = count(), set()
    queue = [(0, next(order), _true_in(state), list[JobStep]())]
    while queue:
        cost, _, true, path = heapq.heappop(queue)
        if _meets(true, goal):
            return path
        if true not in seen:
            seen.add(true)
            for step in (step for step in steps if _meets(true, step.needs)):
                after = true.difference(step.gives) | _true_in(step.gives)
                heapq.heappush(queue, (cost + step.cost, next(order), after, [*path, step]))
    return None


def find_missing(state: Conditions, goal: Conditions, steps: Sequence[JobStep]) -> dict[str, bool]:
    """Name the conditions at the root of a goal that cannot be reached.

    Those are the ones that no step gives. If there is none, the wanted ones exclude each other.
    """
    wanted, missing = [*goal.items()], dict[str, bool]()
    for name, value in wanted:
        if find_steps(state, {name: value}, steps) is None:
            givers = [step for step in steps if step.gives.get(name) == value]
            if not givers:
                missing[name] = value
            wanted += [need for step in givers for need in step.needs.items() if need not in wanted]
    return missing or dict(goal)


def _true_in(conditions: Conditions) -> frozenset[str]:
    return frozenset(name for name, value in conditions.items() if value)


def _meets(true: frozenset[str], conditions: Conditions) -> bool:
    return all((name in true) == value for name, value in conditions.items())
