"""A job, and its occurrences on the wall clock."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, time
from typing import Literal
from zoneinfo import ZoneInfo

from tenu.core.rows import Row
from tenu.jobs.messages import MESSAGES
from tenu.reminders.holds import Hold
from tenu.when.occurrences import list_days, stamp_at

SHARED_JOBS = ("plan", "briefing", "weekly")
"""These write the same notes wherever they run. The others look after one home."""

Kind = Literal[
    "plan",
    "briefing",
    "weekly",
    "deadlines",
    "consolidation",
    "pruning",
    "calendars",
    "gaps",
    "request",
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
NEED_THE_PERSON: tuple[Kind, ...] = ("gaps",)
"""These ask questions, so they are never due. One that an earlier release stored runs by hand."""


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
    request: str | None = None
    """The person's words, for a job of that kind. Their own table keeps them from agents."""
    hold: Hold | None = None
    """Its present or last pause, which also has a table of its own."""

    def to_row(self) -> Row:
        """Return the job as a row of the `jobs` table."""
        own = {name: value for name, value in vars(self).items() if name not in ("request", "hold")}
        return own | {
            "day": str(self.day),
            "at": f"{self.at:%H:%M}",
            "active": int(self.active),
        }


def occurrences(job: Job, zone: ZoneInfo, last_day: str | None) -> Iterator[tuple[date, str]]:
    """Yield the day and stamp of each time that a job is due, after `last_day`.

    They are told apart by their day, so a change of zone cannot bring one back.
    """
    is_held_for_good = job.hold and job.hold.end(zone) is None
    if not job.active or job.kind in NEED_THE_PERSON or is_held_for_good:
        return
    for day in list_days(job.day, job.repeat):
        stamp = stamp_at(day, job.at, zone)
        if str(day) <= (last_day or "") or stamp < job.since:
            continue
        settled = job.hold.settle(stamp, zone, repeats=bool(job.repeat)) if job.hold else stamp
        if settled:
            yield day, settled


def when_set_up(jobs: Iterable[Job]) -> str:
    """Return when the person last paused a shared job or gave it an unusual time, if ever."""
    shared = [job for job in jobs if job.id in SHARED_JOBS]
    changes = [job.since for job in shared if not _is_as_built_in(job)]
    changes += [job.hold.since for job in shared if job.hold]
    return max(changes, default="")


def _is_as_built_in(job: Job) -> bool:
    at, rule = BUILT_IN[job.kind]
    return job.active and job.at == at and job.repeat in MESSAGES[f"schedule.rule_{rule}"]
