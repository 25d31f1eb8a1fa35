"""Forecast a task's length from the person's estimate and their finished tasks."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from tenu.index.tables import name_key
from tenu.index.task import ASSUMED_MINUTES, REMINDER_MINUTES, Basis, Task
from tenu.tasks.durations.similar import TitleFinder
from tenu.tasks.durations.spreads import (
    DEFAULT_RATIOS,
    MEDIAN,
    SAFE,
    SIZE,
    Spread,
    beyond,
    learn_spread,
)

DEFAULT_WEIGHT, PERSON_WEIGHT, PROJECT_WEIGHT = 9, 6, 2
"""How many tasks the default counts as in a person's spread, the person's in a project's, and the
project's in that of a series."""
FEWEST_IN_PROJECT, FEWEST_IN_SERIES = 5, 3
LEAST_OVERRUN_MINUTES = 15
_STEP = 5
_EXACT: Spread = (1.0,) * SIZE


class Finished(NamedTuple):
    """A finished task whose real length is known."""

    title: str
    project: str | None
    estimate_min: int | None
    spent_min: int


class Forecast(NamedTuple):
    """How long the whole of a task may take: `minutes` times one of `ratios`."""

    minutes: int
    ratios: Spread
    basis: Basis
    samples: int = 0
    """How many finished tasks it rests on."""

    @property
    def likely_min(self) -> int:
        """The median."""
        return _scale(self.minutes, self.ratios[MEDIAN])

    @property
    def safe_min(self) -> int:
        """What is enough four times in five."""
        return max(_scale(self.minutes, self.ratios[SAFE], up=True), self.likely_min)

    def remaining(self, task: Task) -> tuple[int, tuple[float, ...]]:
        """Return the minutes to plan for a task, and the spread of those that it really needs."""
        likely, spent = self.likely_min, task.spent_min or 0
        if task.left_min:
            # It is the person's own figure. The work already done leaves less room for surprise.
            scale = (task.left_min * max(likely, task.left_min)) ** 0.5 / self.ratios[MEDIAN]
            shifts = (scale * (ratio - self.ratios[MEDIAN]) for ratio in self.ratios)
            return task.left_min, tuple(max(task.left_min + s, task.left_min / 3) for s in shifts)
        if not spent:
            return likely, tuple([self.minutes * ratio for ratio in self.ratios])
        ratios = beyond(self.ratios, spent / self.minutes)
        lengths = tuple(self.minutes * ratio - spent for ratio in ratios)
        if spent < likely and lengths:
            return max(likely - spent, _STEP), lengths
        lengths = lengths or tuple(self.minutes / 4 * ratio for ratio in DEFAULT_RATIOS)
        return max(_scale(1, lengths[MEDIAN]), LEAST_OVERRUN_MINUTES), lengths


class Durations:
    """What one person's finished tasks teach."""

    def __init__(self, latest_first: Sequence[Finished] = ()) -> None:
        self._history = latest_first
        self._ratios: list[float] = []
        self._by_project: defaultdict[str, list[float]] = defaultdict(list)
        self._by_title: defaultdict[str, list[float]] = defaultdict(list)
        for title, project, estimate, spent in latest_first:
            if estimate:
                self._ratios.append(spent / estimate)
                self._by_project[name_key(project or "")].append(spent / estimate)
                self._by_title[title.casefold()].append(spent / estimate)
        self._spreads: dict[tuple[str, str], tuple[Spread, Basis, int]] = {}

    @property
    def has_history(self) -> bool:
        """Whether any finished task tells how the person's estimates turn out."""
        return bool(self._ratios)

    def forecast(self, task: Task) -> Forecast:
        """Return how long the whole of a task may take."""
        if task.context and task.is_reminder:
            return Forecast(task.estimate_min or REMINDER_MINUTES, _EXACT, "stated")
        if task.estimate_min and task.due_time:  # It is an appointment.
            return Forecast(task.estimate_min, _EXACT, "stated")
        if not self._history:
            basis: Basis = "default" if task.estimate_min else "assumed"
            return Forecast(task.estimate_min or ASSUMED_MINUTES, DEFAULT_RATIOS, basis)
        if not task.estimate_min:
            return self._from_similar(task)
        title = task.title.rpartition(" › ")[2].casefold()
        if len(self._by_title.get(title, ())) < FEWEST_IN_SERIES:
            if task.habit:  # A run of 45 minutes is not a guess.
                return Forecast(task.estimate_min, _EXACT, "stated")
            title = ""
        return Forecast(task.estimate_min, *self._spread(name_key(task.project or ""), title))

    def _spread(self, project: str, title: str) -> tuple[Spread, Basis, int]:
        if (project, title) not in self._spreads:
            self._spreads[project, title] = self._learn(project, title)
        return self._spreads[project, title]

    def _learn(self, project: str, title: str) -> tuple[Spread, Basis, int]:
        """A series' spread starts from its project's, and a project's from the person's."""
        if title:
            own, wider = self._by_title[title], self._spread(project, "")[0]
            return learn_spread(own, wider, PROJECT_WEIGHT), "series", len(own)
        if project:
            own = self._by_project.get(project, [])
            if len(own) < FEWEST_IN_PROJECT:
                return self._spread("", "")
            return learn_spread(own, self._spread("", "")[0], PERSON_WEIGHT), "project", len(own)
        if not self._ratios:
            return DEFAULT_RATIOS, "default", 0
        spread = learn_spread(self._ratios, DEFAULT_RATIOS, DEFAULT_WEIGHT)
        return spread, "person", len(self._ratios)

    def _from_similar(self, task: Task) -> Forecast:
        places = self._finder.find(task.title.rpartition(" › ")[2])
        lengths = [self._history[place].spent_min for place in places]
        if not lengths and task.project:
            lengths = self._lengths_by_project.get(name_key(task.project), [])
            lengths = lengths if len(lengths) >= FEWEST_IN_PROJECT else []
        if not lengths:
            return Forecast(ASSUMED_MINUTES, DEFAULT_RATIOS, "assumed")
        minutes = _scale(1, sorted(lengths)[len(lengths) // 2])
        ratios = learn_spread([length / minutes for length in lengths], DEFAULT_RATIOS, 2)
        return Forecast(minutes, ratios, "similar", len(lengths))

    @cached_property
    def _finder(self) -> TitleFinder:
        return TitleFinder([finished.title for finished in self._history])

    @cached_property
    def _lengths_by_project(self) -> dict[str, list[int]]:
        lengths: dict[str, list[int]] = {}
        for finished in self._history:
            lengths.setdefault(name_key(finished.project or ""), []).append(finished.spent_min)
        return lengths


def _scale(minutes: int, ratio: float, *, up: bool = False) -> int:
    """Return so many times some minutes, to five minutes unless they are unchanged."""
    if ratio == 1 and minutes > 1:
        return minutes
    steps = minutes * ratio / _STEP
    return max(int(steps + (0.999 if up else 0.5)), 1) * _STEP
