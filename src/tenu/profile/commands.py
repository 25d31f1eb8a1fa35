"""`tenu ignore`."""

import click

from tenu.core.text import printable
from tenu.kit.session import Command, Session
from tenu.profile.actions import Ignore, StopIgnoring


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
