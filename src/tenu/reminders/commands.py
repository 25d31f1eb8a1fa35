"""`tenu snooze`."""

import click

from tenu.kit.arguments import read_minutes
from tenu.kit.session import Command, Session
from tenu.reminders.actions import Snooze


@click.command(cls=Command)
@click.argument("id")
@click.argument("length", default="10m")
@click.pass_obj
def snooze(session: Session, id: str, length: str) -> None:
    """Have a reminder come back, by default in ten minutes.

    To silence one for days: tenu schedule pause
    """
    session.act(Snooze(id, read_minutes(length)))
