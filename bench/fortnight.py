"""Simulate someone who follows each morning's plan for a fortnight, and count deadlines kept.

Tasks overrun by ratios drawn from `estimates/sip.csv`, some days lose half their hours, and new
work arrives. Each way of planning meets the same fortnights, with the same hours.
"""

import csv
import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, timedelta
from pathlib import Path

from harness import Row, main

from tenu.calendar.event import at_minute
from tenu.index.routine import DEFAULT_ROUTINE, Slot
from tenu.index.task import Task
from tenu.plan.scheduler.scheduling import Schedule, make_schedule
from tenu.plan.situation import DayState, Situation
from tenu.tasks.durations.learning import Durations

MONDAY, DAYS = date(2026, 10, 12), 14
CAPACITY = [day.capacity for day in DEFAULT_ROUTINE] * 2
LOADS = {"light": 0.4, "tight": 0.7, "impossible": 1.3}
"""The estimates, as a share of the fortnight's capacity. Work takes 1.38 times as long."""
SIZES = (30, 30, 60, 60, 90, 120, 120, 180, 240, 360, 480, 720)
BAD_DAYS = 0.15
LEAST_LEFT = 30
"""What the simple rules take to be left of a task that has passed its estimate."""
SEEDS = range(100)


@dataclass
class Job:
    id: str
    arrives: int
    due: int
    estimate: int
    actual: int
    spent: int = 0
    done_on: int | None = None

    @property
    def left(self) -> int:
        return self.estimate - self.spent if self.spent < self.estimate else LEAST_LEFT

    @property
    def is_kept(self) -> bool:
        return self.done_on is not None and self.done_on <= self.due


Steps = list[tuple[Job, int | None]]
"""What to do in order, and for how long. With no length, a step goes on until its task is done."""
Planner = Callable[[int, list[Job]], Steps]


def read_ratios(data: Path) -> list[float]:
    with (data / "estimates" / "sip.csv").open(encoding="utf-8") as file:
        return [int(row["actual_min"]) / int(row["estimate_min"]) for row in csv.DictReader(file)]


def make_fortnight(seed: int, load: float, ratios: Sequence[float]) -> tuple[list[Job], list[int]]:
    """Return the work, half of it known at the start, and the minutes that each day really has."""
    rng, jobs = random.Random(seed), list[Job]()
    while sum(job.estimate for job in jobs) < load * sum(CAPACITY):
        estimate = rng.choice(SIZES)
        arrives = 0 if rng.random() < 0.5 else rng.randrange(1, DAYS - 3)
        due = rng.randrange(arrives + estimate // 300, DAYS)
        actual = max(round(estimate * rng.choice(ratios)), 5)
        jobs.append(Job(f"t{len(jobs)}", arrives, due, estimate, actual))
    return jobs, [hours // 2 if rng.random() < BAD_DAYS else hours for hours in CAPACITY]


def live(jobs: list[Job], hours: Sequence[int], plan: Planner) -> int:
    """Follow a planner through the fortnight, and return how many deadlines were kept."""
    for day, time in enumerate(hours):
        known = [job for job in jobs if job.arrives <= day and job.done_on is None]
        for job, minutes in plan(day, known):
            wanted = job.actual - job.spent
            if minutes:
                wanted = min(wanted, minutes)
            worked = min(wanted, time)
            job.spent, time = job.spent + worked, time - worked
            if job.spent == job.actual and job.done_on is None:
                job.done_on = day
    return sum(job.is_kept for job in jobs)


def late_work_last(day: int, jobs: list[Job]) -> Steps:
    """Earliest deadline first, but what is already late gives way to what is not."""
    return [(job, None) for job in sorted(jobs, key=lambda j: (j.due < day, j.due, j.left))]


def strictly_by_deadline(day: int, jobs: list[Job]) -> Steps:
    return [(job, None) for job in sorted(jobs, key=lambda job: (job.due, job.left))]


def moore_hodgson(day: int, jobs: list[Job]) -> Steps:
    kept: list[Job] = []
    for job in sorted(jobs, key=lambda job: (job.due, job.left)):
        kept.append(job)
        if sum(each.left for each in kept) > sum(CAPACITY[day : job.due + 1]):
            kept.remove(max(kept, key=lambda each: (each.due < day, each.left)))
    given_up = late_work_last(day, [job for job in jobs if job not in kept])
    return [(job, None) for job in kept] + given_up


class Tenu:
    """Plans each morning, with the schedule of the morning before as the former one."""

    def __init__(self, durations: Durations | None = None) -> None:
        self._durations = durations or Durations()
        self.former: dict[date, DayState] = {}
        self.sittings = self.moved = 0

    def __call__(self, day: int, jobs: list[Job]) -> Steps:
        today = MONDAY + timedelta(day)
        situation = Situation(today, at_minute(today, 450, UTC), [*map(as_task, jobs)])
        situation = situation._replace(days=self.former, durations=self._durations)
        schedule = self.schedule = make_schedule(situation)
        self._remember(schedule)
        by_id = {job.id: job for job in jobs}
        # Whoever finishes early goes on with what comes next, but not in a weekend.
        days = schedule.days if today.weekday() < 5 else schedule.days[:1]
        sittings = [s for table in days for s in sorted(table.sittings, key=lambda s: s.start)]
        return [
            (by_id[s.work.task.id], None if s.finish == s.work.finish else s.minutes)
            for s in sittings
        ]

    def _remember(self, schedule: Schedule) -> None:
        for table in schedule.days:
            places: dict[str, list[Slot]] = {}
            for sitting in sorted(table.sittings, key=lambda sitting: sitting.start):
                places.setdefault(sitting.work.task.id, []).append(sitting.slot)
            for id, slots in self.former.get(table.date, DayState()).former.items():
                self.sittings += len(slots)
                self.moved += sum(slot not in places.get(id, ()) for slot in slots)
            self.former[table.date] = DayState(former=places)


def as_task(job: Job) -> Task:
    due = MONDAY + timedelta(job.due)
    task = Task(job.id, "Work.md", int(job.id[1:]), job.id, MONDAY, due)
    return replace(task, estimate_min=job.estimate, spent_min=job.spent or None)


def count_kept(ratios: Sequence[float], load: float, seeds: Sequence[int]) -> dict[str, int]:
    counts = Counter[str]()
    for seed in seeds:
        planners: dict[str, Planner] = {
            "Tenu": Tenu(),
            "earliest deadline first": strictly_by_deadline,
            "the same, with late work last": late_work_last,
            "Moore and Hodgson": moore_hodgson,
        }
        for name, planner in planners.items():
            jobs, hours = make_fortnight(seed, load, ratios)
            counts[name] += live(jobs, hours, planner)
        counts["all"] += len(jobs)
    return counts


def count_moves() -> tuple[int, int]:
    """Live fortnights in which all is known at the start and goes as planned."""
    moved = sittings = 0
    for seed in SEEDS:
        for load in LOADS.values():
            jobs, _ = make_fortnight(seed, load, [1.0])
            for job in jobs:
                job.arrives = 0
            tenu = Tenu()
            for day in range(DAYS):
                steps = tenu(day, [job for job in jobs if job.spent < job.actual])
                today = tenu.former[MONDAY + timedelta(day)].former
                for job, minutes in steps[: sum(map(len, today.values()))]:
                    job.spent += minutes or job.actual - job.spent
            moved, sittings = moved + tenu.moved, sittings + tenu.sittings
    return moved, sittings


def measure(data: Path) -> list[Row]:
    ratios, rows = read_ratios(data), []
    for name, load in LOADS.items():
        counts = count_kept(ratios, load, SEEDS)
        total = counts.pop("all")
        for planner, kept in counts.items():
            target = "no fewer than the next two" if planner == "Tenu" else ""
            figure = f"{kept / total:.1%} ({kept:,} of {total:,})"
            rows.append((f"Deadlines kept at {name} load: {planner}", figure, target))
    moved, sittings = count_moves()
    what = "Blocks that move from one morning to the next, when all goes as planned"
    return [*rows, (what, f"{moved / sittings:.2%} ({moved:,} of {sittings:,})", "close to none")]


if __name__ == "__main__":
    main(__doc__, measure)
