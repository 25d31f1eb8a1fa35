"""`tenu plan validate`, `tenu plan repair` and `tenu plan close`."""

from collections.abc import Iterator, Sequence
from datetime import date

import click

from tenu.core.text import printable
from tenu.door.receipts import Receipt
from tenu.kit.arguments import Ids, date_option, read_day, read_minutes, read_past_day
from tenu.kit.session import Command, Session
from tenu.plan.actions.closing import ClosePlan, Length
from tenu.plan.actions.repairing import RepairPlan
from tenu.plan.actions.validating import ValidatePlan
from tenu.plan.commands.day import warn_of_repair
from tenu.plan.days import catch_up, settle_day
from tenu.plan.queries.day import current_plan, list_leftovers, view_proposal
from tenu.plan.queries.repair import find_repair
from tenu.plan.queries.stored import list_lengths
from tenu.tasks.finding import find_task
from tenu.when.lengths import write_length
from tenu.worklog.commands import prompt_minutes
from tenu.worklog.confirming import PlannedLength


@click.command(cls=Command)
@click.option("--yes", is_flag=True, help="Agree to defer tasks of high priority.")
@click.option("--no-deferrals", is_flag=True, help="Validate the blocks, and defer nothing.")
@click.option(
    "--proposal", "id", metavar="ID", help="Refuse if the proposal is no longer this one."
)
@date_option
@click.pass_obj
def validate(session: Session, yes: bool, no_deferrals: bool, id: str | None) -> None:
    """Make the last proposal the day's plan, with its deferrals."""
    ws, day = session.ws, read_day(session.ws, session.day)
    catch_up(ws, day, session.warn)
    proposal = view_proposal(ws, day)
    confirmed: list[str] = []
    declined: list[str] = []
    for change in proposal.changes if proposal else ():
        if not (change.task_id and change.to):
            continue
        if no_deferrals:
            declined.append(change.task_id)
        elif change.needs_yes and (yes or session.interactive):
            agrees = yes or click.confirm(session.say("plan.ask_yes", change=change.text))
            (confirmed if agrees else declined).append(change.task_id)
    seen = id or (proposal.id if proposal else None)
    receipt = settle_day(ws, ValidatePlan(day, seen, (*confirmed,), (*declined,)), session.warn)
    _show_changes(session, receipt)
    warn_of_repair(session, find_repair(ws, day))


@click.command(cls=Command)
@date_option
@click.pass_obj
def repair(session: Session) -> None:
    """Put a validated plan right, moving as little as can be."""
    ws, day = session.ws, read_day(session.ws, session.day)
    catch_up(ws, day, session.warn)
    _show_changes(session, settle_day(ws, RepairPlan(day), session.warn))


def _show_changes(session: Session, receipt: Receipt) -> None:
    summary, *after = session.describe(receipt)
    changes = [f"  {printable(change['text'])}" for change in receipt.details.get("changes", ())]
    session.show(receipt, lambda: [summary, *changes, *after])


@click.command(cls=Command)
@click.option("--done", multiple=True, metavar="ID", help="This leftover was done.")
@click.option("--tomorrow", multiple=True, metavar="ID", help="Postpone this one.")
@click.option("--drop", multiple=True, metavar="ID", help="Cancel this one.")
@click.option(
    "--spent", multiple=True, nargs=2, metavar="ID LENGTH", help="This ticked block took so long."
)
@click.option("--as-planned", is_flag=True, help="The other ticked blocks took as long as planned.")
@date_option
@click.pass_obj
def close(
    session: Session, /, spent: Sequence[tuple[str, str]], as_planned: bool, **decided: Ids
) -> None:
    """Close the day: done, tomorrow or drop for each leftover.

    At a terminal, with no option, it asks. A leftover with no decision counts as not done,
    and can still be decided later. Only a length that you confirm is recorded as time spent.
    """
    ws, day = session.ws, read_past_day(session.ws, session.day)
    catch_up(ws, day, session.warn)
    plan = current_plan(ws, day)
    asks = session.interactive and not (any(decided.values()) or spent or as_planned)
    if plan and asks:
        keys = session.say("plan.close_keys").split()
        for block in list_leftovers(ws, plan):
            question = session.say("plan.ask_leftover", title=block.title)
            key = click.prompt(question, keys[-1], type=click.Choice(keys), show_choices=False)
            if name := dict(zip(keys, ("done", "tomorrow", "drop"), strict=False)).get(key):
                decided[name] += (block.task_id or "",)
    ticked = _list_ticked(session, day, decided["done"])
    if asks:
        lengths = [*_ask_lengths(session, ticked)]
    else:
        lengths = [Length(_whole_id(session, id), read_minutes(text)) for id, text in spent]
    if as_planned:
        stated = {length.task_id for length in lengths}
        lengths += [Length(b.task_id, b.minutes) for b in ticked if b.task_id not in stated]
    receipt = settle_day(ws, ClosePlan(day, lengths=(*lengths,), **decided), session.warn)
    lines = session.describe(receipt)
    if ticked and not (asks or lengths):
        lines.append(session.say("time.still_offered", n=len(ticked), day=str(day)))
    session.show(receipt, lambda: lines)


def _list_ticked(session: Session, day: date, done: Ids) -> list[PlannedLength]:
    """Return the blocks to give a length to, once these leftovers are marked as done."""
    plan, ids = current_plan(session.ws, day), {_whole_id(session, id) for id in done}
    offered = list_lengths(session.ws, plan) if plan else []
    return [block for block in offered if block.done or block.task_id in ids]


def _ask_lengths(session: Session, ticked: Sequence[PlannedLength]) -> Iterator[Length]:
    for block in ticked:
        question = session.say("time.ask_block", title=block.title)
        if minutes := prompt_minutes(session, question, write_length(block.minutes)):
            yield Length(block.task_id, minutes)


def _whole_id(session: Session, name: str) -> str:
    ws = session.ws
    return find_task(ws.index, ws.vault, ws.clock.today(), name).id
