"""Refuse a job that would do the same work as another, at the same times."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from tenu.core.errors import Conflict
from tenu.core.stems import split_words
from tenu.jobs.job import Job, occurrences
from tenu.jobs.queries import describe_job, describe_standing, list_jobs
from tenu.workspace import Workspace

COMPARED_RUNS = 400
"""Over a year of a daily job, so that a rule which leaves out a month is seen to differ."""


def refuse_duplicates(ws: Workspace, jobs: Sequence[Job]) -> None:
    """Raise an error if one of these new or changed jobs repeats another."""
    stored = list_jobs(ws)
    changed = [job for job in jobs if job.active and job not in stored]
    own_ids = {job.id for job in jobs}
    others = [job for job in stored if job.id not in own_ids]
    for position, job in enumerate(changed):
        for other in others:
            if _are_the_same(ws, job, other):
                raise Conflict("schedule.duplicate", job=describe_standing(ws, other), id=other.id)
        if any(_are_the_same(ws, job, other) for other in changed[:position]):
            raise Conflict("schedule.said_twice", job=describe_job(job))


def _are_the_same(ws: Workspace, one: Job, other: Job) -> bool:
    """Their times are compared, and not their words, as "daily" is "tous les jours"."""
    if (one.kind, one.at) != (other.kind, other.at):
        return False
    if split_words(one.request or "") != split_words(other.request or ""):
        return False
    return _list_coming(ws, one) == _list_coming(ws, other)


def _list_coming(ws: Workspace, job: Job) -> list[object]:
    from_now = replace(job, since=ws.clock.stamp(), hold=None)
    return list(islice(occurrences(from_now, ws.clock.zone, None), COMPARED_RUNS))
