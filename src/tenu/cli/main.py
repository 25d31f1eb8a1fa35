"""Find the command that was asked for, run it, and turn what goes wrong into an exit code."""

import gc
import io
import os
import sqlite3
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

import click

from tenu import __version__
from tenu.cli.session import Group, Session
from tenu.core.errors import FAILURES, Conflict, StateDamaged, TenuError, describe_failure
from tenu.core.messages import Message
from tenu.core.plain import to_json

# As `module:command,command`. A module is imported only if one of its commands runs.
COMMANDS = {
    "Every day": (
        "today:today plan:plan task_changes:add,done inbox:capture approvals:approvals chat:chat"
    ),
    "Tasks": "task_list:tasks task_changes:postpone,edit,start,cancel,reopen,block,wait"
    " task_changes:someday projects:projects,goals,ignore",
    "Memory": "search:search memory:remember,forget,memory chat:conversations",
    "Time": "calendars:agenda,event,calendar outlook:why,week,review,off"
    " schedule:briefing,snooze,steps,schedule,tick",
    "Decisions": "inbox:inbox,triage approvals:approve,reject,delegate log:undo,log runs:runs",
    "Extras": "voice:say,voices missions:mission sync:sync hub:hub",
    "Server": "server:serve,open,pair,devices,user service:service mcp:mcp",
    "Upkeep": (
        "demo:demo doctor:doctor config:config upkeep:check,reindex,adopt"
        " archive:backup,restore,repair,export"
    ),
}
_SECTIONS = {
    title: {
        name: module
        for module, _, names in (entry.partition(":") for entry in entries.split())
        for name in names.split(",")
    }
    for title, entries in COMMANDS.items()
}
_MODULES = {name: module for section in _SECTIONS.values() for name, module in section.items()}


class _Tenu(Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(import_module(f"tenu.cli.{_MODULES[cmd_name]}"), cmd_name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        (first, daily), *others = _SECTIONS.items()
        commands = filter(None, (self.get_command(ctx, name) for name in daily))
        with formatter.section(first):
            formatter.write_dl([(str(c.name), c.get_short_help_str(66)) for c in commands])
        with formatter.section("More"):
            formatter.write_dl([(title, " ".join(names)) for title, names in others])

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self.format_commands(ctx, formatter)


@click.group(
    cls=_Tenu,
    invoke_without_command=True,
    epilog="Every command takes --help, --json, --vault, --home, --lang, --tz and --now.",
)
@click.version_option(__version__)
@click.pass_context
def tenu(ctx: click.Context) -> None:
    if ctx.invoked_subcommand:
        return
    if ctx.obj.is_first_run:
        ctx.invoke(import_module("tenu.cli.plan").plan)
    else:
        click.echo(ctx.get_help())


def run(arguments: Sequence[str]) -> int:
    session = Session(json="--json" in arguments)
    try:
        # Bytes that are not UTF-8 reach Python as lone surrogates, which no note can hold.
        if any("\ud800" <= character <= "\udfff" for character in "".join(arguments)):
            raise TenuError("cli.not_utf8")
        return _run_command(session, arguments)
    except click.ClickException as error:
        error.show()
        return _answer(session, "usage", error.format_message(), error.exit_code)
    except click.Abort:
        return _fail(session, Message("cli.stopped"), 1)
    except FAILURES as error:
        return _fail(session, describe_failure(error), 3 if isinstance(error, Conflict) else 1)
    finally:
        session.close()


def main() -> None:
    # A command builds many small values and few cycles; looking for them took a tenth of its time.
    gc.set_threshold(200_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    code = run(sys.argv[1:])
    # All is written and closed. Taking the interpreter apart would only keep the person waiting.
    with suppress(OSError):
        sys.stdout.flush()
        sys.stderr.flush()
    os._exit(code)


def _run_command(session: Session, arguments: Sequence[str]) -> int:
    try:
        code = tenu.main(arguments, "tenu", standalone_mode=False, obj=session)
    except sqlite3.DatabaseError as error:
        ws = session.open_workspace
        if not (ws and ws.falls_back_after(error)):
            raise
        if ws.issued:
            raise StateDamaged from error
        code = tenu.main(arguments, "tenu", standalone_mode=False, obj=session)
    if session.open_workspace and session.open_workspace.state_is_damaged:
        session.warn(StateDamaged().message)
    return code or 0


def _fail(session: Session, message: Message, code: int) -> int:
    session.warn(message, color="red")
    return _answer(session, message.key, message.text(session.lang), code)


def _answer(session: Session, key: str, text: str, code: int) -> int:
    if session.json:
        click.echo(to_json({"error": {"code": key, "message": text}}))
    return code
