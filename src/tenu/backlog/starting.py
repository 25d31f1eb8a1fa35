"""`bl init`, `where` and `version`."""

from __future__ import annotations

import os
from collections.abc import Sequence

from . import __version__
from .arranging import adopt_area
from .converting import convert
from .folder import BOARD, SCRIPT, link_to
from .replies import Reply
from .standalone import write_script
from .store import Backlog
from .values import one_line


def init(
    backlog: Backlog, owner: str | None = None, areas: Sequence[str] = (), title: str | None = None
) -> Reply:
    """Set the backlog up: convert any JSON files, save the settings, and write `bl.py`."""
    converted, unread = convert(backlog)
    for name, text in (("owner", owner), ("title", title)):
        if text:
            backlog.configure(name, one_line(text))
    if named := [name for name in areas if name.strip()]:
        backlog.configure("areas", [])
        backlog.configure("areas", list(dict.fromkeys([adopt_area(backlog, n) for n in named])))
    write_script(os.path.join(backlog.folder, SCRIPT))
    place = where(backlog.folder)
    settings = {name: backlog.settings[name] for name in ("owner", "areas", "title")}
    lines = [f"Converted {converted} tasks. The old files are kept."] if converted else []
    lines.append(f"Owner: {settings['owner'] or 'not set'}")
    lines.append(f"Areas: {', '.join(settings['areas']) or 'not set'}")
    value = {**_place(backlog.folder), **settings, "converted": converted, "unread": unread}
    return Reply("\n".join([*lines, place.text]), value, unread)


def where(folder: str) -> Reply:
    """Reply with the backlog's folder, the version and the board's link."""
    place = _place(folder)
    return Reply("\n".join(f"{name.title()}: {value}" for name, value in place.items()), place)


def version(folder: str) -> Reply:
    """Reply with the version of `bl`."""
    return Reply(f"bl {__version__}", {"version": __version__})


def _place(folder: str) -> dict[str, str]:
    return {"folder": folder, "version": __version__, "board": link_to(os.path.join(folder, BOARD))}
