"""`bl hook`: what a client runs to put the open tasks in its model's context."""

from __future__ import annotations

import os
import shlex
import sys
import threading

from .briefs import OPEN_TOKENS, show_open
from .commands import describe_failure, read_session
from .folder import SCRIPT, find_folder
from .sizes import load_json
from .store import open_backlog

DEADLINE_SECONDS = 3
PROMPT_TOKENS = 500
"""A conversation keeps what each of its prompts was given, so that is shorter."""


def run_hook(folder: str | None = None) -> int:
    """Print the open tasks for the client's event on standard input, within a deadline.

    `folder` is the backlog's, as `bl setup` found it. It returns 0 whatever happens: 2 would
    block the person's prompt.
    """
    if not folder or os.environ.get("BACKLOG_DIR"):
        folder = find_folder()
    said = ["The shared backlog did not answer in time. Run `bl open` before you start work."]

    def work() -> None:
        try:
            said[0] = _brief(folder, load_json(sys.stdin.buffer.read().decode("utf-8-sig")))
        except Exception as error:  # noqa: BLE001
            said[0] = f"The shared backlog was not read. {describe_failure(error)}"

    worker = threading.Thread(target=work, daemon=True)
    worker.start()
    worker.join(DEADLINE_SECONDS)
    print(said[0])
    return 0


def _brief(folder: str, event: dict[str, str]) -> str:
    session = read_session(event["session_id"])
    starting = event.get("hook_event_name") != "UserPromptSubmit"
    with open_backlog(folder, session) as backlog:
        listed = show_open(backlog, OPEN_TOKENS - 300 if starting else PROMPT_TOKENS).text
        unset = not backlog.settings["owner"]
    lines = [f"Shared backlog: follow the tenu-backlog skill. Your session id is {session}"]
    if starting:
        script = os.path.join(folder, SCRIPT)
        command = f'py -3 "{script}"' if os.name == "nt" else f"python3 {shlex.quote(script)}"
        lines.append(f"Where `bl` is not on the PATH, run: {command}")
        if unset:
            lines.append("It has no owner yet: ask once, then run `bl init`.")
    return "\n".join([*lines, listed])
