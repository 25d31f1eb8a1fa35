"""`bl replay`: apply the commands that an agent queued while the backlog was out of reach."""

from __future__ import annotations

import hashlib
import json
import re
from collections import Counter
from typing import Any

from .arguments import ARGUMENTS, read_arguments
from .commands import (
    COMMANDS,
    apply_command,
    describe_failure,
    read_session,
    refresh_files,
)
from .replies import Refusal, Reply
from .sizes import load_json, read_batch, read_input
from .store import OWNER, Backlog, open_backlog
from .values import quote, read_time

_OF_MCP = {"session_id": "session", "outputs": "output"}
_QUEUED = (
    *("session", "add", "batch", "claim", "next", "update", "done", "drop"),
    *("schedule", "order", "areas"),
)


def replay(folder: str, file: str, session: str | None = None) -> Reply:
    """Apply each line of a queue once, however often the file is replayed.

    A line that is refused stops no other, and is never applied later, out of its order.
    """
    lines = read_input(file).split("\n")
    seen: Counter[str] = Counter()
    counts: Counter[str] = Counter()
    refused = []
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            entry = load_json(line)
            content = json.dumps(entry, sort_keys=True)
        except (ValueError, RecursionError) as error:
            refused.append(f"Line {number} is not JSON: {error}")
            continue
        # The same command may rightly be queued twice.
        seen[content] += 1
        key = hashlib.sha256(f"{seen[content]} {content}".encode()).hexdigest()
        with open_backlog(folder, writing=True) as backlog:
            before = backlog.db.execute("SELECT refusal FROM replayed WHERE key = ?", (key,))
            known = before.fetchone()
            refusal = known[0] if known else _try(backlog, entry, session)
            backlog.db.execute("INSERT OR IGNORE INTO replayed VALUES (?, ?)", (key, refusal))
        if refusal:
            how = "was refused before, and is tried again only if edited" if known else "failed"
            refused.append(f"Line {number} {how}: {refusal}")
        else:
            counts["already" if known else "applied"] += 1
    applied, already = counts["applied"], counts["already"]
    text = f"Applied {applied}, already applied {already}, refused {len(refused)}."
    value = {"applied": applied, "already": already, "refused": refused}
    return Reply(text, value, [*refused, *refresh_files(folder)], failed=bool(refused))


def _try(backlog: Backlog, entry: object, session: str | None) -> str | None:
    backlog.db.execute("SAVEPOINT line")
    try:
        entry = {k.lower(): v for k, v in entry.items()} if isinstance(entry, dict) else {}
        if not isinstance(entry.get("cmd"), str):
            raise Refusal('A line is an object, such as {"cmd": "add", "args": {…}, "at": "…"}.')
        command = re.sub("^backlog_", "", entry["cmd"])
        name, values = _read_entry(command, entry.get("args"), session)
        backlog.session = read_session(values.pop("session", OWNER))
        if entry.get("at"):
            backlog.now = min(read_time(entry["at"]), backlog.now)
        apply_command(backlog, name, values)
    except (Refusal, UnicodeError, RecursionError) as error:
        backlog.db.execute("ROLLBACK TO line")
        return describe_failure(error).encode(errors="replace").decode()
    return None


def _read_entry(name: str, args: object, session: str | None) -> tuple[str, dict[str, Any]]:
    """`args` are the words of a command line, or an object as MCP's tools take."""
    if name not in _QUEUED:
        raise Refusal(f"{quote(name)} cannot be queued. These can: {', '.join(_QUEUED)}.")
    tasks = None
    if isinstance(args, dict):
        if "tasks" in args:
            name, tasks, args = "batch", args["tasks"], {**args, "tasks": "-"}
        args = [word for key, value in args.items() for word in _to_words(name, key, value)]
    if not isinstance(args, list) or {"-h", "--help"} & set(words := list(map(str, args))):
        raise Refusal("Its args must be the command's arguments, as a list or an object.")
    if session and "--session!" in COMMANDS[name].arguments:
        words.insert(0, f"--session={session}")
    values = read_arguments(name, words)
    if name == "batch":
        values["tasks"] = read_batch(values["tasks"]) if tasks is None else tasks
    return name, values


def _to_words(command: str, key: str, value: object) -> list[str]:
    key = _OF_MCP.get(key, key).lstrip("-")
    flag = "--id" if (command, key) == ("session", "session") else f"--{key.replace('_', '-')}"
    items = [str(each) for each in (value if isinstance(value, list) else [value])]
    if value is None or isinstance(value, bool):
        return [flag] if value else []
    if key in COMMANDS[command].arguments.split():
        return items
    if ARGUMENTS.get(flag, {}).get("nargs") in ("+", 2):
        return [flag, *items]
    return [f"{flag}={item}" for item in items]
