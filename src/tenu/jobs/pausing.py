"""Find the job or the reminder that typed words name, and build its pause or its resumption."""

from collections.abc import Sequence

from tenu.core.errors import Conflict, NotFound
from tenu.core.stems import count_words_in, key_words
from tenu.index.task import Task
from tenu.jobs.actions import PauseJobs, ResumeJobs
from tenu.jobs.job import Job
from tenu.jobs.queries import find_job, list_jobs
from tenu.kit.arguments import is_id
from tenu.kit.grammar.vocabulary import count_leading
from tenu.kit.grammar.words import read_words
from tenu.reminders.actions import PauseReminder, ResumeReminder
from tenu.reminders.due import list_reminders
from tenu.reminders.pause_lengths import read_hold_end, says_how_long
from tenu.tasks.finding import find_task
from tenu.workspace import Workspace


def read_pause_order(ws: Workspace, typed: Sequence[str]) -> PauseJobs | PauseReminder:
    """Read "briefing until Monday", or "water the plants for 2 weeks"."""
    name, length = _split_length(ws, typed)
    named = _find_named(ws, name)
    until = read_hold_end(ws, read_words(length))
    if isinstance(named, Job):
        return PauseJobs((named.id,), until)
    return PauseReminder(named.id, until)


def read_resume_order(ws: Workspace, name: str) -> ResumeJobs | ResumeReminder:
    """Return the action that resumes what the words name."""
    named = _find_named(ws, name)
    return ResumeJobs((named.id,)) if isinstance(named, Job) else ResumeReminder(named.id)


def _split_length(ws: Workspace, typed: Sequence[str]) -> tuple[str, str]:
    """Give the name, and the words that say how long. A title may hold "for" or "until" too."""
    words = " ".join(typed).split()
    cuts = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words))]
    for name, length in cuts:
        if says_how_long(ws, read_words(length)):
            return name, length
    if cuts and (is_id(ws, words[0]) or words[0] in {job.id for job in list_jobs(ws)}):
        return cuts[0]
    for name, length in cuts:
        if count_leading(read_words(length), "PAUSE UNTIL"):
            return name, length
    return " ".join(words), ""


def _find_named(ws: Workspace, name: str) -> Job | Task:
    """An id comes first, then a reminder's title, as "meal plan" is not the job `plan`."""
    for job in list_jobs(ws):
        if job.id == name.lower():
            return job
    if is_id(ws, name):
        return find_task(ws.index, ws.vault, ws.clock.today(), name)
    words = key_words(name)
    titled = [
        task for task in list_reminders(ws) if 0 < len(words) == count_words_in(words, task.title)
    ]
    if len(titled) > 1:
        names = [f"{task.id} ({task.title})" for task in titled[:8]]
        raise Conflict("schedule.several_reminders", names=names)
    if titled:
        return titled[0]
    try:
        return find_job(ws, name)
    except NotFound:
        raise NotFound("schedule.no_job_or_reminder", name=name) from None
