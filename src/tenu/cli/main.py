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
from tenu.core.errors import Conflict, TenuError
from tenu.core.messages import Message
from tenu.core.plain import to_json

# Each command names its module, which is imported only if that command runs.
COMMANDS = {
    "Every day": {"plan": "plan", "tasks": "task_list", "agenda": "calendars"}
    | {"week": "outlook", "why": "outlook", "review": "outlook", "undo": "log"},
    "Tasks": dict.fromkeys(("add", "done", "postpone", "edit", "start"), "task_changes")
    | dict.fromkeys(("cancel", "reopen", "block", "wait", "someday"), "task_changes"),
    "Projects and time": dict.fromkeys(("projects", "goals", "ignore"), "projects")
    | {"calendar": "calendars", "event": "calendars", "off": "outlook"},
    "Upkeep": {"demo": "demo", "log": "log"}
    | dict.fromkeys(("config", "check", "reindex", "adopt"), "upkeep"),
}
_MODULES = {name: module for section in COMMANDS.values() for name, module in section.items()}


class _Tenu(Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(import_module(f"tenu.cli.{_MODULES[cmd_name]}"), cmd_name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, names in COMMANDS.items():
            commands = filter(None, (self.get_command(ctx, name) for name in names))
            with formatter.section(title):
                formatter.write_dl([(str(c.name), c.get_short_help_str(66)) for c in commands])


@click.group(cls=_Tenu)
@click.version_option(__version__)
def tenu() -> None:
    """Plan your days from your Markdown notes.

    Every command also takes --json, --vault, --home, --lang, --tz and --now.
    """


def run(arguments: Sequence[str]) -> int:
    session = Session(json="--json" in arguments)
    try:
        # Bytes that are not UTF-8 reach Python as lone surrogates, which no note can hold.
        if any("\ud800" <= character <= "\udfff" for character in "".join(arguments)):
            raise TenuError("cli.not_utf8")
        return tenu.main(arguments, "tenu", standalone_mode=False, obj=session) or 0
    except click.ClickException as error:
        error.show()
        return _answer(session, "usage", error.format_message(), error.exit_code)
    except click.Abort:
        return _fail(session, Message("cli.stopped"), 1)
    except TenuError as error:
        return _fail(session, error.message, 3 if isinstance(error, Conflict) else 1)
    except OSError as error:
        cause = error.strerror or str(error)
        return _fail(session, Message("cli.system", cause=cause, path=error.filename or "-"), 1)
    except sqlite3.Error as error:
        return _fail(session, Message("cli.database", cause=str(error)), 1)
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


def _fail(session: Session, message: Message, code: int) -> int:
    session.warn(message, color="red")
    return _answer(session, message.key, message.text(session.lang), code)


def _answer(session: Session, key: str, text: str, code: int) -> int:
    if session.json:
        click.echo(to_json({"error": {"code": key, "message": text}}))
    return code
