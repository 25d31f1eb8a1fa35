"""`tenu runs`."""

from collections.abc import Iterator

import click

from tenu.core.text import one_line
from tenu.door.running import cancel_run, carry_on
from tenu.door.runs import Run, find_run, list_runs
from tenu.kit.session import Group, Session, dim_time


@click.group(cls=Group, invoke_without_command=True)
@click.pass_context
def runs(ctx: click.Context) -> None:
    """List runs of triage, planning and reindexing."""
    if not ctx.invoked_subcommand:
        session: Session = ctx.obj
        found = list_runs(session.ws, -1 if session.json else 20)
        lines = [line for run in found for line in _describe_run(session, run)]
        session.show(found, lambda: lines or [session.say("runs.none")])


@runs.command()
@click.argument("id")
@click.pass_obj
def cancel(session: Session, id: str) -> None:
    """Stop a run, and withdraw its cards."""
    run = cancel_run(session.ws, id)
    session.show(run, lambda: _describe_run(session, run))


@runs.command()
@click.argument("id")
@click.pass_obj
def resume(session: Session, id: str) -> None:
    """Go on with a run that failed or was interrupted."""
    run = carry_on(session.ws, find_run(session.ws, id).id)
    session.show(run, lambda: _describe_run(session, run))


def _describe_run(session: Session, run: Run) -> Iterator[str]:
    done, status = sum(step.done for step in run.steps), session.say(f"runs.status_{run.status}")
    about = session.say("runs.line", kind=run.kind, status=status, done=done, n=len(run.steps))
    yield f"{click.style(run.id, fg='cyan')}  {dim_time(run.started_at)}  {about}"
    if run.error:
        yield f"  {one_line(run.error)}"
