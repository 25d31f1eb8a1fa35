"""`tenu config`."""

from dataclasses import replace
from typing import Any

import click

from tenu.core.config import write_setting
from tenu.core.errors import TenuError
from tenu.core.home import CONFIG, user_config
from tenu.core.plain import to_plain
from tenu.core.settings import SETTINGS, describe_settings, read_setting
from tenu.core.text import fold
from tenu.door.actions.private_list import WritePrivateList, read_list, set_names
from tenu.door.submitting import submit
from tenu.door.tidying import tidy_up
from tenu.index.profile import read_routine
from tenu.kit.session import Group, Session
from tenu.workspace import resolve_settings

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


def _store(session: Session, name: str, value: object) -> None:
    """A setting belongs to the vault if there is one, so that two vaults can differ."""
    if name == "private" and session.settings.vault:
        _store_private(session, value if isinstance(value, list) else [])
        return
    of_the_user = name in _OF_THE_USER or session.settings.vault is None
    path = user_config() if of_the_user else session.unread_workspace.home / CONFIG
    write_setting(path, name, value)
    key = "settings.unset" if value is None else "settings.set"
    said = session.say(key, name=name, value=_spell(value), path=path)
    session.show({"name": name, "value": value, "file": path}, lambda: [said])


def _store_private(session: Session, names: list[str]) -> None:
    ws = session.unread_workspace
    with ws.lock():
        tidy_up(ws)
        set_names(ws, names)
        if read_list(ws):
            submit(ws, WritePrivateList())
    path, in_force = ws.own_path("notes.private_file"), resolve_settings(session.flags).private
    key = "settings.private_set" if names else "settings.private_none"
    lines = [session.say(key, names=names, path=path)]
    if dropped := [name for name in ws.settings.private if name not in in_force]:
        lines.append(session.say("settings.private_no_longer", names=dropped))
    if still := [name for name in in_force if fold(name) not in map(fold, names)]:
        lines.append(session.say("settings.private_still", names=still, path=user_config()))
    stored = {"name": "private", "value": names or None, "file": ws.vault.root / path}
    session.show(stored, lambda: lines)


def _spell(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}={meaning}" for key, meaning in value.items())
    if isinstance(value, list):
        return "; ".join(value)
    return "" if value is None else str(value)
