"""Names for notes and folders that every system can hold, and that Obsidian can link to."""

import re

from tenu.core.text import one_line

LONGEST_NAME = 60
_LONGEST_BYTES = 250
_UNFIT = re.compile(r'[/\\:*?"<>|#^\[\]\x00-\x1f]')
# Windows keeps these for devices, whatever follows the dot.
_RESERVED = re.compile(r"(?i)(?:con|prn|aux|nul|com\d|lpt\d)(?= *(?:\.|$))")


def is_fit_name(name: str) -> bool:
    unfit = _UNFIT.search(name) or _RESERVED.match(name) or name != name.strip(" .")
    return not unfit and 0 < len(name.encode()) <= _LONGEST_BYTES


def name_from_title(title: str) -> str:
    name = one_line(_UNFIT.sub(" ", title))[:LONGEST_NAME].strip(" .") or "Note"
    return f"Note {name}" if _RESERVED.match(name) else name
