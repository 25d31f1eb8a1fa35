"""`tenu off` and `tenu ignore`."""

from datetime import timedelta

import click

from tenu.core.text import printable
from tenu.kit.arguments import read_day, read_days
from tenu.kit.session import Command, Session
from tenu.profile.actions import ClearDaysOff, Ignore, SetDaysOff, StopIgnoring


@click.command(cls=Command)
@click.argument("first", required=False, metavar="[FROM]")
@click.argument("last", required=False, metavar="[TO]")
@click.option("--clear", is_flag=True, help="Remove the days off that include FROM.")
@click.pass_obj
def off(session: Session, first: str | None, last: str | None, clear: bool) -> None:
    """Set days with no capacity, both ends included.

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
        session.act(SetDaysOff(read_days(ws, first)[0], after - timedelta(1)))


@click.command(cls=Command)
@click.argument("path", required=False, metavar="[NOTE|FOLDER]")
@click.option("--clear", is_flag=True, help="Stop ignoring it.")
@click.pass_obj
def ignore(session: Session, path: str | None, clear: bool) -> None:
    """Keep a note or a folder out of every plan.

    With no argument, list those that are.
    """
    if path:
        session.act(StopIgnoring(path) if clear else Ignore(path))
        return
    ignored = session.ws.profile().ignored
    session.show(ignored, lambda: [*map(printable, ignored)] or [session.say("plan.none_ignored")])
