"""The first run: ask for the vault, and say what is in it."""

from pathlib import Path

import click

from tenu.cli.session import Session
from tenu.core.config import write_setting
from tenu.core.home import user_config
from tenu.core.messages import Message
from tenu.views.setup import check_index


def welcome(session: Session) -> None:
    while True:
        # A folder that is dropped on a terminal comes quoted, or with its spaces escaped.
        typed = click.prompt(session.say("cli.ask_vault")).strip().strip("'\"").replace("\\ ", " ")
        if (vault := Path(typed).expanduser().resolve()).is_dir():
            break
        session.warn(Message("vault.missing", root=vault))
    write_setting(user_config(), "vault", str(vault))
    if session.lang != "en":
        # A server that starts at login may not have the terminal's locale.
        write_setting(user_config(), "lang", session.lang)
    del session.settings
    found = check_index(session.ws)
    click.echo(session.say("cli.found", notes=found.notes, tasks=found.tasks) + "\n")
