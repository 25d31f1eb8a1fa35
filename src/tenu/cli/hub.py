"""`tenu hub`: run a mission server, and manage its users."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import click

from tenu.core.errors import TenuError
from tenu.core.home import user_config
from tenu.core.settings import load_settings
from tenu.kit.arguments import listening_options
from tenu.kit.session import Group, Session

if TYPE_CHECKING:
    from tenu.hub.hub import Hub

_remove = click.option("--remove", is_flag=True, help="Take it back.")


@contextmanager
def _opened(session: Session) -> Iterator["Hub"]:
    if not find_spec("dbos"):
        raise TenuError("cli.needs_extra", extra="hub")
    from sqlalchemy.exc import DBAPIError

    from tenu.hub.hub import Hub

    hub = Hub(load_settings(session.flags, user_config()))
    try:
        with hub.engine.connect():
            _ = hub.skills
        yield hub
    except DBAPIError as error:
        raise TenuError("home.database", cause=str(error.orig).partition("\n")[0]) from None
    finally:
        if "engine" in vars(hub):
            hub.engine.dispose()


@click.group(cls=Group, invoke_without_command=True)
@click.pass_context
def hub(ctx: click.Context) -> None:
    """Run a mission server. Alone, list its users and skills, with their groups."""
    if not ctx.invoked_subcommand:
        _show(ctx.obj)


@hub.command()
@listening_options(8378)
@click.option("--no-worker", is_flag=True, help="Leave the missions to other workers.")
@click.pass_obj
def serve(session: Session, /, no_worker: bool, **listening: Any) -> None:
    """Serve the hub, with a worker of its own."""
    with _opened(session) as opened:
        from tenu.core.listening import Listener
        from tenu.hub.app import create_app
        from tenu.hub.workers import running

        _check_roles(opened, apart=no_worker, working=not no_worker)
        with running(opened, working=not no_worker) as enqueue:
            server = Listener(create_app(opened, enqueue), **listening)
            session.show({"url": server.url}, lambda: [session.say("hub.serving", url=server.url)])
            server.run()


@hub.command()
@click.pass_obj
def worker(session: Session) -> None:
    """Run missions for a hub on PostgreSQL."""
    with _opened(session) as opened:
        from tenu.hub.workers import running

        _check_roles(opened, apart=True, working=True)
        with running(opened, working=True), suppress(KeyboardInterrupt):
            session.show({"working": True}, lambda: [session.say("hub.working")])
            threading.Event().wait()


@hub.command()
@click.argument("name")
@click.option("--group", "groups", multiple=True, help="Put them in this group.")
@click.option("--revoke", is_flag=True, help="Leave them with no token.")
@click.pass_obj
def user(session: Session, name: str, groups: tuple[str, ...], revoke: bool) -> None:
    """Add a user, or replace their token. The token is shown once."""
    with _opened(session) as opened:
        from tenu.hub import accounts

        if revoke:
            accounts.revoke_token(opened, name)
            session.show({"name": name}, lambda: [session.say("hub.revoked", name=name)])
            return
        token = accounts.issue_token(opened, name)
        for each in groups:
            accounts.set_member(opened, each, name, member=True)
    session.show(
        {"name": name, "token": token}, lambda: [session.say("hub.token", name=name, token=token)]
    )


@hub.command()
@click.argument("group")
@click.argument("name", metavar="USER")
@_remove
@click.pass_obj
def member(session: Session, group: str, name: str, remove: bool) -> None:
    """Put a user in a group."""
    with _opened(session) as opened:
        from tenu.hub.accounts import set_member

        set_member(opened, group, name, member=not remove)
    _show(session)


@hub.command()
@click.argument("group")
@click.argument("skills", nargs=-1, required=True)
@_remove
@click.pass_obj
def grant(session: Session, group: str, skills: tuple[str, ...], remove: bool) -> None:
    """Grant skills to a group."""
    with _opened(session) as opened:
        from tenu.hub.accounts import set_grant

        for skill in skills:
            set_grant(opened, group, skill, granted=not remove)
    _show(session)


def _show(session: Session) -> None:
    with _opened(session) as opened:
        from tenu.hub.accounts import describe

        found = describe(opened)
    lines = [
        f"{kind[:-1]:6}{name:24}{', '.join(groups)}"
        for kind, own in found.items()
        for name, groups in own.items()
    ]
    session.show(found, lambda: lines)


def _check_roles(opened: "Hub", *, apart: bool, working: bool) -> None:
    if apart and not opened.on_postgres:
        raise TenuError("hub.needs_postgres")
    if working and not opened.settings.llm_url:
        raise TenuError("llm.off")
