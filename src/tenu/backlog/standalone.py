"""Keep a copy of this package in the backlog's folder, as the one file `bl.py`."""

from __future__ import annotations

import os
import re

from . import __version__
from .folder import SCRIPT, read_resource, replace_file

_HEAD = f"#!/usr/bin/env python3\n# bl {__version__}, from Tenu, which rewrites this file.\n"
_QUOTES = "'" * 3


def refresh_script(folder: str) -> None:
    """Rewrite the folder's `bl.py` if an older Tenu wrote it."""
    found = _version_of(os.path.join(folder, SCRIPT))
    if found and found < _numbers(__version__):
        write_script(folder)


def write_script(folder: str) -> None:
    """Write this package into the folder as `bl.py`.

    A script of the old tool is kept under another name, and one of a newer Tenu is left.
    """
    path, package = os.path.join(folder, SCRIPT), os.path.dirname(__file__)
    found = _version_of(path)
    if not os.path.isdir(package) or (found and found > _numbers(__version__)):
        return
    if os.path.exists(path) and not found:
        kept = (f"{path}.old{n or ''}" for n in range(1000))
        os.rename(path, next(name for name in kept if not os.path.exists(name)))
    names = sorted(n for n in os.listdir(package) if n.endswith((".py", ".html", ".md")))
    files = "".join(f"{name!r}: r{_QUOTES}{read_resource(name)}{_QUOTES},\n" for name in names)
    replace_file(path, f"{_HEAD}FILES = {{\n{files}}}\n\n{read_resource('loader.txt')}", sync=True)
    os.chmod(path, 0o755)


def _version_of(path: str) -> list[int] | None:
    try:
        with open(path, "rb") as file:
            match = re.search(rb"# bl (\S+), from Tenu", file.read(100))
    except FileNotFoundError:
        return None
    return _numbers(match[1].decode()) if match else None


def _numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version)]
