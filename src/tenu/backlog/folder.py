"""Find the backlog's folder, and write its files."""

from __future__ import annotations

import os
import re
import sys
import time

DATABASE = "backlog.sqlite3"
SCRIPT = "bl.py"
HOOK_SCRIPT = "hook-bl.py"
BOARD = "board.html"
BOARD_TEXT = "BOARD.md"
CLIENTS = {"claude": ("CLAUDE_CONFIG_DIR", "~/.claude"), "codex": ("CODEX_HOME", "~/.codex")}


def find_folder() -> str:
    """Return the backlog's folder.

    It is the first of: `BACKLOG_DIR`, that of the running `bl.py`, an existing one in Documents,
    and `~/.tenu/backlog`.
    """
    if chosen := os.environ.get("BACKLOG_DIR"):
        return os.path.abspath(os.path.expanduser(chosen))
    if os.path.basename(script := os.path.realpath(sys.argv[0])) == SCRIPT:
        return os.path.dirname(script)
    home = os.path.expanduser("~")
    roots = [home]
    if os.name == "nt":
        roots.append(os.environ.get("ONEDRIVE") or os.path.join(home, "OneDrive"))
    for name in ("Aapastech-Backlog", "Claude-Backlog"):
        for root in roots:
            if os.path.isdir(folder := os.path.join(root, "Documents", name)):
                return folder
    return os.path.join(home, ".tenu", "backlog")


def find_client(client: str) -> str:
    """Return the folder of a client's settings."""
    variable, default = CLIENTS[client]
    return os.path.abspath(os.path.expanduser(os.environ.get(variable) or default))


def find_skill(client: str) -> str:
    """Return the folder of the skill that `bl setup` gives a client."""
    return os.path.join(find_client(client), "skills", "tenu-backlog")


def list_task_files(folder: str) -> list[tuple[int, str]]:
    """Return the number and path of each task of the JSON layout, and no lock or temporary file."""
    tasks = os.path.join(folder, "tasks")
    names = os.listdir(tasks) if os.path.isdir(tasks) else ()
    matches = filter(None, (re.fullmatch(r"T-([0-9]{1,15})\.json", name) for name in names))
    return sorted((int(match[1]), os.path.join(tasks, match[0])) for match in matches)


def has_json_layout(folder: str) -> bool:
    """Tell whether a folder holds the JSON files of an Aapastech backlog, or of an export."""
    return os.path.exists(os.path.join(folder, "config.json")) or bool(list_task_files(folder))


def replace_file(path: str, text: str, *, sync: bool = False) -> None:
    """Write a file atomically.

    A reader sees the old file or the new one. Its mode is kept, and so is a link to it.
    """
    path = os.path.realpath(path)
    with open(temporary := f"{path}.new", "wb") as file:
        if os.path.exists(path):
            os.chmod(temporary, os.stat(path).st_mode)
        file.write(text.encode())
        if sync:
            file.flush()
            os.fsync(file.fileno())
    _rename(temporary, path)


def _rename(source: str, target: str) -> None:
    """On Windows, wait a moment for a browser or a virus scanner that has either file open."""
    for pause in (0.02, 0.1, 0.3, 0.6, 1):
        try:
            return os.replace(source, target)
        except PermissionError as error:
            if getattr(error, "winerror", None) not in (5, 32, 33):
                raise
        time.sleep(pause)
    return os.replace(source, target)


def replace_own_file(path: str, text: str, *, sync: bool = False) -> None:
    """Write one of the files that `bl` makes, in place of any link that has its name.

    A sandboxed agent can write in the folder, so its link must not lead a write out of it.
    """
    for each in (path, f"{path}.new"):
        if os.path.islink(each):
            os.unlink(each)
    replace_file(path, text, sync=sync)


def read_resource(name: str) -> str:
    """Read a file of this package, whether it is on disk or inside `bl.py`."""
    path = os.path.join(os.path.dirname(__file__), name)
    return str(__spec__.loader.get_data(path), "utf-8")  # type: ignore[union-attr]


def link_to(path: str) -> str:
    """Return the `file:` URL of a path."""
    from pathlib import Path

    return Path(path).as_uri()
