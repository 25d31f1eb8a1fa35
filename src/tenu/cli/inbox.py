"""`tenu capture`, `tenu inbox`, `tenu triage` and `tenu runs`."""

import sys
from collections.abc import Iterator
from datetime import datetime
from typing import Any

import click

from tenu.actions.door import submit
from tenu.actions.inbox import LONGEST_CAPTURE, Capture
from tenu.actions.runs import cancel_run, carry_on, resume_interrupted, start_run
from tenu.cli.session import Command, Group, Session
from tenu.core.errors import Invalid, TooLarge
from tenu.core.messages import Message
from tenu.core.settings import read_setting
from tenu.core.text import one_line
from tenu.views.cards import list_cards
from tenu.views.inbox import find_item, list_items
from tenu.views.runs import Run, find_run, list_runs


# A pasted list begins with a dash, and is not an option.
@click.command(cls=Command, context_settings={"ignore_unknown_options": True})
@click.argument("text", nargs=-1, required=True)
@click.option("--at", metavar="TIME", help="When it was thought of, such as 2026-10-05T09:30.")
@click.option("--key", help="With the same key, a capture that is sent again is kept once.")
@click.pass_obj
def capture(session: Session, text: tuple[str, ...], at: str | None, key: str | None) -> None:
    """Keep a thought for later. "-" reads it from stdin."""
    when: Any = read_setting("now", at, "--at") if at else None
    # The notes are not read first: a capture has nothing to wait for.
    ws = session.unread_workspace
    receipt = submit(ws, Capture(_read_stdin() if text == ("-",) else " ".join(text), when, key))
    item = find_item(ws, receipt.details["item"])
    session.show(vars(item) | {"receipt": receipt}, lambda: session.describe(receipt))


@click.command(cls=Command)
@click.option("--all", is_flag=True, help="Those that were triaged too.")
@click.pass_obj
def inbox(session: Session, all: bool) -> None:
    """List the captures that wait to be triaged."""
    items = list_items(session.ws, all=all)
    lines = [
        f"{click.style(item.id, fg='cyan')}  {_dim_time(item.captured_at)}  "
        + one_line(item.text)[:70]
        + f"  ({session.say(f'inbox.status_{item.status}')})" * all
        for item in items
    ]
    session.show(items, lambda: lines or [session.say("inbox.empty")])


@click.command(cls=Command)
@click.argument("items", nargs=-1)
@click.pass_obj
def triage(session: Session, items: tuple[str, ...]) -> None:
    """Turn captures into cards. Nothing is created yet."""
    from tenu.cli.cards import describe_cards

    ws = session.ws
    resume_interrupted(ws)
    ids = [find_item(ws, id).id for id in items] or [item.id for item in list_items(ws)]
    run = carry_on(ws, start_run(ws, "triage", ids)) if ids else None
    cards = list_cards(ws, run.id) if run else []
    if run and run.error:
        session.warn(Message("log.sentences", parts=[run.error]))
    delegated = run.cards.get("approved", 0) if run else 0
    after = [session.say("cards.done_by_delegation", n=delegated)] * bool(delegated)
    after += [session.say("cards.to_decide" if cards else "inbox.nothing_to_triage")] * (
        bool(cards) or not after
    )
    session.show(cards, lambda: [*describe_cards(session, cards), *after])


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
    yield f"{click.style(run.id, fg='cyan')}  {_dim_time(run.started_at)}  {about}"
    if run.error:
        yield f"  {one_line(run.error)}"


def _dim_time(moment: datetime) -> str:
    return click.style(f"{moment:%Y-%m-%d %H:%M}", dim=True)


def _read_stdin() -> str:
    most_bytes = 4 * LONGEST_CAPTURE + 3
    if len(data := sys.stdin.buffer.read(most_bytes + 1)) > most_bytes:
        raise TooLarge("inbox.too_long", length=f">{LONGEST_CAPTURE}", most=LONGEST_CAPTURE)
    try:
        return data.decode("utf-8-sig").removesuffix("\n").removesuffix("\r")
    except UnicodeDecodeError as error:
        raise Invalid("inbox.not_utf8") from error
