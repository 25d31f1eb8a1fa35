"""The `bl` command."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Sequence

from .arguments import list_commands, read_arguments
from .commands import FAILURES, describe_failure, run_command
from .folder import find_folder
from .replies import Misuse
from .sizes import read_batch


def run(words: Sequence[str]) -> int:
    """Run one command line, print its reply, and return the exit code."""
    if not words or words[0] in ("-h", "--help", "help"):
        print(list_commands(), file=sys.stdout if words else sys.stderr)
        return 0 if words else 2
    name, as_json = words[0].replace("--version", "version"), "--json" in words
    if name == "hook":
        from .hook import run_hook

        return run_hook(*words[1:2])
    try:
        values = read_arguments(name, words[1:])
        if name == "batch":
            values["tasks"] = read_batch(values["tasks"])
        # `serve` opens the browser itself, as it only returns when it is stopped.
        opening = name == "board" and values.pop("open", False)
        if name == "serve":
            values["as_json"] = as_json
        reply = run_command(find_folder(), name, **values)
    except FAILURES as error:
        print(f"bl: {describe_failure(error)}", file=sys.stderr)
        if as_json:
            print(json.dumps({"error": {"message": describe_failure(error)}}))
        return 2 if isinstance(error, Misuse) else 1
    print(json.dumps(reply.value, ensure_ascii=False) if as_json else reply.text)
    for warning in reply.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    if opening:
        import webbrowser

        webbrowser.open(reply.text)
    return int(reply.failed)


def main() -> None:
    """Run `bl` with the arguments of the process, and exit."""
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    code = 0
    try:
        code = run(sys.argv[1:])
        sys.stdout.flush()
    except BrokenPipeError:
        pass  # As in `bl list | head`.
    # All is committed. Taking the interpreter apart would only keep the caller waiting.
    os._exit(code)
