"""How much a fact counts in a search: by its section, its age, and what gets used."""

import sqlite3
from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from typing import Literal

from tenu.core.clock import Clock

Profile = Literal["search", "chat", "agent"]
"""Where a result was used."""

DEFAULT_WEIGHTS = {
    "identity": 1.5,
    "decisions": 1.3,
    "projects": 1.2,
    "preferences": 1.1,
    "knowledge": 1.0,
    "history": 0.7,
}
HALF_LIFE_DAYS = 30
FLOOR = 0.7
STEP = 0.1
PULL = 0.05
CAP = 3.0
HISTORY = timedelta(90)


def freshness(written: date | None, today: date) -> float:
    """Return how much a fact counts for its age: from 1 when new, down to `FLOOR`.

    What is above the floor halves every 30 days. A fact with no date is at the floor.
    """
    left = 0.5 ** (max((today - written).days, 0) / HALF_LIFE_DAYS) if written else 0
    return FLOOR + (1 - FLOOR) * left


def learn(used: Iterable[str]) -> dict[str, float]:
    """Give the weights of the sections that these uses, in this order, have moved."""
    weights: dict[str, float] = {}
    for section in used:
        weights = {s: w + PULL * (DEFAULT_WEIGHTS[s] - w) for s, w in weights.items()}
        weights[section] = min(weights.get(section, DEFAULT_WEIGHTS[section]) + STEP, CAP)
    return weights


def read_weights(
    state: sqlite3.Connection, clock: Clock, profile: Profile, own: Mapping[str, float]
) -> dict[str, float]:
    """Return each section's weight: the person's `own`, else the one learned, else the default."""
    uses = state.execute(
        "SELECT section, profile FROM uses WHERE at > ?"
        " AND number > coalesce((SELECT last_use FROM resets), 0) ORDER BY number",
        (clock.stamp(-HISTORY),),
    ).fetchall()
    for_profile = learn(section for section, where in uses if where == profile)
    return {**DEFAULT_WEIGHTS, **learn(section for section, _ in uses), **for_profile, **own}


def record_use(state: sqlite3.Connection, clock: Clock, profile: Profile, section: str) -> None:
    """Record that a fact of this section was used, so that the section's weight rises."""
    state.execute("DELETE FROM uses WHERE at <= ?", (clock.stamp(-HISTORY),))
    sql = "INSERT INTO uses (at, profile, section) VALUES (?, ?, ?)"
    state.execute(sql, (clock.stamp(), profile, section))
