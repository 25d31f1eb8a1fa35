"""`tenu sync`."""

import click

from tenu.core.errors import Invalid
from tenu.kit.session import Group, Session
from tenu.missions import syncing


@click.group(cls=Group, invoke_without_command=True)
@click.pass_context
def sync(ctx: click.Context) -> None:
    """Sync conversations with your other devices, encrypted, through the hub."""
    if not ctx.invoked_subcommand:
        _sync(ctx.obj)


@sync.command()
@click.pass_context
def start(ctx: click.Context) -> None:
    """Turn sync on, on your first device."""
    syncing.turn_on(ctx.obj.ws, None)
    ctx.invoke(phrase)
    syncing.sync(ctx.obj.ws)


@sync.command()
@click.argument("words", nargs=-1)
@click.pass_obj
def join(session: Session, words: tuple[str, ...]) -> None:
    """Turn sync on with the recovery phrase. With none, it is asked for."""
    if not words and session.json:
        raise Invalid("sync.bad_phrase")
    syncing.turn_on(session.ws, " ".join(words) or click.prompt(session.say("sync.ask_phrase")))
    _sync(session)


@sync.command()
@click.pass_obj
def phrase(session: Session) -> None:
    """Show the recovery phrase."""
    words = syncing.show_phrase(session.ws)
    session.show({"phrase": words}, lambda: [session.say("sync.phrase"), words])


@sync.command()
@click.pass_obj
def stop(session: Session) -> None:
    """Turn sync off here, and forget the key."""
    syncing.turn_off(session.ws)
    session.show({"on": False}, lambda: [session.say("sync.stopped")])


def _sync(session: Session) -> None:
    synced = syncing.sync(session.ws)
    session.show(synced, lambda: [session.say("sync.done", **vars(synced))])
