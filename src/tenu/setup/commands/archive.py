"""`tenu backup`, `tenu restore`, `tenu repair` and `tenu export`."""

import shlex
import sys
from pathlib import Path

import click

from tenu.agents.queries import backlog_folder
from tenu.core.errors import StateDamaged
from tenu.core.saying import Message
from tenu.kit.session import Command, Session
from tenu.setup import archive
from tenu.setup.exporting import export_all
from tenu.setup.recovery import repair_state, restore_home
from tenu.workspace import Workspace, resolve_settings


@click.command(cls=Command)
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), required=False)
@click.pass_obj
def backup(session: Session, file: Path | None) -> int:
    """Save all that is not in the vault to one file."""
    ws = session.ws
    folder = Path(backlog_folder(ws))
    file = (file or Path(f"tenu-{ws.clock.wall():%Y-%m-%d-%H%M}.zip")).resolve()
    with ws.lock():
        if ws.check_state():
            raise StateDamaged
        whole = archive.write_backup(file, ws.home, folder)
    session.show({"file": file}, lambda: [session.say("home.backed_up", path=file)])
    if not whole:
        session.warn(Message("home.backed_up_without", path=folder / archive.BACKLOG))
    return int(not whole)


@click.command(cls=Command)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--backlog", is_flag=True, help="Also replace a backlog that exists.")
@click.pass_obj
def restore(session: Session, file: Path, backlog: bool) -> None:
    """Bring a backup back. Nothing newer is lost, and no note changes."""
    home = session.unread_workspace.home
    with session.unread_workspace.lock(), archive.open_backup(file, home) as found:
        aside, withdrawn = restore_home(session.unread_workspace, found)
        # The settings that have just come back may name the backlog's folder.
        with Workspace(resolve_settings(session.flags)) as ws:
            folder, held = Path(backlog_folder(ws)), (found / archive.BACKLOG).exists()
        restored = held and (backlog or not (folder / archive.BACKLOG).exists())
        if restored:
            archive.restore_backlog(found, folder, aside)
    lines = [session.say("home.restored", path=aside)]
    if held and not restored:
        lines.append(session.say("home.backlog_kept"))
    if withdrawn:
        lines.append(session.say("home.cards_withdrawn", n=withdrawn))
    if resolve_settings({}).vault is None:
        lines.append(session.say("home.name_the_vault", vault=shlex.quote(str(ws.vault.root))))
    session.show({"set_aside": aside, "backlog": restored}, lambda: lines)


@click.command(cls=Command)
@click.pass_obj
def repair(session: Session) -> None:
    """Rebuild a damaged state, with every capture, card and receipt."""
    aside = repair_state(session.unread_workspace)
    said = session.say("home.repaired", path=aside) if aside else session.say("home.sound")
    session.show({"repaired": bool(aside), "set_aside": aside}, lambda: [said])


@click.command(cls=Command)
@click.pass_obj
def export(session: Session) -> None:
    """Print all that is not in the vault as JSON, without tokens and keys."""
    ws = session.ws
    if ws.check_state():
        raise StateDamaged
    sys.stdout.writelines(export_all(ws, Path(backlog_folder(ws), archive.BACKLOG)))
    click.echo()
