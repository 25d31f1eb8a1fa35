"""`tenu off`."""

from datetime import timedelta

import click

from tenu.kit.arguments import read_day, read_days
from tenu.kit.session import Command, Session
from tenu.plan.actions.days_off import SetDaysOff
from tenu.plan.days import change_week
from tenu.profile.actions import ClearDaysOff


@click.command(cls=Command)
@click.argument("first", required=False, metavar="[FROM]")
@click.argument("last", required=False, metavar="[TO]")
@click.option("--clear", is_flag=True, help="Remove the days off that include FROM.")
@click.pass_obj
def off(session: Session, first: str | None, last: str | None, clear: bool) -> None:
    """Take days off, both ends included, and plan the week again.

    With no argument, list them.
    """
    ws = session.ws
    if first is None:
        spans = [{"first": first, "last": last} for first, last in ws.profile().days_off]
        lines = [session.say("plan.days_off", **span) for span in spans]
        session.show(spans, lambda: lines or [session.say("plan.no_days_off")])
    elif clear:
        session.act(ClearDaysOff(read_day(ws, first)))
    else:
        after = read_days(ws, last or first)[1]
        action = SetDaysOff(read_days(ws, first)[0], after - timedelta(1))
        receipt = change_week(ws, action, session.warn)
        session.show(receipt, lambda: session.describe(receipt))
