"""Find what would help most a deadline whose odds are poor."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from tenu.core.saying import Message
from tenu.plan.odds.simulating import Simulation, Step, Wins, share_won
from tenu.plan.odds.wording import GOOD_ODDS, is_hurt, round_odds
from tenu.plan.scheduler.scheduling import Schedule
from tenu.plan.scheduler.work import NEVER, Promise, Work
from tenu.when.clock_times import DAY_MINUTES

FURTHEST_DELAY, FEWEST_DAYS_TRIED = 21, 4
MOST_STEPS_IN_FULL = 50
"""With more pieces of work to simulate than this, less is tried."""
MOST_TRIED_DROPS = 3
WORTH_SAYING = 0.15
"""Advice must raise the odds by this much."""


@dataclass(frozen=True)
class Advice:
    """One thing to do, and the odds that it would give."""

    kind: Literal["start", "drop", "ask"]
    """Start today; drop the task `task_id`; or ask for the later deadline `date`."""
    text: str
    odds: float
    task_id: str | None = None
    date: datetime.date | None = None


class Adviser:
    """Tries changes in the trials of one schedule."""

    def __init__(self, schedule: Schedule, simulation: Simulation, wins: dict[Work, Wins]) -> None:
        self._schedule, self._simulation, self._wins = schedule, simulation, wins
        self.is_crowded = len(simulation.steps) > MOST_STEPS_IN_FULL

    def advise(self, promise: Promise, odds: float) -> Advice | None:
        """Return the least costly change that makes the odds good, else the one that helps most."""
        tried = []
        for advice in self._list_changes(promise):
            if advice.odds >= GOOD_ODDS:
                return advice
            tried.append(advice)
        best = max(tried, key=lambda advice: advice.odds, default=None)
        return best if best and best.odds >= odds + WORTH_SAYING else None

    def _list_changes(self, promise: Promise) -> Iterator[Advice]:
        own = set(promise.work)
        others = [step for step in self._simulation.steps if step.work not in own]
        waits = [w for w in promise.work if w.first and w.task.scheduled and not w.task.start]
        if waits and not promise.task.repeat and all(work.at is None for work in waits):
            odds, hurts = self._try(promise, others, promise.deadline, at_once=waits)
            if not hurts:
                yield Advice("start", self._say("start", odds), odds)
        for other in self._droppable(promise):
            gone = set(other.work)
            odds, _ = self._try(
                promise, [s for s in others if s.work not in gone], promise.deadline
            )
            yield Advice(
                "drop", self._say("drop", odds, title=other.task.title), odds, other.task.id
            )
        yield from self._later_date(promise, others)

    def _droppable(self, promise: Promise) -> list[Promise]:
        """Return the largest promises of lower priority that take its time."""
        end = promise.deadline + DAY_MINUTES
        lane, own = promise.work[-1].lane, set(promise.work)
        rivals = [
            other
            for other in self._schedule.promises
            if other.weight < promise.weight and other.deadline <= end and not other.short_min
            if other.work[-1].lane == lane and own.isdisjoint(other.work)
        ]
        rivals.sort(key=lambda other: -sum(work.minutes for work in other.work))
        return rivals[:MOST_TRIED_DROPS]

    def _later_date(self, promise: Promise, others: Sequence[Step]) -> Iterator[Advice]:
        """Find the first working day that has good odds, and hurts nothing."""
        due, lane = (promise.deadline - 1) // DAY_MINUTES, promise.work[-1].lane
        days = self._schedule.days[due + 1 : due + 1 + FURTHEST_DELAY]
        days = [day for day in days if day.lanes[lane].spared_from and not day.off]

        if self.is_crowded:
            days = days[:FEWEST_DAYS_TRIED]
        for day in days:
            odds, hurts = self._try(promise, others, (day.number + 1) * DAY_MINUTES, last=True)
            if odds >= GOOD_ODDS and not hurts:
                yield Advice("ask", self._say("ask", odds, day=day.date), odds, date=day.date)
                return

    def _try(
        self,
        promise: Promise,
        others: Sequence[Step],
        deadline: int,
        at_once: Sequence[Work] = (),
        *,
        last: bool = False,
    ) -> tuple[float, bool]:
        """Return the promise's odds among other work, and whether any of that would suffer."""
        near = [step for step in others if step.deadline <= deadline + 7 * DAY_MINUTES]
        before = (step.turn for step in near if step.deadline <= deadline)
        turn = max(before, default=0)
        steps = []
        for work in promise.work:
            keeps_turn = work.deadline != NEVER and not last
            first = 0 if work in at_once else work.first
            steps.append(Step(work, work.finish if keeps_turn else turn, first, deadline))
        wins = self._simulation.run([*near, *steps])
        others_odds = ((share_won([self._wins[s.work]]), share_won([wins[s.work]])) for s in near)
        hurts = any(is_hurt(before, after) for before, after in others_odds)
        return share_won([wins[work] for work in promise.work]), hurts

    def _say(self, kind: str, odds: float, **values: object) -> str:
        said = Message(f"plan.advice_{kind}", percent=round_odds(odds), **values)
        return said.text(self._schedule.situation.lang)
