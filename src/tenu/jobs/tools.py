"""Set up a job in words, for the person's own model."""

from tenu.core.errors import Invalid
from tenu.door.catalogue import Tool, change_in_words
from tenu.jobs.actions import AddJobs, NewJob
from tenu.jobs.reading import read_whole_timing
from tenu.workspace import Workspace


@change_in_words("schedule.add_in_words", Tool("job_add", "add", offered_to=("model",)))
def add_job(ws: Workspace, when: str, request: str) -> list[object]:
    """Have Tenu itself carry out `request` at set times, such as "every Friday at 4pm"."""
    timing = read_whole_timing(when, ws.clock.wall(), ws.lang, ws.conventions.day_first)
    if timing is None or timing.at is None:
        raise Invalid("tools.not_a_job_time", text=when)
    return [AddJobs((NewJob("request", timing.at, timing.day, timing.repeat, request),))]
