"""`tenu schedule` and `tenu tick`."""

from collections.abc import Iterator
from datetime import datetime

import click

from tenu.core.errors import Invalid
from tenu.core.heartbeat import beat
from tenu.core.text import printable
from tenu.dav.syncing import sync_due as sync_due_calendars
from tenu.jobs.actions import AddJobs, CancelJob, ChangeJob
from tenu.jobs.conditions import plan_job
from tenu.jobs.goals import JobStep
from tenu.jobs.queries import Scheduled, find_job, list_scheduled, view_syncs
from tenu.jobs.reading import read_timing
from tenu.jobs.runner import describe_run, run_due, run_now
from tenu.kit.session import Command, Group, Session
from tenu.mail.syncing import sync_due
from tenu.missions.polling import poll_hub
from tenu.reminders.delivery import deliver, list_channels
from tenu.reminders.listing import list_coming_reminders

CRON_SECONDS = 15 * 60
Words = tuple[str, ...]


@click.group(cls=Group, invoke_without_command=True)
@click.pass_context
def schedule(ctx: click.Context) -> None:
    """List the jobs and when each is next due, the syncs, and paused reminders."""
    if not ctx.invoked_subcommand:
        session: Session = ctx.obj
        jobs = list_scheduled(session.ws)
        session.show(jobs, lambda: _describe_schedule(session, jobs))


@schedule.command()
@click.argument("text", nargs=-1, required=True)
@click.pass_obj
def add(session: Session, text: Words) -> None:
    """Add jobs, such as: briefing every Monday at 9 and plan tomorrow at 13:00

    With a model, a job may be any request: every Friday at 4, list what clients still owe me
    """
    session.act(AddJobs.from_phrase(session.ws, " ".join(text)))


@schedule.command("set")
@click.argument("job")
@click.argument("when", nargs=-1, required=True)
@click.pass_obj
def change(session: Session, job: str, when: Words) -> None:
    """Change a job's time, day or rule, or turn it back on."""
    ws = session.ws
    kind = find_job(ws, job).kind
    timing = read_timing(" ".join(when), ws.clock.wall(), ws.lang, ws.conventions.day_first, kind)
    if not any(timing):
        raise Invalid("schedule.no_timing", text=" ".join(when))
    session.act(ChangeJob(job, timing.at, timing.day, timing.repeat))


@schedule.command()
@click.argument("job")
@click.pass_obj
def cancel(session: Session, job: str) -> None:
    """Cancel a job."""
    session.act(CancelJob(job))


@schedule.command()
@click.argument("what", nargs=-1, required=True)
@click.option("--until", metavar="DATE", help="The day on which it starts again.")
@click.pass_obj
def pause(session: Session, what: Words, until: str | None) -> None:
    """Pause a job or a reminder, such as: briefing until Monday

    A reminder is named by its id or its title: water the plants for 2 weeks
    """
    from tenu.jobs.pausing import read_pause_order

    words = (*what, "until", until) if until is not None else what
    session.act(read_pause_order(session.ws, words))


@schedule.command()
@click.argument("what", nargs=-1, required=True)
@click.pass_obj
def resume(session: Session, what: Words) -> None:
    """End the pause of a job or a reminder. It does not make up for what it missed."""
    from tenu.jobs.pausing import read_resume_order

    session.act(read_resume_order(session.ws, " ".join(what)))


@schedule.command()
@click.argument("job")
@click.pass_obj
def explain(session: Session, job: str) -> None:
    """Print the steps that a job would take if it fell due now."""
    found = find_job(session.ws, job)
    steps = plan_job(session.ws, found.kind, present=session.interactive)
    if found.request:
        steps.append(JobStep("ask_model", {}, {}))
    lines = [f"{n}. {session.say(f'schedule.step_{step.name}')}" for n, step in enumerate(steps, 1)]
    described = [step._asdict() for step in steps]
    session.show(described, lambda: lines or [session.say("schedule.all_fresh")])


@schedule.command()
@click.argument("job")
@click.pass_obj
def run(session: Session, job: str) -> None:
    """Run a job now, even if it has just run or is paused."""
    from tenu.memory.commands import ask_gaps

    found = find_job(session.ws, job)
    ask = (lambda _: ask_gaps(session, blocking=True)) if session.interactive else None
    ran = run_now(session.ws, found, ask)
    session.show(ran, lambda: [printable(describe_run(ran).text(session.lang))])


@click.command(cls=Command)
@click.pass_obj
def tick(session: Session) -> int:
    """Run what is due and deliver reminders, once. It is for cron."""
    ws = session.ws
    if list_channels(ws):
        beat(ws.home, CRON_SECONDS)
    delivered, jobs = deliver(ws), run_due(ws)
    for problem in poll_hub(ws):
        session.warn(problem)
    delivered += deliver(ws)
    sync_due(ws)  # A mailbox that fails says so in Today, and not in a mail from cron each time.
    sync_due_calendars(ws)
    lines = [printable(describe_run(ran).text(session.lang)) for ran in jobs]
    lines += [printable(f"{each.title} · {each.body}") for each in delivered]
    if not lines and session.interactive:  # cron mails whatever is printed.
        lines = [session.say("schedule.nothing_due")]
    session.show({"jobs": jobs, "delivered": delivered}, lambda: lines)
    return int(any(ran.status == "failed" for ran in jobs))


def _describe_schedule(session: Session, jobs: list[Scheduled]) -> Iterator[str]:
    def tell(key: str, at: datetime | None) -> str:
        return session.say(key, day=at.date(), at=at) if at else ""

    for job in jobs:
        error = job.last_run.error if job.last_run else None
        yield from _describe_row(job.id, job.summary, tell("schedule.next", job.next_run), error)
    for sync in view_syncs(session.ws):
        last = tell("schedule.last", sync.synced_at)
        yield from _describe_row(sync.id, sync.summary, last, sync.problem)
    for each in list_coming_reminders(session.ws):
        if each.paused:
            yield from _describe_row(each.id, each.summary, tell("schedule.next", each.next_ring))


def _describe_row(id: str, summary: str, aside: str, error: str | None = None) -> Iterator[str]:
    shown_id = click.style(f"{id:14}", fg="cyan")
    yield f"{shown_id}{printable(summary)}  {click.style(aside, dim=True)}"
    if error:
        yield click.style(f"{'':14}{printable(error)}", fg="red")
