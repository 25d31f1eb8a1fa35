"""Create, change, pause and cancel jobs, and mirror them in a note."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from itertools import count

from tenu.core.errors import Invalid
from tenu.core.rows import RowChange, read_row
from tenu.core.saying import Message, followed_by
from tenu.core.text import one_line
from tenu.door.catalogue import ASSISTANT, SCHEDULER, Outcome, handles
from tenu.door.stores import change_row
from tenu.jobs.duplicates import refuse_duplicates
from tenu.jobs.job import BUILT_IN, NEED_THE_PERSON, Job, Kind, occurrences
from tenu.jobs.queries import (
    describe_job,
    describe_standing,
    find_job,
    list_jobs,
    name_job,
    next_run_of,
    present_pause,
)
from tenu.jobs.reading import KIND_WORDS, kind_in, read_jobs_in, says_more
from tenu.jobs.wording import LONGEST_REQUEST, is_said_to_tenu, split_request
from tenu.notes.generated import write_generated
from tenu.reminders.holds import begin_hold
from tenu.tasks.repeat_words import settle_typed_rule
from tenu.vault.draft import Draft
from tenu.vault.escape import escape, escape_lines
from tenu.vault.names import name_from_title
from tenu.when.occurrences import stamp_at
from tenu.when.repeat.finding import read_repeat
from tenu.workspace import Workspace

LONGEST_NAME_OF_RESULT = 50


@dataclass(frozen=True)
class NewJob:
    kind: Kind
    at: time
    day: date | None = None
    """With none, it is the next time that the clock shows `at`."""
    repeat: str | None = None
    request: str | None = None
    """What the model is to do, for the kind `request`."""


@dataclass(frozen=True)
class AddJobs:
    jobs: tuple[NewJob, ...]

    @classmethod
    def from_phrase(cls, ws: Workspace, text: str) -> "AddJobs":
        """Read jobs from words such as "briefing every Monday at 9". Each must have a time.

        Words that say more than a kind of job are a request for the model.
        """
        asked = split_request(ws, text)
        if asked and asked.timing.at and _is_a_request(ws, text, asked.text):
            day, at, repeat = asked.timing.day, asked.timing.at, asked.timing.repeat
            return cls((NewJob("request", at, day, repeat, asked.text),))
        found = read_jobs_in(text, ws.clock.wall(), ws.lang, ws.conventions.day_first)
        jobs = [
            NewJob(kind, at, day, repeat) for kind, (day, at, repeat) in found if at is not None
        ]
        if not found or len(jobs) < len(found):
            kinds = [kind for kind in KIND_WORDS if kind not in NEED_THE_PERSON]
            raise Invalid("schedule.unreadable", text=text, kinds=kinds)
        return cls(tuple(jobs))


@dataclass(frozen=True)
class ChangeJob:
    """What is `None` stays. A day with no rule makes it a one-off. A cancelled job comes back."""

    id: str
    at: time | None = None
    day: date | None = None
    repeat: str | None = None


@dataclass(frozen=True)
class CancelJob:
    id: str


@dataclass(frozen=True)
class PauseJobs:
    ids: tuple[str, ...]
    until: datetime | None = None
    """When they may run again, by the wall clock. With none, they wait to be resumed."""


@dataclass(frozen=True)
class ResumeJobs:
    ids: tuple[str, ...]


@dataclass(frozen=True)
class WriteSchedule:
    """Bring the note that lists the jobs up to date."""


@dataclass(frozen=True)
class WriteJobResult:
    id: str
    text: str
    """The model's answer."""

    def path(self, ws: Workspace) -> str:
        """Return the note of the job's runs of today."""
        name = name_from_title((find_job(ws, self.id).request or "")[:LONGEST_NAME_OF_RESULT])
        return f"{ws.own_path('schedule.results_folder')}/{ws.clock.today()} {name} ({self.id}).md"


@handles(AddJobs, "schedule.add", "add", callers=ASSISTANT)
def add_jobs(action: AddJobs, ws: Workspace, draft: Draft) -> Outcome:
    """Add jobs, each under an id that no job or past run has."""
    for new in action.jobs:
        _check_request(new)
        _require_unattended(ws, new.kind)
    taken = {job.id for job in list_jobs(ws)}
    taken.update(id for (id,) in ws.state.execute("SELECT DISTINCT job FROM job_runs"))
    ids, now = (f"j{n}" for n in count(1) if f"j{n}" not in taken), ws.clock.stamp()
    jobs = [
        Job(
            id,
            new.kind,
            new.day or _next_day(ws, new.at),
            new.at,
            new.repeat,
            True,
            now,
            one_line(new.request or "") or None,
        )
        for new, id in zip(action.jobs, ids, strict=False)
    ]
    return _save(ws, draft, "schedule.added", jobs)


@handles(ChangeJob, "schedule.change", "change", callers=ASSISTANT, http=["PATCH /schedule/{id}"])
def change_job(action: ChangeJob, ws: Workspace, draft: Draft) -> Outcome:
    """Change a job's time, day or rule, and turn it on."""
    former = find_job(ws, action.id)
    _require_unattended(ws, former.kind)
    at = action.at or former.at
    repeat = None if action.day else former.repeat
    if action.repeat:
        repeat = settle_typed_rule(ws, action.repeat)
    keeps_day = repeat == former.repeat and (repeat or former.day > ws.clock.today())
    day = action.day or (former.day if keeps_day else _next_day(ws, at))
    job = replace(former, day=day, at=at, repeat=repeat, active=True)
    if job != former:
        job = replace(job, since=ws.clock.stamp())
    return _save(ws, draft, "schedule.changed", [job])


@handles(CancelJob, "schedule.cancel", "delete", callers=ASSISTANT, http=["DELETE /schedule/{id}"])
def cancel_job(action: CancelJob, ws: Workspace, draft: Draft) -> Outcome:
    """Remove a job, or turn it off if it is built in."""
    job = replace(find_job(ws, action.id), active=False, hold=None)
    return _save(ws, draft, "schedule.cancelled", [job])


@handles(
    PauseJobs, "schedule.pause", "change", callers=ASSISTANT, http=["POST /schedule/{id}/pause"]
)
def pause_jobs(action: PauseJobs, ws: Workspace, draft: Draft) -> Outcome:
    """Keep jobs from running, until a day or until they are resumed."""
    jobs = [find_job(ws, id) for id in dict.fromkeys(action.ids)]
    for job in jobs:
        if next_run_of(ws, replace(job, hold=None)) is None:
            raise Invalid("schedule.nothing_to_pause", job=describe_job(job))
    hold = begin_hold(ws, action.until)
    said = Message("schedule.paused", names=[*map(name_job, jobs)], pause=hold.describe())
    return _save_pauses(ws, draft, said, [replace(job, hold=hold) for job in jobs])


@handles(
    ResumeJobs, "schedule.resume", "change", callers=ASSISTANT, http=["POST /schedule/{id}/resume"]
)
def resume_jobs(action: ResumeJobs, ws: Workspace, draft: Draft) -> Outcome:
    """End the pause of jobs, or turn one back on. None runs for the times that it missed."""
    jobs = [find_job(ws, id) for id in dict.fromkeys(action.ids)]
    if len(jobs) == 1 and not jobs[0].active:
        return change_job(ChangeJob(jobs[0].id), ws, draft)
    resumed = [
        replace(job, hold=pause._replace(resumed=ws.clock.stamp()))
        for job in jobs
        if (pause := present_pause(ws, job))
    ]
    if not resumed:
        return Outcome(Message("schedule.not_paused", name=[*map(name_job, jobs)]))
    said = Message("schedule.resumed", names=[*map(name_job, resumed)])
    return _save_pauses(ws, draft, said, resumed)


@handles(WriteSchedule, "mirror.write", "add", routine=True, callers=SCHEDULER)
def write_schedule(action: WriteSchedule, ws: Workspace, draft: Draft) -> Outcome:
    """Write the note that lists the jobs."""
    return Outcome(Message("schedule.mirrored"), rows=[_mirror(ws, draft, list_jobs(ws))])


@handles(WriteJobResult, "schedule.result", "add", routine=True, callers=SCHEDULER)
def write_job_result(action: WriteJobResult, ws: Workspace, draft: Draft) -> Outcome:
    """Write what the model answered to a job in words, marked as the model's."""
    path, title = action.path(ws), escape(find_job(ws, action.id).request or "")
    lines = [f"> {ws.say('schedule.result_notice')}", ""]
    lines += [*escape_lines(action.text, keep_fences=True), ""]
    _, row = write_generated(ws, draft, path, title, lines, ())
    return Outcome(Message("schedule.result_written", path=path), {"path": path}, [row])


def _is_a_request(ws: Workspace, text: str, request: str) -> bool:
    if kind_in(text) and not says_more(text, ws.clock.wall(), ws.lang, ws.conventions.day_first):
        return False
    return bool(ws.settings.llm_url) or is_said_to_tenu(request)


def _check_request(new: NewJob) -> None:
    length = len(one_line(new.request or ""))
    if bool(length) != (new.kind == "request") or length > LONGEST_REQUEST:
        raise Invalid("schedule.bad_request", most=LONGEST_REQUEST)


def _require_unattended(ws: Workspace, kind: Kind) -> None:
    """Refuse a kind of job that would fail each time that it ran by itself."""
    if kind in NEED_THE_PERSON:
        raise Invalid("schedule.needs_you")
    if kind == "request" and not ws.settings.llm_url:
        raise Invalid("schedule.needs_a_model")


def _save_pauses(ws: Workspace, draft: Draft, said: Message, jobs: Sequence[Job]) -> Outcome:
    holds = {job.id: job.hold.to_row() for job in jobs if job.hold}
    rows = [change_row(ws, "job_pauses", id, {"id": id} | row) for id, row in holds.items()]
    after = {job.id: job for job in (*list_jobs(ws), *jobs)}
    rows.append(_mirror(ws, draft, [*after.values()]))
    first = min(filter(None, (next_run_of(ws, job) for job in jobs)), default=None)
    if first:
        said = followed_by(said, [Message("schedule.next_run", day=first.date(), at=first)])
    return Outcome(said, {"jobs": list(holds)}, rows)


def _save(ws: Workspace, draft: Draft, key: str, jobs: Sequence[Job]) -> Outcome:
    rows = []
    for job in jobs:
        rule = read_repeat(job.repeat) if job.repeat else None
        if job.repeat and (not rule or rule.when_done):
            raise Invalid("tasks.not_a_repeat", text=job.repeat)
        if job.active and not next(occurrences(replace(job, hold=None), ws.clock.zone, None), None):
            raise Invalid("schedule.never_due", job=describe_job(job))
        # A built-in job stays, turned off, as it would otherwise come back.
        row = job.to_row() if job.active or job.id in BUILT_IN else None
        rows.append(change_row(ws, "jobs", job.id, row))
        if job.request:
            words = {"id": job.id, "text": job.request} if row else None
            rows.append(change_row(ws, "job_requests", job.id, words))
        if job.hold is None and read_row(ws.state, "job_pauses", job.id):
            rows.append(change_row(ws, "job_pauses", job.id, None))
    refuse_duplicates(ws, jobs)
    after = {job.id: job for job in (*list_jobs(ws), *jobs)}
    rows.append(_mirror(ws, draft, [*after.values()]))
    said = [
        Message("schedule.with_id", job=describe_standing(ws, replace(job, active=True)), id=job.id)
        for job in jobs
    ]
    return Outcome(Message(key, jobs=said), {"jobs": [job.id for job in jobs]}, rows)


def _mirror(ws: Workspace, draft: Draft, jobs: Sequence[Job]) -> RowChange:
    shown = (job for job in jobs if job.active or job.id in BUILT_IN)
    lines = [f"> {ws.say('schedule.mirror_notice')}", ""]
    lines += [f"- {escape(describe_standing(ws, job).text(ws.lang))} · `{job.id}`" for job in shown]
    path, title = ws.own_path("notes.schedule_file"), ws.say("notes.schedule_title")
    return write_generated(ws, draft, path, title, [*lines, ""], ())[1]


def _next_day(ws: Workspace, at: time) -> date:
    today = ws.clock.today()
    return today + timedelta(stamp_at(today, at, ws.clock.zone) < ws.clock.stamp())
