"""Keep a copy of this package in the backlog's folder, as the one file `bl.py`."""

from __future__ import annotations

import os
import re
from contextlib import suppress

from . import __version__
from .folder import CLIENTS, HOOK_SCRIPT, SCRIPT, find_skill, read_resource, replace_own_file

_HEAD = f"#!/usr/bin/env python3\n# bl {__version__}, from Tenu, which rewrites this file.\n"
_QUOTES = "'" * 3


def refresh_scripts(folder: str) -> None:
    """Rewrite the folder's `bl.py`, and the hooks' copies of it, if an older Tenu wrote them."""
    _refresh(os.path.join(folder, SCRIPT))
    for client in CLIENTS:
        # In a sandbox they are out of reach, and wait for a command that runs outside it.
        with suppress(OSError):
            _refresh(os.path.join(find_skill(client), HOOK_SCRIPT))


def write_script(path: str) -> None:
    """Write this package as one script.

    A script of the old tool is kept under another name, and one of a newer Tenu is left.
    """
    found = _version_of(path)
    if found and found > _numbers(__version__):
        return
    if os.path.exists(path) and not found:
        kept = (f"{path}.old{n or ''}" for n in range(1000))
        os.rename(path, next(name for name in kept if not os.path.exists(name)))
    replace_own_file(path, _make_script(), sync=True)
    os.chmod(path, 0o755)


def _refresh(path: str) -> None:
    found = _version_of(path)
    if found and found < _numbers(__version__):
        write_script(path)


def _make_script() -> str:
    package = os.path.dirname(__file__)
    if not os.path.isdir(package):
        # The package is the script that is running.
        with open(package, encoding="utf-8") as script:
            return script.read()
    names = sorted(n for n in os.listdir(package) if n.endswith((".py", ".html", ".md")))
    files = "".join(f"{name!r}: r{_QUOTES}{read_resource(name)}{_QUOTES},\n" for name in names)
    return f"{_HEAD}FILES = {{\n{files}}}\n\n{read_resource('loader.txt')}"


def _version_of(path: str) -> list[int] | None:
    try:
        with open(path, "rb") as file:
            match = re.search(rb"# bl (\S+), from Tenu", file.read(100))
    except FileNotFoundError:
        return None
    return _numbers(match[1].decode()) if match else None


def _numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version)]
