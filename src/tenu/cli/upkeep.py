"""`tenu config`, `tenu check`, `tenu reindex` and `tenu adopt`."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from tenu.actions.runs import carry_on, start_run
from tenu.cli.session import Command, Group, Session
from tenu.core.config import write_setting
from tenu.core.errors import NotFound, TenuError
from tenu.core.home import CONFIG, adopt_home, find_orphans, owner_of, user_config
from tenu.core.plain import to_plain
from tenu.core.settings import SETTINGS, describe_settings, load_settings, read_setting
from tenu.core.text import printable
from tenu.planning.profile import read_routine
from tenu.views.problems import gather_problems
from tenu.views.setup import check_index
from tenu.workspace import vault_and_home

_OF_THE_USER = ("vault", "home")


@click.group(cls=Group, invoke_without_command=True)
@click.pass_context
def config(ctx: click.Context) -> None:
    """Show the settings in force, or change one."""
    if not ctx.invoked_subcommand:
        values = describe_settings(ctx.obj.settings)
        ctx.obj.show(values, lambda: (f"{k:16}{_spell(v)}".rstrip() for k, v in values.items()))


@config.command("set")
@click.argument("name", type=click.Choice(list(SETTINGS)), metavar="NAME")
@click.argument("value")
@click.pass_obj
def set_setting(session: Session, name: str, value: str) -> None:
    """Store a setting, such as: tenu config set vault ~/Notes"""
    read: Any = read_setting(name, value, "tenu config set")
    if name == "vault" and not read.is_dir():
        raise TenuError("vault.missing", root=read)
    read_routine(replace(session.settings, **{name: read}))
    _store(session, name, value if read is None else to_plain(read))


@config.command("unset")
@click.argument("name", type=click.Choice(list(SETTINGS)), metavar="NAME")
@click.pass_obj
def unset_setting(session: Session, name: str) -> None:
    """Go back to a setting's default."""
    _store(session, name, None)


@click.command(cls=Command)
@click.pass_obj
def check(session: Session) -> None:
    """List the notes, fields and profile lines that cannot be read."""
    found = [
        {key: problem.values.get(key) for key in ("path", "line")}
        | {"code": problem.key, "message": problem.text(session.lang)}
        for problem in gather_problems(session.ws)
    ]
    lines = [printable(str(problem["message"])) for problem in found]
    session.show(found, lambda: lines or [session.say("cli.no_problems")])


@click.command(cls=Command)
@click.option("--emptied", is_flag=True, help="The vault holds no file, and that is meant.")
@click.pass_obj
def reindex(session: Session, emptied: bool) -> None:
    """Read every note again, and make the vectors that are missing."""
    from tenu.cli.search import complete_search

    ws, index = session.unread_workspace, session.unread_workspace.index
    track = partial(session.track, fewest=1)
    carry_on(
        ws, start_run(ws, "reindex", ["vault"]), lambda _: index.rebuild(track, emptied=emptied)
    )
    complete_search(session)
    health = check_index(ws)
    counts = {"notes": health.notes, "tasks": health.tasks}
    session.show(counts, lambda: [session.say("cli.indexed", **counts)])
    session.warn_of_problems()


@click.command(cls=Command)
@click.argument("former", metavar="FORMER_VAULT", type=click.Path(path_type=Path))
@click.pass_obj
def adopt(session: Session, former: Path) -> None:
    """Take over the history of a vault that has moved here."""
    vault, home = vault_and_home(session.settings)
    orphans = {
        owner_of(o): o for o in find_orphans(load_settings(session.flags, user_config()).home)
    }
    if not (orphan := orphans.get(former.expanduser().resolve())):
        raise NotFound("home.no_orphan", former=former)
    aside = adopt_home(orphan, home, vault)
    lines = [session.say("home.adopted", former=former, vault=vault)]
    lines += [session.say("home.set_aside", path=aside)] * bool(aside)
    session.show({"home": home, "set_aside": aside}, lambda: lines)


def _store(session: Session, name: str, value: object) -> None:
    """A setting belongs to the vault if there is one, so that two vaults can differ."""
    of_the_user = name in _OF_THE_USER or session.settings.vault is None
    path = user_config() if of_the_user else session.unread_workspace.home / CONFIG
    write_setting(path, name, value)
    key = "settings.unset" if value is None else "settings.set"
    said = session.say(key, name=name, value=_spell(value), path=path)
    session.show({"name": name, "value": value, "file": path}, lambda: [said])


def _spell(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}={meaning}" for key, meaning in value.items())
    return "; ".join(value) if isinstance(value, list) else "" if value is None else str(value)
