"""Hold passages to the period and the project that a question names."""

import json
import sqlite3
from collections.abc import Mapping
from enum import Enum

from tenu.core.stems import split_words
from tenu.core.text import fold
from tenu.search.dating import find_dates
from tenu.search.index import Stored
from tenu.search.question import Question
from tenu.search.ranking import Scores
from tenu.search.terms import look_up

FOR_ORDER = 0.25
"""What the newest passage gains when the question says "latest", or the oldest with "first"."""
FOR_BEING_RECENT = 0.03


class Standing(float, Enum):
    """How a passage stands with a filter, and what that leaves of its score."""

    INSIDE = 1.0
    UNKNOWN = 0.6
    UNLIKELY = 0.45
    OUTSIDE = 0.3


class Filters:
    """The filters of one question."""

    def __init__(self, db: sqlite3.Connection, question: Question) -> None:
        self._question = question
        self._of_period: set[int] = set()
        self._of_project: set[int] = set()
        if period := question.period:
            first, last = map(str, period.days)
            self._of_period = _select(db, "day >= ? AND last_day <= ?", first, last)
        if project := question.project:
            names = json.dumps([*project.names])
            self._of_project = _select(db, "project IN (SELECT value FROM json_each(?))", names)
            # A line of a daily note that names the project is about it too.
            terms = look_up(db, project.words)
            naming = [set[int]().union(*term.forms[0].ids.values()) for term in terms]
            self._of_project |= set.intersection(*naming)

    def inside(self) -> set[int]:
        """Return the passages that are known to meet every filter. With no filter, none."""
        if self._question.period and self._question.project:
            return self._of_period & self._of_project
        return self._of_period | self._of_project

    def apply(self, scores: Scores, passages: Mapping[int, Stored]) -> Scores:
        """Weigh scores by the filters, and by age.

        What is outside a filter is dropped, unless nothing inside does as well: a person may
        misremember when they wrote something.
        """
        standings = {id: self.standing(passages[id]) for id in scores}
        ages = self._weigh_by_age(passages)
        weighed = {id: score * standings[id] * ages.get(id, 1) for id, score in scores.items()}
        best = max(weighed, key=weighed.__getitem__, default=None)
        if best is None or standings[best] is Standing.OUTSIDE:
            return weighed
        return {id: score for id, score in weighed.items() if standings[id] is not Standing.OUTSIDE}

    def standing(self, passage: Stored) -> Standing:
        """Tell how a passage stands with the filters. With no filter, it is inside."""
        if self._question.project and passage.id not in self._of_project:
            return Standing.OUTSIDE
        period = self._question.period
        if not period or passage.id in self._of_period:
            return Standing.INSIDE
        folded, days = fold(passage.text), passage.days
        year = (days or period.days).first.year
        if any(period.days.holds(mention.days) for mention in find_dates(folded, year)):
            return Standing.INSIDE
        words = self._question.period_words
        has_its_words = set(split_words(f"{passage.path} {passage.heading} {folded}")) >= {*words}
        is_elsewhere = days is not None and not days.overlaps(period.days)
        if not is_elsewhere:
            return Standing.INSIDE if has_its_words else Standing.UNKNOWN
        # "Last week", in a note of another year, is another week. "In 2023" is the same year.
        names_it = has_its_words and any(map(str.isdigit, words))
        if names_it or not period.is_sure:
            return Standing.UNKNOWN if has_its_words else Standing.UNLIKELY
        return Standing.OUTSIDE

    def _weigh_by_age(self, passages: Mapping[int, Stored]) -> Scores:
        """What has no date stands in the middle."""
        dated = {id: each.days.first for id, each in passages.items() if each.days}
        days = sorted(set(dated.values()), reverse=self._question.order == "earliest")
        ranks = {day: (rank + 0.5) / len(days) - 0.5 for rank, day in enumerate(days)}
        gain = FOR_ORDER if self._question.order else FOR_BEING_RECENT
        return {id: 1 + gain * ranks[day] for id, day in dated.items()}


def _select(db: sqlite3.Connection, where: str, *values: str) -> set[int]:
    sql = f"SELECT json_group_array(id) FROM passages WHERE {where}"
    return set(json.loads(db.execute(sql, values).fetchone()[0]))
