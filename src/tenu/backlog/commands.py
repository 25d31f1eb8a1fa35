"""Every command: its arguments, and running it. The CLI, a queue, MCP and the app share these."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable
from importlib import import_module
from typing import Any, Literal, NamedTuple

from .replies import Refusal, Reply
from .sizes import check_sizes
from .store import OWNER, Backlog, open_backlog
from .values import one_line

LONGEST_SESSION_ID = 200


class Command(NamedTuple):
    function: str
    """As `module.name`. It is imported only if the command runs."""
    access: Literal["folder", "read", "write"]
    """What it is given: the folder's path, or the backlog, to read or to write."""
    arguments: str
    """A `!` marks a flag that is required."""
    summary: str


COMMANDS = {
    "init": Command(
        "starting.init", "write", "--owner --areas --title", "Set the backlog up, or convert it."
    ),
    "session": Command(
        "briefs.register",
        "write",
        "--id! --label --surface --url",
        "Register a session, and list what is open.",
    ),
    "open": Command(
        "briefs.show_open", "read", "--session!", "List a session's open tasks, then free ones."
    ),
    "add": Command(
        "adding.add",
        "write",
        "--session! --title! --area --eta --parent --status --next --priority --source"
        " --depends-on",
        "Add a task.",
    ),
    "batch": Command("adding.batch", "write", "tasks --session!", "Add tasks: all, or none."),
    "claim": Command("changing.claim", "write", "id --session! --eta --force", "Take a task."),
    "next": Command(
        "changing.claim_next", "write", "--session! --area --eta", "Claim the best unblocked task."
    ),
    "update": Command(
        "changing.update",
        "write",
        "id --session! --status --eta --eta-reason --next --log --output --area --title --parent"
        " --priority --depends-on --force",
        "Change a task, or add to its log.",
    ),
    "done": Command(
        "changing.done", "write", "id --session! --log --output --force", "Close a verified task."
    ),
    "drop": Command("changing.drop", "write", "id --session! --reason! --force", "Give a task up."),
    "answer": Command(
        "changing.answer", "write", "id text --question", "Answer a task, as its owner."
    ),
    "schedule": Command(
        "arranging.schedule",
        "write",
        "id --session! --at --in --clear --reason --force",
        "Hide a task and its children until a time.",
    ),
    "order": Command("ranking.order", "write", "ids --session", "Put tasks first, in this order."),
    "areas": Command("arranging.areas", "write", "--add --rename", "List or change the areas."),
    "list": Command(
        "reading.list_tasks", "read", "--all --area --session --scheduled", "List open tasks."
    ),
    "show": Command("reading.show", "read", "id", "Show all of one task."),
    "search": Command("reading.search", "read", "words", "Find tasks, also by their logs."),
    "stats": Command("reading.stats", "read", "", "Set ETAs against actual times."),
    "footer": Command(
        "briefs.footer", "read", "--session! --exclude", "Give the line that ends a reply."
    ),
    "board": Command("board.show_board", "write", "--open", "Give the board's link."),
    "serve": Command(
        "serving.serve", "folder", "--port --open", "Serve the board, to put its tasks in order."
    ),
    "replay": Command("replaying.replay", "folder", "file --session", "Apply a queue, once."),
    "export": Command("exporting.export", "read", "to", "Write the backlog as JSON files."),
    "setup": Command(
        "clients.set_up", "folder", "client --remove", "Install the skill and its hooks."
    ),
    "where": Command("starting.where", "folder", "", "Show the folder, version and board."),
    "version": Command("starting.version", "folder", "", "Show the version."),
}


def run_command(folder: str, name: str, /, **values: Any) -> Reply:
    """Run a command in its own transaction, and rewrite the board after a change."""
    command = COMMANDS[name]
    if command.access == "folder":
        return _function(command)(folder, **values)
    session = read_session(values.pop("session", OWNER))
    writing = command.access == "write"
    with open_backlog(folder, session, writing=writing, converting=name == "init") as backlog:
        reply = apply_command(backlog, name, values)
    if writing and name != "board":
        return reply._replace(warnings=[*reply.warnings, *refresh_files(folder)])
    return reply


def apply_command(backlog: Backlog, name: str, values: dict[str, Any]) -> Reply:
    """Run a command on a backlog that is already open."""
    check_sizes(values)
    if COMMANDS[name].access == "write":
        backlog.touch_session()
    return _function(COMMANDS[name])(backlog, **values)


def refresh_files(folder: str) -> list[str]:
    """Rewrite the board and an outdated `bl.py`, and return any warning.

    The change is already safe, so a file that cannot be written is only a warning.
    """
    from .board import write_boards
    from .standalone import refresh_scripts

    try:
        with open_backlog(folder, writing=True) as backlog:
            write_boards(backlog)
            refresh_scripts(folder)
    except (Refusal, OSError, sqlite3.Error, MemoryError) as error:
        return [f"The change is saved, but the board was not rewritten: {error}"]
    return []


def read_session(id: str) -> str:
    """Return a session's id on one line. Refuse one that is empty or too long."""
    if not 0 < len(session := one_line(id)) <= LONGEST_SESSION_ID:
        raise Refusal(f"A session's id has from 1 to {LONGEST_SESSION_ID} characters.")
    return session


FAILURES = (Refusal, OSError, sqlite3.Error, UnicodeError, RecursionError, MemoryError)


def describe_failure(error: Exception) -> str:
    """Return what to tell the caller about an error."""
    if isinstance(error, Refusal):
        return str(error)
    if isinstance(error, UnicodeError):
        return "The text is not UTF-8. Save it as UTF-8 and try again; nothing was changed."
    if isinstance(error, RecursionError):
        return "That is nested too deeply. Add the deeper tasks with `parent`."
    if isinstance(error, MemoryError):
        return "That is too large for the memory that bl may use. Split it, and try again."
    return f"The backlog could not be used, and nothing was changed: {error}"


def _function(command: Command) -> Callable[..., Reply]:
    module, _, name = command.function.partition(".")
    function: Callable[..., Reply] = getattr(import_module(f".{module}", __package__), name)
    return function
