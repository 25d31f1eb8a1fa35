"""The `tenu plan` commands that give a new proposal, and show how it differs."""

from collections.abc import Iterator
from typing import Any

import click

from tenu.core.saying import Message
from tenu.core.text import printable
from tenu.door.submitting import submit
from tenu.index.tables import OPEN
from tenu.kit.arguments import date_option, is_id, read_clock, read_day, read_minutes
from tenu.kit.session import Command, Session
from tenu.plan.actions.negotiating import AdjustPlan, DiscardProposal
from tenu.plan.adjustments import Adjustment
from tenu.plan.commands.timeline import draw_plan
from tenu.plan.days import adjust_day, bring_up_day, catch_up
from tenu.plan.queries.day import ProposalView, view_proposal
from tenu.tasks.actions.writing import AddTask
from tenu.tasks.finding import select_tasks

Words = tuple[str, ...]
_id = click.argument("id")


@click.command(cls=Command)
@date_option
@click.pass_obj
def replan(session: Session) -> None:
    """Propose the rest of the day again, moving as little as it can."""
    propose(session)


@click.command(cls=Command)
@_id
@click.argument("time")
@click.option("--block", metavar="TIME", help="Move only the part that starts then.")
@date_option
@click.pass_obj
def move(session: Session, id: str, time: str, block: str | None) -> None:
    """Move a task's block to a time, and pin it there."""
    part = read_clock(block) if block else None
    propose(session, kind="move", task_id=id, at=read_clock(time), block=part)


@click.command(cls=Command)
@_id
@click.option("--clear", is_flag=True, help="Let it move again.")
@date_option
@click.pass_obj
def pin(session: Session, id: str, clear: bool) -> None:
    """Keep a task's blocks where they are."""
    propose(session, kind="unpin" if clear else "pin", task_id=id)


@click.command(cls=Command)
@_id
@date_option
@click.pass_obj
def drop(session: Session, id: str) -> None:
    """Take a task out of this day, and leave it as it is."""
    propose(session, kind="drop", task_id=id)


@click.command(cls=Command)
@_id
@click.argument("when", nargs=-1, required=True)
@date_option
@click.pass_obj
def defer(session: Session, id: str, when: Words) -> None:
    """Move a task to a later day."""
    propose(session, kind="defer", task_id=id, to=read_day(session.ws, " ".join(when)))


@click.command(cls=Command)
@click.argument("words", nargs=-1, required=True, metavar="ID|TEXT")
@date_option
@click.pass_obj
def add(session: Session, words: Words) -> None:
    """Bring a task into the day. A new phrase is first added as a task."""
    ws, text = session.ws, " ".join(words)
    titled = f"{OPEN} AND fold(title) = fold(:title)"
    id: str | None = text
    if same_title := select_tasks(ws.index, ws.clock.today(), titled, title=text):
        id = same_title[0].id
    elif not is_id(ws, text):
        receipt = submit(ws, AddTask.from_phrase(ws, text))
        session.warn(Message("plan.task_added", summary=receipt.summary, id=receipt.id), "reset")
        id = receipt.task_id
    propose(session, kind="add", task_id=id)


@click.command(cls=Command)
@_id
@click.argument("length", nargs=-1, required=True)
@date_option
@click.pass_obj
def left(session: Session, id: str, length: Words) -> None:
    """Say how long a task still needs."""
    propose(session, kind="left", task_id=id, minutes=read_minutes(" ".join(length)))


@click.command(cls=Command)
@click.argument("length", nargs=-1, required=True)
@date_option
@click.pass_obj
def only(session: Session, length: Words) -> None:
    """Say how much time for tasks remains today."""
    propose(session, kind="only", minutes=read_minutes(" ".join(length)))


@click.command(cls=Command)
@date_option
@click.pass_obj
def discard(session: Session) -> None:
    """Forget the adjustments that were not validated."""
    day = read_day(session.ws, session.day)
    catch_up(session.ws, day, session.warn)
    session.act(DiscardProposal(day))
    bring_up_day(session.ws, day, session.warn)


def propose(session: Session, **adjustment: Any) -> None:
    """Apply one adjustment, or replan if there is none, and show the new proposal."""
    ws, day = session.ws, read_day(session.ws, session.day)
    adjust_day(ws, AdjustPlan(day, (Adjustment(**adjustment),) if adjustment else ()), session.warn)
    proposal = view_proposal(ws, day)
    session.show(proposal, lambda: _describe(session, proposal) if proposal else ())


def _describe(session: Session, proposal: ProposalView) -> Iterator[str]:
    yield from draw_plan(proposal.plan, session.lang, brief=True)
    yield "\n" + click.style(session.say("plan.changes"), bold=True)
    yield from (f"  {printable(change.text)}" for change in proposal.changes)
    if not proposal.changes:
        yield f"  {session.say('plan.no_changes')}"
    day = proposal.plan.date
    other_day = "" if day == session.ws.clock.today() else f" --date {day}"
    yield "\n" + click.style(session.say("plan.to_validate", flags=other_day), dim=True)
