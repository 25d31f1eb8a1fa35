"""Live the week plan many times over, with the person's overruns and lost hours.

Each lane's work is done in the schedule's order, in that lane's room laid end to end. Late work
and work for later deadlines give way, as they do when the plan is made again. Every draw comes from
a task's title or a day's date, so the same input gives the same odds, and a change to one task
leaves the others' luck as it was.
"""

import random
import zlib
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import chain
from operator import add
from typing import NamedTuple

from tenu.plan.scheduler.scheduling import Schedule
from tenu.plan.scheduler.work import NEVER, Promise, Sitting, Work
from tenu.tasks.durations.spreads import SIZE
from tenu.when.clock_times import DAY_MINUTES

MOST_TRIALS, FEWEST_TRIALS = 400, 100
MOST_STEPS = 40_000
"""With more work than this allows, there are fewer trials."""
SUREST = 0.99
_DECKS = 16

Trials = list[float]
"""A value for each trial."""
Wins = list[bool]


class Step(NamedTuple):
    """Some work, as the simulation sees it."""

    work: Work
    turn: int
    """Work is done in the order in which the schedule finishes it."""
    first: int
    deadline: int


class _Rooms(NamedTuple):
    starts: list[Trials]
    """The minutes worked before each day."""
    worked: list[Trials]
    """Those of each day."""
    elapsed: int
    """What has gone by of a block that is under way. Its work is not ticked off yet."""


class Simulation:
    """The trials of one schedule."""

    def __init__(self, schedule: Schedule, most_steps: int = MOST_STEPS) -> None:
        self._schedule = schedule
        work = dict.fromkeys(each for promise in schedule.promises for each in promise.work)
        self.steps = [Step(w, w.finish, w.first, w.deadline) for w in work if w.deadline != NEVER]
        """The work of the promises that the schedule keeps."""
        affordable = most_steps // (len(self.steps) or 1) // SIZE * SIZE
        self.trials = min(max(affordable, FEWEST_TRIALS), MOST_TRIALS)
        self._lengths: dict[Work, Trials] = {}
        self._rooms: dict[str, _Rooms] = {}

    def run(self, steps: Sequence[Step]) -> dict[Work, Wins]:
        """Return, for each piece of work, the trials in which it ends in time."""
        wins: dict[Work, Wins] = {}
        used: dict[str, Trials] = {}
        idle: dict[str, tuple[int, Trials]] = {}
        nothing = [0.0] * self.trials
        for work, _, first, deadline in sorted(steps, key=lambda step: step.turn):
            position, lengths = used.get(work.lane, nothing), self._draw_lengths(work)
            idle_until, waited = idle.get(work.lane, (0, nothing))
            if first < idle_until:  # It can use the time that earlier work had to wait through.
                lengths, waited = _less(lengths, waited), _less(waited, lengths)
                idle[work.lane] = idle_until, waited
            elif first:
                opening = self._room_until(work.lane, first * DAY_MINUTES)
                idle[work.lane] = first, [*map(add, waited, _less(opening, position))]
                position = [*map(max, position, opening)]
            room, ends = self._room_until(work.lane, deadline), [*map(add, position, lengths)]
            wins[work] = [
                end <= limit or not length
                for end, limit, length in zip(ends, room, lengths, strict=True)
            ]
            # Work that runs past its deadline stops there, and gives way to the next.
            used[work.lane] = [*map(max, position, map(min, ends, room))]
        return wins

    def odds_of(self, promise: Promise, wins: dict[Work, Wins]) -> float:
        """Return the share of trials in which a promise is kept."""
        if promise.stuck:
            return 0.0
        if promise.short_min or any(work not in wins for work in promise.work):
            return share_won([self._win_by_luck(work, promise) for work in promise.work])
        return share_won([wins[work] for work in promise.work])

    def _win_by_luck(self, work: Work, promise: Promise) -> Wins:
        """A deadline that the plan misses is met only if the work is shorter than was thought."""
        got = sum(each.minutes for each in work.sittings if each.finish <= promise.deadline)
        if not got or any(_is_set(s) and s.finish > promise.deadline for s in work.sittings):
            return [False] * self.trials
        return [length <= got for length in self._draw(work.lengths, work.task.title)]

    def _draw_lengths(self, work: Work) -> Trials:
        """Return what the work needs beyond the sittings whose time is set."""
        if work not in self._lengths:
            given = sum(each.minutes for each in work.sittings if _is_set(each))
            lengths = [max(length - given, 0) for length in work.lengths]
            if given and work.at is not None:  # An appointment ends when it ends.
                lengths = [0] * SIZE
            self._lengths[work] = self._draw(
                lengths, f"{work.task.title} {work.is_coming and work.due}"
            )
        return self._lengths[work]

    def _draw(self, spread: Sequence[float], name: str) -> Trials:
        seed = zlib.crc32(name.encode())
        deck, cut = _shuffled(seed % _DECKS, self.trials), seed // _DECKS % self.trials
        return [spread[place] for place in deck[cut:] + deck[:cut]]

    def _room_until(self, lane: str, moment: int) -> Trials:
        """Return the minutes that can really be worked before a moment."""
        if lane not in self._rooms:
            self._rooms[lane] = self._draw_rooms(lane)
        starts, worked, elapsed = self._rooms[lane]
        day, minute = divmod(max(moment, 0), DAY_MINUTES)
        if day >= len(worked) or not minute:
            return starts[min(day, len(worked))]
        stock = self._schedule.stocks[lane]
        most = stock.until(moment) - stock.starts[day] + (elapsed if day == 0 else 0)
        return [s + min(most, own) for s, own in zip(starts[day], worked[day], strict=True)]

    def _draw_rooms(self, lane: str) -> _Rooms:
        """Validated blocks count as room, since a repair would move them for a deadline."""
        schedule, stock = self._schedule, self._schedule.stocks_left[lane]
        validated, meant, elapsed = Counter[int](), Counter[int](), 0
        for work in chain.from_iterable(schedule.load.work.values()):
            for sitting in work.sittings if work.lane == lane else ():
                if _is_set(sitting):
                    continue
                if sitting.why == "validated":
                    validated[sitting.day] += sitting.minutes
                    now = schedule.days[sitting.day].now
                    elapsed += min(max(now - sitting.start, 0), sitting.minutes)
                if work.meant_for == sitting.day and work.deadline == NEVER:
                    meant[sitting.day] += sitting.minutes

        starts, worked = [[0.0] * self.trials], []
        for day, table in enumerate(schedule.days):
            room = stock.starts[day + 1] - stock.starts[day] + validated[day]
            shares = self._draw(schedule.situation.hours_worked, str(table.date))
            worked.append([room * share for share in shares])
            gained = [max(minutes - meant[day], 0) for minutes in worked[-1]]
            starts.append([*map(add, starts[-1], gained)])
        return _Rooms(starts, worked, elapsed)


def list_odds(schedule: Schedule, most_steps: int = MOST_STEPS) -> list[float]:
    """Return the odds of each of the schedule's promises."""
    simulation = Simulation(schedule, most_steps)
    wins = simulation.run(simulation.steps)
    return [simulation.odds_of(promise, wins) for promise in schedule.promises]


def share_won(wins: Sequence[Wins]) -> float:
    """Return the share of trials that all these pieces of work win. Nothing is quite sure."""
    together = wins[0] if len(wins) == 1 else [*map(all, zip(*wins, strict=True))]
    return min(round(sum(together) / len(together), 2), SUREST)


def _is_set(sitting: Sitting) -> bool:
    """Tell whether a sitting has a time of its own, which no deadline can take."""
    is_appointment = sitting.why == "validated" and sitting.work.at is not None
    return is_appointment or sitting.why in ("pinned", "fixed", "asked")


def _less(these: Trials, those: Trials) -> Trials:
    return [a - b if a > b else 0.0 for a, b in zip(these, those, strict=True)]


@cache
def _shuffled(seed: int, trials: int) -> list[int]:
    """Return each place of a spread equally often, in an order that is always the same."""
    deck = list(range(SIZE)) * (trials // SIZE)
    random.Random(seed).shuffle(deck)
    return deck
