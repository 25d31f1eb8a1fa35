"""Tell the notes of the time log from any other."""

import re

from tenu.core.text import fold
from tenu.vault.note import Note, note_name

MARK = "<!-- tenu:time"
"""It begins the comment on each row that Tenu has counted."""
_IN_FOLDER = r"(?:time|temps)/[0-9]{4}-[0-9]{2}(?!-?[0-9])[^/]*"


def is_log_path(path: str, own_folder: str) -> bool:
    """Tell whether a path is that of a month's log in Tenu's folder, or of a copy of one."""
    folder = re.escape(fold(own_folder).strip("/"))
    return "-" in path and bool(re.fullmatch(f"{folder}/{_IN_FOLDER}", fold(path)))


def is_log(note: Note) -> bool:
    """Tell whether a note is a month of the log, wherever it has been moved."""
    is_a_month = re.match(r"[0-9]{4}-[0-9]{2}(?!-?[0-9])", note_name(note.path))
    return bool(is_a_month) and may_hold_log(note)


def may_hold_log(note: Note) -> bool:
    """Tell whether a note may hold rows of the log, even if it was moved or renamed."""
    if re.search(f"/{_IN_FOLDER}$", fold(note.path)):
        return True
    return any(MARK in text for text in note.lines)
