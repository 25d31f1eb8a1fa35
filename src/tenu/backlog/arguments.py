"""Read a command line into the values that a command takes."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from typing import Any, NoReturn

from .commands import COMMANDS
from .replies import Misuse
from .values import clip, quote

ARGUMENTS: dict[str, dict[str, Any]] = {
    "id": {"help": "such as T-0042, t-42 or 42"},
    "ids": {"nargs": "+"},
    "words": {"nargs": "+"},
    "tasks": {
        "nargs": "?",
        "default": "-",
        "metavar": "FILE",
        "help": "a JSON list, or - for standard input",
    },
    "file": {"help": "JSON Lines of {cmd, args, at}, or - for standard input"},
    "to": {"nargs": "?", "metavar": "FOLDER", "help": "by default, the backlog's own"},
    "client": {"choices": ("claude", "codex")},
    "--id": {"dest": "session", "metavar": "SID"},
    "--session": {"metavar": "SID"},
    "--surface": {"help": "such as code, desktop, cloud, api or scheduled"},
    "--port": {"type": int, "help": "by default 8765, or a free one if that is taken"},
    "--areas": {"type": lambda text: text.split(","), "metavar": "A,B,C"},
    "--log": {"action": "append"},
    "--add": {"nargs": "*", "action": "extend", "metavar": "NAME"},
    "--rename": {"nargs": 2, "metavar": ("OLD", "NEW")},
    "--eta": {"help": "the whole time that it takes: 10m, 1h30m, 1.5h, 1d, 1w"},
    "--status": {"help": "inbox, ready, in_progress, blocked, waiting_user, done or dropped"},
    "--priority": {"help": "P0 to P3"},
    "--next": {"help": "the next step, or the question for the owner"},
    "--question": {"help": "the question as you read it; refused if the task now asks another"},
    "--source": {"help": "who asked, in their words"},
    "--parent": {"metavar": "ID"},
    "--depends-on": {"nargs": "*", "action": "extend", "metavar": "ID"},
    "--output": {"dest": "outputs", "action": "append", "metavar": "PATH_OR_URL"},
    "--exclude": {"nargs": "*", "action": "extend", "metavar": "IDS"},
    "--in": {"dest": "after", "metavar": "DURATION"},
    "--at": {"metavar": "DATE"},
    **{
        flag: {"action": "store_true"}
        for flag in ("--force", "--all", "--scheduled", "--clear", "--open", "--remove", "--json")
    },
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Misuse(f"{clip(message, 300)}\n{self.format_usage().rstrip()}")


def make_parser(name: str) -> argparse.ArgumentParser:
    """Build the parser of one command.

    Only the parser of the command that runs is built: all of them took a tenth of its time.
    """
    parser = _Parser(
        f"bl {name}",
        description=COMMANDS[name].summary,
        argument_default=argparse.SUPPRESS,
        # With no width, argparse imports shutil to ask the terminal.
        formatter_class=lambda prog: argparse.HelpFormatter(prog, width=100),
    )
    for word in (*COMMANDS[name].arguments.split(), "--json"):
        required: dict[str, Any] = {"required": True} if word.endswith("!") else {}
        parser.add_argument(word.rstrip("!"), **ARGUMENTS.get(word.rstrip("!"), {}), **required)
    return parser


def read_arguments(name: str, words: Sequence[str]) -> dict[str, Any]:
    """Return a command's arguments under the names that its function takes."""
    if name not in COMMANDS:
        raise Misuse(f"{quote(name)} is not a command.\n{list_commands()}")
    values = vars(make_parser(name).parse_args(words))
    values.pop("json", None)
    if "log" in values:
        values["log"] = "\n".join(values["log"])
    if name == "list" and "session" in values:
        values["of_session"] = values.pop("session")
    return values


def list_commands() -> str:
    """Return the usage line, and a summary of each command."""
    lines = (f"  {name:<10}{command.summary}" for name, command in COMMANDS.items())
    return "\n".join(("usage: bl COMMAND [--help] [--json]", "", *lines))
