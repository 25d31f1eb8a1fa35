"""`tenu plan validate`, `tenu plan repair` and `tenu plan close`."""

import click

from tenu.core.text import printable
from tenu.door.receipts import Receipt
from tenu.kit.arguments import Ids, date_option, read_day, read_past_day
from tenu.kit.session import Command, Session
from tenu.plan.actions.closing import ClosePlan
from tenu.plan.actions.repairing import RepairPlan
from tenu.plan.actions.validating import ValidatePlan
from tenu.plan.commands.day import warn_of_repair
from tenu.plan.days import catch_up, settle_day
from tenu.plan.queries.day import current_plan, list_leftovers, view_proposal
from tenu.plan.queries.repair import find_repair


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
@date_option
@click.pass_obj
def close(session: Session, /, **decided: Ids) -> None:
    """Close the day: done, tomorrow or drop for each leftover.

    At a terminal, with no option, it asks. A leftover with no decision counts as not done,
    and can still be decided later.
    """
    ws, day = session.ws, read_past_day(session.ws, session.day)
    catch_up(ws, day, session.warn)
    plan = current_plan(ws, day)
    if plan and session.interactive and not any(decided.values()):
        keys = session.say("plan.close_keys").split()
        for block in list_leftovers(ws, plan):
            question = session.say("plan.ask_leftover", title=block.title)
            key = click.prompt(question, keys[-1], type=click.Choice(keys), show_choices=False)
            if name := dict(zip(keys, ("done", "tomorrow", "drop"), strict=False)).get(key):
                decided[name] += (block.task_id or "",)
    receipt = settle_day(ws, ClosePlan(day, **decided), session.warn)
    session.show(receipt, lambda: session.describe(receipt))
