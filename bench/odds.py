"""In the fortnights of `fortnight.py`, set the stated odds against the deadlines really kept."""

import random
from bisect import bisect_right
from collections.abc import Sequence
from pathlib import Path

from fortnight import LOADS, SEEDS, SIZES, Job, Steps, Tenu, live, make_fortnight, read_ratios
from harness import Row, main

from tenu.plan.odds.simulating import list_odds
from tenu.tasks.durations.learning import Durations, Finished

BANDS = (0.2, 0.4, 0.6, 0.8, 0.9, 0.95)
PAST_TASKS = 40
UNDERESTIMATE = 1.6


class Forecaster(Tenu):
    """Notes each morning's odds for every deadline that is still to come."""

    def __init__(self, durations: Durations) -> None:
        super().__init__(durations)
        self.stated: list[tuple[Job, float, bool]] = []

    def __call__(self, day: int, jobs: list[Job]) -> Steps:
        steps, by_id = super().__call__(day, jobs), {job.id: job for job in jobs}
        for promise, odds in zip(self.schedule.promises, list_odds(self.schedule), strict=True):
            self.stated.append((by_id[promise.task.id], odds, not promise.short_min))
        return steps


def make_past(seed: int, ratios: Sequence[float]) -> Durations:
    """Return what was learned from tasks that were finished before the fortnight."""
    rng = random.Random(f"past {seed}")
    estimates = rng.choices(SIZES, k=PAST_TASKS)
    return Durations(
        [
            Finished(f"Past {n}", None, estimate, max(round(estimate * rng.choice(ratios)), 5))
            for n, estimate in enumerate(estimates)
        ]
    )


def calibrate(ratios: Sequence[float], seeds: Sequence[int]) -> list[Row]:
    outcomes = []
    for seed in seeds:
        for load in LOADS.values():
            planner = Forecaster(make_past(seed, ratios))
            live(*make_fortnight(seed, load, ratios), planner)
            outcomes += [(odds, fits, job.is_kept) for job, odds, fits in planner.stated]
    rows, edges = [], (0, *BANDS, 1)
    for band in range(len(BANDS) + 1):
        own = [(odds, kept) for odds, _, kept in outcomes if bisect_right(BANDS, odds) == band]
        stated, kept = (sum(values) / len(own) for values in zip(*own, strict=True))
        what = f"Stated odds from {edges[band]:.0%} to {edges[band + 1]:.0%}"
        rows.append((what, f"{stated:.0%} stated, {kept:.0%} kept, of {len(own):,}", ""))
    brier = sum((odds - kept) ** 2 for odds, _, kept in outcomes) / len(outcomes)
    plain = sum(fits != kept for _, fits, kept in outcomes) / len(outcomes)
    return [*rows, ("Brier score", f"{brier:.3f}", f'below {plain:.3f}, that of "it fits or not"')]


def compare_learning(ratios: Sequence[float], seeds: Sequence[int]) -> list[Row]:
    rows, longer = [], [ratio * UNDERESTIMATE for ratio in ratios]
    for name, load in LOADS.items():
        learning = not_learning = 0
        for seed in seeds:
            learning += live(*make_fortnight(seed, load, longer), Tenu(make_past(seed, longer)))
            not_learning += live(*make_fortnight(seed, load, longer), Tenu())
        what = f"Deadlines kept at {name} load by someone who takes {UNDERESTIMATE} times as long"
        rows.append((what, f"{learning:,} with learning", f"more than {not_learning:,} without"))
    return rows


def measure(data: Path) -> list[Row]:
    ratios = read_ratios(data)
    return [*calibrate(ratios, SEEDS), *compare_learning(ratios, SEEDS)]


if __name__ == "__main__":
    main(__doc__, measure)
