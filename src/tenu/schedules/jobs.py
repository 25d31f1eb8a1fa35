"""A job, and its occurrences on the wall clock."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from itertools import islice
from typing import Literal
from zoneinfo import ZoneInfo

from tenu.core.clock import Clock
from tenu.core.messages import Lang, say
from tenu.core.messages.schedule import MESSAGES
from tenu.core.rows import Row
from tenu.when.repeat import read_repeat

Kind = Literal[
    "plan", "briefing", "weekly", "deadlines", "consolidation", "pruning", "calendars", "gaps"
]
BUILT_IN: dict[Kind, tuple[time, str]] = {
    "plan": (time(7), "daily"),
    "briefing": (time(7, 5), "daily"),
    "weekly": (time(17), "fridays"),
    "deadlines": (time(9), "daily"),
    "consolidation": (time(22), "daily"),
    "pruning": (time(3, 30), "daily"),
}
"""Each has its kind for an id."""


@dataclass(frozen=True)
class Job:
    id: str
    kind: Kind
    day: date
    """Of a job that repeats, the day that its rule starts from."""
    at: time
    repeat: str | None
    active: bool
    since: str
    """The stamp of its making, or of its last change. Nothing is owed from before."""

    def to_row(self) -> Row:
        return vars(self) | {
            "day": str(self.day),
            "at": f"{self.at:%H:%M}",
            "active": int(self.active),
        }


def read_jobs(state: sqlite3.Connection, clock: Clock, lang: Lang) -> list[Job]:
    """A built-in job that is not stored yet is as if it had been made last midnight."""
    today, midnight = clock.today(), clock.stamps_of(clock.today())[0]
    jobs = {
        str(kind): Job(kind, kind, today, at, say(lang, f"schedule.rule_{rule}"), True, midnight)
        for kind, (at, rule) in BUILT_IN.items()
    }
    stored = state.execute("SELECT * FROM jobs ORDER BY rowid")
    for id, kind, day, at, repeat, active, since in stored:
        if id in jobs and repeat in MESSAGES[f"rule_{BUILT_IN[kind][1]}"]:
            repeat = jobs[id].repeat  # Tenu's own rule follows the person's language.
        when = date.fromisoformat(day), time.fromisoformat(at)
        jobs[id] = Job(id, kind, *when, repeat, bool(active), since)
    return list(jobs.values())


def list_days(first: date, repeat: str | None) -> Iterator[date]:
    rule = read_repeat(repeat) if repeat else None
    day = start = rule.first(first) if rule else first

    def walk(day: date | None) -> Iterator[date]:
        while day and start and (not rule or day <= rule.last_day(start)):
            yield day
            day = rule.after(day) if rule else None

    return islice(walk(day), rule.count if rule else None)


def stamp_at(day: date, at: time, zone: ZoneInfo) -> str:
    """A time that the clocks skip comes an hour later. Of one that they repeat, it is the first."""
    return datetime.combine(day, at, zone).astimezone(UTC).isoformat()


def occurrences(job: Job, zone: ZoneInfo, last_day: str | None) -> Iterator[tuple[date, str]]:
    """Give the day and stamp of each after the last one that was dealt with.

    They are told apart by their day, so a change of zone cannot bring one back.
    """
    for day in list_days(job.day, job.repeat) if job.active else ():
        if str(day) > (last_day or "") and (stamp := stamp_at(day, job.at, zone)) >= job.since:
            yield day, stamp
