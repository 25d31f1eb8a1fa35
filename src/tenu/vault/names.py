"""The names of notes and folders: those that any system can hold, and those that are there."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from tenu.core.text import fold, one_line

LONGEST_NAME = 60
_LONGEST_BYTES = 250
_UNFIT = re.compile(r'[/\\:*?"<>|#^\[\]\x00-\x1f]')
# Windows keeps these for devices, whatever follows the dot.
_RESERVED = re.compile(r"(?i)(?:con|prn|aux|nul|com\d|lpt\d)(?= *(?:\.|$))")


def is_fit_name(name: str) -> bool:
    """Tell whether every system accepts this as a file's name, and a link can hold it."""
    unfit = _UNFIT.search(name) or _RESERVED.match(name) or name != name.strip(" .")
    return not unfit and 0 < len(name.encode()) <= _LONGEST_BYTES


def spell_as_on_disk(folder: Path, paths: Sequence[str]) -> str:
    """Return the first path that exists, whatever its case and accents there, else the first."""
    return next(filter(None, (_find(folder, path) for path in paths)), paths[0])


def name_from_title(title: str) -> str:
    """Return a name that any system can hold, and that is no code or comment in a link to it."""
    plain = re.sub(r"`|%%+", " ", _UNFIT.sub(" ", title))
    name = one_line(plain)[:LONGEST_NAME].strip(" .") or "Note"
    return f"Note {name}" if _RESERVED.match(name) else name


def _find(folder: Path, path: str) -> str | None:
    first, _, rest = path.partition("/")
    names = os.listdir(folder) if folder.is_dir() else []
    if first not in names:
        first = next((name for name in sorted(names) if fold(name) == fold(first)), "")
    if not (first and rest):
        return first or None
    return f"{first}/{found}" if (found := _find(folder / first, rest)) else None
